"""Whether a figure has changed from the earlier games to the later ones by more than chance explains."""

import random
from collections.abc import Hashable, Sequence
from statistics import fmean
from typing import NamedTuple

FEWEST_GAMES = 20
_SHUFFLES, _LEVEL = 1000, 0.05
_TIE = 1e-9


class Trend(NamedTuple):
    games: int
    """In each half."""
    before: float
    after: float
    is_clear: bool


def trend_of(values: Sequence[float], kinds: Sequence[Hashable]) -> Trend | None:
    """For games oldest first, each with its kind of deal. None if they are too few.

    It is a two-sided permutation test. Games are shuffled only within their kind, so a move to easier
    or harder deals is no trend.
    """
    if len(values) < FEWEST_GAMES:
        return None
    half = len(values) // 2
    values, kinds = values[-2 * half :], kinds[-2 * half :]
    pools = [
        ([value for value, its in zip(values, kinds, strict=True) if its == kind], kinds[half:].count(kind))
        for kind in dict.fromkeys(kinds)
    ]
    chance, seen = random.Random(0), sum(values[half:])
    sums = [sum(sum(chance.sample(pool, later)) for pool, later in pools) for _ in range(_SHUFFLES)]
    before, after = fmean(values[:half]), fmean(values[half:])
    as_far = sum(each <= seen + _TIE if after < before else each >= seen - _TIE for each in sums)
    return Trend(half, before, after, 2 * (as_far + 1) / (_SHUFFLES + 1) <= _LEVEL)
