"""Everything that lasts from one launch to the next, behind one door."""

import sqlite3
import time
from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import NamedTuple

from qt_solitaire.play.game import Game
from qt_solitaire.rules.description import VEGAS, Rules
from qt_solitaire.store import attempts, slots
from qt_solitaire.store.attempts import Attempt, Result
from qt_solitaire.store.bests import new_bests
from qt_solitaire.store.database import Database
from qt_solitaire.store.folders import folders
from qt_solitaire.store.notices import StorageNotices
from qt_solitaire.store.settings import Settings
from qt_solitaire.store.settings_file import SettingsFile
from qt_solitaire.store.slots import Slot

_CLOSING_PATIENCE = 2.0


class Win(NamedTuple):
    bests: list[str]
    """The translated names of the personal bests that it sets."""


@dataclass
class _Unsaved:
    """Every change waits here until a transaction has taken it, which is normally at once."""

    slots: dict[str, Slot] = field(default_factory=dict)
    """By game id, the current one last."""
    results: dict[str, Result] = field(default_factory=dict)
    dealt: Counter[tuple[Rules, int]] = field(default_factory=Counter)
    verdicts: dict[str, bool] = field(default_factory=dict)


class Store:
    """For one thread. Bad storage never raises here: it becomes a notice, and saving is tried again."""

    def __init__(self, data_dir: Path | None) -> None:
        self.folders = folders(data_dir)
        self._notices = StorageNotices()
        self._unsaved = _Unsaved()
        self._known: dict[str, Slot] = {}
        """The game last saved or resumed under each game id."""
        self._head_starts: dict[str, int] = {}
        self._last_result_ms = 0
        self._vegas_total = 0
        self._vegas_total_of: object = None
        self._settings_file = SettingsFile(self.folders.settings, self._notices)
        self.database = Database(self.folders, self._notices, self._save_everything_again)

    @property
    def settings(self) -> Settings:
        return self._settings_file.settings

    @property
    def edited_settings(self) -> set[str]:
        return self._settings_file.edited

    def save_settings(self, settings: Settings) -> None:
        self._settings_file.save(settings)

    def take_notices(self) -> list[str]:
        return self._notices.take()

    def current_game(self) -> str | None:
        return next(reversed(self._unsaved.slots), None) or self.database.read(slots.current)

    def resume(self, game_id: str) -> Game | None:
        slot = self._unsaved.slots.get(game_id) or self.database.read(lambda db: slots.load(db, game_id))
        if slot is None:
            return None
        self._known[game_id] = slot
        self._head_starts[slot.game.uid] = slot.head_start
        return slot.game

    def suspended(self) -> set[str]:
        stored = self.database.read(slots.in_progress)
        unsaved = self._unsaved.slots
        return stored - set(unsaved) | {game_id for game_id in unsaved if unsaved[game_id].game.in_progress}

    def save(self, game: Game) -> Win | None:
        """Makes it the current game. Saving a replaced attempt again takes back its giving up."""
        game_id = game.rules.game
        if game_id not in self._known:
            self.resume(game_id)
        before = self._known.pop(game_id, None)
        if not before or before.game.uid != game.uid:
            self._replace(before, game)
        if not game.started:
            self._head_starts[game.uid] = game.cursor
        slot = Slot(game, self._head_starts.get(game.uid, 0))
        self._unsaved.slots.pop(game_id, None)
        self._unsaved.slots[game_id] = self._known[game_id] = slot
        win = self._settle(slot) if game.in_progress and game.position.won else None
        self.flush()
        return win

    def vegas_balance(self, game: Game | None) -> int:
        unsaved = sum(attempt.score for attempt in self.unsaved_attempts() if attempt.scoring == VEGAS)
        open_score = game.position.score if game and game.rules.scoring == VEGAS and not game.settled else 0
        return self.database.read(self._stored_vegas_total) + unsaved + open_score

    def dealt(self, rules: Rules) -> dict[int, int]:
        """How often each graded deal has been dealt."""
        times = Counter(self.database.read(lambda db: attempts.dealt(db, rules)))
        times.update({number: n for (dealt, number), n in self._unsaved.dealt.items() if dealt is rules})
        return dict(times)

    def daily_wins(self, game_id: str) -> set[date]:
        return self.database.read(lambda db: attempts.daily_wins(db, game_id)) | {
            date.fromisoformat(attempt.daily)
            for attempt in self.unsaved_attempts()
            if attempt.game == game_id and attempt.won and attempt.daily
        }

    def set_winnable(self, uid: str, winnable: bool) -> None:
        for slot in self._known.values():
            if slot.game.uid == uid:
                slot.game.winnable = winnable
        self._unsaved.verdicts[uid] = winnable
        self.flush()

    def unsaved_attempts(self) -> list[Attempt]:
        return [result.attempt for result in self._unsaved.results.values()]

    def flush(self, patience: float | None = None) -> None:
        self._settings_file.flush()
        if self._unsaved == _Unsaved() or not self.database.write(self._write, patience):
            return
        for slot in self._unsaved.slots.values():
            slot.game.first_unsaved = len(slot.game.moves)
        if self._unsaved.results:
            self._vegas_total_of = None
        self._unsaved = _Unsaved()

    def back_up(self) -> None:
        """Returns at once; the copy is made on another thread."""
        self.database.back_up()

    def results_rewritten(self) -> None:
        """To be called after an import or a reset, which write through a connection of their own."""
        self.flush()
        self.database.back_up(urgent=True)

    def close(self) -> None:
        self.flush(_CLOSING_PATIENCE)
        self.database.close()

    def _stored_vegas_total(self, connection: sqlite3.Connection) -> int:
        """Asked for after every move, so it is added up only when results may have changed."""
        state = connection, connection.execute("PRAGMA data_version").fetchone()
        if state != self._vegas_total_of:
            self._vegas_total, self._vegas_total_of = attempts.vegas_total(connection), state
        return self._vegas_total

    def _replace(self, before: Slot | None, game: Game) -> None:
        if before and before.game.in_progress:
            self._unsaved.results[before.game.uid] = before.result(self._result_time())
        game.first_unsaved = 0
        if game.in_progress:
            self._unsaved.results.pop(game.uid, None)
            self._vegas_total_of = None
        if game.grade and game.deal.number:
            self._unsaved.dealt[game.rules, game.deal.number] += 1

    def _settle(self, slot: Slot) -> Win:
        result = slot.result(self._result_time())
        bests = self.database.read(lambda db: new_bests(db, result.attempt, self.unsaved_attempts()))
        self._unsaved.results[slot.game.uid] = result
        slot.game.settled = slot.game.winnable = True
        return Win(bests)

    def _result_time(self) -> int:
        """Rises even if the system clock falls, so that results keep their order."""
        self._last_result_ms = max(time.time_ns() // 1_000_000, self._last_result_ms + 1)
        return self._last_result_ms

    def _write(self, connection: sqlite3.Connection) -> None:
        for result in self._unsaved.results.values():
            attempts.add(connection, result)
        for slot in self._unsaved.slots.values():
            slots.write(connection, slot, time.time_ns() // 1_000_000)
        for (rules, number), times in self._unsaved.dealt.items():
            attempts.count_dealt(connection, rules, number, times)
        for uid, winnable in self._unsaved.verdicts.items():
            attempts.set_winnable(connection, uid, winnable)

    def _save_everything_again(self) -> None:
        """After a recovery, the games in memory are newer than the stored ones."""
        self._unsaved.slots = self._known | self._unsaved.slots
        for slot in self._unsaved.slots.values():
            slot.game.first_unsaved = 0
