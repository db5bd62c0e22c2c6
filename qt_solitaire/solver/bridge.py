"""Hands a position to the kernel, and checks the line that comes back."""

import importlib
import time
from functools import cache
from types import ModuleType

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import FACE, Cards
from qt_solitaire.rules.engine import apply_all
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
    Raises SolverMissingError, or ValueError for a position that no game can reach.
    """
    kernel = require_kernel()
    started = time.perf_counter()
    limits = (time_limit, _MOST_NODES if node_limit is None else node_limit, memory_mb)
    word, steps = kernel.solve(*_describe(position), limits, shorten, (cancel or Cancel()).flag)
    verdict = Verdict(word)
    line = tuple(Move(_PILES[source], _PILES[target], size) for source, target, size in steps)
    if verdict is Verdict.WINNABLE and not apply_all(position, line).won:
        raise RuntimeError("the solver's line does not win")
    return Answer(verdict, line, (time.perf_counter() - started) * 1000)


def _describe(position: Position) -> tuple[object, object]:
    rules = position.rules
    return (
        (
            rules.decks,
            rules.build.value,
            rules.groups_in_suit,
            rules.kings_only,
            rules.draws,
            rules.passes or 0,
        ),
        (
            tuple(map(_faces, position.columns)),
            position.hidden,
            tuple(map(_faces, position.foundations)),
            _faces(position.stock),
            _faces(position.waste),
            position.pass_number,
        ),
    )


def _faces(cards: Cards) -> tuple[int, ...]:
    if not all(0 <= card < len(FACE) for card in cards):
        raise ValueError(f"a card is a number from 0 to {len(FACE) - 1}")
    return tuple(FACE[card] for card in cards)
