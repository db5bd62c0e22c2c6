"""Hands a position to the kernel, and checks the line that comes back."""

import importlib
import time
from functools import cache
from types import ModuleType

from qt_solitaire.i18n import tr
from qt_solitaire.rules.engine import apply_all
from qt_solitaire.rules.games import Rules
from qt_solitaire.rules.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE, Move
from qt_solitaire.rules.position import Position
from qt_solitaire.solver.answers import Answer, Cancel, SolverMissingError, Verdict

# In the order in which the kernel numbers piles.
_PILES = (*COLUMNS, *FOUNDATIONS, STOCK, WASTE)
_MOST_NODES = 2**63 - 1


@cache
def _kernel() -> ModuleType | None:
    try:
        return importlib.import_module("qt_solitaire.solver._kernel")
    except ImportError:
        return None


def available() -> bool:
    return _kernel() is not None


def require_kernel() -> ModuleType:
    kernel = _kernel()
    if kernel is None:
        raise SolverMissingError(tr("The solver is missing: this copy was installed without a C++ compiler"))
    return kernel


def solve(
    position: Position,
    time_limit: float = 10.0,
    *,
    cancel: Cancel | None = None,
    memory_mb: int = 256,
    shorten: bool = True,
    node_limit: int | None = None,
) -> Answer:
    """Searches without the GIL, and answers `unknown` at any limit or on a cancel.

    The search is deterministic, so with a `node_limit` that is reached before the time limit (which
    may be `math.inf`) the answer is the same on every machine.
    Raises SolverMissingError, or ValueError for a malformed position or rules it does not understand.
    """
    kernel = require_kernel()
    started = time.perf_counter()
    limits = (time_limit, _MOST_NODES if node_limit is None else node_limit, memory_mb)
    flag = (cancel or Cancel()).flag
    word, moves = kernel.solve(_describe(position.rules), _piles(position), limits, shorten, flag)
    verdict = Verdict(word)
    line = tuple(map(_move, moves[::3], moves[1::3], moves[2::3]))
    if verdict is Verdict.WINNABLE and not apply_all(position, line).won:
        raise RuntimeError("the solver's line does not win")
    return Answer(verdict, line, (time.perf_counter() - started) * 1000)


@cache
def _move(source: int, target: int, size: int) -> Move:
    return Move(_PILES[source], _PILES[target], size)


def _describe(rules: Rules) -> tuple[object, ...]:
    passes = rules.passes or 0
    return rules.decks, rules.build.value, rules.groups_in_suit, rules.kings_only, rules.draws, passes


def _piles(position: Position) -> tuple[object, ...]:
    _, columns, hidden, stock, waste, foundations, pass_number, _ = position
    return columns, hidden, foundations, stock, waste, pass_number
