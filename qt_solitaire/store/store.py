"""The single interface to all that is saved: settings, games and results."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from qt_solitaire.play.game import Game
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.description import VEGAS, Rules
from qt_solitaire.store.connection import Connection
from qt_solitaire.store.database import games
from qt_solitaire.store.database.changes import Changes
from qt_solitaire.store.database.database import Database
from qt_solitaire.store.database.games import Place, SavedGame
from qt_solitaire.store.errors import DamagedError
from qt_solitaire.store.folders import folders
from qt_solitaire.store.notices import StorageNotices
from qt_solitaire.store.own_games import OwnGames
from qt_solitaire.store.results import attempts, findings
from qt_solitaire.store.results.attempts import Attempt, Dealt, Result
from qt_solitaire.store.results.bests import BestRun, Standing, best_run, standing, top_ten
from qt_solitaire.store.results.career import Career, stored_career
from qt_solitaire.store.results.findings import Findings
from qt_solitaire.store.settings import Settings
from qt_solitaire.store.settings.settings_file import SettingsFile

if TYPE_CHECKING:
    from qt_solitaire.store.exercise_book import ExerciseBook
    from qt_solitaire.store.found_deals import FoundDeals


class Win(NamedTuple):
    standing: Standing
    before: Career
    after: Career


class Store:
    """Not thread-safe. A storage error never raises here: it becomes a notice, and changes are rescued."""

    def __init__(self, catalogue: Catalogue, data_dir: Path | None) -> None:
        self.folders = folders(data_dir)
        self.on_waiting: Callable[[], None] = lambda: None
        """Called whenever changes are left unsaved. It must arrange for another call of `flush`."""
        self._notices = StorageNotices()
        self.on_table: str | None = None
        """The uid of the game that this launch saved last."""
        self._last_saved: SavedGame | None = None
        self._vegas_total = 0
        self._vegas_total_of: object = None
        self._settings_file = SettingsFile(self.folders, self._notices)
        self.own_games = OwnGames(catalogue, self.folders, self._notices)
        self.catalogue = self.own_games.catalogue
        self.database = Database(self.catalogue, self.folders, self._notices)

    @cached_property
    def found_deals(self) -> "FoundDeals":
        from qt_solitaire.store.found_deals import FoundDeals

        return FoundDeals(self.folders.found_deals)

    @cached_property
    def exercises(self) -> "ExerciseBook":
        from qt_solitaire.store.exercise_book import ExerciseBook

        return ExerciseBook(self.database, self._add)

    @property
    def settings(self) -> Settings:
        return self._settings_file.settings

    @property
    def edited_settings(self) -> set[str]:
        return self._settings_file.edited

    @property
    def waiting(self) -> bool:
        """Whether there are changes that a later `flush` may save."""
        return self._settings_file.waiting or self.own_games.waiting or self.database.waiting

    @property
    def at_risk(self) -> bool:
        """Whether something that was played is in no file at all."""
        unsaved = self.database.unsaved
        played = unsaved.results or any(saved.won or saved.unfinished for saved in unsaved.games.values())
        return bool(played or unsaved.exercises) and not self.database.rescue.file

    def save_settings(self, settings: Settings) -> None:
        self._settings_file.save(settings)
        self._ask_for_retry()

    def take_notices(self) -> list[str]:
        return self._notices.take()

    def take_withdrawn_notices(self) -> list[str]:
        """The notices about failed saving that no longer apply."""
        return self._notices.take_withdrawn()

    def take_displaced(self) -> Game | None:
        """The unfinished game that last lost its place, to another deal or in a merge."""
        uids, self.database.displaced = self.database.displaced, []
        return next(
            filter(None, (self.unfinished(uid) for uid in reversed(uids) if uid != self.on_table)), None
        )

    def current_place(self) -> Place | None:
        """The place of the game that was on the table last."""
        saved = self.database.read(games.current)
        return saved.place if saved else None

    def resume(self, game_id: str, daily: str | None = None) -> Game | None:
        def load(connection: Connection) -> Game | None:
            return next(
                (
                    saved.to_game(self.catalogue)
                    for saved in games.waiting_in(connection, Place(game_id, daily))
                ),
                None,
            )

        return self.database.read(load)

    def unfinished(self, uid: str) -> Game | None:
        """Any game that can be continued: waiting, replaced or given up."""
        saved = self.database.read(lambda db: games.last_version(db, uid))
        with suppress(DamagedError):
            return saved.to_game(self.catalogue) if saved and saved.unfinished else None
        return None

    def under_way(self) -> set[Place]:
        """The places in which an unfinished game waits."""
        return {saved.place for saved in self.database.read(games.all_waiting) if saved.unfinished}

    def save(self, game: Game) -> Win | None:
        """Makes it the current game, replacing the one in its place. Withdraws its loss, if it had one."""
        changes, win, is_new = Changes(), None, game.uid != self.on_table
        self.own_games.remember(game.rules)
        if is_new and game.uid != games.attempt_uid(game.uid):
            # A branch is no second attempt. It changes places with the line that it was split from.
            changes.removed[game.uid] = self.database.file.next_revision(game.revision)
            game.uid, game.revision = games.attempt_uid(game.uid), changes.removed[game.uid]
        last = self._last_saved if self.on_table else self.database.read(games.current)
        if not game.settled and (
            is_new or game.position.won or not last or last.head_start != game.head_start
        ):
            game.settled = not self._counts(game)
        saved, wins = SavedGame.of(game), game.in_progress and game.position.won
        self.on_table = game.uid
        if last and last.is_same_state(saved) and last.revision == game.revision:
            self._last_saved = last
            return None
        if is_new:
            self._make_room(game, changes)
        saved = saved._replace(revision=self.database.file.next_revision(game.revision))
        if wins:
            game.settled = game.winnable = True
            saved = saved._replace(settled=True, winnable=True)
            result = self._end(saved, changes)
            career = self.career()
            win = Win(
                self.database.read(lambda db: standing(db, result.attempt)),
                career,
                career.after(result.attempt),
            )
        changes.games[game.uid] = self._last_saved = saved
        game.revision = saved.revision
        if is_new or wins:
            self._vegas_total_of = None
        self._add(changes)
        return win

    def later_game(self, game: Game) -> Game | None:
        """The game that a merge has put in the place of the one on the table."""
        if game.uid != self.on_table or self.database.unsaved:
            return None
        for saved in self.database.read(lambda db: games.waiting_in(db, Place.of(game))):
            if (saved.uid, saved.revision) != (game.uid, game.revision):
                return self.resume(*saved.place)
        return None

    def vegas_balance(self, game: Game | None) -> int:
        in_play = game.position.score if game and game.rules.scoring == VEGAS and not game.settled else 0
        return self.database.read(self._stored_vegas_total) + in_play

    def dealt(self, rules: Rules) -> dict[int, int]:
        """How often each graded deal has been dealt."""
        return self.database.read(lambda db: attempts.dealt(db, rules))

    def daily_wins(self) -> dict[date, set[str]]:
        """The games whose daily deal is won, for each day that has one."""
        return self.database.read(attempts.daily_wins)

    def career(self) -> Career:
        return self.database.read(stored_career)

    def top_ten(self, rules: Rules) -> list[Attempt]:
        return self.database.read(lambda db: top_ten(db, rules.game, rules.scoring))

    def best_run(self, game: Game) -> BestRun | None:
        """The best run of boards in that game, leaving out the result of this very board."""
        return self.database.read(lambda db: best_run(db, game.rules.game, game.uid))

    def result_of(self, game: Game) -> Attempt | None:
        result = self.database.read(lambda db: attempts.by_uid(db, game.uid))
        return result.attempt if result else None

    def set_winnable(self, uid: str, winnable: bool) -> None:
        self._amend(uid, winnable=winnable)

    def mark_assisted(self, uid: str) -> None:
        """Marks a game that is not on the table, so that a later win of it counts as assisted."""
        self._amend(uid, assisted=True)

    def delete(self, uid: str) -> None:
        """Deletes an exercise, or a result or an unfinished game with its record and findings."""
        self._vegas_total_of = None
        self._add(Changes(removed={uid: self.database.file.next_revision()}))

    def findings(self, uid: str) -> Findings | None:
        return self.database.read(lambda db: findings.load(db, uid))

    def save_findings(self, uid: str, found: Findings) -> None:
        """Stores the review of an attempt, ended or in progress, in place of any earlier one."""
        self._add(Changes(findings={uid: (found, self.database.file.next_revision())}))

    def flush(self, insist: bool = False) -> None:
        """Tries to write the unsaved changes. `insist`, for a last try, waits for locks and for the disk."""
        self._settings_file.flush(insist)
        self.own_games.flush()
        self.database.flush(insist)
        self._ask_for_retry()

    def back_up(self) -> None:
        """Returns at once; the copy is made on another thread."""
        self.database.back_up()

    def results_rewritten(self) -> None:
        """To be called after an import or a reset, which write through a connection of their own."""
        self._last_saved = None
        self.own_games.read_again()
        self.database.forget_saved()
        self.flush()
        self.database.back_up(urgent=True)

    def close(self) -> None:
        self.on_waiting = lambda: None
        self.database.file.wait()
        self.flush(insist=True)
        if self.on_table and self.database.file.last_commit.revision:
            # With this backup, nothing is lost if another file is copied over the database.
            self.database.back_up(urgent=True)
        self.on_table = None
        self.database.close()

    def _add(self, changes: Changes) -> None:
        self.database.add(changes)
        self._ask_for_retry()

    def _ask_for_retry(self) -> None:
        if self.waiting:
            self.on_waiting()

    def _stored_vegas_total(self, connection: Connection) -> int:
        """The sum of all Vegas results. It is cached, as the window asks for it after every move."""
        state = connection, connection.execute("PRAGMA data_version").fetchone()
        if state != self._vegas_total_of:
            self._vegas_total, self._vegas_total_of = attempts.vegas_total(connection), state
        return self._vegas_total

    def _counts(self, game: Game) -> bool:
        """Whether the game may still get a result."""

        def was_won(connection: Connection) -> bool:
            result = attempts.by_uid(connection, game.uid)
            has_head_start = game.head_start if game.started or game.untouched else game.cursor
            return bool(
                (result and result.attempt.won)
                or (game.daily and attempts.daily_was_won(connection, game.rules.game, game.daily))
                or (
                    has_head_start and attempts.was_won(connection, game.rules.game, attempts.pack(game.deal))
                )
            )

        is_early = not game.started and game.daily and game.daily > date.today().isoformat()
        return not is_early and not self.database.read(was_won)

    def _make_room(self, game: Game, changes: Changes) -> None:
        """Replaces the game that waits in its place, and clears away daily deals that have their win."""
        in_the_way = """NOT replaced AND uid != ? AND (game = ? AND daily IS ?
            OR daily IS NOT NULL AND won AND uid IN (SELECT uid FROM attempts))"""
        for old in self.database.read(lambda db: games.select(db, in_the_way, game.uid, *Place.of(game))):
            old = old._replace(
                replaced=True, follows=old.revision, revision=self.database.file.next_revision(old.revision)
            )
            changes.games[old.uid] = old
            self.database.displaced.append(old.uid)
            if old.started and not old.settled and not old.daily:
                self._end(old, changes)
        if game.grade and game.deal.number and not game.revision:
            dealt = Dealt(game.rules.game, game.rules.scoring, game.deal.number)
            changes.dealt[dealt] = self.dealt(game.rules).get(dealt.deal, 0) + 1

    def _end(self, saved: SavedGame, changes: Changes) -> Result:
        now_ms = time.time_ns() // 1_000_000
        last_ms = max(
            [
                self.database.read(attempts.last_order),
                *(each.attempt.order_ms for each in changes.results.values()),
            ]
        )
        result = changes.results[saved.uid] = saved.result(now_ms, order_ms=max(now_ms, last_ms + 1))
        return result

    def _amend(self, uid: str, **facts: Any) -> None:
        """Updates fields of a stored game and its loss. The revision stays, as the moves are the same."""
        changes = Changes()
        if (saved := self.database.read(lambda db: games.by_uid(db, uid))) and not saved.settled:
            changes.games[uid] = saved._replace(follows=saved.revision, **facts)
        if (result := self.database.read(lambda db: attempts.by_uid(db, uid))) and not result.attempt.won:
            changes.results[uid] = result._replace(attempt=result.attempt._replace(**facts))
        self._add(changes)
