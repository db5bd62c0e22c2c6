"""What the window and the process do about storage."""

import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import nullcontext
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from qt_solitaire.app.request import Request
from qt_solitaire.app.single_instance import Claim, SingleInstance
from qt_solitaire.app.stopping import StopRequests
from qt_solitaire.play.game import Game
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import DRAW
from qt_solitaire.store.exchange import export
from qt_solitaire.window.session import Change, Session
from tests.desktop import PROGRAM, command, current, wait_for
from tests.dialogs.driving import click
from tests.samples import winning_record
from tests.store.bad_disks import full, locked, read_only, unreadable
from tests.store.playing import deal, export_json, nearly_win, play, stored_attempts
from tests.systems import need_posix, posix
from tests.window.drawn_art import _keep_drawn_art
from tests.window.player import CTRL, Player, until

__all__ = ["_keep_drawn_art"]
SIZE_LIMIT = "a limit on the size of files"
fills_the_disk = posix(SIZE_LIMIT)
"""Skips before the window opens the files, which Windows could then not delete."""


def test_what_waits_is_saved_while_idle_and_then_nothing_wakes(qtbot, store, tmp_path):
    game, last = nearly_win(store)
    session = Session(store, game, None)
    session.retry_timer.setInterval(1)
    session.save()
    assert not session.retry_timer.isActive()
    with locked(tmp_path):
        session.play(last)
        for _ in range(2):
            with qtbot.waitSignal(session.retry_timer.timeout):
                pass
        assert stored_attempts(tmp_path) == []
    qtbot.waitUntil(lambda: len(stored_attempts(tmp_path)) == 1)
    assert not session.retry_timer.isActive()


@pytest.mark.parametrize(
    ("trouble", "change", "told"),
    [
        (locked, lambda session: session.play(DRAW), "Games cannot be saved"),
        (
            full,
            lambda session: session.change_settings(volume=session.settings.volume - 1),
            "Settings cannot",
        ),
    ],
)
def test_the_notice_comes_and_goes_with_the_trouble(qapp, tmp_path, trouble, change, told):
    if trouble is full:
        need_posix(SIZE_LIMIT)
    player = Player(tmp_path)
    player.session.retry_timer.setInterval(1)
    for _ in range(2):
        with trouble(tmp_path):
            change(player.session)
            assert told in player.notices()
        until(lambda: not player.store.waiting)
        assert player.notices() == ""
    player.quit()


def choose_file(player, path):
    chooser = until(
        lambda: next((each for each in player.window.findChildren(QFileDialog) if each.isVisible()), None)
    )
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()


@fills_the_disk
def test_a_flag_stands_for_as_long_as_games_are_not_saved_as_usual(qapp, tmp_path):
    player = Player(tmp_path)
    flag = player.window.wiring.notices.flag
    for trouble, text in ((locked, "Saved elsewhere"), (full, "Not saved")):
        with trouble(tmp_path):
            player.key("D")
            player.key("Escape")
            assert (player.notices(), flag.isVisible(), flag.text()) == ("", True, text)
            player.push(text)
            assert "Games cannot be saved" in player.notices()
        player.key("D")
        assert (player.notices(), flag.isVisible()) == ("", False)
    player.quit()


@fills_the_disk
@pytest.mark.parametrize("answer", ["Cancel", "Save as…", "Quit anyway"])
def test_quit_says_so_when_a_win_is_in_no_file(qapp, tmp_path, answer):
    record = winning_record("klondike-1")
    player = Player(tmp_path / "data", Request(record._replace(moves=record.moves[:-1])))
    player.session.retry_timer.setInterval(10**8)  # The disk is full for less time than the question stands.
    with full(tmp_path):
        player.session.play(record.moves[-1])
        player.key("Q", CTRL)
        assert (player.dialog().accessibleName(), player.window.isVisible()) == (
            "What you played is not saved.",
            True,
        )
        click(player.dialog(), answer)
    if answer == "Save as…":
        choose_file(player, tmp_path / "win.json")
        assert json.loads((tmp_path / "win.json").read_text())["attempts"][0]["result"] == "won"
    assert player.window.isVisible() == (answer == "Cancel")
    player.quit()


@fills_the_disk
def test_an_export_goes_on_when_its_window_is_closed_and_quit_asks(qapp, tmp_path, monkeypatch):
    release, write = threading.Event(), export.export_json
    monkeypatch.setattr(export, "export_json", lambda *given: release.wait(60) and write(*given))
    player = Player(tmp_path)
    player.key("D")
    player.key("T", CTRL)
    player.dialog().tasks.export_to(tmp_path / "all.json", "json")
    player.push("Close")
    player.key("Q", CTRL)
    assert "still being copied" in player.dialog().accessibleName()
    with full(tmp_path):
        player.session.play(DRAW)
        player.push("Quit anyway")
        assert "not saved" in player.dialog().accessibleName()
    player.push("Cancel")
    player.store.flush()  # Or it is a race whether the retry saves the second move before the export reads.
    release.set()
    until(lambda: "Exported 1 game" in player.notices())
    assert json.loads((tmp_path / "all.json").read_text())["games"][0]["moves"] == 2
    player.quit()


@pytest.mark.parametrize("has_played", [False, True])
def test_an_import_brings_the_game_and_the_settings_to_the_table(qapp, launch, tmp_path, has_played):
    old = launch(tmp_path / "old")
    theirs = deal(old, "klondike-3", draws=3)
    old.save_settings(replace(old.settings, table="#102030", draw_mode=3))
    export_json(old, tmp_path / "all.json")
    player = Player(tmp_path / "new")
    ours = player.game
    if has_played:
        player.key("D")
    player.key("T", CTRL)
    tasks = player.dialog().tasks
    tasks.import_from(tmp_path / "all.json")
    until(lambda: not tasks.busy)
    assert (player.game.uid, player.table.skin.felt) == ((ours if has_played else theirs).uid, "#102030")
    assert (player.store.resume("klondike-3").uid, stored_attempts(tmp_path / "new")) == (theirs.uid, [])
    player.check_store()
    player.quit()


def test_the_later_game_returns_to_the_table(qtbot, no_rights, launch, tmp_path):
    store = launch()
    game = deal(store, draws=2)
    store.back_up()
    store.database.file.wait()
    play(store, game, [DRAW] * 10)
    store.database.close()
    with unreadable(tmp_path / "games.sqlite"):
        store = launch()
        session = Session(store, store.resume("klondike-1"), None)
        session.retry_timer.setInterval(1)
        session.play(DRAW)
        assert session.game.cursor == 3
    with qtbot.waitSignal(session.changed) as changed:
        pass
    assert (changed.args, session.game.cursor) == ([Change.RESUMED], 12)
    session.play(DRAW)
    assert len(current(tmp_path)["moves"]) == 13


# Never retries by itself, so that only stopping can save the win.
_WINS_WHEN_TOLD = """
import sys
from qt_solitaire.app import launch
from qt_solitaire.cli.main import main
from qt_solitaire.window import session
from tests.samples import winning_record
session._RETRY_MS = 10**8
def win(window):
    print("ready", flush=True)
    input()
    window.session.play(winning_record("klondike-1").moves[-1])
    print("waiting" if window.session.store.waiting else "saved", flush=True)
def open_window(store, request, original=launch.open_window):
    window = original(store, request)
    window.started.connect(lambda: win(window))
    return window
launch.open_window = open_window
sys.exit(main(["--data-dir", sys.argv[1]]))
"""


@posix("signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_being_told_to_stop_is_quitting(store, tmp_path, name):
    stop, record = signal.Signals[name], winning_record("klondike-1")
    store.save(Game(record.rules, record.deal, record.moves[:-1]))
    store.close()
    (tmp_path / "settings.json").write_text('{"muted": true}')
    with subprocess.Popen(
        [sys.executable, "-c", _WINS_WHEN_TOLD, tmp_path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),  # The tests may run under nohup.
    ) as process:
        try:
            assert process.stdout.readline() == "ready\n"
            with locked(tmp_path):
                print(file=process.stdin, flush=True)
                assert process.stdout.readline() == "waiting\n"
            process.send_signal(stop)
            assert process.wait(60) == 0
        finally:
            process.kill()
    assert [attempt.won for attempt in stored_attempts(tmp_path)] == [True]
    assert not any((tmp_path / name).exists() for name in ("games.sqlite-wal", "window.lock"))


@posix("names that are not Unicode")
def test_a_second_launch_hands_over_in_a_folder_whose_name_is_not_unicode(tmp_path):
    folder, temporary = tmp_path / os.fsdecode(b"caf\xe9"), tmp_path / "temporary"
    temporary.mkdir()
    env = os.environ | {"TMPDIR": str(temporary)}
    with subprocess.Popen([*PROGRAM, "play", "--data-dir", folder], env=env) as first:
        try:
            wait_for(lambda: current(folder), "the first deal")
            assert command("play", "--deal", 12, "--data-dir", folder, env=env).returncode == 0
            wait_for(lambda: current(folder)["deal"] == 12, "the hand-over")
        finally:
            first.terminate()
    assert not list(temporary.glob("qt-solitaire-*"))


@posix("a limit on the size of files, and permissions on a folder")
@pytest.mark.parametrize("from_the_start", [False, True])
@pytest.mark.parametrize("trouble", [full, read_only])
def test_storage_that_refuses_gives_no_second_window(qapp, tmp_path, monkeypatch, trouble, from_the_start):
    monkeypatch.setattr("qt_solitaire.app.single_instance._PATIENCE", 0)
    with trouble(tmp_path) if from_the_start else nullcontext():
        first = SingleInstance(GAMES, tmp_path)
        assert first.claim(Request()) is Claim.OURS
    with trouble(tmp_path):
        second = SingleInstance(GAMES, tmp_path)
        assert second.claim(Request()) is not Claim.OURS
        second.release()
    first.release()
    third = SingleInstance(GAMES, tmp_path)
    assert third.claim(Request()) is Claim.OURS
    third.release()


@posix("a limit on the size of files")
def test_a_logout_saves_what_waits_before_it_is_answered(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")  # Which has no signals to take from the tests.
    application = SimpleNamespace(commitDataRequest=Mock())
    stop = StopRequests(application)
    monkeypatch.undo()
    player = Player(tmp_path)
    stop.connect_to(player.window)
    with full(tmp_path):
        player.session.play(DRAW)
    assert current(tmp_path)["moves"] == []
    application.commitDataRequest.connect.call_args.args[0]()
    assert current(tmp_path)["moves"] == ["d"]
    player.quit()
