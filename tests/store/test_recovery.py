import os
import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import DRAW
from qt_solitaire.store.database import connections
from qt_solitaire.store.database.backups import verify
from qt_solitaire.store.results import attempts, figures
from tests.store.bad_disks import read_only
from tests.store.crowd import fill
from tests.store.mutations import CASES
from tests.store.playing import (
    contents,
    current_game,
    deal,
    play,
    state,
    stored_attempts,
    suspended,
    tamper,
    win,
)
from tests.systems import posix

PAGE = 4096


def overwrite(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


def wreck_table(path, table):
    with closing(sqlite3.connect(path)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)).fetchone()
    overwrite(path, (page - 1) * PAGE, b"\xff" * PAGE)


def foreign(path):
    path.unlink()
    tamper(path, "CREATE TABLE recipes (name)")


DAMAGE = {
    "empty": lambda path: path.write_bytes(b""),
    "cut off": lambda path: path.write_bytes(path.read_bytes()[: 2 * PAGE + 100]),
    "text": lambda path: path.write_text("not a database " * 500),
    "another program's": foreign,
    "bad page": lambda path: wreck_table(path, "games"),
    "table gone": lambda path: tamper(path, "DROP TABLE games"),
    "wrong type": lambda path: tamper(
        path, "PRAGMA ignore_check_constraints = 1; UPDATE games SET cursor = 'many'"
    ),
    "wrong cards": lambda path: tamper(path, "UPDATE games SET cards = x'07'"),
    "illegal move": lambda path: tamper(path, "UPDATE games SET line = 'd r d'"),
    "move gone": lambda path: tamper(path, "UPDATE games SET line = 'd d'"),
}


@pytest.fixture
def backed_up(launch):
    """One win, and the game that is in progress."""
    store = launch()
    win(store)
    game = deal(store, draws=3)
    store.close()
    return game


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_backup_restored(launch, tmp_path, backed_up, damage):
    DAMAGE[damage](tmp_path / "games.sqlite")
    damaged = (tmp_path / "games.sqlite").read_bytes()
    store = launch()
    assert state(store.resume("klondike-1")) == state(backed_up)
    (kept,) = tmp_path.glob("games-damaged-*.sqlite")
    assert kept.read_bytes() == damaged
    (notice,) = store.take_notices()
    assert "restored" in notice and str(kept) in notice
    assert len(stored_attempts(tmp_path)) == 1
    again = launch()
    assert (current_game(again), again.take_notices()) == ("klondike-1", [])


@posix("/proc")
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_closed_before_it_is_set_aside(launch, tmp_path, backed_up, damage, monkeypatch):
    """Or Windows would refuse."""
    was_open, rename = [], Path.rename

    def watched(path, target):
        was_open.append(str(path) in map(os.path.realpath, os.scandir("/proc/self/fd")))
        return rename(path, target)

    DAMAGE[damage](tmp_path / "games.sqlite")
    monkeypatch.setattr(Path, "rename", watched)
    launch().resume("klondike-1")
    assert was_open and not any(was_open)


@pytest.mark.parametrize("damage", ["text", "bad page", "illegal move"])
def test_without_a_backup_play_starts_and_readable_results_stay(launch, tmp_path, backed_up, damage):
    shutil.rmtree(tmp_path / "backups")
    DAMAGE[damage](tmp_path / "games.sqlite")
    store = launch()
    assert store.resume("klondike-1") is None
    assert len(stored_attempts(tmp_path)) == (damage != "text")
    game = deal(store, draws=1)
    assert len(store.take_notices()) == 1
    assert state(launch().resume("klondike-1")) == state(game)


def test_a_missing_file_comes_back_from_the_backup(launch, tmp_path, backed_up):
    (tmp_path / "games.sqlite").unlink()
    store = launch()
    assert state(store.resume("klondike-1")) == state(backed_up)
    assert "missing" in store.take_notices()[0]


def test_what_is_newer_than_the_backup_is_salvaged(launch, tmp_path, backed_up):
    store = launch()
    won, _ = win(store)
    game = deal(store, "inquisitor", draws=2)
    store.database.close()
    before = stored_attempts(tmp_path)
    wreck_table(tmp_path / "games.sqlite", "dealt")
    store = launch()
    store.dealt(game.rules)
    assert len(store.take_notices()) == 1
    assert stored_attempts(tmp_path) == before
    assert store.database.read(lambda db: attempts.record_of(db, won.uid)) == won.record()
    assert (current_game(store), state(store.resume("inquisitor"))) == ("inquisitor", state(game))


def test_results_outlive_their_records(launch, tmp_path):
    fill(tmp_path, 300)
    before, path = stored_attempts(tmp_path), tmp_path / "games.sqlite"
    wreck_table(path, "records")
    store = launch()
    assert store.database.read(lambda db: attempts.record_of(db, before[0].uid)) is None
    assert (len(store.take_notices()), stored_attempts(tmp_path)) == (1, before)


def test_one_bad_page_of_results_costs_only_that_page(launch, tmp_path):
    fill(tmp_path, 300)
    path, middle = tmp_path / "games.sqlite", stored_attempts(tmp_path)[150]
    offset = path.read_bytes().index(middle.uid.encode() + middle.ended_ms.to_bytes(6))
    overwrite(path, offset - offset % PAGE, bytes(PAGE))
    assert 250 < launch().database.read(lambda db: figures.figures(db, None)).played < 300


def test_damage_during_play_loses_no_move(launch, tmp_path, backed_up):
    store = launch()
    game = store.resume("klondike-1")
    game.jump_back(0)
    play(store, game, [DRAW] * 5)
    tamper(tmp_path / "games.sqlite", "DROP TABLE games")
    play(store, game, [DRAW])
    assert len(store.take_notices()) == 1
    assert state(launch().resume("klondike-1")) == state(game)


def test_a_damaged_file_never_replaces_a_good_backup(launch, tmp_path, backed_up):
    good = contents(tmp_path / "backups")
    wreck_table(tmp_path / "games.sqlite", "records")
    store = launch()
    game = store.resume("klondike-1")
    store.back_up()
    store.database.close()
    assert contents(tmp_path / "backups") == good
    play(store, game, [DRAW])
    assert "restored" in store.take_notices()[0]
    connections.read(GAMES, tmp_path / "games.sqlite", verify)


def test_backups_roll_and_the_older_one_stands_in(launch, tmp_path, backed_up):
    for _ in range(2):
        store = launch()
        win(store, "inquisitor")
        store.close()
    assert set(contents(tmp_path / "backups")) == {"games-1.sqlite", "games-2.sqlite"}
    for path in (tmp_path / "games.sqlite", tmp_path / "backups/games-1.sqlite"):
        DAMAGE["text"](path)
    launch()
    assert len(stored_attempts(tmp_path)) == 2


def test_damage_in_a_read_only_folder_plays_from_the_backup(launch, tmp_path, backed_up):
    DAMAGE["text"](tmp_path / "games.sqlite")
    before = contents(tmp_path)
    with read_only(tmp_path):
        store = launch()
        assert state(store.resume("klondike-1")) == state(backed_up)
    assert (len(store.take_notices()), contents(tmp_path)) == (1, before)


def test_random_damage_never_stops_play(launch, tmp_path, backed_up):
    sound, chance = contents(tmp_path), random.Random(23)
    original = sound["games.sqlite"]
    used = [offset for offset, byte in enumerate(original) if byte]
    for case in range(CASES // 5):
        folder, data = tmp_path / str(case), bytearray(original)
        shutil.copytree(tmp_path / "backups", folder / "backups")
        for offset in chance.sample(used, chance.choice([1, 3, 20])):
            data[offset] = chance.randrange(256)
        (folder / "games.sqlite").write_bytes(data)
        store = launch(folder)
        current_game(store), suspended(store), store.vegas_balance(None), store.daily_wins()
        store.resume("klondike-1"), store.dealt(GAMES["klondike-1"])
        store.database.read(lambda db: (figures.figures(db, None), figures.by_day(db, None)))
        game = deal(store, number=5, draws=2)
        store.back_up()
        store.database.close()
        store.save(game)
        store.close()
        if not any("newer" in notice for notice in store.take_notices()):
            again = launch(folder)
            assert state(again.resume("klondike-1")) == state(game), case
            again.close()
        shutil.rmtree(folder)


@pytest.mark.parametrize("renames_before", [0, 1])
def test_a_recovery_that_is_interrupted_is_finished_later(
    launch, tmp_path, backed_up, monkeypatch, renames_before
):
    store, rename, renames = launch(), Path.rename, []
    win(store, "golf")
    store.database.close()
    tamper(tmp_path / "games.sqlite", "DROP TABLE dealt")

    def refuse(path, target):
        renames.append(path)
        if len(renames) > renames_before:
            raise PermissionError
        return rename(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", refuse)
        store = launch()
        assert store.career().outcomes == "11"
        store.database.close()
    assert (launch().career().outcomes, len(stored_attempts(tmp_path))) == ("11", 2)
