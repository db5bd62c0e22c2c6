"""Can this position be won, with every card known? docs/solver.md says how it is decided."""

from qt_solitaire.solver.answers import Answer, Cancel, SolverMissingError, Verdict
from qt_solitaire.solver.bridge import solve
from qt_solitaire.solver.kernel import available

__all__ = [
    "Answer",
    "Cancel",
    "SolverMissingError",
    "Verdict",
    "available",
    "solve",
]
