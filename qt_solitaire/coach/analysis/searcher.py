"""The searches of one review, and the count of their work."""

import math
from collections.abc import Callable
from typing import NamedTuple

from qt_solitaire.coach.review import Bisection
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import Cancel, Verdict, described, staircase
from qt_solitaire.solver.kernel import Limits, Reply

_WORK_OF_A_CALL = 700
"""What a search costs besides its nodes."""
_NODES_OF_CLEARING = 4
"""Where nothing is built in the columns, so many nodes take as long as one elsewhere."""


class CancelledError(Exception):
    pass


class Bracket(NamedTuple):
    """Of positions that follow one from another. Those between the two are undecided."""

    winnable: int
    """The last one in which a win was found, or -1."""
    lost: int
    """The first one proven lost, or their count."""

    def verdict(self, index: int) -> Verdict:
        if index <= self.winnable:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if index >= self.lost else Verdict.UNKNOWN

    def losing_move(self, count: int) -> int | None:
        return self.winnable if 0 <= self.winnable == self.lost - 1 and self.lost < count else None


class Searcher:
    def __init__(self, cancel: Cancel) -> None:
        self.cancel = cancel
        self.work = 0
        """In nodes of the general search, of which some three million take a second."""

    def look(self, position: Position, work: int) -> Reply:
        """Raises CancelledError."""
        rate = 1 if position.rules.columns.builds else _NODES_OF_CLEARING
        limits = Limits(math.inf, work * rate, cancel=self.cancel)
        if position.won:
            reply = Reply(Verdict.WINNABLE, (), 0)
        elif staircase.takes(position):
            reply = staircase.solve(position, limits, False)
        else:
            reply = described.ask("solve", position, limits, False)
        if self.cancel.is_set():
            raise CancelledError
        self.work += reply.nodes // rate + _WORK_OF_A_CALL
        return reply

    def bracket(self, position_at: Callable[[int], Position], count: int, work: int) -> Bracket:
        """Looks at both ends first, since most runs of moves change nothing."""
        bisection, last = Bisection(count), count - 1

        def learn(index: int) -> None:
            bisection.learn(index, self.look(position_at(index), work).verdict)

        learn(last)
        if last and bisection.winnable < last:
            learn(0)
        if bisection.winnable >= 0 or bisection.lost < count:
            while (index := bisection.next_index()) is not None:
                learn(index)
        return Bracket(bisection.winnable, bisection.lost)
