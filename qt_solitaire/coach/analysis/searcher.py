"""The searches of one review, and the count of their work."""

import math
from collections.abc import Callable
from typing import NamedTuple

from qt_solitaire.coach.bisection import Bisection
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import Cancel, Verdict
from qt_solitaire.solver.bridge import search
from qt_solitaire.solver.kernel import Limits, Reply

_WORK_OF_A_CALL = 700
"""What a search costs besides its nodes."""
_NODES_OF_CLEARING = 4
"""In a clearing game, this many nodes take as long as one node in a building game."""
_WORK_OF_A_SECOND_LOOK, _WORK_OF_SECOND_LOOKS = 300_000, 5_000_000


class CancelledError(Exception):
    pass


class Bracket(NamedTuple):
    """Where a series of positions turns from won to lost. Those between the two indices are undecided."""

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
        self._left_for_second_looks = _WORK_OF_SECOND_LOOKS

    def look(self, position: Position, work: int) -> Reply:
        """Raises CancelledError."""
        rate = 1 if position.rules.columns.steps else _NODES_OF_CLEARING
        limits = Limits(math.inf, work * rate, cancel=self.cancel)
        reply = Reply(Verdict.WINNABLE, (), 0) if position.won else search(position, limits)
        if self.cancel.is_set():
            raise CancelledError
        self.work += reply.nodes // rate + _WORK_OF_A_CALL
        return reply

    def look_again(self, position: Position) -> Verdict:
        """A longer search of an undecided position, while the review's budget for those lasts."""
        if self._left_for_second_looks <= 0:
            return Verdict.UNKNOWN
        before = self.work
        verdict = self.look(position, _WORK_OF_A_SECOND_LOOK).verdict
        # Undecided searches count double, so that they stop soon in a game where none succeeds.
        self._left_for_second_looks -= (self.work - before) * (2 if verdict is Verdict.UNKNOWN else 1)
        return verdict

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
