"""Moves that gave some of the chance away, and which of them add up to a fault."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from qt_solitaire.coach import chances
from qt_solitaire.coach.findings import Cause, TurningPoint
from qt_solitaire.coach.ratings import Plan, Rating, least_inaccuracy, least_mistake, rounded
from qt_solitaire.coach.rollouts import Rollouts, sample_count
from qt_solitaire.rules.moves import DRAW, REDEAL
from qt_solitaire.rules.position import Position

_STANDARD_ERRORS = 2
_SLIPS_IN_AN_INACCURACY = 5
"""A loss smaller than this part of an inaccuracy is not looked into."""
_MOST_ROUNDS = 3
_LONGEST_GAP = 15
"""The most moves from one turn of the stock to the next, in a string of slips."""


class Slip(NamedTuple):
    at: int
    turns_stock: bool
    better: Plan
    played: float
    otherwise: float
    fresh_loss: float
    """The loss again, on samples that had no part in choosing the better plan. It may be negative."""
    error: float
    """Its standard error."""

    @property
    def loss(self) -> float:
        return self.otherwise - self.played


def slip_of(rollouts: Rollouts, at: int, position: Position, best: Rating, played: Rating) -> Slip | None:
    if best.chance is None or played.chance is None:
        return None
    least, loss = least_inaccuracy(best.chance), best.chance - played.chance
    if loss < least / _SLIPS_IN_AN_INACCURACY:
        return None
    ours, theirs, batch = list[float](), list[float](), sample_count(position)
    for _ in range(_MOST_ROUNDS):
        numbers = range(len(ours), len(ours) + batch)
        ours += rollouts.fresh_outcomes(position, played.plan, numbers)
        theirs += rollouts.fresh_outcomes(position, best.plan, numbers)
        fresh_loss, error = chances.loss_between(position, theirs, ours)
        # More samples are spent only where they may yet make a fault of this move alone.
        if loss < least or not 0 < fresh_loss < _STANDARD_ERRORS * error:
            break
    return Slip(at, played.move in (DRAW, REDEAL), best.plan, played.chance, best.chance, fresh_loss, error)


def faults_among(slips: Sequence[Slip]) -> Iterator[TurningPoint]:
    """Turns of the stock that follow one another are one string, and so are the game's small slips."""
    strings: list[list[Slip]] = []
    small = []
    for slip in slips:
        if not slip.turns_stock:
            yield from (alone := _fault_of([slip]))
            small += [] if alone else [slip]
        elif strings and slip.at - strings[-1][-1].at <= _LONGEST_GAP:
            strings[-1].append(slip)
        else:
            strings.append([slip])
    for string in (*strings, small):
        # Doubtful slips must not drown a clear one.
        yield from _fault_of(string) or (fault for slip in string for fault in _fault_of([slip]))


def _fault_of(string: Sequence[Slip]) -> list[TurningPoint]:
    """One or none. Slips that the fresh samples deny count against the rest, or noise alone would add up."""
    fresh, error = sum(slip.fresh_loss for slip in string), math.hypot(*(slip.error for slip in string))
    slips = [slip for slip in string if slip.fresh_loss > 0]
    if not slips or fresh < _STANDARD_ERRORS * error:
        return []
    cost, worst = sum(slip.loss for slip in slips), max(slips, key=lambda slip: slip.loss)
    at_stake, likely = max(slip.otherwise for slip in slips), min(cost, (cost + fresh) / 2)
    if likely < least_inaccuracy(at_stake):
        return []
    cause = Cause.MISTAKE if likely >= least_mistake(at_stake) else Cause.INACCURACY
    others = tuple(slip.at for slip in slips if slip is not worst)
    return [TurningPoint(worst.at, cause, worst.better, worst.played, worst.otherwise, rounded(cost), others)]
