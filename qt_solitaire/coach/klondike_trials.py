"""Tries plans on sampled layouts, in Klondike and Inquisitor's family."""

import math
from typing import NamedTuple

from qt_solitaire.coach.ratings import Plan, Rating
from qt_solitaire.coach.samples import unseen_cards
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import apply_all
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import Cancel, Verdict, klondike_family
from qt_solitaire.solver.kernel import Limits

_WIN = 3
"""The points for a sample that is won."""
_ROUNDS_TO_TELL_APART = 3


class _Effort(NamedTuple):
    nodes: int
    """For the search of one sample."""
    first_samples: int
    most_samples: int
    shown_samples: int
    undecided: int = 0
    """The points for a search that runs out. None in Klondike, where fair play would miss so hard a win."""


def _effort_for(rules: Rules, unseen: int) -> _Effort:
    if rules.decks == 1:
        return _Effort(200, 16, 128, 128)
    # The last few cards can lie in only a few ways, so each way is searched for longer.
    if unseen == 1:
        return _Effort(50_000, 1, 1, 1, undecided=1)
    return _Effort(5000, 16, 64, 16, undecided=1) if unseen <= 4 else _Effort(1000, 16, 512, 64, undecided=2)


class Trials:
    """All plans start from one position, and meet the same samples."""

    def __init__(self, position: Position, cancel: Cancel) -> None:
        self._position, self._unseen = position, unseen_cards(position)
        self._effort = _effort_for(position.rules, len(self._unseen))
        self._limits = Limits(math.inf, cancel=cancel)
        self._verdicts: dict[Plan, list[Verdict]] = {}

    def best_plan(self) -> Plan:
        """Empty if there is no plan."""
        plans = self._choices(single_steps=False)
        if plans:
            best = self._race(plans)
            if any(self._points(best, self._effort.first_samples)):
                return best
        # No whole plan wins a sample. The kernel may have stopped too soon, so single steps join the race.
        plans += self._choices(single_steps=True)
        return self._race(plans) if plans else ()

    def every_plan(self) -> list[Plan]:
        """Roughly the best first."""
        plans = self._choices(single_steps=False) + self._choices(single_steps=True)
        return sorted(plans, key=lambda plan: -sum(self._points(plan, self._effort.first_samples)))

    def rating(self, plan: Plan) -> Rating:
        samples = self._effort.shown_samples
        return Rating(plan, self._points(plan, samples).count(_WIN), samples)

    def _choices(self, single_steps: bool) -> list[Plan]:
        return klondike_family.choices(self._position, self._limits, single_steps)

    def _points(self, plan: Plan, samples: int) -> list[int]:
        verdicts = self._verdicts.setdefault(plan, [])
        if len(verdicts) < samples:
            after, numbers = apply_all(self._position, plan), range(len(verdicts), samples)
            verdicts += klondike_family.search_samples(
                after, self._unseen, numbers, self._effort.nodes, self._limits
            )
        worth = {Verdict.WINNABLE: _WIN, Verdict.UNKNOWN: self._effort.undecided, Verdict.UNWINNABLE: 0}
        return [worth[verdict] for verdict in verdicts[:samples]]

    def _race(self, plans: list[Plan]) -> Plan:
        """Each round doubles the samples and drops plans that are clearly behind. The first wins a tie."""
        best, samples, rounds = plans[0], self._effort.first_samples, 0
        while len(plans) > 1 and samples <= self._effort.most_samples:
            points = {plan: self._points(plan, samples) for plan in plans}
            best = max(plans, key=lambda plan: sum(points[plan]))
            plans = [plan for plan in plans if not _is_clearly_behind(points[plan], points[best])]
            samples, rounds = 2 * samples, rounds + 1
            if rounds >= _ROUNDS_TO_TELL_APART:
                plans = [plan for plan in plans if plan is best or points[plan] != points[best]]
        return best


def _is_clearly_behind(points: list[int], leader: list[int]) -> bool:
    """By more than 1.5 standard deviations of the differences, sample by sample."""
    behind = [theirs - ours for ours, theirs in zip(points, leader, strict=False)]
    return 4 * sum(behind) ** 2 > 9 * (sum(each**2 for each in behind) + _WIN**2)
