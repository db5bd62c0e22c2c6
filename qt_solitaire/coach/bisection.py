"""Finds where a game was lost. Every position before a winnable one is winnable, so bisection will do."""

import math
from typing import NamedTuple

from qt_solitaire.solver import Verdict


class Boundary(NamedTuple):
    last_winnable: int | None
    """The index of the last position known to be winnable."""
    first_lost: int | None
    """The index of the first position proven lost."""
    deal_verdict: Verdict


class Bisection:
    """An undecided position proves nothing, so the search closes in on the undecided from both sides."""

    def __init__(self, count: int) -> None:
        self._count = count
        self.winnable = -1
        self.lost = count
        self._undecided: set[int] = set()

    def next_index(self) -> int | None:
        """The position to look at next, or None when there is no more to learn."""
        last = self._count - 1
        if self.winnable < last < self.lost and last not in self._undecided:
            return last  # If the game is still winnable, one look settles it.
        return next(((low + high) // 2 for low, high in self._gaps() if high - low > 1), None)

    def learn(self, index: int, verdict: Verdict) -> None:
        if verdict is Verdict.WINNABLE:
            self.winnable = index
        elif verdict is Verdict.UNWINNABLE:
            self.lost = index
        else:
            self._undecided.add(index)

    @property
    def progress(self) -> float:
        """An estimate from 0 to 1, which an undecided position can set back."""
        looks_left = sum(math.log2(high - low) for low, high in self._gaps())
        return max(0.0, 1 - looks_left / math.log2(self._count + 2))

    def boundary(self) -> Boundary:
        last_winnable = self.winnable if self.winnable >= 0 else None
        first_lost = self.lost if self.lost < self._count else None
        if last_winnable is None:
            verdict = Verdict.UNWINNABLE if first_lost == 0 else Verdict.UNKNOWN
            return Boundary(None, first_lost, verdict)
        return Boundary(last_winnable, first_lost, Verdict.WINNABLE)

    def _gaps(self) -> list[tuple[int, int]]:
        between = [index for index in self._undecided if self.winnable < index < self.lost]
        if not between:
            return [(self.winnable, self.lost)]
        return [(self.winnable, min(between)), (max(between), self.lost)]
