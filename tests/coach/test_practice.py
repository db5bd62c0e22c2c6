from datetime import date
from itertools import count, islice
from random import Random

import pytest

from qt_solitaire import solver
from qt_solitaire.coach.findings import Cause, Findings, TurningPoint
from qt_solitaire.coach.plans import way_back
from qt_solitaire.coach.practice.judge import Judge, Outcome
from qt_solitaire.coach.practice.mistakes import faults_of, is_clear
from qt_solitaire.coach.practice.schedule import Standing, standing
from qt_solitaire.coach.ranked_moves import Coach
from qt_solitaire.coach.ratings import Grade
from qt_solitaire.coach.rollouts import Rollouts
from qt_solitaire.coach.samples import hides_cards
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.moves import DRAW
from qt_solitaire.store.database.exercises import Try
from tests.coach.played_games import with_unseen_shuffled
from tests.coach.practice_positions import case_with, cases

RIGHT, WRONG, UNSURE, HARMLESS = Outcome


def test_with_nothing_hidden_a_move_is_wrong_exactly_if_it_loses():
    seen = set()
    for case in islice(cases("freecell"), 4):
        for move, outcome in case.outcomes.items():
            verdict = solver.solve(apply(case.mistake.position, move), shorten=False).verdict
            assert (outcome is WRONG) == (verdict is solver.Verdict.UNWINNABLE)
            seen.add(outcome)
    assert seen == {RIGHT, WRONG, HARMLESS}


@pytest.mark.parametrize("game", ["klondike-1", "tripeaks", "pyramid"])
def test_no_ruling_depends_on_where_a_hidden_card_lies(game):
    case = next(case for case in cases(game) if hides_cards(case.mistake.position))
    (other,), judge = with_unseen_shuffled([case.mistake.position], Random(1)), Judge()
    assert other != case.mistake.position
    played = case.mistake.played
    assert case.outcomes == {move: judge.answer(other, played, other, move).outcome for move in case.outcomes}


@pytest.mark.parametrize("game", ["klondike-1", "tripeaks", "pyramid"])
def test_no_move_that_compare_moves_calls_good_is_wrong(game):
    for case in islice(cases(game), 3):
        ratings = Coach().advise([case.mistake.position])
        good = [each.move for each in ratings if each.grade in (Grade.BEST, Grade.GOOD)]
        assert good and {Judge().rule(case.mistake.position, move).outcome for move in good} == {RIGHT}
        assert case.outcomes[case.mistake.played] is WRONG


def test_a_draw_that_leaves_the_trap_in_place_decides_nothing_and_one_that_passes_it_by_is_right():
    waiting = next(case for case in cases("klondike-1") if case.outcomes.get(DRAW) is HARMLESS)
    start, played = waiting.mistake.position, waiting.mistake.played
    assert Judge().answer(start, played, apply(start, DRAW), played).outcome is WRONG
    passing = [case for case in cases("pyramid") if DRAW in case.moves(RIGHT, shows=False)]
    assert passing and all(not way_back(case.mistake.position, DRAW) for case in passing)


@pytest.mark.parametrize(
    ("losses", "outcome", "is_set"),
    [
        ([0.5], WRONG, True),
        ([0.5, -0.5], RIGHT, False),
        ([0.5, -0.5, 0.5, -0.5, 0.5, -0.5, 0.5, -0.25], UNSURE, False),
    ],
)
def test_fresh_samples_have_the_last_word(monkeypatch, losses, outcome, is_set):
    case, judge = case_with("tripeaks", RIGHT), Judge()
    position, best = case.mistake.position, judge.best(case.mistake.position)

    def fresh(_, position, plan, numbers):
        return [0.5 - (plan != best.plan) * losses[number % len(losses)] for number in numbers]

    monkeypatch.setattr(Rollouts, "fresh_outcomes", fresh)
    assert judge.rule(position, case.mistake.played).outcome is outcome
    assert is_clear(judge, case.mistake, best.move) == is_set


def test_a_move_that_the_solver_cannot_decide_is_not_wrong(monkeypatch):
    case = case_with("freecell", RIGHT)
    undecided = solver.Verdict.UNKNOWN, (), 0
    monkeypatch.setattr("qt_solitaire.coach.ranked_moves.search", lambda *_, **__: undecided)
    assert Judge().rule(case.mistake.position, case.mistake.played).outcome is UNSURE
    assert not is_clear(Judge(), case.mistake, case.moves(RIGHT)[0])


def test_only_faults_of_a_current_review_are_set_and_only_if_its_better_move_is_right():
    case = case_with("tripeaks", RIGHT)
    at, better = len(case.game.moves) - 1, tuple(case.moves(RIGHT)[:1])
    points = TurningPoint(0, Cause.BAD_LUCK), TurningPoint(at, Cause.INACCURACY, better)
    assert [each.key for each, _ in faults_of(case.game, Findings((), points))] == [case.mistake.key]
    assert not list(faults_of(case.game, Findings((), points, is_outdated=True)))
    assert not is_clear(Judge(), case.mistake, case.mistake.played)


def test_each_position_has_a_key_of_its_own():
    mistakes = [case.mistake for case in islice(cases("tripeaks"), 4)]
    assert len({each.key for each in mistakes}) == 4


@pytest.mark.parametrize(
    ("tries", "today", "expected"),
    [
        ("", 1, Standing.NEW),
        ("1+", 9, Standing.LEARNED),
        ("1-", 1, Standing.RESTING),
        ("1-", 2, Standing.BACK),
        ("1-", 30, Standing.BACK),
        ("1- 1+", 2, Standing.BACK),
        ("1- 2-", 2, Standing.RESTING),
        ("1- 2- 3+", 4, Standing.LEARNED),
        ("1+ 5-", 6, Standing.BACK),
        ("20-", 2, Standing.BACK),
        ("20- 2+", 3, Standing.LEARNED),
    ],
)
def test_a_missed_position_comes_back_until_it_is_got_right_on_another_day(tries, today, expected):
    moments = count()
    made = [
        Try(next(moments), str(date(2028, 3, int(word[:-1]))), word[-1] == "+", False, "")
        for word in tries.split()
    ]
    assert standing(made, date(2028, 3, today)) is expected
