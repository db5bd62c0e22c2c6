"""Where the cards that were shown made the prospects fall."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from qt_solitaire.coach.analysis.prospects import WORTH, Stretch
from qt_solitaire.coach.findings import Cause, TurningPoint
from qt_solitaire.solver import Verdict

_LEAST_FALL, _CLEAR_FALL = 0.1, 0.3
_STANDARD_ERRORS = 2.5


class Fall(NamedTuple):
    point: TurningPoint
    size: float
    """The share of layouts with a win before the cards were shown, less that not proven lost after."""
    is_clear: bool


def falls(stretches: Sequence[Stretch], in_the_open: Verdict | None) -> Iterator[Fall]:
    """`in_the_open` is the verdict on the position that follows the stretches, if there is one."""
    afters = [later.verdicts(0) for _, later in pairwise(stretches)]
    if stretches and in_the_open:
        afters.append([in_the_open] * len(stretches[-1].brackets))
    for stretch, after in zip(stretches, afters, strict=False):
        changes = [
            (was is Verdict.WINNABLE) - (now is not Verdict.UNWINNABLE)
            for was, now in zip(stretch.verdicts(stretch.size), after, strict=False)
        ]
        size = sum(changes) / len(changes)
        if size >= _LEAST_FALL:
            error = math.sqrt(sum(map(abs, changes))) / len(changes)
            share_after = sum(WORTH[verdict] for verdict in after) / len(after)
            shares = round(share_after, 2), round(stretch.share(stretch.size), 2)
            point = TurningPoint(stretch.start + stretch.size - 1, Cause.BAD_LUCK, (), *shares)
            yield Fall(point, size, size >= max(_CLEAR_FALL, _STANDARD_ERRORS * error))
