from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qt_solitaire.coach.practice.judge import Outcome
from qt_solitaire.exercises.puzzles import ideas_of, puzzles_of
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.database.exercises import PUZZLE, Exercise
from qt_solitaire.store.store import Store
from qt_solitaire.window.dialogs.today.dialog import TodayDialog
from qt_solitaire.window.practice.kept import as_exercise
from qt_solitaire.window.practice.requests import SolvePuzzles
from tests.coach.practice_positions import case_with

DAY = date(2028, 3, 2)


@pytest.fixture
def store(tmp_path, set_today):
    set_today(DAY)
    store = Store(GAMES, tmp_path)
    yield store
    store.close()


@pytest.fixture
def today(store, show):
    return lambda game="klondike-3": show(TodayDialog(store, GAMES[game], page="practice"))


def key(name):
    QTest.keyClick(QApplication.focusWidget(), getattr(Qt.Key, f"Key_{name}"))


def test_a_new_player_reaches_the_puzzles_of_the_game_in_hand_by_keys(today):
    dialog, chosen = today("klondike-3"), []
    dialog.chosen.connect(chosen.append)
    for name in ("Tab", "Down", "Return"):
        key(name)
    assert chosen == [SolvePuzzles("klondike-1", list(ideas_of("klondike-1"))[1].key)]


def test_without_mistakes_the_page_says_how_to_get_some_and_has_nothing_to_play(today):
    dialog = today()
    dialog.page.own.click()
    assert dialog.page.own.accessibleDescription() == "Learn from your own games"
    assert not dialog.page.topics and not dialog.play.isVisible()


def test_solved_puzzles_are_counted_and_a_finished_idea_is_passed_over(today, store):
    done, following, *_ = ideas_of("freecell").values()
    for puzzle in (*done, following[0]):
        store.exercises.add_try(Exercise.of(PUZZLE, puzzle.id, puzzle.record(GAMES)), puzzle in done)
    dialog = today("freecell")
    page = dialog.page
    assert page.games.chosen.accessibleDescription() == f"{len(done)} of {len(puzzles_of('freecell'))}"
    assert page.request() == SolvePuzzles("freecell", following[0].idea.key)
    assert page.topics.chosen.topic.marks[:2] == [False, None]


def test_a_missed_position_comes_back_while_the_page_is_open(today, store, set_today):
    exercise = as_exercise(case_with("tripeaks", Outcome.RIGHT).mistake)
    store.exercises.add_try(exercise, solved=False)
    dialog = today()
    dialog.page.own.click()
    assert dialog.page.own.accessibleDescription() == "1 position comes back on a later day."
    assert [row.topic.about for row in dialog.page.topics.rows] == ["0 of 1 put right"]
    set_today(DAY + timedelta(1))
    dialog.date_timer.timeout.emit()
    assert dialog.page.own.accessibleDescription() == "1 position to practise"
    assert dialog.page.topics.chosen.topic.title == "For today"
    assert [each.uid for each in dialog.page.request().mistakes] == [exercise.uid]
