import threading
from datetime import date

import pytest
from PySide6.QtWidgets import QApplication

from qt_solitaire.coach.findings import Cause, Findings, TurningPoint
from qt_solitaire.coach.mistake_reasons import why_worse
from qt_solitaire.coach.practice.judge import Judge, Outcome, Ruling
from qt_solitaire.coach.samples import unseen_cards
from qt_solitaire.play.reasons import describe
from qt_solitaire.rules.cards import card_sign
from qt_solitaire.rules.moves import DRAW
from qt_solitaire.table.marks.badges import TICK
from qt_solitaire.window.coach.kept_findings import keep
from qt_solitaire.window.practice.kept import as_exercise
from qt_solitaire.window.practice.requests import PractiseIdea, PractiseMistakes
from tests.coach.practice_positions import case_with, cases
from tests.window.made_up import in_place_of_the_coach
from tests.window.player import CTRL, until
from tests.window.practising import marked, offers, panel, practise, said, sitting, tries

RIGHT, WRONG, UNSURE, HARMLESS = Outcome


def lose(start, case):
    player = start(record=case.game.record()._replace(moves=()))
    for move in case.game.moves:
        player.session.play(move)
    player.key("N", CTRL)
    return player


def test_a_review_leads_to_practice_and_back_and_the_game_and_the_statistics_are_untouched(start, results):
    case = case_with("tripeaks", RIGHT)
    player = lose(start, case)
    player.key("D")
    own, before = player.game.record(), results()
    player.review(case.game.record(), player.session.previous.uid)
    until(player.window.wiring.replay.timeline.practise.isVisible)
    assert tries(player) and not any(tries(player))
    player.push("Practise")
    while sitting(player).game.position != case.mistake.position:
        player.push("Skip")
    assert marked(player) == [(case.mistake.played, "You played")]
    player.by_mouse(case.moves(RIGHT)[0])
    assert said(player).startswith("Right!") and [True] in tries(player)
    player.push("Next")
    assert f"You got 1 of {len(tries(player))} right." in said(player)
    player.push("Back to the review")
    until(player.window.wiring.replay.timeline.practise.isVisible)
    player.key("Escape")
    assert (player.game.record(), player.game.assisted, results()) == (own, False, before)
    player.check_scene()
    player.check_store()


def test_a_fault_that_is_not_clear_is_not_offered(start):
    case = case_with("tripeaks", RIGHT)
    good = case.game.record()._replace(moves=(*case.game.moves[:-1], case.moves(RIGHT)[0]))
    point = TurningPoint(len(good.moves) - 1, Cause.MISTAKE, (case.mistake.played,), 0.2, 0.8, 0.6)
    findings = Findings((0.5,) * len(case.game.positions), (point,))
    player = start()
    with in_place_of_the_coach(findings=lambda *_, report: findings):
        player.review(good)
        player.until_reviewed()
    review = player.window.wiring.replay.review
    until(lambda: not review.finder.busy)
    QApplication.processEvents()
    assert not player.window.wiring.replay.timeline.practise.isVisible() and not tries(player)


def test_a_wrong_move_is_answered_with_why_and_counts_once(start):
    case, player = case_with("freecell", RIGHT, HARMLESS), start()
    practise(player, case)
    for _ in range(2):
        player.by_keys(case.mistake.played)
        assert said(player).startswith("After that, the game cannot be won.")
        assert offers(player) == ["Try again", "Show the answer"] and not player.session.takes_moves
        player.key("Return")
        assert player.table.position == case.mistake.position
    player.by_keys(case.moves(RIGHT)[0])
    assert said(player).startswith("Right!") and tries(player) == [[False]]
    player.key("Return")
    assert said(player) == "You got 0 of 1 right. 1 position comes back on a later day."
    player.key("Return")
    assert not player.session.watching


def test_a_harmless_move_leaves_the_choice_open(start):
    case = next(case for case in cases("klondike-1") if case.outcomes.get(DRAW) is HARMLESS)
    player = start()
    practise(player, case)
    player.key("D")
    assert said(player).endswith("What next?") and player.session.takes_moves and not tries(player)
    player.by_mouse(case.mistake.played)
    assert said(player).startswith("That lowers your chance of winning from ") and tries(player) == [[False]]


@pytest.mark.parametrize(("outcome", "mark"), [(RIGHT, TICK), (WRONG, "Your move")])
def test_a_move_that_would_show_a_card_is_judged_but_not_played(start, outcome, mark):
    case, player = case_with("tripeaks", (outcome, True)), start()
    practise(player, case)
    move, position = case.moves(outcome, shows=True)[0], case.mistake.position
    player.by_mouse(move)
    why = why_worse(position, move, Judge().best(position).plan).sentence
    assert (why if outcome is WRONG else "Hidden cards stay hidden here") in said(player)
    assert marked(player) == [(move, mark)] and tries(player) == [[outcome is RIGHT]]
    player.key("R")
    assert unseen_cards(player.table.position) == unseen_cards(case.mistake.position)
    player.check_scene()


def test_the_answer_is_shown_on_request_and_that_is_a_miss(start):
    case, player = case_with("tripeaks", RIGHT), start()
    practise(player, case, case_with("freecell", RIGHT))
    player.key("H")
    text = said(player)
    ((move, label),) = marked(player)
    assert move in case.moves(RIGHT) and label == "Better" and tries(player) == [[False]]
    assert text.startswith(describe(case.mistake.position, move))
    player.push("Next")
    assert panel(player).count.text() == "2 of 2" and player.table.position.rules.game == "freecell"


def test_a_move_that_the_coach_cannot_judge_is_not_counted(start, monkeypatch):
    case, player = case_with("tripeaks", RIGHT), start()
    monkeypatch.setattr(Judge, "answer", lambda *_: Ruling(UNSURE))
    practise(player, case)
    player.by_mouse(case.mistake.played)
    assert "does not count as wrong" in said(player) and offers(player) == ["Try again", "Next"]
    assert not tries(player)


def test_a_slow_ruling_blocks_nothing_and_is_dropped_when_the_player_goes_on(start, monkeypatch):
    case, player, free = case_with("tripeaks", RIGHT), start(), threading.Event()
    monkeypatch.setattr(Judge, "answer", lambda *_: free.wait(60) and Ruling(WRONG))
    practise(player, case, case_with("freecell", RIGHT))
    player.by_mouse(case.mistake.played)
    assert panel(player).text.text() == "Checking your move…"
    player.push("Skip")
    free.set()
    until(lambda: not sitting(player).errands.busy)
    assert said(player).endswith("Find a better move.") and not tries(player)


def test_a_stock_that_had_been_seen_is_listed_and_an_unseen_one_is_not(start):
    player = start()
    for is_seen in (True, False):
        case = next(
            each for each in cases("klondike-1") if (each.mistake.position.pass_number > 1) == is_seen
        )
        practise(player, case)
        stock = case.mistake.position.stock
        assert stock and (" ".join(map(card_sign, stock[::-1])) in player.notices()) == is_seen
        assert not any(card_sign(card) in player.notices() for card in unseen_cards(case.mistake.position))
    player.key("Escape")
    assert not player.notices() and not marked(player)


def test_a_missed_position_comes_back_on_later_days_until_it_is_got_right(start, set_today):
    case, player = case_with("tripeaks", RIGHT), start()
    set_today(date(2028, 3, 1))
    practise(player, case)
    player.by_mouse(case.mistake.played)
    said(player)
    for day, move in ((2, case.mistake.played), (9, case.moves(RIGHT)[0])):
        set_today(date(2028, 3, day))
        player = start()
        player.window.wiring.commands["practice"].trigger()
        assert player.dialog().page.own.accessibleDescription() == "1 position to practise"
        player.push("Practise")
        assert player.table.position == case.mistake.position
        player.by_mouse(move)
        said(player)
    set_today(date(2028, 4, 1))
    player.key("D", CTRL)
    assert player.dialog().page.own.accessibleDescription() == "1 of 1 put right"
    assert tries(player) == [[False, False, True]]


def test_a_kind_of_mistake_is_found_in_a_review_that_was_never_opened(start):
    case = case_with("tripeaks", RIGHT)
    player, at = lose(start, case), len(case.game.moves) - 1
    point = TurningPoint(at, Cause.MISTAKE, Judge().best(case.mistake.position).plan, 0.2, 0.8, 0.6)
    keep(player.store, player.session.previous.uid, case.game, Findings((0.5,) * (at + 2), (point,)))
    idea = why_worse(case.mistake.position, case.mistake.played, point.better).idea
    player.window.wiring.sides.open(PractiseIdea(idea, "tripeaks"))
    until(lambda: player.session.side)
    assert player.table.position == case.mistake.position and tries(player) == [[]]


@pytest.mark.parametrize("details", ["", "t1>t99", "d d", "f1>t1", "<b>"])
def test_a_damaged_position_is_left_out_and_that_is_said(start, details):
    player = start()
    damaged = as_exercise(case_with("tripeaks", RIGHT).mistake)._replace(details=details)
    player.window.wiring.sides.open(PractiseMistakes((damaged,)))
    assert not player.session.watching and "damaged" in player.notices()
