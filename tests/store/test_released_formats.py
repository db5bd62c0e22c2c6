"""What a released format stored opens whole. The samples in tests/data/stored never change."""

import json
import shutil
import sqlite3
from dataclasses import asdict
from datetime import date
from functools import partial

import pytest

from qt_solitaire.records.record import Record
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import GAMES, rules_for
from qt_solitaire.rules.moves import DRAW
from qt_solitaire.store.database import connections, schema
from qt_solitaire.store.exchange import importing
from qt_solitaire.store.results.attempts import record_of
from qt_solitaire.store.results.history import history
from tests.desktop import current
from tests.samples import DATA, RELEASED_GAMES, sample_lines, winning_record
from tests.store.playing import (
    contents,
    counts,
    export_csv,
    export_json,
    ignore,
    stored_attempts,
    tamper,
)

SAMPLES = DATA / "stored"
PLAYED = SAMPLES / "1-played"
FORMATS = [str(version) for version in range(1, len(schema.MIGRATIONS) + 1)]


def assert_exports_the_sample(store, sample):
    """Later formats may add keys and columns."""
    folder = store.folders.data
    export_json(store, folder / "again.json")
    old, new = (
        json.loads(file.read_text())["attempts"] for file in (sample / "export.json", folder / "again.json")
    )
    assert len(old) == 4
    assert all(before.items() <= now.items() for before, now in zip(old, new, strict=True))
    export_csv(store, folder / "again.csv")
    old, new = (file.read_text().splitlines() for file in (sample / "export.csv", folder / "again.csv"))
    assert all(now.startswith(before) for before, now in zip(old, new, strict=True))


def assert_has_the_settings(store, sample):
    settings = json.loads((sample / "settings.json").read_text())
    del settings["version"], settings["fair_hints_only"]  # No hint peeks any more.
    del settings["help_offered"]  # No setting any more. It is written back like any unknown key.
    assert settings.items() <= json.loads(json.dumps(asdict(store.settings))).items()


def assert_whole(store, sample):
    assert_has_the_settings(store, sample)
    assert (
        store.current_place() == ("klondike-3", "2026-03-05") and store.current_place() in store.under_way()
    )
    game, vegas = store.resume(*store.current_place()), rules_for("klondike-3", "vegas")
    assert (game.rules, game.deal, game.moves) == (vegas, numbered_deal(vegas, 7), [DRAW] * 5)
    assert (game.cursor, game.jumped_from, game.clock.elapsed_ms, game.assisted) == (1, 4, 61_000, True)
    assert (game.grade, game.daily, game.winnable) == ("medium", "2026-03-05", True)
    won = store.resume("inquisitor")
    assert (won.record(), won.settled) == (winning_record("inquisitor"), True)
    assert (store.dealt(vegas), store.vegas_balance(None)) == ({42: 1, 7: 1}, -52)
    assert store.daily_wins() == {date(2026, 3, 4): {"klondike-1"}}
    assert_exports_the_sample(store, sample)
    assert store.take_notices() == []


@pytest.mark.parametrize("version", FORMATS)
def test_the_database_and_settings_of_every_format(launch, tmp_path, version):
    shutil.copytree(SAMPLES / version, tmp_path, dirs_exist_ok=True)
    assert_whole(launch(), SAMPLES / version)


@pytest.mark.parametrize("version", FORMATS)
def test_the_export_of_every_format(store, version):
    assert counts(importing.import_json(GAMES, store.folders, SAMPLES / version / "export.json", ignore)) == (
        4,
        0,
        [],
    )
    assert_exports_the_sample(store, SAMPLES / version)


def test_only_the_table_migrates(launch, tmp_path):
    shutil.copytree(SAMPLES / "1", tmp_path, dirs_exist_ok=True)
    before = contents(tmp_path)
    assert (len(stored_attempts(tmp_path)), current(tmp_path)["moves"]) == (4, ["d"])
    assert contents(tmp_path) == before
    assert launch().database.read(schema.version_of) == len(schema.MIGRATIONS)


def test_what_format_2_added(launch, tmp_path):
    shutil.copytree(SAMPLES / "2", tmp_path, dirs_exist_ok=True)
    store = launch()
    daily = store.resume("klondike-3", "2026-03-06")
    assert (daily.daily, daily.moves) == ("2026-03-06", [DRAW] * 2)
    assert store.findings(stored_attempts(tmp_path)[0].uid) == (3, 1, '[{"move": 2}]')


@pytest.mark.parametrize("damaged", [False, True])
def test_a_profile_left_by_a_kill_of_release_1(launch, tmp_path, damaged):
    """Its log holds a win and moves that are in neither the database file nor the backup."""
    sample = SAMPLES / "1-killed"
    shutil.copytree(sample / "profile", tmp_path, dirs_exist_ok=True)
    expected = json.loads((sample / "current.json").read_text())
    assert current(tmp_path).items() >= expected.items()
    if damaged:
        tamper(tmp_path / "games.sqlite", "DROP TABLE dealt")
    store = launch()
    assert store.resume(*store.current_place()).record().to_json().items() >= expected.items()
    export_csv(store, tmp_path / "again.csv")
    assert (tmp_path / "again.csv").read_text() == (sample / "export.csv").read_text()
    assert all(store.database.read(partial(record_of, uid=each.uid)) for each in stored_attempts(tmp_path))
    assert len(store.take_notices()) == damaged


@pytest.mark.parametrize("damaged", [False, True])
def test_a_profile_left_by_a_kill_of_release_1_1(launch, tmp_path, damaged):
    """suspended.jsonl and export.json are what that release found in it. Its log holds a win."""
    sample = SAMPLES / "2-killed"
    shutil.copytree(sample / "profile", tmp_path, dirs_exist_ok=True)
    games = sample_lines("stored/2-killed/suspended")
    assert current(tmp_path) == games[-1]["record"]
    if damaged:
        tamper(tmp_path / "games.sqlite", "DROP TABLE dealt")
    store = launch()
    assert_has_the_settings(store, sample / "profile")
    assert attempts_exported(store) == json.loads((sample / "export.json").read_text())["attempts"]
    for expected in games:
        game = store.resume(expected["record"]["game"], expected["daily"])
        found = vars(game) | {
            "elapsed_ms": game.clock.elapsed_ms,
            "record": Record(game.rules, game.deal, game.moves).to_json(),
        }
        assert found.items() >= expected.items()
    assert store.current_place() == ("spider-1", None)
    assert {place.game for place in store.under_way()} == {
        "inquisitor",
        "golf",
        "klondike-3",
        "freecell",
        "spider-1",
    }
    assert (len(store.take_notices()), store.take_displaced()) == (damaged, None)


def test_a_killed_profile_of_release_1_that_has_lost_its_log(launch, tmp_path):
    shutil.copytree(SAMPLES / "1-killed/profile", tmp_path, dirs_exist_ok=True)
    (tmp_path / "games.sqlite-wal").unlink()
    assert len(launch().take_notices()) == 1
    assert [attempt.won for attempt in stored_attempts(tmp_path)] == [False] * 3


def attempts_exported(store):
    export_json(store, store.folders.data / "again.json")
    return json.loads((store.folders.data / "again.json").read_text())["attempts"]


def assert_has_the_played_results(store):
    before = json.loads((PLAYED / "export.json").read_text())["attempts"]
    assert all(old.items() <= new.items() for old, new in zip(before, attempts_exported(store), strict=True))
    assert (store.vegas_balance(None), store.daily_wins()) == (171, {date(2026, 12, 29): {"klondike-1"}})


@pytest.mark.parametrize("from_backup", [False, True])
def test_a_profile_played_in_the_window_of_release_1(launch, tmp_path, from_backup):
    """suspended.jsonl is what that release resumed from it."""
    shutil.copytree(PLAYED / "profile", tmp_path, dirs_exist_ok=True)
    if from_backup:
        (tmp_path / "games.sqlite").unlink()
    store = launch()
    assert_has_the_settings(store, PLAYED / "profile")
    assert_has_the_played_results(store)
    assert store.current_place() == ("klondike-3", None)
    assert {place.game for place in store.under_way()} == set(RELEASED_GAMES)
    for expected in sample_lines("stored/1-played/suspended"):
        record, elapsed_ms = expected.pop("record"), expected.pop("elapsed_ms")
        game = store.resume(record["game"], expected["daily"])
        assert Record(game.rules, game.deal, game.moves).to_json() == record
        assert vars(game).items() >= expected.items()
        # The clock of the game on the table ran on after the backup.
        assert game.clock.elapsed_ms == elapsed_ms or (from_backup and record["game"] == "klondike-3")
    assert store.dealt(rules_for("inquisitor")) == {6463: 1, 5654: 1}
    assert len(store.take_notices()) == from_backup


def test_the_export_of_the_played_profile(store):
    assert counts(importing.import_json(GAMES, store.folders, PLAYED / "export.json", ignore)) == (8, 0, [])
    assert_has_the_played_results(store)


def test_a_migration_that_fails_changes_nothing(tmp_path, monkeypatch):
    shutil.copytree(SAMPLES / "1", tmp_path, dirs_exist_ok=True)
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ("DELETE FROM attempts", "nonsense")])
        with pytest.raises(sqlite3.OperationalError):
            connections.open_to_write(GAMES, tmp_path / "games.sqlite", 0)
    assert len(stored_attempts(tmp_path)) == 4
    assert connections.read(GAMES, tmp_path / "games.sqlite", schema.version_of) == 1


@pytest.mark.parametrize("from_export", [False, True])
def test_what_format_3_added(launch, tmp_path, from_export):
    if from_export:
        importing.import_json(GAMES, launch().folders, SAMPLES / "3/export.json", ignore)
    else:
        shutil.copytree(SAMPLES / "3", tmp_path, dirs_exist_ok=True)
    store = launch()
    assert {place.daily for place in store.under_way()} == {"2026-03-05", "2026-03-06", "2026-03-07"}
    (replaced,) = store.database.read(lambda db: history(db, "freecell"))
    assert store.unfinished(replaced.uid).deal.midgame
    (challenge,) = store.exercises.all("challenge")
    assert (challenge.key, challenge.line, challenge.cursor) == ("2026-03-05:1", "d d", 1)
    assert [(each.solved, each.line) for each in challenge.tries] == [(True, "d d d")]
