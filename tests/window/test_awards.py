"""The plaque that presents an achievement."""

from datetime import date

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QApplication

from qt_solitaire.exercises.challenges import challenges_of
from qt_solitaire.store.database.exercises import MISTAKE, Exercise
from qt_solitaire.window.chrome.plaque import SECONDS
from tests.exercises.solutions import solution_of
from tests.samples import winning_record
from tests.window.driven_clock import DrivenClock

A_MOMENT, ITS_TIME = 1000, round(SECONDS * 1000)


def pass_time(clock, milliseconds):
    for step in (0, milliseconds, 20, 20):
        clock.advance(step)
        QApplication.processEvents()


def win(start, **settings):
    record = winning_record("klondike-1")
    player = start(record=record._replace(moves=record.moves[:-1]), **settings)
    awards, clock = player.window.wiring.awards, DrivenClock(player)
    player.session.play(record.moves[-1])
    player.ready_panel()
    pass_time(clock, A_MOMENT)
    return player, awards, clock


def put_right(player, key="a"):
    player.store.exercises.add_try(Exercise.of(MISTAKE, key, player.game.record()), solved=True)
    player.session.exercised.emit()


def table_area(player):
    return QRect(player.view.mapTo(player.window, QPoint()), player.view.size())


def test_a_win_shows_it_on_the_table_and_leaves_clicks_and_focus_alone(start):
    player, awards, clock = win(start, animation="normal")
    plaque = awards.plaque
    assert (plaque.isVisible(), plaque.accessibleName()) == (True, "Earned: First win")
    assert table_area(player).contains(plaque.geometry())
    assert player.window.childAt(plaque.geometry().center()) is player.view.viewport()
    assert QApplication.focusWidget() is player.window.wiring.overlays.panel.buttons[0]
    first = plaque.grab().toImage()
    pass_time(clock, A_MOMENT)
    assert plaque.grab().toImage() != first
    pass_time(clock, ITS_TIME)
    assert awards.plaque is None


def test_without_animation_it_stands_still_and_the_next_deal_ends_it(start):
    player, awards, clock = win(start)
    first = awards.plaque.grab().toImage()
    pass_time(clock, A_MOMENT)
    assert awards.plaque.grab().toImage() == first
    player.window.wiring.switcher.new_deal()
    pass_time(clock, 0)
    assert awards.plaque is None


def test_several_come_in_turn(start):
    record = winning_record("klondike-1")
    player = start(record=record._replace(moves=()))
    awards, clock, seen = player.window.wiring.awards, DrivenClock(player), []
    for move in record.moves:
        player.session.play(move)
    for wait in (A_MOMENT, ITS_TIME, ITS_TIME, ITS_TIME):
        pass_time(clock, wait)
        seen.append(awards.plaque and awards.plaque.achievement.name)
    assert seen == ["First win", "Clean hands", "Quick hands", None]


def test_a_first_challenge_earns_its_medal(start, set_today):
    set_today(day := date(2026, 3, 2))
    player, challenge = start("klondike-1", 1), challenges_of(day)[0]
    awards, clock = player.window.wiring.awards, DrivenClock(player)
    player.window.wiring.sides.open(challenge)
    for move in solution_of(challenge):
        player.session.play(move)
    pass_time(clock, A_MOMENT)
    assert awards.plaque.achievement.name == "On target"


@pytest.mark.parametrize(("size", "finds_felt"), [((1280, 1000), True), ((640, 450), False)])
def test_an_exercise_has_it_spoken_once_and_shown_clear_of_the_cards(start, monkeypatch, size, finds_felt):
    player, said = start("klondike-1", 1), []
    player.window.resize(*size)
    monkeypatch.setattr(player.view, "announce", said.append)
    awards, clock = player.window.wiring.awards, DrivenClock(player)
    put_right(player)
    pass_time(clock, A_MOMENT)
    assert said == ["Earned: Lesson learned. Put one of your mistakes right in practice."]
    assert not table_area(player).intersects(awards.plaque.geometry())
    player.session.hold(replay=player.game)  # Now no card can be moved.
    pass_time(clock, 0)
    place = awards.plaque.geometry().translated(-table_area(player).topLeft())
    assert player.view.rect().contains(place) == finds_felt
    assert not any(card.sceneBoundingRect().intersects(place) for card in player.table.cards.values())
    pass_time(clock, ITS_TIME)
    for key in "ab":
        put_right(player, key)
        pass_time(clock, A_MOMENT)
        assert awards.plaque is None
