"""Challenges, puzzles and mistakes are saved, rescued, exported, imported and reset like games."""

import json
import shutil

import pytest

from qt_solitaire.play.game import Game
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store import exercise_book
from qt_solitaire.store.database.exercises import CHALLENGE, MISTAKE, ON_THE_TABLE, PUZZLE, Exercise
from qt_solitaire.store.exchange import export, importing
from tests.samples import DATA, winning_record
from tests.store.bad_disks import full, kill
from tests.store.playing import back_up, export_json, ignore, stored_attempts, tamper

WHOLE = winning_record("klondike-1")
SETUP, ONWARD = WHOLE.moves[:4], WHOLE.moves[4:]
DETAILS = '{"Why": "\'); DROP TABLE exercises; -- é\\n"}\n'


def exercise(kind=MISTAKE, key="a1"):
    return Exercise.of(kind, key, WHOLE._replace(moves=SETUP), "Early-Draw", DETAILS)


def everything(store):
    return [
        each._replace(revision=0)
        for kind in (CHALLENGE, PUZZLE, MISTAKE)
        for each in store.exercises.all(kind)
    ]


def practise(store):
    store.exercises.add(exercise())
    store.exercises.add_try(exercise(PUZZLE), False, ONWARD[:1])
    store.exercises.add_try(exercise(PUZZLE), True, ONWARD, assisted=True)
    store.exercises.save_progress(exercise(CHALLENGE, "2026-03-01:2"), ONWARD[:5], 3)
    return everything(store)


def bring(store, path):
    imported = importing.import_json(GAMES, store.folders, path, ignore)
    store.results_rewritten()
    return imported


@pytest.mark.parametrize("version", ["", "1", "2"])
def test_they_outlast_a_kill_and_are_no_results(launch, tmp_path, version):
    if version:
        shutil.copytree(DATA / "stored" / version, tmp_path, dirs_exist_ok=True)
    store = launch()
    results, before = stored_attempts(tmp_path), practise(store)
    kill(store)
    challenge, puzzle, mistake = after = everything(launch())
    assert after == before and stored_attempts(tmp_path) == results
    assert [(each.solved, each.assisted) for each in puzzle.tries] == [(False, False), (True, True)]
    assert (mistake.details, mistake.solved, mistake.record(GAMES).moves) == (DETAILS, False, SETUP)
    assert (
        Game(*challenge.record(GAMES, challenge.line)).moves == [*WHOLE.moves[:9]] and challenge.cursor == 3
    )


def test_adding_again_keeps_the_tries_and_they_keep_their_order_when_the_clock_goes_back(store, monkeypatch):
    first = store.exercises.add_try(exercise(), False)
    monkeypatch.setattr(exercise_book.time, "time_ns", lambda: 10**17)
    store.exercises.add(exercise()._replace(details="new"))
    assert store.exercises.get(MISTAKE, "a1").details == "new"
    tries = store.exercises.add_try(exercise(), True).tries
    assert store.exercises.get(MISTAKE, "a1").tries == tries
    assert (tries[0], tries[1].solved, tries[1].day[:4]) == (first.tries[0], True, "1973")


def test_a_damaged_file_is_rebuilt_with_the_tries_since_the_backup(launch, tmp_path):
    store = launch()
    practise(store)
    back_up(store)
    store.exercises.add_try(exercise(), True)
    before = everything(store)
    kill(store)
    tamper(tmp_path / "games.sqlite", "DROP TABLE dealt")
    assert everything(launch()) == before


def test_they_outlast_a_full_disk(no_rights, launch, tmp_path):
    store = launch()
    with full(tmp_path):
        before = practise(store)
        assert store.at_risk or store.database.rescue.file
    store.close()
    assert everything(launch()) == before


def test_an_export_carries_them_and_a_second_import_adds_nothing(launch, tmp_path):
    here, there, file = launch(tmp_path / "a"), launch(tmp_path / "b"), tmp_path / "export.json"
    before = practise(here)
    export_json(here, file)
    assert [(each.exercises, each.left_out) for each in (bring(there, file), bring(there, file))] == [
        (3, []),
        (0, []),
    ]
    assert everything(there) == before


@pytest.mark.parametrize(("ours", "kept"), [((), 5), (ONWARD[:2], 5), (ONWARD[:7], 7)])
def test_an_import_joins_the_tries_and_drops_no_move_of_ours(launch, tmp_path, ours, kept):
    here, there, file = launch(tmp_path / "a"), launch(tmp_path / "b"), tmp_path / "export.json"
    here.exercises.add_try(exercise(PUZZLE), False)
    stored = exercise(CHALLENGE, "2026-03-01:2")
    here.exercises.add(stored)
    here.exercises.save_progress(stored, ours, len(ours))
    here.database.file.wait()
    tamper(here.folders.database, "UPDATE exercises SET played_ms = 1")
    practise(there)
    export_json(there, file)
    bring(here, file)
    challenge, puzzle, _ = everything(here)
    assert (len(puzzle.tries), len(challenge.line.split())) == (3, kept)


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("id", "no kind", "id: "),
        ("added", "yesterday", "added: "),
        ("record", None, "a record is a JSON object"),
        ("line", ["t1>t1"], "line: does not agree"),
        ("moves", 99, "moves: does not agree"),
        ("about", {"details": 5}, "about: "),
        ("tries", [{"ended": "2026-01-01T00:00:00Z", "day": "1.1.2026", "solved": True}], "day: "),
        ("tries", [{"ended": "2026-01-01T00:00:00Z", "day": "2026-01-01"}], "tries: "),
        ("tries", [{"ended": "2026-01-01T00:00:00Z", "day": "0001-01-01", "solved": True}], "day: "),
        (
            "tries",
            [{"ended": "2026-01-01T00:00:00Z", "day": "2026-01-01", "solved": True, "line": ["?"]}],
            "tries: ",
        ),
    ],
)
def test_a_bad_one_is_named_and_the_rest_are_imported(launch, tmp_path, key, value, cause):
    here, there, file = launch(tmp_path / "a"), launch(tmp_path / "b"), tmp_path / "export.json"
    practise(there)
    export_json(there, file)
    data = json.loads(file.read_text())
    # Their order is by the clock, and they may share a millisecond.
    data["exercises"].sort(key=lambda each: not each["id"].startswith(MISTAKE))
    data["exercises"][0][key] = value
    file.write_text(json.dumps(data))
    imported = bring(here, file)
    (complaint,) = imported.left_out
    assert imported.exercises == 2 and complaint.startswith(f"exercise 1: {cause}")


def test_a_reset_clears_all_but_a_challenge_in_progress_and_can_be_undone(store):
    assert not store.database.read(export.has_something_to_reset)
    before = practise(store)
    assert store.database.read(export.has_something_to_reset)
    backup = export.reset(GAMES, store.folders, ignore)
    store.results_rewritten()
    assert everything(store) == before[:1]
    assert len(store.exercises.add_try(before[1], False).tries) == 1
    bring(store, backup)
    assert [len(each.tries) for each in everything(store)] == [0, 3, 0]


def test_an_interrupted_challenge_is_given_once(store):
    store.exercises.save_progress(exercise(CHALLENGE, "left"), ONWARD[:1], 1)
    store.exercises.save_progress(exercise(CHALLENGE, "open")._replace(details=ON_THE_TABLE), ONWARD[:1], 1)
    assert store.exercises.take_interrupted().key == "open"
    assert not store.exercises.take_interrupted() and store.exercises.get(CHALLENGE, "open").cursor == 1
