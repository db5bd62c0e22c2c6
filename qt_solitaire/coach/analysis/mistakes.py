"""Whether a clearly better move could be seen.

A layout counts against a move only if the move is proven to lose it, and for another only if a win is found.
So a search that runs out can hide a mistake but never make one, and no move that can be taken back is blamed.
"""

import math
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from qt_solitaire import solver
from qt_solitaire.coach.analysis.plans import come_to_the_same, is_rival, plan_from
from qt_solitaire.coach.analysis.searcher import CancelledError, Searcher
from qt_solitaire.coach.findings import Cause, TurningPoint
from qt_solitaire.coach.ranked_moves import advise
from qt_solitaire.coach.ratings import Plan
from qt_solitaire.coach.samples import sample
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import Verdict

_CLEAR_GAIN = 0.2
"""In the share of layouts that can be won."""
_STANDARD_ERRORS = 3
_WORK_OF_A_LOOK = 60_000
_WORK_OF_ADVICE = 150_000
_WORK_OF_A_LINE = 2_000_000
_COACHS_PLANS, _SOLVERS_PLANS = 3, 5
_TO_CHOOSE = range(10_000, 10_024)
_TO_CONFIRM = range(20_000, 20_096)
"""Sample numbers. A plan is confirmed on fresh samples, since those that chose it are biased towards it."""
_BATCH = 24


class Judgement(NamedTuple):
    mistake: TurningPoint | None = None
    is_blameless: bool = False
    """The samples show that the move was nearly as good as any. False if they were too undecided to tell."""


def judge(searcher: Searcher, positions: Sequence[Position], played: Move) -> Judgement:
    """Judges a move made from the last of the positions, while cards are unseen."""
    position = positions[-1]
    layouts = [sample(position, number) for number in _TO_CHOOSE]
    kept, thrown, doubtful = _outcomes(searcher, layouts, played)
    if len(thrown) < _CLEAR_GAIN / 2 * len(layouts):
        return Judgement(is_blameless=len(thrown) + doubtful < _CLEAR_GAIN * len(layouts))

    advised = _advised(searcher, positions)
    found = [plan_from(layouts[at], line) for at, line in thrown.items()]
    commonest = sorted(dict.fromkeys(found), key=lambda plan: (-found.count(plan), len(plan)))
    plans = [plan for plan in (*advised[:_COACHS_PLANS], *commonest[:_SOLVERS_PLANS]) if plan[0] != played]
    wins = {plan: _wins(searcher, layouts, plan) for plan in dict.fromkeys(plans)}

    # A plan that only delays a guess looks too good: the search then guesses with the cards known.
    # So such a plan is marked down by what that knowledge is worth.
    rivals = {plan: won for plan, won in wins.items() if is_rival(position, plan, played)}
    worth_of_a_peek = max((min(len(won - kept), len(kept - won)) for won in rivals.values()), default=0)
    handicaps = {plan: 0 if plan in rivals else worth_of_a_peek for plan in wins}
    better = max(wins, key=lambda plan: (len(wins[plan]) - handicaps[plan], plan in rivals), default=None)
    unblamed = Judgement(is_blameless=doubtful < _CLEAR_GAIN * len(layouts))
    if not better or len(wins[better]) - handicaps[better] <= len(kept):
        return unblamed
    mistake = _confirmed(searcher, positions, played, better, handicaps[better] / len(layouts))
    if not mistake:
        return unblamed
    return Judgement() if _is_advised(position, played, advised) else Judgement(mistake)


def proven_mistake(searcher: Searcher, positions: Sequence[Position], played: Move) -> TurningPoint | None:
    """The better plan for a move that is proven to lose from the last position, with no card unseen."""
    position, advised = positions[-1], _advised(searcher, positions)
    if _is_advised(position, played, advised):
        return None
    winning = (plan for plan in advised[:_COACHS_PLANS] if _wins(searcher, [position], plan))
    better = next(winning, None)
    if not better:
        answer = solver.solve(position, math.inf, cancel=searcher.cancel, node_limit=4 * _WORK_OF_A_LINE)
        better = plan_from(position, answer.line)
    return TurningPoint(len(positions) - 1, Cause.MISTAKE, better, 0.0, 1.0) if better else None


def _outcomes(
    searcher: Searcher, layouts: list[Position], played: Move
) -> tuple[set[int], dict[int, Plan], int]:
    """The layouts not proven lost after the move; a win in each that it loses; and how many it may lose."""
    kept, thrown, doubtful = set(), {}, 0
    for at, layout in enumerate(layouts):
        verdict = _verdict(searcher, layout, (played,))
        if verdict is not Verdict.WINNABLE:
            before = searcher.look(layout, _WORK_OF_A_LOOK)
            if before.verdict is Verdict.WINNABLE and verdict is Verdict.UNKNOWN:
                verdict = searcher.look_again(advance(layout, played))
                doubtful += verdict is Verdict.UNKNOWN
            if before.verdict is Verdict.WINNABLE and verdict is Verdict.UNWINNABLE:
                thrown[at] = before.line
        if verdict is not Verdict.UNWINNABLE:
            kept.add(at)
    return kept, thrown, doubtful


def _confirmed(
    searcher: Searcher, positions: Sequence[Position], played: Move, better: Plan, handicap: float
) -> TurningPoint | None:
    """Compares the two on further layouts, a batch at a time, until the gain is surely clear or not."""
    kept = won = differing = 0
    for count, number in enumerate(_TO_CONFIRM, 1):
        layout = sample(positions[-1], number)
        wins = _verdict(searcher, layout, better) is Verdict.WINNABLE
        verdict = _verdict(searcher, layout, (played,))
        if wins and verdict is Verdict.UNKNOWN:
            verdict = searcher.look_again(advance(layout, played))
        keeps = verdict is not Verdict.UNWINNABLE
        kept, won, differing = kept + keeps, won + wins, differing + (keeps != wins)
        if count % _BATCH == 0:
            gain = (won - kept) / count - handicap
            error = math.sqrt(max(differing, 1)) / count
            if abs(gain - _CLEAR_GAIN) >= 2 * error:
                break
    if gain < max(_CLEAR_GAIN, _STANDARD_ERRORS * error):
        return None
    shares = round(kept / count, 2), round(won / count, 2)
    return TurningPoint(len(positions) - 1, Cause.MISTAKE, better, *shares)


def _verdict(searcher: Searcher, layout: Position, plan: Plan) -> Verdict:
    return searcher.look(reduce(advance, plan, layout), _WORK_OF_A_LOOK).verdict


def _wins(searcher: Searcher, layouts: list[Position], plan: Plan) -> set[int]:
    return {at for at, layout in enumerate(layouts) if _verdict(searcher, layout, plan) is Verdict.WINNABLE}


def _advised(searcher: Searcher, positions: Sequence[Position]) -> list[Plan]:
    ratings = advise(positions, searcher.cancel)
    if searcher.cancel.is_set():
        raise CancelledError
    searcher.work += _WORK_OF_ADVICE
    return [rating.plan for rating in ratings]


def _is_advised(position: Position, played: Move, advised: list[Plan]) -> bool:
    return bool(advised) and come_to_the_same(position, played, advised[0][0])
