import json
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QLineEdit, QMenu

from qt_solitaire import solver
from qt_solitaire.play.game import Game
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import DRAW
from tests.dialogs.driving import click, visible, words
from tests.samples import sample_lines, winning_record
from tests.store.bad_disks import locked
from tests.store.crowd import fill
from tests.store.playing import deal, play, stored_attempts, win
from tests.systems import MARKUP


@pytest.fixture
def finish(qtbot):
    return lambda dialog: qtbot.waitUntil(lambda: not dialog.tasks.busy, timeout=60_000)


def choose_file(dialog, path):
    (chooser,) = visible(dialog, QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()


def export(dialog, kind, path):
    click(dialog, "Export…")
    (menu,) = visible(dialog, QMenu)
    menu.close()
    next(action for action in menu.actions() if kind in action.text()).trigger()
    choose_file(dialog, path)


def test_export_reset_and_import(store, tmp_path, statistics, finish):
    deal(store, scoring="vegas", draws=1)
    win(store)
    before, dialog = stored_attempts(tmp_path), statistics()
    for kind in ("CSV", "JSON"):
        export(dialog, kind, tmp_path / f"{MARKUP}mine")
        finish(dialog)
        assert f"Exported 2 games to {tmp_path / MARKUP}mine.{kind.lower()}" in words(dialog)
    for answer, left in (("Cancel", before), ("Reset", [])):
        click(dialog, "Reset…")
        click(*visible(dialog, QDialog), answer)
        finish(dialog)
        assert stored_attempts(tmp_path) == left
    (backup,) = (tmp_path / "backups").glob("*.json")
    assert str(backup) in words(dialog) and "first win" in words(dialog)
    assert store.vegas_balance(None) == 0
    for path, outcome in (
        (tmp_path / f"{MARKUP}mine.csv", "Nothing was imported"),
        (backup, "Games imported: 2. Already here: 0."),
        (tmp_path / f"{MARKUP}mine.json", "Games imported: 0. Already here: 2."),
    ):
        click(dialog, "Import…")
        choose_file(dialog, path)
        finish(dialog)
        assert outcome in words(dialog)
    assert (stored_attempts(tmp_path), store.vegas_balance(None)) == (before, -52)


def test_enter_does_not_reset(store, tmp_path, statistics, qtbot):
    win(store)
    dialog = statistics()
    click(dialog, "Reset…")
    (question,) = visible(dialog, QDialog)
    with qtbot.waitSignal(question.rejected):
        qtbot.keyClick(question.focusWidget(), Qt.Key.Key_Return)
    assert not dialog.tasks.busy and len(stored_attempts(tmp_path)) == 1


def test_an_export_that_fails_names_the_cause(store, tmp_path, statistics, finish):
    win(store)
    dialog = statistics()
    dialog.tasks.export_to(tmp_path / "absent" / "out.csv", "csv")
    finish(dialog)
    assert "Could not export" in words(dialog) and "No such file" in words(dialog)


@pytest.fixture
def unchecked(store):
    """A win, after giving up a deal that could be won and one that could not."""
    lost = next(case for case in sample_lines("klondike-3") if case["known"] == "unwinnable")
    for rules, cards, _ in (winning_record("klondike-3"), parse_record(lost, GAMES)):
        play(store, Game(rules, cards), [DRAW])
    win(store, "klondike-3")


def test_checking_deals_corrects_the_rate_among_winnable_ones(tmp_path, unchecked, statistics, finish):
    dialog = statistics("klondike-3")
    click(dialog, "Details")
    assert dialog.details.rate.text() == "33% – 100%" and "2 lost deals have not been checked" in words(
        dialog
    )
    assert not dialog.tasks.busy
    click(dialog, "Check deals")
    finish(dialog)
    assert [attempt.winnable for attempt in stored_attempts(tmp_path)] == [True, False, True]
    assert dialog.details.rate.text() == "50%" and "not been checked" not in words(dialog)


def test_checking_deals_covers_every_game(tmp_path, store, unchecked, statistics, finish):
    win(store, "freecell")
    deal(store, "golf", 1, draws=1)
    deal(store, "golf", 2)
    dialog = statistics("golf")
    dialog.game.setCurrentIndex(0)
    click(dialog, "Details")
    assert "3 lost deals have not been checked" in words(dialog)
    click(dialog, "Check deals")
    finish(dialog)
    assert [attempt.winnable for attempt in stored_attempts(tmp_path)] == [True, False, True, True, True]
    assert dialog.details.rate.text() == "50%" and "Every deal is checked" in words(dialog)


def test_stop_cancels_a_check_without_waiting_and_keeps_its_verdicts(
    tmp_path, unchecked, statistics, qtbot, monkeypatch
):
    cancels, release = [], threading.Event()

    def second_never_ends(position, seconds, *, cancel, shorten):
        cancels.append(cancel)
        if len(cancels) == 1:
            return solver.Answer(solver.Verdict.UNWINNABLE, (), 0)
        release.wait(60)
        return solver.Answer(solver.Verdict.UNKNOWN, (), 0)

    monkeypatch.setattr(solver, "solve", second_never_ends)
    dialog = statistics("klondike-3")
    click(dialog, "Details")
    assert cancels == []
    click(dialog, "Check deals")
    qtbot.waitUntil(lambda: len(cancels) == 2)
    assert dialog.tasks.bar.isVisible() and not dialog.reset.isEnabled()
    click(dialog, "Stop")
    assert cancels[1].is_set() and dialog.tasks.busy
    assert [attempt.winnable for attempt in stored_attempts(tmp_path)] == [None, False, True]
    release.set()
    qtbot.waitUntil(lambda: not dialog.tasks.busy)
    assert len(cancels) == 2


def test_a_missing_solver_is_named(unchecked, statistics, monkeypatch):
    monkeypatch.setattr(solver, "available", lambda: False)
    dialog = statistics("klondike-3")
    click(dialog, "Details")
    assert "needs the coach" in words(dialog) and not dialog.details.check.isVisible()


def test_an_import_names_the_games_that_it_leaves_out(tmp_path, statistics, finish):
    fill(tmp_path, 10)
    dialog = statistics()
    dialog.tasks.export_to(tmp_path / "out.json", "json")
    finish(dialog)
    document = json.loads((tmp_path / "out.json").read_text())
    for attempt in document["attempts"][3:]:
        attempt["score"] += 1
    (tmp_path / "out.json").write_text(json.dumps(document))
    dialog.tasks.import_from(tmp_path / "out.json")
    finish(dialog)
    for text in ("Already here: 3", "Left out:", "attempt 4: score: does not", "and 2 others"):
        assert text in words(dialog)


def test_an_export_holds_the_results_that_wait(store, tmp_path, statistics, finish):
    win(store)
    with locked(tmp_path):
        win(store)
        dialog = statistics()
        dialog.tasks.export_to(tmp_path / "out.csv", "csv")
        finish(dialog)
    assert "Exported 2 games" in words(dialog)
