import csv
import json
import shutil
import sqlite3
import subprocess
import sys

import pytest

from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.database import connections, games
from tests.store.bad_disks import kill
from tests.store.playing import contents, deal, tamper, win
from tests.systems import posix


def command(folder, *words):
    line = [sys.executable, "-m", "qt_solitaire", *words, "--data-dir", str(folder)]
    return subprocess.run(line, capture_output=True, text=True)


@pytest.fixture
def game(store):
    win(store, seconds=75)
    deal(store, draws=1)
    game = deal(store, number=8, draws=3)
    game.undo()
    store.save(game)
    return game


def test_the_commands_read_while_the_table_is_open(tmp_path, game):
    assert json.loads(command(tmp_path, "current").stdout) == game.record().to_json()
    lines = [json.loads(line) for line in command(tmp_path, "stats", "--json").stdout.splitlines()]
    assert [(line["game"], line["played"], line["won"]) for line in lines] == [
        ("klondike-1", 2, 1),
        *((game_id, 0, 0) for game_id in list(GAMES)[1:]),
    ]
    rows = csv.DictReader(command(tmp_path, "stats", "--csv").stdout.splitlines())
    assert [row["result"] for row in rows] == ["won", "given up"]
    table = [" ".join(line.split()) for line in command(tmp_path, "stats").stdout.splitlines()]
    assert table[1].startswith("Klondike, draw 1 2 1 1 50% 0 1 1:15 ") and " - - - - - " in table[-1]
    assert len(table) == 2 + sum(line["played"] > 0 for line in lines)


@pytest.mark.parametrize("left", ["closed", "killed", "killed, index lost"])
def test_the_commands_change_no_file(store, tmp_path, game, left):
    if left == "closed":
        store.close()
    copy = tmp_path / "copy"
    copy.mkdir()
    for name in ("games.sqlite", "games.sqlite-wal", "games.sqlite-shm")[: 2 if "lost" in left else 3]:
        if (tmp_path / name).exists():
            shutil.copy(tmp_path / name, copy)
    before = contents(copy)
    assert json.loads(command(copy, "current").stdout)["moves"] == ["d", "d"]
    after = contents(copy)
    if "lost" in left:
        del after["games.sqlite-shm"]  # SQLite reads a log only through its index.
    assert after == before


def test_before_the_first_game_nothing_is_created(tmp_path):
    stats, current = command(tmp_path / "new", "stats", "--json"), command(tmp_path / "new", "current")
    assert (stats.returncode, len(stats.stdout.splitlines())) == (0, len(GAMES))
    assert current.returncode == 1 and json.loads(current.stdout)["error"] in current.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("words", [["current"], ["stats"]])
def test_bad_files_get_one_line_and_no_repair(store, tmp_path, game, words):
    store.close()
    path = tmp_path / "games.sqlite"
    for spoil, cause in (
        (lambda: tamper(path, "PRAGMA user_version = 9"), "newer"),
        (lambda: path.write_text("rubbish" * 99), "open the table to repair it"),
    ):
        spoil()
        before, run = contents(tmp_path), command(tmp_path, *words)
        assert (run.returncode, len(run.stderr.splitlines()), contents(tmp_path)) == (1, 1, before)
        assert cause in run.stderr


@posix("symbolic links")
def test_a_linked_database_is_read_with_its_log(launch, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "games.sqlite").symlink_to(tmp_path / "elsewhere/mine.db")
    game = deal(launch(), draws=3)
    assert json.loads(command(tmp_path, "current").stdout) == game.record().to_json()


def test_a_database_that_is_behind_its_backup_gives_no_stale_answer(store, tmp_path, game):
    store.back_up()
    kill(store)
    (tmp_path / "games.sqlite-wal").unlink()
    run = command(tmp_path, "stats")
    assert (run.returncode, run.stdout) == (1, "")
    assert "behind its backup; open the table to repair it" in run.stderr


@pytest.mark.parametrize("code", [sqlite3.SQLITE_READONLY_RECOVERY, sqlite3.SQLITE_READONLY_CANTINIT])
def test_a_reader_that_meets_a_commit_half_done_reads_again(store, game, code):
    errors = [sqlite3.OperationalError("attempt to write a readonly database")]
    errors[0].sqlite_errorcode = code

    def query(connection):
        if errors:
            raise errors.pop()
        return games.current(connection)

    assert connections.read(GAMES, store.folders.database, query).game == game.rules.game
