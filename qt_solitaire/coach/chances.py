"""Turns the mean outcome of rollouts into the chance that the coach wins.

Rollouts play faster and worse than the coach. So each shipped game has a curve, fitted to the coach's real
wins by resources/generators/chances.py. Other rules have none of their own, and their chances are rough.
"""

import math
from collections.abc import Sequence
from functools import lru_cache

from qt_solitaire.coach.samples import hides_cards, unseen_cards
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import klondike_family, tuning

STRAIGHT = (0.0, 0.0, 1.0, 1.0)
"""The curve that changes nothing."""
_NEVER_SURE = 0.002


def chance(position: Position, outcomes: Sequence[float]) -> float:
    """For rollouts of a plan from the position. A higher mean always gives a higher chance."""
    return along(_curve(position.rules) if _fits_curve(position) else STRAIGHT, terms(position, outcomes))


def loss_between(position: Position, better: Sequence[float], worse: Sequence[float]) -> tuple[float, float]:
    """For rollouts of two plans on the same samples: the loss in the chance, and its standard error."""
    differences = [one - other for one, other in zip(better, worse, strict=True)]
    total = sum(differences)
    loss = chance(position, better) - chance(position, worse)
    spread = math.sqrt(sum((each - total / len(differences)) ** 2 for each in differences))
    return loss, abs(loss * spread / total) if total else 0.0


def along(curve: Sequence[float], terms: Sequence[float]) -> float:
    return 1 / (1 + math.exp(-sum(weight * term for weight, term in zip(curve, terms, strict=True))))


def terms(position: Position, outcomes: Sequence[float]) -> tuple[float, ...]:
    """A curve is a shift and a slope in log odds. Each has one value for early play and one for late."""
    mean = _NEVER_SURE + (1 - 2 * _NEVER_SURE) * sum(outcomes) / len(outcomes)
    log_odds = math.log(mean / (1 - mean))
    early = min(1.0, len(unseen_cards(position)) / _unseen_at_first(position.rules))
    return early, 1 - early, early * log_odds, (1 - early) * log_odds


def are_rough(position: Position) -> bool:
    """Whether chances are fit only to rank moves, and not to be shown as figures."""
    return hides_cards(position) and not (_fits_curve(position) and tuning.measured(position.rules, "curve"))


def _fits_curve(position: Position) -> bool:
    """A position that no deal leads to may get other rollouts than its game's curve was fitted to."""
    return klondike_family.serves(position.rules) == klondike_family.takes(position)


@lru_cache(maxsize=256)
def _curve(rules: Rules) -> Sequence[float]:
    """Rules borrow a curve only where their rollouts are of the same kind as those it was fitted to."""
    borrow = tuning.borrowed if klondike_family.serves(rules) else tuning.own
    return borrow(rules, "curve") or STRAIGHT


def _unseen_at_first(rules: Rules) -> int:
    in_reserve = sum(rules.reserve.dealt) if rules.reserve.count == 1 else 0  # Several lie face up.
    return max(1, rules.stock_size + sum(rules.columns.face_down) + in_reserve)
