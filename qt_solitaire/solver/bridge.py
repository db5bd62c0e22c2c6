"""Chooses the search for a position, and checks the line that comes back."""

import time

from qt_solitaire.rules.position import Position
from qt_solitaire.solver.answers import Answer, Cancel, Verdict
from qt_solitaire.solver.kernel import Limits, Reply


def solve(
    position: Position,
    time_limit: float = 10.0,
    *,
    cancel: Cancel | None = None,
    memory_mb: int = 256,
    shorten: bool = True,
    node_limit: int | None = None,
) -> Answer:
    """Searches without the GIL, and answers `unknown` at any limit, on a cancel, or for rules it cannot play.

    The search is deterministic, so with a `node_limit` that is reached before the time limit (which
    may be `math.inf`) the answer is the same on every machine.
    Raises SolverMissingError, or ValueError for a malformed position.
    """
    # Not at the top: the window imports this package as it starts.
    from qt_solitaire.solver.lines import quickly_improved, replayed

    started = time.perf_counter()
    limits = Limits(time_limit, node_limit, memory_mb, cancel)
    verdict, line, _ = search(position, limits, shorten=shorten)
    if verdict is Verdict.WINNABLE:
        win = replayed(position, line)
        if shorten:
            line = quickly_improved(position, win, limits.after(time.perf_counter() - started)).line
    return Answer(verdict, line, (time.perf_counter() - started) * 1000)


def search(position: Position, limits: Limits, *, shorten: bool = False) -> Reply:
    """The kernel's own reply, from the search that suits the position."""
    from qt_solitaire.solver import general_search, grid_search, klondike_family

    if klondike_family.takes(position):
        return klondike_family.solve(position, limits, shorten)
    if grid_search.serves(position.rules):
        return grid_search.solve(position, limits)
    return general_search.ask("solve", position, limits, shorten)
