"""Plays plans out on sampled layouts of the unseen cards, and finds the plan that fares best."""

import math
from array import array
from collections.abc import Hashable, Sequence
from functools import lru_cache

from qt_solitaire.coach.ratings import Plan
from qt_solitaire.coach.samples import hides_cards, look_of, unseen_cards
from qt_solitaire.rules.engine import advance, apply_all
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import Cancel, fair_planner, klondike_family
from qt_solitaire.solver.answers import CancelledError

_MOST_REMEMBERED = 500
_FIRST_FRESH_SAMPLE = 1_000_000
_FIRST_ROUND = 16
_ROUNDS_TO_TELL_APART = 3


class Rollouts:
    """All plans meet the same samples, so that their differences are far more exact than their means.

    No answer depends on where an unseen card really lies. Each method may raise CancelledError.
    """

    def __init__(self) -> None:
        self.cancel = Cancel()
        self.first_sample = 0
        self._outcomes: dict[tuple[Hashable, Move], array[float]] = {}

    def check(self) -> None:
        if self.cancel.is_set():
            raise CancelledError

    def plans(self, position: Position) -> list[Plan]:
        """The best first, and the others roughly in order. Empty if nothing is left to try."""
        if klondike_family.takes(position) and unseen_cards(position):
            plans = klondike_family.choices(position, self.cancel, single_steps=False)
            best = self._race(position, plans)
            if not best or not any(self.outcomes(position, best, _FIRST_ROUND)):
                # The kernel's list need not be complete, so single steps join the race.
                plans += klondike_family.choices(position, self.cancel, single_steps=True)
                best = self._race(position, plans)
        else:
            plans = list(dict.fromkeys(fair_planner.candidates(position, self.cancel)))
            shortlist = fair_planner.effort_for(position.rules).shortlist if hides_cards(position) else 1
            best = self._race(position, plans[:shortlist])
        self.check()
        return sorted(plans, key=lambda plan: plan != best)

    def outcomes(self, position: Position, plan: Plan, samples: int = 0) -> Sequence[float]:
        """From 0 to 1, for each sample. Without `samples`, for as many as make one chance."""
        samples = samples or sample_count(position)
        before_last, look = _before_last_move(position, plan)
        if len(self._outcomes) >= _MOST_REMEMBERED:
            self._outcomes.clear()
        known = self._outcomes.setdefault((look, plan[-1]), array("d"))
        if len(known) < samples:
            known.extend(self._roll_out(before_last, plan[-1], range(len(known), samples)))
        return known[:samples]

    def fresh_outcomes(self, position: Position, plan: Plan, numbers: range) -> Sequence[float]:
        """On samples that had no part in choosing a plan, and so do not flatter the chosen one."""
        fresh = range(_FIRST_FRESH_SAMPLE + numbers.start, _FIRST_FRESH_SAMPLE + numbers.stop)
        return self._roll_out(_before_last_move(position, plan)[0], plan[-1], fresh)

    def _roll_out(self, position: Position, move: Move, numbers: range) -> Sequence[float]:
        samples = range(self.first_sample + numbers.start, self.first_sample + numbers.stop)
        if klondike_family.takes(position):
            after, unseen = advance(position, move), unseen_cards(position)
            outcomes = klondike_family.roll_out(after, unseen, samples, self.cancel)
        else:
            outcomes = fair_planner.roll_out(position, move, samples, self.cancel)
        self.check()
        return outcomes

    def _race(self, position: Position, plans: list[Plan]) -> Plan:
        """Each round doubles the samples and drops plans that are clearly behind. The first wins a tie."""
        best, most = next(iter(plans), ()), sample_count(position)
        samples, rounds = min(_FIRST_ROUND, math.ceil(most / 4)), 0
        while len(plans) > 1:
            outcomes = {plan: self.outcomes(position, plan, samples) for plan in plans}
            best = max(plans, key=lambda plan: sum(outcomes[plan]))
            if samples == most:
                break
            plans = [plan for plan in plans if not _is_clearly_behind(outcomes[plan], outcomes[best])]
            samples, rounds = min(2 * samples, most), rounds + 1
            if rounds >= _ROUNDS_TO_TELL_APART:
                plans = [plan for plan in plans if plan is best or outcomes[plan] != outcomes[best]]
        return best


def sample_count(position: Position) -> int:
    if klondike_family.takes(position):
        return klondike_family.effort_for(position.rules, len(unseen_cards(position))).samples
    return fair_planner.effort_for(position.rules).samples


@lru_cache(maxsize=64)
def _before_last_move(position: Position, plan: Plan) -> tuple[Position, Hashable]:
    before_last = apply_all(position, plan[:-1])
    return before_last, look_of(before_last)


def _is_clearly_behind(outcomes: Sequence[float], leader: Sequence[float]) -> bool:
    """By over 1.5 standard errors. The largest difference counts twice, so that a few prove nothing."""
    behind = [theirs - ours for ours, theirs in zip(outcomes, leader, strict=True)]
    squares = [each**2 for each in behind]
    return sum(behind) > 1.5 * math.sqrt(sum(squares) + max(squares))
