"""Random sequences of play, faults, repairs and relaunches, against a model of what must survive.

SEQUENCES=10000 pytest -s tests/store/test_model.py makes a long run; FIRST_SEED=N starts it elsewhere.
"""

import errno
import os
import random
import shutil
import sqlite3
from collections import Counter
from contextlib import ExitStack, closing, suppress
from copy import copy, deepcopy
from functools import cache
from unittest.mock import patch

import pytest

from qt_solitaire.play.game import Game
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.store.database import connections, database, database_file, exercises, write_ahead_log
from qt_solitaire.store.database.games import Place, attempt_uid
from qt_solitaire.store.exchange import export, importing
from qt_solitaire.store.results.history import history
from qt_solitaire.store.store import Store
from tests.samples import winning_record
from tests.soak import scaled
from tests.store.bad_disks import full, kill, read_only, unreadable, with_mode, zero_the_log
from tests.store.model import Facts, Model, Stored, Version
from tests.store.playing import back_up, export_json, ignore, tamper
from tests.systems import WINDOWS

SEQUENCES, FIRST_SEED = (
    int(os.environ.get("SEQUENCES", scaled(10, 1000))),
    int(os.environ.get("FIRST_SEED", 0)),
)
STEPS = 30
ONCE_FAILED = (1012, 20048, 20189, 20523)
"""Seeds that have found a fault, in the store or in the model."""
TROUBLES = ["lock", "full", "unreadable", "read-only file", "read-only"]
if WINDOWS:
    TROUBLES = ["lock", "unreadable", "read-only file"]


def places_for(seed):
    """Every game takes its turn."""
    one, other = (list(GAMES)[(seed + step) % len(GAMES)] for step in (0, 1))
    return Place(one), Place(one), Place(one, "2026-03-01"), Place(one, "2026-03-02"), Place(other)


@cache
def won(game_id):
    return Game(*winning_record(game_id))


def fresh(place):
    game = Game(won(place.game).rules, won(place.game).deal)
    game.daily = place.daily
    return game


def stored(connection):
    """From the rows themselves."""
    rows = connection.execute(
        "SELECT game, daily, uid, line, cursor FROM games WHERE NOT replaced"
    ).fetchall()
    waiting = {Place(*row[:2]): Version(*row[2:]) for row in rows}
    assert len(waiting) == len(rows), "two games wait in one place"
    query = "SELECT uid, won, cards FROM attempts LEFT JOIN records USING (uid) ORDER BY order_ms"
    results = connection.execute(query).fetchall()
    assert all(cards for _, _, cards in results)
    lines = connection.execute("SELECT uid, line FROM games UNION SELECT uid, moves FROM records")
    tries = {(each.uid, one) for each in exercises.select(connection, "1") for one in each.tries}
    return Stored(waiting, {uid: bool(is_won) for uid, is_won, _ in results}, set(lines), tries)


def daily_wins(connection):
    rows = connection.execute("SELECT uid, game, daily FROM attempts WHERE won AND daily IS NOT NULL")
    return {uid: Place(game, day) for uid, game, day in rows}


class Sequence:
    def __init__(self, folder, seed, seen, model=None):
        self.folder, self.chance, self.seen, self.model = folder, random.Random(seed), seen, model or Model()
        self.seed, self.path, self.places = seed, folder / "games.sqlite", places_for(seed)
        self.trouble, self.troubled, self.story = ExitStack(), None, []
        self.play_steps = {self.move: 8, self.deal: 4, self.win: 2, self.undo: 2, self.take_back: 2}
        if seed not in ONCE_FAILED:  # A further step would change their stories.
            self.play_steps[self.practise] = 4
        self.store = Store(GAMES, folder)

    def note(self, event):
        self.story.append(event)
        self.seen[event] += 1

    def take(self, steps, count):
        for step in self.chance.choices(list(steps), list(steps.values()), k=count):
            step()
            self.check()

    def run(self):
        steps = self.play_steps | {self.back_up: 2, self.reset: 0.3, self.delete: 0.7}
        steps |= {self.begin_or_end_trouble: 5, self.relaunch: 5, self.lose_an_open_file: 0.7}
        self.take(steps | {self.fail_a_sync: 0.5, self.meet_another_computer: 1}, STEPS)
        self.repair()
        self.check()

    def check(self):
        self.store.flush()  # As the window does while it is idle.
        self.store.database.rescue.wait()
        if not self.troubled:
            self.store.database.file.wait()
            self.store.flush()
            assert not self.store.waiting and not self.store.database.rescue.found()
            self.model.check(connections.read(GAMES, self.path, stored))
        elif not self.store.database.unsaved:
            self.model.were_saved()  # A file that is open takes changes whatever its permissions.
        elif self.store.database.rescue.file:
            self.seen["rescues"] += 1
            self.model.were_rescued()
        else:
            assert self.troubled == "full" and "not saved" in self.store.database.trouble

    def pick(self):
        place = self.chance.choice(self.places)
        game = self.store.resume(*place)
        if self.model.is_exact and (game or not place.daily):
            assert (game and Version.of(game)) == self.model.waiting.get(place), "the wrong game is resumed"
        return place, game

    def save(self, game, before=None):
        place = Place.of(game)
        old = self.store.resume(*place)
        if old and old.uid != attempt_uid(game.uid) and old.in_progress and not place.daily:
            self.model.ended(old.uid, False)
        was_won = any(game.daily == day.isoformat() for day in self.store.daily_wins())
        should_count = game.in_progress and game.position.won and not was_won
        assert bool(self.store.save(game)) == should_count
        self.model.played(place, before, game)
        if should_count:
            self.model.ended(game.uid, True)

    def move(self):
        place, game = self.pick()
        self.note("move")
        game = game or fresh(place)
        before = Version.of(game)
        if moves := legal_moves(game.position):
            game.play(self.chance.choice(moves))
        self.save(game, before)

    def undo(self):
        if game := self.pick()[1]:
            self.note("undo")
            game.undo()
            self.save(game, Version.of(game))

    def deal(self):
        self.note("deal")
        self.save(fresh(self.pick()[0]))

    def win(self):
        self.note("win")
        game = fresh(self.pick()[0])
        whole = won(game.rules.game)
        game.moves, game.positions, game.line = copy(whole.moves), copy(whole.positions), whole.line
        game.cursor, game.started = len(game.moves), True
        self.save(game)

    def practise(self):
        self.note("exercise")
        whole = winning_record(self.places[0].game)
        exercise = exercises.Exercise.of(
            exercises.CHALLENGE, self.chance.choice("ab"), whole._replace(moves=())
        )
        moves = whole.moves[: self.chance.randint(1, 30)]
        self.store.exercises.save_progress(exercise, moves, len(moves))
        assert self.store.exercises.get(exercise.kind, exercise.key).line == exercises.as_line(moves)
        tried = self.store.exercises.add_try(exercise, self.chance.random() < 0.5, moves)
        self.model.tried(tried.uid, tried.tries[-1])

    def in_history(self):
        return self.store.database.read(lambda db: history(db, None))

    def take_back(self):
        if rows := [row for row in self.in_history() if not row.won]:
            self.note("take back")
            game = self.store.unfinished(self.chance.choice(rows).uid)
            self.save(game, Version.of(game))

    def delete(self):
        if rows := [row for row in self.in_history() if row.uid != self.store.on_table]:
            self.note("delete")
            uid = self.chance.choice(rows).uid
            self.store.delete(uid)
            self.model.deleted({uid})

    def back_up(self):
        if not self.troubled:
            self.note("backup")
            back_up(self.store)
            self.model.were_backed_up()

    def reset(self):
        if not self.troubled:
            self.note("reset")
            export.reset(GAMES, self.store.folders, ignore)
            self.model.deleted(set(self.model.results))
            self.model.tries_were_reset()
            self.store.results_rewritten()
            self.check()
            self.model.were_backed_up()

    def begin_or_end_trouble(self):
        if self.troubled:
            self.repair()
        else:
            self.begin_trouble()

    def begin_trouble(self):
        self.troubled = self.chance.choice(TROUBLES)
        self.note(self.troubled)
        if self.troubled == "lock":
            with suppress(sqlite3.Error):
                # Opening a database applies its log, and this one may be another copy's.
                write_ahead_log.check_log(GAMES, self.path)
                if self.path.exists() and self.path.stat().st_size:
                    other = sqlite3.connect(self.path, isolation_level=None)
                    self.trouble.enter_context(closing(other)).execute("BEGIN IMMEDIATE")
        elif self.troubled == "full":
            self.trouble.enter_context(full(self.folder))
        elif self.troubled == "read-only":
            self.trouble.enter_context(read_only(self.folder))
        elif self.troubled == "unreadable":
            # On Windows, no other program can have to itself a file that the store has open.
            with suppress(FileNotFoundError, PermissionError):
                self.trouble.enter_context(unreadable(self.path))
        elif self.path.exists():
            self.trouble.enter_context(with_mode(self.path, 0o444))
        # Games may then come from a backup.
        self.model.is_exact &= self.troubled not in ("unreadable", "full")

    def repair(self):
        if self.troubled:
            self.note("repair")
        self.store.database.file.wait()
        self.trouble.close()
        self.troubled = None

    def quit(self):
        self.note("quit")
        self.store.flush()
        is_backed_up = not self.troubled and self.store.on_table and self.store.database.file.last_commit.run
        self.store.close()
        if not self.troubled:
            self.model.check(connections.read(GAMES, self.path, stored))
        if is_backed_up:
            self.model.were_backed_up()
        self.repair()

    def kill(self):
        self.note("kill")
        self.repair()
        kill(self.store)

    def relaunch(self):
        if self.chance.random() < 0.5:
            if self.chance.random() < 0.5:
                self.repair()
            self.quit()
        else:
            self.kill()
        self.model.process_ended()
        if self.chance.random() < 0.4:
            self.lose_a_file()
        elif self.chance.random() < 0.15:
            self.damage_the_file()
        if self.chance.random() < 0.3:
            self.begin_trouble()
        self.store = Store(GAMES, self.folder)

    def lose_a_file(self):
        log = self.folder / "games.sqlite-wal"
        fault = self.chance.choice(
            ["emptied", "swapped", "deleted", *["log lost", "log zeroed"] * log.exists()]
        )
        self.note(fault)
        if fault == "log lost":
            log.unlink()
        elif fault == "log zeroed":
            zero_the_log(self.folder)
        elif fault == "emptied":
            self.path.write_bytes(b"")
        else:
            for file in self.folder.glob("games.sqlite*"):
                file.unlink()
            if fault == "swapped":
                tamper(self.path, "VACUUM")
        self.model.file_lost()

    def damage_the_file(self):
        """Where no game or result is, so that all of them must be salvaged."""
        with suppress(sqlite3.OperationalError):  # There may be no such table yet, or a read-only log.
            if self.path.exists() and self.path.stat().st_size:
                tamper(self.path, "DROP TABLE dealt")
                self.note("damaged")
                self.model.is_exact = False  # A backup may add moves that were undone and played otherwise.

    def lose_an_open_file(self):
        """A store that is writing the log still has it open, so nothing at all may be lost."""
        if not self.troubled and not WINDOWS:  # Which deletes no open file.
            self.deal()
            self.check()
            self.note("log lost in play")
            (self.folder / "games.sqlite-wal").unlink()
            self.model.is_exact = False

    def fail_a_sync(self):
        if not self.troubled:
            self.note("sync failed")
            with patch.object(write_ahead_log, "sync", side_effect=OSError(errno.EIO, "I/O error")):
                self.deal()
                self.store.flush(insist=True)
                assert "I/O error" in self.store.database.trouble
            self.model.is_exact = False

    def meet_another_computer(self):
        """It starts as a copy of this one. Both are played on, and then its games are brought here."""
        if self.troubled:
            return
        folder = self.folder.with_name(f"{self.folder.name}-other")
        folder.mkdir()
        with closing(sqlite3.connect(folder / "games.sqlite")) as clone:
            connections.read(GAMES, self.path, lambda ours: ours.backup(clone))
        other = Sequence(folder, self.seed, Counter(), deepcopy(self.model))
        other.chance.seed(self.chance.random())
        shared = set(self.model.safe.lines)
        for sequence in self.chance.choices([self, other], k=6):
            sequence.take(sequence.play_steps, 1)
        export_json(other.store, folder / "export.json")
        other.quit()
        # Moves that either side has since undone, and played otherwise, are owed by neither.
        discarded = shared - (self.model.safe.lines & other.model.safe.lines)
        for facts in (self.model.safe, self.model.backed_up, other.model.safe):
            facts.lines -= discarded
        way = self.chance.choice(["import", "database copied", "folder copied over a kill"])
        self.note(way)
        if way == "import":
            ours, theirs = (connections.read(GAMES, each.path, daily_wins) for each in (self, other))
            # An import adds no second win of a day's deal.
            other.model.safe.wins -= {uid for uid in theirs.keys() - ours if theirs[uid] in ours.values()}
            importing.import_json(GAMES, self.store.folders, folder / "export.json", ignore)
            self.store.results_rewritten()
        elif way == "database copied":
            self.deal()
            self.quit()
            shutil.copy(folder / "games.sqlite", self.path)
        else:
            self.kill()
            shutil.copytree(folder, self.folder, dirs_exist_ok=True)
            self.model.safe, self.model.backed_up = Facts(), Facts()
        self.model.met(other.model)
        if way != "import":
            self.store = Store(GAMES, self.folder)
        shutil.rmtree(folder)


@pytest.fixture
def impatient(monkeypatch):
    for module, name in (
        (database, "PATIENCE"),
        (database, "LAST_PATIENCE"),
        (database_file, "_REST_AFTER_FAILED_RECOVERY"),
    ):
        monkeypatch.setattr(module, name, 0)
    # The sync thread then runs only when it is waited for, so that a seed tells one story.
    monkeypatch.setattr(database_file, "SYNC_DELAY", 60)
    monkeypatch.setattr(write_ahead_log, "CHECKPOINT_BYTES", 150_000)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


def test_whatever_happens_what_must_survive_does(tmp_path, no_rights, impatient):
    seen = Counter()
    for seed in (*ONCE_FAILED, *range(FIRST_SEED, FIRST_SEED + SEQUENCES)):
        sequence = Sequence(tmp_path / str(seed), seed, seen)
        try:
            with sequence.trouble:
                sequence.run()
        except Exception as error:
            error.add_note(f"seed {seed}: {', '.join(sequence.story)}")
            raise
        finally:
            sequence.store.database.close()
        for path in sequence.folder.glob("*damaged*"):
            path.chmod(0o600)  # Windows deletes no read-only file.
        shutil.rmtree(sequence.folder)
    print(f"\n{SEQUENCES} sequences:", ", ".join(f"{count} {name}" for name, count in sorted(seen.items())))
    rare = ("log zeroed", "damaged", "sync failed", "import", "database copied", "folder copied over a kill")
    assert seen["rescues"] and (SEQUENCES < 100 or all(seen[event] for event in rare))
