"""A bounded best-first search, whose plans do not waver.

A board is known by its *value*: one integer that holds its cost in the high bits and tells it from every
other board in the low ones. The search always opens the lowest value that it has found. A plan leads to the
best board found, or to the first found of several that are as good.

Following first steps never goes round in circles, though each step is planned afresh. Say the plan is
P0, P1 ... Pn, and search again from P1. Whatever that search opens while Pi waits is lower than Pi, and by
induction the first search had found it before it opened Pi; so the first search opened it before Pi too. The
second search therefore reaches Pn with no more work, by the rest of the same plan. It picks Pn again, one
step nearer, or a better board. So the pair (worth of the plan's end, length of the plan) falls at each step.

This holds as long as a board's value and steps depend on that board alone, and the choice of the best and
the end of the search depend on the start only through what can never be undone.
"""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from typing import Generic, TypeVar

Board = TypeVar("Board")
Step = TypeVar("Step")

COST_SHIFT = 96
_WORK_OF_OPENING = 4
"""Beside one for each step."""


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
        """The value before each, and the step from there."""

    def run(self, work: int, is_enough: Callable[[int], bool]) -> None:
        """Until the work is spent, or a board that is enough comes up."""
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
        """Of all boards but the start, in the order in which they were found."""
        return self._found

    def first_steps(self, ends: Iterable[int]) -> list[Step]:
        """Of the plans that lead to these values, each once."""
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
