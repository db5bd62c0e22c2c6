"""A bounded best-first search, whose plans stay consistent from move to move.

A board is identified by its *value*: one integer with the board's cost in the high bits and a hash in the low
ones. The search always expands the lowest value that it has found. A plan leads to the best board found or,
of several equally good ones, to the first found.

Following first steps never loops, although each step is planned afresh. Let the plan be P0, P1 ... Pn, and
search again from P1. Any board that the second search expands while Pi is queued is lower than Pi. By
induction the first search had found that board before it expanded Pi, so it expanded that board first too.
The second search therefore reaches Pn by the rest of the same plan, with no more work. It picks Pn again, now
one step nearer, or a better board. So the pair (cost of the plan's end, length of the plan) keeps falling.

This needs two things. A board's value and steps must depend on that board alone. And the choice of the best
board, and the test that ends the search, may depend on the start only through what no move can undo.
"""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from typing import Generic, TypeVar

Board = TypeVar("Board")
Step = TypeVar("Step")

COST_SHIFT = 96
_WORK_OF_OPENING = 4
"""The work of expanding a board, besides 1 for each of its steps."""


class Search(Generic[Board, Step]):
    def __init__(
        self,
        start: Board,
        value: int,
        steps: Callable[[Board, int], list[tuple[int, Step]]],
        after: Callable[[Board, Step], Board],
    ) -> None:
        """`steps` gives each step from a board of that value, with the value that it leads to."""
        self.start = value
        self._steps, self._after = steps, after
        self._opened: dict[int, tuple[Board, int | None]] = {value: (start, None)}
        """Each board, and the value after the first step towards it."""
        self._found: dict[int, tuple[int, Step]] = {}
        """For each value, the value that it was reached from, and by which step."""

    def run(self, work: int, is_enough: Callable[[int], bool]) -> None:
        """Searches until the work is spent, or the next board to expand passes `is_enough`."""
        found, opened, steps, after, start = self._found, self._opened, self._steps, self._after, self.start
        value, board = start, opened[start][0]
        waiting: list[int] = []
        while True:
            onward = steps(board, value)
            for reached, step in onward:
                if reached not in found and reached != start:
                    found[reached] = value, step
                    heappush(waiting, reached)
            work -= _WORK_OF_OPENING + len(onward)
            if work <= 0 or not waiting or is_enough(value := heappop(waiting)):
                return
            before, step = found[value]
            board, first = opened[before]
            board = after(board, step)
            opened[value] = board, value if first is None else first

    @property
    def values(self) -> Iterable[int]:
        """The values of all boards but the start, in the order in which they were found."""
        return self._found

    def first_steps(self, ends: Iterable[int]) -> list[Step]:
        """The first step of the plan to each of these values, without repeats."""
        firsts = dict[int, None]()
        for end in ends:
            first = self._opened[self._found[end][0]][1]
            firsts[end if first is None else first] = None
        return [self._found[first][1] for first in firsts]

    def plan(self, end: int) -> list[Step]:
        steps = []
        while end != self.start:
            end, step = self._found[end]
            steps.append(step)
        return steps[::-1]


def cost_of(value: int) -> int:
    return value >> COST_SHIFT
