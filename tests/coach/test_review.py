from random import Random

import pytest

from qt_solitaire.coach.findings import Cause, from_text, to_text
from qt_solitaire.coach.planning import Thought
from qt_solitaire.coach.ranked_moves import Coach
from qt_solitaire.coach.ratings import Grade
from qt_solitaire.coach.review import review
from qt_solitaire.coach.review.slips import Slip, faults_among
from qt_solitaire.coach.samples import hides_cards
from qt_solitaire.deals.measures import rules_id
from qt_solitaire.rules.engine import apply_all
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import stock_move
from qt_solitaire.rules.moves import DRAW
from qt_solitaire.solver import Verdict, solve
from qt_solitaire.solver.answers import CancelledError
from tests.coach.played_games import (
    SLIGHT,
    careless_game,
    faults_in,
    played,
    replayed,
    with_slight_effort,
    with_unseen_shuffled,
)
from tests.lines import dealt
from tests.play.games import one_of_each
from tests.rules.altering import replace
from tests.rules.invented import invented
from tests.soak import scaled

NEVER_HIDE_AGAIN = [game for game in GAMES if game != "grandfather"]
HARD_TO_PROVE = ("giant", "crescent", "montana")


def comparable_faults(findings, positions):
    """In the hard games a review, which searches for longer, proves losses that a hint cannot."""
    is_hard = positions[0].rules.game in HARD_TO_PROVE
    return [fault for fault in faults_in(findings) if not is_hard or hides_cards(positions[fault.at])]


def only_drawing(game, number, draws):
    moves = [DRAW] * draws
    return replayed(dealt(GAMES[game], number), moves), moves


@pytest.mark.parametrize(("game", "number", "draws"), [("spider-2", 1, 5), ("tripeaks", 2, scaled(12, 23))])
def test_drawing_past_every_move_is_one_mistake_and_no_bad_luck(game, number, draws):
    positions, moves = only_drawing(game, number, draws)
    findings = review(Coach(), positions, moves)
    (fault,) = faults_in(findings)
    assert (fault.cause, findings.worst) == (Cause.MISTAKE, fault)
    assert len(fault.like_slips) >= 2 and fault.better[0] != DRAW
    assert findings.lost_by_play > (findings.chances[0] - findings.chances[-1]) / 2


@pytest.mark.parametrize("game", scaled(["klondike-3", "spider-2", "pyramid"], GAMES))
def test_the_figures_are_the_coachs_and_it_never_blames_a_move_that_it_calls_good(game):
    positions, moves = careless_game(GAMES[game], 2, most=scaled(10, 40))
    findings, coach = review(Coach(), positions, moves), Coach()
    for fault in comparable_faults(findings, positions):
        history = positions[: fault.at + 1]
        best, rating = coach.best(history), coach.rate(history, moves[fault.at])
        assert (best.chance, rating.chance) == (fault.otherwise, fault.played)
        assert findings.chances[fault.at] == fault.otherwise
        assert fault.like_slips or rating.grade in (Grade.RISKY, Grade.LOSES)
    assert faults_in(findings) or game not in ("spider-2", "pyramid")


@pytest.mark.parametrize(
    "game", scaled(["klondike-1", "inquisitor", "spiderette", "golf", "freecell"], GAMES)
)
@pytest.mark.usefixtures("slight_effort")
def test_the_coachs_own_game_has_no_fault(game):
    positions, moves = played(GAMES[game], 3, Coach().best_move)
    assert moves or solve(positions[0]).verdict is Verdict.UNWINNABLE
    assert comparable_faults(review(Coach(), positions, moves), positions) == []


@pytest.mark.parametrize("game", scaled(["klondike-3", "spider-4", "tripeaks", "yukon"], NEVER_HIDE_AGAIN))
@pytest.mark.usefixtures("slight_effort")
def test_cards_that_were_never_seen_change_nothing(game):
    positions, moves = careless_game(GAMES[game], 5, most=8)
    assert review(Coach(), with_unseen_shuffled(positions, Random(1)), moves) == review(
        Coach(), positions, moves
    )


def test_a_card_that_ends_the_chance_is_bad_luck():
    games = (played(GAMES["golf"], number, Coach().best_move) for number in range(1, 30))
    findings = next(found for game in games if (found := review(Coach(), *game)).turning_points)
    for point in findings.turning_points:
        assert (point.cause, point.better, point.played) == (
            Cause.BAD_LUCK,
            (),
            findings.chances[point.at + 1],
        )
        assert point.otherwise == findings.chances[point.at] >= point.played + 0.1


def test_going_round_a_seen_stock_is_no_fault():
    positions, moves = played(
        GAMES["klondike-3"], 5, lambda so_far: len(so_far) < 19 and stock_move(so_far[-1])
    )
    findings = review(Coach(), positions, moves)
    assert len(set(findings.chances[9:])) == 1
    assert not [fault for fault in faults_in(findings) if max(fault.at, *fault.like_slips, 0) >= 9]


def test_positions_that_the_search_cannot_decide_are_not_judged():
    with with_slight_effort(SLIGHT._replace(solver_nodes=1)):
        findings = review(Coach(), *careless_game(GAMES["freecell"], 1, most=3))
    assert (findings.chances, findings.turning_points, findings.unjudged) == ((None,) * 4, (), 3)


def test_moves_between_a_proved_win_and_a_proved_loss_share_one_mistake():
    coach, (positions, moves) = Coach(), careless_game(GAMES["freecell"], 1, most=4)
    verdicts = dict(
        zip(positions, [Verdict.WINNABLE, *[Verdict.UNKNOWN] * 2, *[Verdict.UNWINNABLE] * 2], strict=True)
    )
    coach.planning.afresh = lambda position: Thought(verdicts[position], [(DRAW,)], {})
    findings = review(coach, positions, moves)
    assert findings.chances == (1, None, None, 0, 0)
    assert [(fault.at, fault.like_slips) for fault in findings.turning_points] == [(0, (1, 2))]


def test_untuned_rules_whose_rollouts_never_win_are_not_judged():
    rules = GAMES.read({"name": "Long", "based_on": "golf", "columns": {"cards": [6] * 7}})
    with with_slight_effort(SLIGHT._replace(rollout_plans=100)):
        assert review(Coach(), *careless_game(rules, 1, most=3)).unjudged == 3


def test_rules_that_the_coach_cannot_play_are_not_judged():
    rules = GAMES["klondike-1"]
    findings = review(
        Coach(), *careless_game(replace(rules, stock=rules.stock._replace(passes=300)), 1, most=3)
    )
    assert (findings.turning_points, findings.unjudged) == ((), 3)


@pytest.mark.parametrize(
    "rules",
    [*one_of_each(lambda rules: rules.features), *(rules for _, rules in invented(9, scaled(5, 200)))],
    ids=rules_id,
)
@pytest.mark.usefixtures("slight_effort")
def test_every_game_is_reviewed_with_progress(rules):
    positions, moves = careless_game(rules, 1, most=scaled(6, 40))
    reports = []
    findings = review(Coach(), positions, moves, lambda progress, _: reports.append(progress))
    assert len(findings.chances) == len(positions) and reports == sorted(reports)
    assert from_text(to_text(findings)) == findings
    for fault in faults_in(findings):
        assert apply_all(positions[fault.at], fault.better) and fault.played < fault.otherwise


def test_a_cancel_ends_the_review_at_its_next_search():
    coach, reports = Coach(), []
    with pytest.raises(CancelledError):
        review(coach, *only_drawing("golf", 1, 9), lambda *_: reports.append(coach.rollouts.cancel.set()))
    assert len(reports) == 1


def slip(at, loss, turns_stock=False, error=0.001):
    return Slip(at, turns_stock, (DRAW,), 0.6 - loss, 0.6, loss, error)


@pytest.mark.parametrize(
    ("slips", "faults"),
    [
        ([slip(1, 0.025)], []),
        ([slip(1, 0.05), slip(2, 0.2)], [(1, "inaccuracy", ()), (2, "mistake", ())]),
        ([slip(1, 0.2, error=0.15)], []),
        ([slip(1, 0.02), slip(40, 0.025)], [(40, "inaccuracy", (1,))]),
        ([slip(1, 0.02), slip(2, 0.02), slip(3, 0.02)._replace(fresh_loss=-0.04)], []),
        ([slip(1, 0.02, True), slip(40, 0.025, True)], []),
        ([slip(1, 0.02), slip(3, 0.025, turns_stock=True)], []),
        ([slip(1, 0.1, True), slip(2, 0.08, True)], [(1, "mistake", (2,))]),
        ([slip(1, 0.1, True), slip(2, 0.01, True, error=0.2)], [(1, "inaccuracy", ())]),
    ],
)
def test_slips_add_up_to_faults_only_where_they_are_large_sure_and_alike(slips, faults):
    assert [(fault.at, fault.cause, fault.like_slips) for fault in faults_among(slips)] == faults
