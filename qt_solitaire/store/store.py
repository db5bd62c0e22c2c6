"""Everything that lasts from one launch to the next, behind one door."""

import sqlite3
import time
from collections import Counter
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import NamedTuple

from qt_solitaire.i18n import tr
from qt_solitaire.play.game import Game
from qt_solitaire.rules.description import VEGAS, Rules
from qt_solitaire.store import attempts, findings, slots
from qt_solitaire.store.attempts import Attempt, Result
from qt_solitaire.store.bests import Standing, standing, top_ten
from qt_solitaire.store.career import Career, stored_career
from qt_solitaire.store.changes import Changes, Held
from qt_solitaire.store.database import Database
from qt_solitaire.store.files import dated_name, write_record
from qt_solitaire.store.findings import Findings
from qt_solitaire.store.folders import folders
from qt_solitaire.store.notices import StorageNotices
from qt_solitaire.store.settings import Settings
from qt_solitaire.store.settings_file import SettingsFile
from qt_solitaire.store.slots import Slot, SlotKey


class Win(NamedTuple):
    standing: Standing
    before: Career
    after: Career


class Store:
    """For one thread. Bad storage never raises here: it becomes a notice, and the changes wait."""

    def __init__(self, data_dir: Path | None) -> None:
        self.folders = folders(data_dir)
        self.on_waiting: Callable[[], None] = lambda: None
        """Called whenever changes are left waiting. It sees to it that `flush` is called again."""
        self._notices = StorageNotices()
        self._unsaved = Changes()
        self._saved = Changes()
        """What this launch has committed, in case the file loses it."""
        self._held: dict[SlotKey, Held] = {}
        self._head_starts: dict[str, int] = {}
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

    @property
    def waiting(self) -> bool:
        """Whether there are changes that a later `flush` may save."""
        return self._settings_file.waiting or bool(self._unsaved and not self.database.newer)

    def save_settings(self, settings: Settings) -> None:
        self._settings_file.save(settings)
        self._ask_for_retry()

    def take_notices(self) -> list[str]:
        return self._notices.take()

    def take_withdrawn_notices(self) -> list[str]:
        """Those that said that something cannot be saved, once it has been."""
        return self._notices.take_withdrawn()

    def current_slot(self) -> SlotKey | None:
        """That of the game saved last."""
        return next(reversed(self._unsaved.slots), None) or self.database.read(slots.current)

    def current_game(self) -> str | None:
        key = self.current_slot()
        return key.game if key else None

    def resume(self, game_id: str, daily_slot: bool = False) -> Game | None:
        key = SlotKey(game_id, daily_slot)
        if key not in self._unsaved.slots:
            read = Held(self.database.read(lambda db: slots.load(db, key)))
            # The answer may come from a backup, or the read may have found a loss.
            if key not in self._unsaved.slots and read.revision >= self._held.get(key, read).revision:
                self._held[key] = read
        slot = self._held[key].slot
        if slot is None:
            return None
        self._head_starts[slot.game.uid] = slot.head_start
        return slot.game

    def suspended(self, daily_slot: bool = False) -> set[str]:
        """The game ids that have an attempt in progress."""
        keys = self.database.read(slots.in_progress) - set(self._unsaved.slots)
        keys |= {key for key, held in self._unsaved.slots.items() if held.slot and held.slot.game.in_progress}
        return {key.game for key in keys if key.is_daily == daily_slot}

    def save(self, game: Game, daily_slot: bool = False) -> Win | None:
        """Makes it the current game. Saving a replaced attempt again takes back its giving up.

        `daily_slot` puts a new game beside the ordinary one. It stays there in later saves.
        """
        key = self.slot_of(game) or SlotKey(game.rules.game, daily_slot)
        if key not in self._held:
            self.resume(*key)
        held = self._held[key]
        is_new = not held.slot or held.slot.game.uid != game.uid
        if not game.started:
            self._head_starts[game.uid] = game.cursor
        slot = Slot(game, self._head_starts.get(game.uid, 0))
        if slot.head_start and not game.settled and (is_new or game.position.won):
            game.settled = self._won_before(game)
        if is_new:
            self._replace(None if key.is_daily else held.slot, game)
        held.slot = slot
        self._unsaved.put(key, held)
        win = self._settle(slot) if game.in_progress and game.position.won else None
        self.flush()
        return win

    def slot_of(self, game: Game) -> SlotKey | None:
        for key in (SlotKey(game.rules.game, False), SlotKey(game.rules.game, True)):
            if (held := self._held.get(key)) and held.slot and held.slot.game.uid == game.uid:
                return key
        return None

    def later_game(self, game: Game) -> Game | None:
        """The stored game that must take this one's place, if saving has found a later one in its slot."""
        key = self.slot_of(game)
        later = self.resume(*key) if key and self._held[key].outdated else None
        return None if later is game else later  # The file may have become unreadable again.

    def vegas_balance(self, game: Game | None) -> int:
        scores = {each.uid: each.score for each in self.unsaved_attempts() if each.scoring == VEGAS}
        if game and game.rules.scoring == VEGAS and not game.settled:
            scores[game.uid] = game.position.score
        # An attempt may have a stored result as well, and counts once.
        others = self.database.read(lambda db: self._stored_vegas_total(db) - attempts.scores(db, scores))
        return others + sum(scores.values())

    def dealt(self, rules: Rules) -> dict[int, int]:
        """How often each graded deal has been dealt."""
        times = Counter(self.database.read(lambda db: attempts.dealt(db, rules)))
        times.update({number: n for (dealt, number), n in self._unsaved.dealt.items() if dealt == rules})
        return dict(times)

    def daily_wins(self) -> dict[date, set[str]]:
        """The games whose daily deal is won, for each day that has one."""
        return Career([], "", self.database.read(attempts.daily_wins)).after(self.unsaved_attempts()).dailies

    def career(self) -> Career:
        return self.database.read(stored_career).after(self.unsaved_attempts())

    def top_ten(self, rules: Rules) -> list[Attempt]:
        return self.database.read(lambda db: top_ten(db, rules.game, rules.scoring, self.unsaved_attempts()))

    def set_winnable(self, uid: str, winnable: bool) -> None:
        for held in self._held.values():
            if held.slot and held.slot.game.uid == uid:
                held.slot.game.winnable = winnable
        self._unsaved.verdicts[uid] = winnable
        self.flush()

    def findings(self, uid: str) -> Findings | None:
        return self._unsaved.findings.get(uid) or self.database.read(lambda db: findings.load(db, uid))

    def save_findings(self, uid: str, found: Findings) -> None:
        """Of an attempt with a result, or of one in progress. They replace earlier ones."""
        self._unsaved.findings[uid] = found
        self.flush()

    def unsaved_results(self) -> list[Result]:
        return list(self._unsaved.results.values())

    def unsaved_attempts(self) -> list[Attempt]:
        return [result.attempt for result in self.unsaved_results()]

    def flush(self, insist: bool = False) -> None:
        """`insist` is for when there may be no later try: it waits a while for a lock."""
        self._settings_file.flush()
        if insist or not self._unsaved:
            self.database.check()
        written = self.database.write(self._unsaved.write, insist) if self._unsaved else None
        if written is not None:
            if written.results_changed:
                self._vegas_total_of = None
            for key, held in self._unsaved.slots.items():
                if key in written.refused:
                    self._give_way(held)
                else:
                    held.mark_saved(written.revision)
            self._saved.take_over(self._unsaved)
            self._unsaved.dealt.clear()
        self._ask_for_retry()

    def back_up(self) -> None:
        """Returns at once; the copy is made on another thread."""
        self.database.back_up()

    def results_rewritten(self) -> None:
        """To be called after an import or a reset, which write through a connection of their own."""
        self._saved.results, self._saved.findings = {}, {}
        self.flush()
        self.database.back_up(urgent=True)

    def close(self) -> None:
        self.on_waiting = lambda: None
        self.database.wait_for_backup()
        self.flush(insist=True)
        self.database.close()

    def _ask_for_retry(self) -> None:
        if self.waiting:
            self.on_waiting()

    def _stored_vegas_total(self, connection: sqlite3.Connection) -> int:
        """Asked for after every move, so it is added up only when results may have changed."""
        state = connection, connection.execute("PRAGMA data_version").fetchone()
        if state != self._vegas_total_of:
            self._vegas_total, self._vegas_total_of = attempts.vegas_total(connection), state
        return self._vegas_total

    def _won_before(self, game: Game) -> bool:
        game_id, cards = game.rules.game, attempts.pack(game.deal)
        return self.database.read(lambda db: attempts.was_won(db, game_id, cards)) or any(
            result.attempt.won and (result.attempt.game, result.cards) == (game_id, cards)
            for result in self.unsaved_results()
        )

    def _replace(self, before: Slot | None, game: Game) -> None:
        if before and before.game.in_progress:
            self._unsaved.results[before.game.uid] = before.result(time.time_ns() // 1_000_000)
        game.first_unsaved = 0
        if game.in_progress:
            self._unsaved.results.pop(game.uid, None)
            self._saved.results.pop(game.uid, None)
        if game.grade and game.deal.number:
            self._unsaved.dealt[game.rules, game.deal.number] += 1

    def _settle(self, slot: Slot) -> Win:
        result = slot.result(time.time_ns() // 1_000_000)
        stands = self.database.read(lambda db: standing(db, result.attempt, self.unsaved_attempts()))
        career = self.career()
        self._unsaved.results[slot.game.uid] = result
        slot.game.settled = slot.game.winnable = True
        return Win(stands, career, career.after([result.attempt]))

    def _give_way(self, held: Held) -> None:
        """The moves made on the outdated game are kept as a record."""
        text = tr("Your saved games can be read again, and the later game from there is back.")
        if held.slot and held.slot.game.in_progress and held.changed:
            kept = dated_name(self.folders.data / "game.json", "set-aside")
            try:
                write_record(self.folders, kept, held.slot.game.record())
                text += " " + tr("What you played meanwhile is kept as {file}.", file=kept)
            except OSError:
                text += " " + tr("What you played meanwhile could not be kept.")
        self._notices.tell(text, text)
        held.mark_outdated()

    def _save_everything_again(self) -> None:
        self._saved.take_over(self._unsaved)
        self._unsaved.take_over(self._saved)
        # Games that were only read are saved too, and first, so that none becomes the current one.
        self._unsaved.slots = {
            key: self._held[key]
            for key in (*(key for key in self._held if key not in self._unsaved.slots), *self._unsaved.slots)
            if self._held[key].slot and not self._held[key].outdated
        }
        self._ask_for_retry()
