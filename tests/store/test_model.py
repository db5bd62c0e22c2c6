"""Random sequences of play, faults, repairs and relaunches, against a model of what must survive.

SEQUENCES=10000 pytest -s tests/store/test_model.py makes a long run; FIRST_SEED=N starts it elsewhere.
"""

import os
import random
import shutil
import sqlite3
from collections import Counter
from contextlib import ExitStack, closing, suppress
from copy import copy
from functools import cache

import pytest

from qt_solitaire.play.game import Game
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.store import connections, database, export, slots
from qt_solitaire.store.slots import SlotKey
from qt_solitaire.store.store import Store
from tests.samples import winning_record
from tests.store.bad_disks import full, kill, read_only, unreadable, with_mode, zero_the_log
from tests.store.model import Model, Version
from tests.store.playing import ignore, tamper
from tests.systems import WINDOWS

SEQUENCES, FIRST_SEED = int(os.environ.get("SEQUENCES", 70)), int(os.environ.get("FIRST_SEED", 0))
STEPS = 30
TROUBLES = ["lock", "full", "unreadable", "read-only file", "read-only"]
if WINDOWS:
    TROUBLES = ["lock", "unreadable", "read-only file"]


def slots_for(seed):
    """Every game takes its turn."""
    one, other = (list(GAMES)[(seed + step) % len(GAMES)] for step in (0, 1))
    return SlotKey(one), SlotKey(one, True), SlotKey(other)


@cache
def won(game_id):
    return Game(*winning_record(game_id))


def fresh(game_id):
    return Game(won(game_id).rules, won(game_id).deal)


def stored(connection):
    """From the rows themselves."""
    games = {}
    for game, is_daily, uid, cursor, playing in connection.execute(
        "SELECT game, is_daily, uid, cursor, started AND NOT settled FROM slots"
    ):
        query = "SELECT move FROM moves WHERE game = ? AND is_daily = ? ORDER BY number"
        moves = " ".join(move for (move,) in connection.execute(query, (game, is_daily)))
        games[game, is_daily] = Version(uid, moves, cursor, playing)
    query = "SELECT uid, won, cards FROM attempts LEFT JOIN records USING (uid) ORDER BY order_ms"
    rows = connection.execute(query).fetchall()
    assert all(cards for _, _, cards in rows)
    return games, [(uid, is_won) for uid, is_won, _ in rows]


class Sequence:
    def __init__(self, folder, seed, seen):
        self.folder, self.chance, self.seen, self.model = folder, random.Random(seed), seen, Model()
        self.path, self.slots = folder / "games.sqlite", slots_for(seed)
        self.trouble, self.troubled, self.story = ExitStack(), None, []
        self.launch()

    def note(self, event):
        self.story.append(event)
        self.seen[event] += 1

    def run(self):
        steps = {self.move: 8, self.deal: 4, self.win: 2, self.undo: 1, self.back_up: 3, self.reset: 0.3}
        steps |= {self.begin_or_end_trouble: 5, self.relaunch: 5, self.lose_an_open_file: 0.7}
        for step in self.chance.choices(list(steps), list(steps.values()), k=STEPS):
            step()
            self.check()
        self.repair()
        self.check()

    def check(self):
        if self.troubled:
            self.model.perhaps_saved()
            return
        self.store.flush()  # As the window does while it is idle.
        assert not self.store.waiting
        self.model.saved(*connections.read(self.path, stored))
        for slot, game in list(self.games.items()):
            if game and (later := self.store.later_game(game)):
                self.note("a later game came back")
                self.games[slot], self.model.shown[slot] = later, Version.of(later)

    def launch(self):
        self.store, self.games = Store(self.folder), {}
        self.model.launched()

    def pick(self):
        slot = self.chance.choice(self.slots)
        if slot not in self.games:
            self.games[slot] = self.store.resume(*slot)
            self.model.shown[slot] = Version.of(self.games[slot])
            if not self.troubled:
                assert {self.model.shown[slot]} == self.model.possible[slot]
        return slot, self.games[slot]

    def save(self, slot, game):
        before, self.games[slot] = self.games[slot], game
        if before and before is not game and before.in_progress and not slot.is_daily:
            self.model.ended(before.uid, False)
        if game.in_progress and game.position.won:
            self.model.ended(game.uid, True)
        self.store.save(game, slot.is_daily)
        self.model.played(slot, Version.of(game))

    def move(self):
        slot, game = self.pick()
        self.note("move")
        game = game or fresh(slot.game)
        if moves := legal_moves(game.position):
            game.play(self.chance.choice(moves))
        self.save(slot, game)

    def undo(self):
        slot, game = self.pick()
        if game:
            self.note("undo")
            game.undo()
            self.save(slot, game)

    def deal(self):
        slot, _ = self.pick()
        self.note("deal")
        self.save(slot, fresh(slot.game))

    def win(self):
        slot, _ = self.pick()
        self.note("win")
        game = fresh(slot.game)
        game.moves, game.positions = copy(won(slot.game).moves), copy(won(slot.game).positions)
        game.cursor, game.started = len(game.moves), True
        self.save(slot, game)

    def back_up(self):
        if not self.troubled:
            self.note("backup")
            self.store.back_up()
            self.store.database.wait_for_backup()
            self.model.backed_up()

    def reset(self):
        if not self.troubled:
            self.note("reset")
            export.reset(self.store.folders, ignore)
            self.store.results_rewritten()
            self.store.database.wait_for_backup()
            self.model.reset()
            self.model.backed_up()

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

    def repair(self):
        if self.troubled:
            self.note("repair")
        self.trouble.close()
        self.troubled = None

    def relaunch(self):
        if self.chance.random() < 0.5:
            self.note("quit")
            if self.chance.random() < 0.5:
                self.repair()
            self.store.close()
            if not self.troubled:
                self.model.saved(*connections.read(self.path, stored))
            self.model.perhaps_saved()
            self.repair()
        else:
            self.note("kill")
            self.repair()
            kill(self.store)
        if self.chance.random() < 0.4:
            self.lose_a_file()
        elif self.chance.random() < 0.15:
            self.damage_the_file()
        if self.chance.random() < 0.3:
            self.begin_trouble()
        self.launch()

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

    def play_on_from_an_older_backup(self):
        """Chance alone seldom leads here."""
        every_slot, self.slots = self.slots, self.slots[:1]
        for step in (self.move, self.back_up, self.move):
            step()
            self.check()
        kill(self.store)
        self.troubled = "unreadable"
        self.trouble.enter_context(unreadable(self.path))
        self.launch()
        for step in (self.move, self.repair):
            step()
            self.check()
        self.slots = every_slot

    def lose_an_open_file(self):
        """A store that is writing the log still has it open, so nothing at all may be lost."""
        if not self.troubled and not WINDOWS:  # Which deletes no open file.
            self.move()
            self.check()
            self.note("log lost in play")
            (self.folder / "games.sqlite-wal").unlink()
            self.store.database.check()


@pytest.fixture
def impatient(monkeypatch):
    for name in ("PATIENCE", "LAST_PATIENCE", "_REST_AFTER_FAILED_RECOVERY"):
        monkeypatch.setattr(database, name, 0)


def test_whatever_happens_what_must_survive_does(tmp_path, no_rights, impatient):
    seen = Counter()
    for seed in range(FIRST_SEED, FIRST_SEED + SEQUENCES):
        sequence = Sequence(tmp_path / str(seed), seed, seen)
        try:
            with sequence.trouble:
                if seed % 20 == 0:
                    sequence.play_on_from_an_older_backup()
                sequence.run()
            for key in connections.read(sequence.path, slots.by_age):
                assert {Version.of(sequence.store.resume(*key))} == sequence.model.possible[key]
        except Exception as error:
            error.add_note(f"seed {seed}: {', '.join(sequence.story)}")
            raise
        finally:
            sequence.store.database.close()
        for path in sequence.folder.glob("*damaged*"):
            path.chmod(0o600)  # Windows deletes no read-only file.
        shutil.rmtree(sequence.folder)
    print(f"\n{SEQUENCES} sequences:", ", ".join(f"{count} {name}" for name, count in sorted(seen.items())))
    assert FIRST_SEED or (seen["a later game came back"] and seen["log zeroed"] and seen["damaged"])
