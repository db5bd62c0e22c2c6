"""Hands a position to the kernel, and checks the line that comes back."""

import importlib
import time
from functools import cache
from types import ModuleType

from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import apply_all
from qt_solitaire.rules.games import inquisitor, klondike
from qt_solitaire.rules.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE, Move
from qt_solitaire.rules.parts import Empty, Lifts
from qt_solitaire.rules.position import Position
from qt_solitaire.solver.answers import Answer, Cancel, SolverMissingError, Verdict

# In the order in which the kernel numbers piles.
_PILES = (*COLUMNS[:10], *FOUNDATIONS, STOCK, WASTE)
_MOST_NODES = 2**63 - 1
_ARGUED_FOR = (klondike.DRAW_1, klondike.DRAW_3, klondike.VEGAS_1, klondike.VEGAS_3, *inquisitor.GAMES)
"""The kernel is told only a few of a game's rules and assumes the rest, so a game must match one of these."""


@cache
def _kernel() -> ModuleType | None:
    try:
        return importlib.import_module("qt_solitaire.solver._kernel")
    except ImportError:
        return None


def available() -> bool:
    return _kernel() is not None


@cache
def understands(rules: Rules) -> bool:
    """There is a search for this game, whether or not the kernel is installed."""
    return any(map(rules.plays_as, _ARGUED_FOR))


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
    columns = rules.columns
    if not columns.builds or all(rules.mechanics != known.mechanics for known in _ARGUED_FOR):
        raise ValueError("the solver does not understand these rules")
    groups_in_suit, kings_only = columns.lifts is Lifts.RUN_IN_SUIT, columns.empty_takes is Empty.KING
    return rules.decks, columns.builds.suits.value, groups_in_suit, kings_only, rules.draws, rules.passes or 0


def _piles(position: Position) -> tuple[object, ...]:
    talon = position.stock, position.waste
    return position.columns, position.hidden, position.foundations, *talon, position.pass_number
