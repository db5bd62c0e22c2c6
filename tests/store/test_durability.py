"""What is saved reaches the disk, or a rescue file, and no other copy of the folder takes it away."""

import ast
import errno
import json
import os
import re
import shutil
import sqlite3
import threading
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

import qt_solitaire
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import DRAW, REDEAL, parse_move
from qt_solitaire.store.database import connections, database_file, write_ahead_log
from qt_solitaire.store.exchange import export, importing
from qt_solitaire.store.rescue import Rescue
from qt_solitaire.store.results import attempts
from qt_solitaire.store.results.history import Unfinished, history
from qt_solitaire.store.settings.settings_file import RESCUE_SUFFIX, stored_language
from tests.desktop import command, current, wait_for
from tests.samples import DATA
from tests.store.bad_disks import full, kill, locked, read_only
from tests.store.playing import (
    back_up,
    contents,
    deal,
    ignore,
    nearly_win,
    play,
    state,
    stored_attempts,
    tamper,
    win,
)
from tests.systems import posix


@pytest.fixture
def syncs(monkeypatch):
    """The thread of each sync, and how large the file was."""
    seen, fsync = [], os.fsync

    def watched(descriptor):
        size = os.fstat(descriptor).st_size
        fsync(descriptor)
        seen.append((threading.current_thread(), size))

    monkeypatch.setattr(os, "fsync", watched)
    return seen


def wait_until_synced(folder, syncs):
    log = folder / "games.sqlite-wal"
    wait_for(lambda: syncs and syncs[-1][1] == log.stat().st_size, "the sync")
    assert threading.main_thread() not in dict(syncs)


def test_a_result_is_synced_at_once_and_off_the_tables_thread(launch, tmp_path, syncs, monkeypatch):
    monkeypatch.setattr(database_file, "SYNC_DELAY", 3600)
    store = launch()
    game, last = nearly_win(store)
    store.database.file.wait()
    syncs.clear()
    play(store, game, [last])
    wait_until_synced(tmp_path, syncs)


def test_a_move_is_synced_with_no_further_call(launch, tmp_path, syncs):
    assert database_file.SYNC_DELAY < 2
    store = launch()
    game = deal(store)
    store.database.file.wait()
    syncs.clear()
    play(store, game, [DRAW])
    wait_until_synced(tmp_path, syncs)


def test_the_log_stays_short_although_the_table_makes_no_checkpoint(store, tmp_path, monkeypatch):
    monkeypatch.setattr(write_ahead_log, "CHECKPOINT_BYTES", 1_200_000)
    game = deal(store)
    for _ in range(8):
        for _ in range(50):
            play(store, game, [DRAW if game.position.stock else REDEAL])
        store.database.file.wait()
    assert store.database.read(lambda db: db.execute("PRAGMA wal_autocheckpoint").fetchone()) == (0,)
    assert (tmp_path / "games.sqlite-wal").stat().st_size < 2_400_000


@contextmanager
def checkpoint_held_at(statement, store, monkeypatch):
    """As on a slow disk: it goes on when the block ends, or sooner if the block is waiting for it."""
    reached, ended, plain = threading.Event(), threading.Event(), connections.open_to_write

    def linger(text):
        if text.startswith(statement):
            reached.set()
            ended.wait(4 * database_file.PATIENCE)

    def traced(*given, **options):
        connection = plain(*given, **options)
        connection.set_trace_callback(linger)
        return connection

    monkeypatch.setattr(connections, "open_to_write", traced)
    monkeypatch.setattr(write_ahead_log, "CHECKPOINT_BYTES", 0)
    win(store, "golf")
    assert reached.wait(60)
    yield
    ended.set()


def test_a_move_during_a_checkpoint_is_saved_at_once(store, tmp_path, monkeypatch):
    game = deal(store)
    with checkpoint_held_at("COMMIT", store, monkeypatch):
        play(store, game, [DRAW])
        assert (store.waiting, current(tmp_path)["moves"]) == (False, ["d"])


def test_another_programs_lock_is_told_and_rescued_even_during_a_checkpoint(store, tmp_path, monkeypatch):
    game = deal(store)
    with checkpoint_held_at("PRAGMA wal_checkpoint", store, monkeypatch), locked(tmp_path):
        play(store, game, [DRAW])
        assert "locked" in "".join(store.take_notices()) and not store.at_risk


def test_a_sync_that_fails_is_told_and_rescued(launch, tmp_path, monkeypatch):
    def fail(path):
        raise OSError(errno.EIO, "I/O error")

    store = launch()
    monkeypatch.setattr(write_ahead_log, "sync", fail)
    game, _ = win(store)
    store.close()
    assert "I/O error" in store.take_notices()[0]
    monkeypatch.undo()
    for file in tmp_path.glob("games.sqlite*"):
        file.unlink()
    assert launch().top_ten(game.rules)[0].uid == game.uid


@pytest.mark.parametrize("trouble", [read_only, locked])
@pytest.mark.parametrize("killed", [False, True])
def test_a_win_that_cannot_be_saved_is_rescued_and_merged(
    no_rights, launch, tmp_path, elsewhere, trouble, killed, monkeypatch
):
    monkeypatch.setattr("qt_solitaire.store.database.database.LAST_PATIENCE", 0)
    store = launch()
    game, last = nearly_win(store)
    store.close()
    with trouble(tmp_path):
        store = launch()
        play(store, store.resume("klondike-1"), [last])
        store.save_settings(replace(store.settings, volume=5, language="fr"))
        store.database.rescue.wait() if killed else store.close()
        assert stored_language(store.folders.settings, *Rescue(store.folders, RESCUE_SUFFIX).found()) == "fr"
        store = launch()  # In the same trouble, so that a rescue file is itself rescued.
        assert (store.top_ten(game.rules)[0].uid, store.settings.volume, store.at_risk) == (
            game.uid,
            5,
            False,
        )
        later = deal(store, "quizzie", draws=2)
        store.close()
        assert stored_attempts(tmp_path) == []
    assert current(tmp_path) == later.record().to_json()
    store = launch()
    assert ([each.uid for each in stored_attempts(tmp_path)], store.take_notices()) == ([game.uid], [])
    assert (state(store.resume("quizzie")), json.loads(store.folders.settings.read_text())["volume"]) == (
        state(later),
        5,
    )
    assert not contents(elsewhere) and not (tmp_path / "rescue").exists()


def test_what_no_folder_takes_is_at_risk_and_can_be_saved_as_a_file(launch, tmp_path):
    store = launch(tmp_path / "data")
    game, last = nearly_win(store)
    with full(tmp_path):
        assert not store.at_risk
        play(store, game, [last])
        assert store.at_risk and "not saved" in store.take_notices()[0]
    export.export_unsaved(GAMES, store.folders, store.database.unsaved, tmp_path / "saved.json")
    kill(store)
    store = launch(tmp_path / "data")
    assert importing.import_json(GAMES, store.folders, tmp_path / "saved.json", ignore).added == 1
    assert ([each.won for each in stored_attempts(tmp_path / "data")], store.under_way()) == ([True], set())


@posix("users")
def test_another_users_folder_among_the_temporary_files_is_not_used(launch, tmp_path, elsewhere, monkeypatch):
    (tmp_path / "data").write_text("in the way")
    (elsewhere / "state").write_text("in the way")
    elsewhere.chmod(0o1777)
    store = launch(tmp_path / "data")
    win(store)
    store.close()
    assert launch(tmp_path / "data").career().outcomes == "1"
    monkeypatch.setattr(os, "geteuid", lambda: 12345)
    store = launch(tmp_path / "data")
    assert (store.career().outcomes, store.database.rescue.file) == ("", None)


@pytest.mark.parametrize("upgraded", [False, True])
def test_a_folder_copied_over_a_killed_one_keeps_both(launch, tmp_path, upgraded):
    """The tables of a database that was upgraded lie on other pages than those of a new one."""
    if upgraded:
        shutil.copytree(DATA / "stored/1", tmp_path / "old")
    old, new = launch(tmp_path / "old"), launch(tmp_path / "new")
    moved = [win(old, game_id)[0].uid for game_id in ("klondike-1", "inquisitor", "golf")]
    old.database.close()
    new.database.file.wait()
    game = deal(new, "quizzie", draws=2)
    kill(new)
    shutil.copytree(tmp_path / "old", tmp_path / "new", dirs_exist_ok=True)
    run = command("stats", "--data-dir", tmp_path / "new")
    assert (run.returncode, run.stdout) == (1, "") and "open the table to repair it" in run.stderr
    store = launch(tmp_path / "new")
    assert [attempt.uid for attempt in stored_attempts(tmp_path / "new")][-3:] == moved
    assert state(store.resume("quizzie")) == state(game)
    assert "two different copies" in store.take_notices()[0]


@pytest.mark.parametrize("has_backups", [True, False])
@pytest.mark.parametrize("sample", ["1", "2", "3"])
def test_a_folder_copied_over_one_left_by_a_kill_of_release_1_1(launch, tmp_path, sample, has_backups):
    shutil.copytree(DATA / "stored/2-killed/profile", tmp_path, dirs_exist_ok=True)
    if not has_backups:
        shutil.rmtree(tmp_path / "backups")
    shutil.copytree(DATA / "stored" / sample, tmp_path, dirs_exist_ok=True)
    copied = {attempt.uid for attempt in stored_attempts(DATA / "stored" / sample)}
    store = launch()
    assert len(copied) == 4 and copied < {attempt.uid for attempt in stored_attempts(tmp_path)}
    assert {("klondike-3", "2026-03-05"), ("golf", "2026-12-30")} <= store.under_way()
    assert (len(stored_attempts(tmp_path)), store.resume("spider-1").cursor) == (6, 2)
    assert "two different copies" in store.take_notices()[0]


def test_a_log_that_does_not_show_as_foreign_is_not_written_into_a_file_of_format_1(launch, tmp_path):
    killed = Path(shutil.copy(DATA / "stored/2/games.sqlite", tmp_path / "killed"))
    with closing(sqlite3.connect(killed)) as release:
        release.executescript("PRAGMA journal_mode = WAL; DELETE FROM records")
        shutil.copy(tmp_path / "killed-wal", tmp_path / "games.sqlite-wal")
    shutil.copy(DATA / "stored/1/games.sqlite", tmp_path)
    assert "two different copies" in launch().take_notices()[0]
    assert len(stored_attempts(tmp_path)) == 4


def test_an_older_copy_under_a_killed_log_takes_nothing_away(launch, tmp_path):
    store = launch()
    win(store)
    store.close()
    older = store.folders.database.read_bytes()
    store = launch()
    win(store, "golf")
    store.close()
    store = launch()
    store.database.file.wait()
    game = deal(store, "quizzie", draws=2)
    kill(store)
    store.folders.database.write_bytes(older)
    assert (state(launch().resume("quizzie")), len(stored_attempts(tmp_path))) == (state(game), 2)


@pytest.mark.parametrize("copied", ["untouched", "another game", "the same game, shorter"])
def test_a_database_copied_over_a_newer_one_costs_no_game(launch, tmp_path, copied):
    here = launch(tmp_path / "here")
    game = deal(here, draws=2)
    here.close()
    there = launch(
        shutil.copytree(tmp_path / "here", tmp_path / "there") if "same" in copied else tmp_path / "there"
    )
    here = launch(tmp_path / "here")
    play(here, game, [DRAW] * 8)
    here.close()
    if "same" in copied:
        play(there, there.resume("klondike-1"), [DRAW])
    else:
        other = deal(there, number=2, draws=copied != "untouched")
    there.close()
    shutil.copy(there.folders.database, here.folders.database)
    store = launch(tmp_path / "here")
    if copied == "another game":
        assert (store.resume("klondike-1").uid, store.take_displaced().uid) == (other.uid, game.uid)
    else:
        assert store.resume("klondike-1").uid == game.uid
    listed = store.database.read(lambda db: history(db, None))
    assert game.uid in [row.uid for row in listed] and all(isinstance(row, Unfinished) for row in listed)
    assert state(store.unfinished(game.uid)) == state(game)


def test_a_second_recovery_keeps_what_the_first_one_merged(launch, tmp_path):
    """The backup holds the latest commit of either copy, but not the other copy's game."""
    there, here = launch(tmp_path / "there"), launch(tmp_path / "here")
    theirs = deal(there, "golf", draws=2)
    there.close()
    deal(here, draws=1)
    here.close()
    shutil.copy(there.folders.database, here.folders.database)
    launch(tmp_path / "here").close()
    tamper(here.folders.database, "DROP TABLE dealt")
    assert state(launch(tmp_path / "here").resume("golf")) == state(theirs)


def test_settings_are_synced_off_the_tables_thread(store, tmp_path, syncs):
    store.save_settings(replace(store.settings, volume=5))
    assert json.loads(store.folders.settings.read_bytes())["volume"] == 5
    wait_for((tmp_path / "settings-last-good.json").exists, "the copy")
    assert syncs and threading.main_thread() not in dict(syncs)


_AFTER_3_34 = (
    r"ON CONFLICT\s+DO UPDATE|"
    r"\b(RETURNING|MATERIALIZED|DROP COLUMN|STRICT|(RIGHT|FULL) JOIN)\b|->>|unixepoch\(|json_"
)


def test_no_statement_needs_a_later_sqlite_than_3_34():
    """That of Red Hat Enterprise Linux 9."""
    trees = (
        ast.parse(path.read_text("utf-8"))
        for path in Path(qt_solitaire.__file__).parent.glob("store/**/*.py")
    )
    texts = [node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    statements = [text for text in texts if isinstance(text, str) and re.search(r"\b[A-Z]{4,}\b", text)]
    assert len(statements) > 50 and not [text for text in statements if re.search(_AFTER_3_34, text)]


@pytest.mark.parametrize("damaged", [False, True])
def test_an_error_in_our_own_sql_is_no_damage_and_replaces_no_file(launch, tmp_path, monkeypatch, damaged):
    store = launch()
    back_up(store)
    win(store)
    deal(store, grade="easy")
    store.database.close()
    if damaged:
        tamper(store.folders.database, "DROP TABLE findings")
    with monkeypatch.context() as patch:
        patch.setattr(attempts, "count_dealt", lambda connection, *_: connection.execute("NO SUCH STATEMENT"))
        store = launch()
        if not damaged:
            with pytest.raises(sqlite3.OperationalError):
                store.database.file.read(attempts.count_dealt)
        store.close()
    assert (list(tmp_path.glob("*damaged*")), len(stored_attempts(tmp_path))) == ([], 1)
    assert launch().career().outcomes == "1"


@pytest.mark.parametrize("given_up", [("here",), ("there",), ("here", "there")])
def test_a_game_played_on_in_two_copies_keeps_both_lines_even_if_given_up(launch, tmp_path, given_up):
    store = launch(tmp_path / "here")
    deal(store, draws=1)
    store.close()
    shutil.copytree(tmp_path / "here", tmp_path / "there")
    for name, move in (("here", DRAW), ("there", parse_move("t2>t3"))):
        store = launch(tmp_path / name)
        play(store, store.resume("klondike-1"), [move])
        if name in given_up:
            deal(store, number=2)
        store.close()
    shutil.copy(tmp_path / "there/games.sqlite", tmp_path / "here")
    store = launch(tmp_path / "here")
    listed = store.database.read(lambda db: history(db, None))
    assert sorted(store.unfinished(row.uid).line for row in listed) == ["d d", "d t2>t3"]
