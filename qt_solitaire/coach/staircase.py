"""The coach for Klondike and Inquisitor's family, for as long as a card is unseen.

It chooses a plan and keeps to it. Each plan sends up a safe card or ends with a move that cannot be taken
back, so following them cannot loop.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from qt_solitaire.coach.ratings import Rating
from qt_solitaire.coach.samples import sample, unseen_cards
from qt_solitaire.play.safe_cards import safe_move
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import advance, apply_all
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.parts import DOWN_IN_SUIT
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import Cancel, staircase
from qt_solitaire.solver.kernel import Limits

Plan = tuple[Move, ...]

_FIRST_ROUND = 16
_MOST_RATINGS = 5
_MOST_REMEMBERED = 500


class _Effort(NamedTuple):
    nodes: int
    """For the search of one sample."""
    samples: int
    """The most for one plan."""
    shown_samples: int


_FACE_DOWN = _Effort(nodes=200, samples=256, shown_samples=128)
_IN_SUIT = _Effort(nodes=1000, samples=512, shown_samples=64)
_ANY_SUIT = _Effort(nodes=150, samples=32, shown_samples=16)

_remembered: dict[Position, Plan] = {}


def plan_in_hand(positions: Sequence[Position], cancel: Cancel) -> Plan:
    """What is left of it at the last position. Empty if nothing is left to try."""
    first, progress = len(positions) - 1, _progress(positions[-1])
    while first and _progress(positions[first - 1]) == progress:
        first -= 1
    plan: Plan = ()
    for before, after in pairwise(positions[first:]):
        plan = plan or _chosen_plan(before, cancel)
        plan = plan[1:] if plan and advance(before, plan[0]).contents == after.contents else ()
    return plan or _chosen_plan(positions[-1], cancel)


def advise(positions: Sequence[Position], cancel: Cancel) -> tuple[Rating, ...]:
    plan = plan_in_hand(positions, cancel)
    if not plan:
        return ()
    trials = _Trials(_as_seen(positions[-1]), cancel)
    samples = trials.effort.shown_samples

    def rated(plan: Plan) -> Rating:
        return Rating(plan, trials.wins(plan, samples).bit_count(), samples)

    first = rated(plan)
    ratings = {first.move: first}
    for rival in trials.ranked(trials.choices() + trials.choices(single_steps=True), _FIRST_ROUND):
        # One that seems better here only puts a decision off, or was beaten on more samples.
        if len(ratings) < _MOST_RATINGS and rival[0] not in ratings and rated(rival).wins <= first.wins:
            ratings[rival[0]] = rated(rival)
    return tuple(sorted(ratings.values(), key=lambda rating: -rating.wins))


def forget() -> None:
    _remembered.clear()


def _progress(position: Position) -> tuple[int, int]:
    return len(unseen_cards(position)), len(position.stock) + len(position.waste)


def _as_seen(position: Position) -> Position:
    pass_number = min(position.pass_number, position.rules.passes or 2)
    return sample(position, 0)._replace(pass_number=pass_number, score=0)


def _chosen_plan(position: Position, cancel: Cancel) -> Plan:
    if safe := safe_move(position):
        return (safe,)
    seen = _as_seen(position)
    plan = _remembered.get(seen)
    if plan is None:
        plan = _Trials(seen, cancel).best_plan()
        if len(_remembered) >= _MOST_REMEMBERED:
            forget()
        if not cancel.is_set():
            _remembered[seen] = plan
    return plan


def _effort_for(rules: Rules) -> _Effort:
    if rules.columns.face_down:
        return _FACE_DOWN
    return _IN_SUIT if rules.columns.builds == DOWN_IN_SUIT else _ANY_SUIT


class _Trials:
    """Tries plans from one position, all on the same samples."""

    def __init__(self, position: Position, cancel: Cancel) -> None:
        self.effort = _effort_for(position.rules)
        self._position, self._unseen = position, unseen_cards(position)
        self._limits = Limits(math.inf, cancel=cancel)
        self._outcomes: dict[Plan, bytes] = {}

    def choices(self, single_steps: bool = False) -> list[Plan]:
        return staircase.choices(self._position, self._limits, single_steps)

    def wins(self, plan: Plan, samples: int) -> int:
        """A bit for each sample that is won."""
        known = self._outcomes.get(plan, b"")
        if len(known) < samples:
            after, numbers = apply_all(self._position, plan), range(len(known), samples)
            known += staircase.search_samples(after, self._unseen, numbers, self.effort.nodes, self._limits)
            self._outcomes[plan] = known
        return int.from_bytes(known[:samples], "little")

    def ranked(self, plans: list[Plan], samples: int) -> list[Plan]:
        """Equals keep their order."""
        return sorted(plans, key=lambda plan: -self.wins(plan, samples).bit_count())

    def best_plan(self) -> Plan:
        plans = self.choices()
        if plans:
            best = self._race(plans)
            if self.wins(best, _FIRST_ROUND):
                return best
        # The way to the next card may be longer than the kernel looked.
        plans += self.choices(single_steps=True)
        return self._race(plans) if plans else ()

    def _race(self, plans: list[Plan]) -> Plan:
        """Each round doubles the samples, and drops the plans that are clearly behind."""
        best, samples = plans[0], _FIRST_ROUND
        while len(plans) > 1 and samples <= self.effort.samples:
            best = self.ranked(plans, samples)[0]
            lead = self.wins(best, samples)
            plans = [plan for plan in plans if not _is_clearly_behind(self.wins(plan, samples), lead)]
            if samples >= 4 * _FIRST_ROUND and len({self.wins(plan, samples) for plan in plans}) == 1:
                break
            samples *= 2
        return best


def _is_clearly_behind(wins: int, rival_wins: int) -> bool:
    """By more than 1.5 standard deviations, in the samples that only one of the two wins."""
    deficit = rival_wins.bit_count() - wins.bit_count()
    return 4 * deficit**2 > 9 * ((wins ^ rival_wins).bit_count() + 1)
