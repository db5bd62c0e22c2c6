"""The coach for Klondike and Inquisitor's family, for as long as a card is unseen.

It chooses a plan and keeps to it. Each plan sends up a safe card or ends with a move that cannot be taken
back, so following them cannot loop.
"""

from collections.abc import Sequence
from itertools import pairwise

from qt_solitaire.coach.klondike_trials import Trials
from qt_solitaire.coach.ratings import Plan, Rating
from qt_solitaire.coach.samples import as_seen, unseen_cards
from qt_solitaire.play.safe_cards import safe_move
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import Cancel

_MOST_RATINGS = 5
_MOST_REMEMBERED = 500

_remembered: dict[Position, Plan] = {}


def plan_in_hand(positions: Sequence[Position], cancel: Cancel) -> Plan:
    """The rest of the plan that is being followed at the last position. Empty if nothing is left to try."""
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
    trials = Trials(as_seen(positions[-1]), cancel)
    first = trials.rating(plan)
    ratings = {first.move: first}
    for rival in trials.every_plan():
        if len(ratings) == _MOST_RATINGS:
            break
        # Leave out a rival with a higher share: it only delays a decision, or lost on more samples.
        if rival[0] not in ratings and (rating := trials.rating(rival)).wins <= first.wins:
            ratings[rating.move] = rating
    return tuple(sorted(ratings.values(), key=lambda rating: -rating.wins))


def forget() -> None:
    _remembered.clear()


def _progress(position: Position) -> tuple[int, int]:
    return len(unseen_cards(position)), len(position.stock) + len(position.waste)


def _chosen_plan(position: Position, cancel: Cancel) -> Plan:
    if safe := safe_move(position):
        return (safe,)
    seen = as_seen(position)
    plan = _remembered.get(seen)
    if plan is None:
        plan = Trials(seen, cancel).best_plan()
        if len(_remembered) >= _MOST_REMEMBERED:
            forget()
        if not cancel.is_set():
            _remembered[seen] = plan
    return plan
