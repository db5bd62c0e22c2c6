"""Tries a game's deals, from number 1 on: with the solver, and with play that does not peek."""

import math
import time
from heapq import heappop, heappush
from typing import NamedTuple

from qt_solitaire import solver
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.records.record import MAX_MOVES
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.position import Position, opening
from qt_solitaire.solver import Cancel, Verdict

_Z = 1.96
_LONGER = 5
"""How many times as long each further search of an undecided deal may take."""


class Odds(NamedTuple):
    deals: int = 0
    winnable: int = 0
    unwinnable: int = 0
    played: int = 0
    """Without peeking."""
    won: int = 0

    def plus(self, other: "Odds") -> "Odds":
        return Odds(*(ours + theirs for ours, theirs in zip(self, other, strict=True)))

    @property
    def unknown(self) -> int:
        return self.deals - self.winnable - self.unwinnable

    @property
    def winnable_range(self) -> tuple[float, float]:
        """The 95% interval, wide enough for the undecided deals to go either way."""
        return interval(self.winnable, self.deals)[0], interval(self.deals - self.unwinnable, self.deals)[1]

    @property
    def won_range(self) -> tuple[float, float]:
        return interval(self.won, self.played)


def interval(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% score interval, which stays sound near 0 and 1."""
    if not trials:
        return 0.0, 1.0
    middle = (successes + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4) / (trials + _Z**2)
    return middle - reach if successes else 0.0, middle + reach if successes < trials else 1.0


def wins_without_peeking(position: Position, cancel: Cancel) -> bool:
    """Whether following the first quick hint wins."""
    for _ in range(MAX_MOVES):
        if cancel.is_set() or not (hints := fair_hints(position)):
            break
        position = advance(position, hints[0])
    return position.won


def try_deal(rules: Rules, seconds: float, cancel: Cancel, number: int) -> Odds:
    position = opening(rules, numbered_deal(rules, number))
    verdict = solver.solve(position, seconds, cancel=cancel, shorten=False).verdict
    lost = verdict is Verdict.UNWINNABLE
    won = not lost and wins_without_peeking(position, cancel)
    return Odds(1, won or verdict is Verdict.WINNABLE, lost, 1, won)


class Survey:
    """For quick figures. One thread calls `solve_next` and one `play_next`, while a third reads `odds`."""

    def __init__(self, rules: Rules, deals: int, first_seconds: float, seconds: float) -> None:
        """A deal that `first_seconds` leave undecided is searched again, for up to `seconds`."""
        self.cancel = Cancel()
        self._rules, self._first_seconds, self._seconds = rules, first_seconds, seconds
        self._to_play, self._to_solve = iter(range(1, deals + 1)), iter(range(1, deals + 1))
        self._to_retry: list[tuple[float, int]] = []
        self._time_for_retries = 0.0
        self._verdicts: dict[int, Verdict] = {}
        self._won: dict[int, bool] = {}

    @property
    def odds(self) -> Odds:
        won, solved = self._won.copy(), self._verdicts.copy()
        verdicts = [Verdict.WINNABLE if won.get(number) else verdict for number, verdict in solved.items()]
        counts = verdicts.count(Verdict.WINNABLE), verdicts.count(Verdict.UNWINNABLE)
        return Odds(len(verdicts), *counts, len(won), sum(won.values()))

    def play_next(self) -> bool:
        """Returns False once there is nothing left to do, as does `solve_next`."""
        if not (number := next(self._to_play, 0)):
            return False
        lost = self._verdicts.get(number) is Verdict.UNWINNABLE
        won = not lost and wins_without_peeking(self._opening(number), self.cancel)
        if not self.cancel.is_set():
            self._won[number] = won
        return not self.cancel.is_set()

    def solve_next(self) -> bool:
        seconds, number = self._next_search()
        if not number or not solver.available():
            return False
        started, verdict = time.perf_counter(), Verdict.WINNABLE
        if not self._won.get(number):
            verdict = solver.solve(self._opening(number), seconds, cancel=self.cancel, shorten=False).verdict
        # New deals and retries get the same time, since both narrow the range.
        self._time_for_retries += (time.perf_counter() - started) * (-1 if number in self._verdicts else 1)
        if not self.cancel.is_set():
            self._verdicts[number] = verdict
        if verdict is Verdict.UNKNOWN and seconds < self._seconds:
            heappush(self._to_retry, (min(seconds * _LONGER, self._seconds), number))
        return not self.cancel.is_set()

    def _next_search(self) -> tuple[float, int]:
        retry_is_due = self._to_retry and self._to_retry[0][0] <= self._time_for_retries
        if not retry_is_due and (number := next(self._to_solve, 0)):
            return self._first_seconds, number
        return heappop(self._to_retry) if self._to_retry else (0, 0)

    def _opening(self, number: int) -> Position:
        return opening(self._rules, numbered_deal(self._rules, number))
