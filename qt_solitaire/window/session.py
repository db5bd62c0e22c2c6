"""Every change to the game goes through the session: it is applied, stored and only then shown.

A side game takes the moves instead while it is on the table. The player's own game is held meanwhile.
"""

from dataclasses import replace
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from qt_solitaire.i18n import tr
from qt_solitaire.play.game import Game
from qt_solitaire.rules.engine import IllegalMoveError
from qt_solitaire.rules.moves import Move
from qt_solitaire.store.database.games import Place
from qt_solitaire.store.settings import Settings
from qt_solitaire.store.store import Store
from qt_solitaire.window.habits import auto_plays

if TYPE_CHECKING:
    from qt_solitaire.window.side.game import SideGame

_TICKS_BETWEEN_SAVES = 3
_RETRY_MS = 1000


class Change(Enum):
    DEALT = auto()
    RESUMED = auto()
    MOVED = auto()
    UNDONE = auto()
    REDONE = auto()
    JUMPED = auto()


class Session(QObject):
    changed = Signal(object)
    won = Signal(object)
    """The store's Win, or None if this game has been counted before."""
    side_changed = Signal(object)
    """As `changed`, for a side game."""
    exercised = Signal()
    """An exercise has been solved, and that is stored."""
    refused = Signal(str)
    noticed = Signal(str)
    notice_withdrawn = Signal(str)
    displaced = Signal(object)
    """Carries an unfinished Game that another has replaced, and that the player can go back to."""
    storage_reported = Signal()
    """What is saved, and where, may have changed."""
    ticked = Signal()
    held = Signal()
    """`paused`, `replay` or `side` changed."""
    settings_changed = Signal(object)
    """Carries the settings as they were before."""

    def __init__(self, store: Store, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self.store = store
        self.game = game
        self.previous: Game | None = None
        """The last game that was won or given up."""
        self.paused = False
        self.replay: Game | None = None
        """What the table shows instead of the game, if anything."""
        self.side: SideGame | None = None
        """What takes the player's moves in `replay`, if anything."""
        self._active = self._finishing = False
        self._ticks = 0
        self._ticker = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self._tick)
        self.retry_timer = QTimer(self, singleShot=True, interval=_RETRY_MS)
        """Runs only while changes wait to be saved."""
        self.retry_timer.timeout.connect(self._retry)
        store.on_waiting = self._retry_later

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def watching(self) -> bool:
        return self.replay is not None

    @property
    def shown(self) -> Game:
        return self.replay or self.game

    @property
    def in_play(self) -> Game:
        """The game that moves, undo and redo act on."""
        return self.side.game if self.side else self.game

    @property
    def blocked(self) -> bool:
        """Whether the player's own game is held."""
        return self.paused or self.watching

    @property
    def takes_moves(self) -> bool:
        return self.side.is_open if self.side else not self.blocked

    @property
    def auto_plays(self) -> bool:
        return auto_plays(self.settings, self.in_play.rules) and (not self.side or self.side.auto_plays)

    @property
    def start(self) -> int:
        """Where a restart leads, and undo ends: after the cards that auto-play sent up at the deal."""
        if self.side:
            return self.side.start
        return self.game.opening_length if self.auto_plays and self.game.deal.number else 0

    @property
    def can_undo(self) -> bool:
        """A restart can be taken back even in play without undo, since it may be a slip."""
        game = self.in_play
        return game.jumped_from is not None or (self._allows_undo and game.cursor > self.start)

    @property
    def can_redo(self) -> bool:
        return self.in_play.can_redo and self._allows_undo

    @property
    def _allows_undo(self) -> bool:
        """Playing without undo is a promise about results, and a side game has none."""
        return self.settings.allow_undo or self.side is not None

    @property
    def _stands_still(self) -> bool:
        return self.blocked and not self.side

    def set_settings(self, settings: Settings) -> None:
        before = self.settings
        if settings != before:
            self.store.save_settings(settings)
            self.settings_changed.emit(before)
            self.report_storage()

    def change_settings(self, **changes: Any) -> None:
        self.set_settings(replace(self.settings, **changes))

    def begin(self, game: Game, change: Change) -> None:
        """Puts a game on the table. Any game in the same place is replaced, and sent to `displaced`."""
        old = self.game
        old.clock.set_running(False)
        if old.uid == game.uid:
            game = old
        else:
            self.store.save(old)
            if old.started and (old.settled or Place.of(old) == Place.of(game)):
                self.previous = old
            # Dealing the same cards again does not clear help that was taken before the first move.
            game.assisted |= old.assisted and not old.started and old.deal == game.deal
        self._put_on_table(game, change)

    def _put_on_table(self, game: Game, change: Change) -> None:
        self.game = game
        if self.blocked:
            self.paused, self.replay, self.side = False, None, None
            self.held.emit()
        self._commit(change)

    def follow_name(self) -> None:
        """Takes the game up again if it has been renamed."""
        rules = self.game.rules
        if self.store.catalogue.known_as(rules) not in (None, rules):
            self.store.save(self.game)
            self._put_on_table(self.store.resume(*Place.of(self.game)) or self.game, Change.RESUMED)

    def play(self, move: Move, joined: bool = False) -> bool:
        if not self.takes_moves or not (admitted := self.side.admit(move) if self.side else move):
            return False
        try:
            self.in_play.play(admitted, joined)
        except IllegalMoveError as error:
            self.refused.emit(str(error))
            return False
        self._commit(Change.MOVED)
        return True

    def undo(self) -> None:
        """Takes back a move together with the auto-play that followed it."""
        game = self.in_play
        if self.can_undo and not self._stands_still:
            was_jump = game.jumped_from is not None
            game.undo()
            while not was_jump and self.can_undo and self._auto_play_is_next():
                game.undo()
            self._commit(Change.UNDONE)

    def redo(self) -> None:
        if self.can_redo and not self._stands_still:
            self.in_play.redo()
            while self._auto_play_is_next():
                self.in_play.redo()
            self._commit(Change.REDONE)

    def _auto_play_is_next(self) -> bool:
        game = self.in_play
        return self.auto_plays and game.can_redo and game.is_automatic(game.cursor)

    def jump_back(self, cursor: int) -> None:
        cursor = max(cursor, self.start)
        if cursor >= self.in_play.cursor or self._stands_still:
            return
        if self._allows_undo or cursor == self.start:
            self.in_play.jump_back(cursor)
            self._commit(Change.JUMPED)
        else:
            self.refused.emit(tr("Undo is switched off in Settings"))

    def follow(self, moves: tuple[Move, ...]) -> None:
        """Continues from a replay's position, which is either earlier in this game or further along it."""
        if len(moves) < self.game.cursor:
            self.jump_back(len(moves))
        elif len(moves) > self.game.cursor:
            self.game.play_shown(moves[self.game.cursor :])
            self._commit(Change.RESUMED)

    def mark_assisted(self) -> None:
        if not self.game.assisted:
            self.game.mark_assisted()
            self.save()

    def hold(self, paused: bool = False, replay: Game | None = None, side: "SideGame | None" = None) -> None:
        if (paused, replay, side) != (self.paused, self.replay, self.side):
            self.paused, self.replay, self.side = paused, replay, side
            self._run_clock()
            self.save()
            self.held.emit()

    def set_finishing(self, finishing: bool) -> None:
        """The clock stands while the program finishes the game."""
        if finishing != self._finishing:
            self._finishing = finishing
            self._run_clock()

    def set_active(self, active: bool) -> None:
        was_running, self._active = self.game.clock.running, active
        self._run_clock()
        if was_running and not active:
            self.save()

    def save(self) -> None:
        self.store.save(self.game)
        self.report_storage()

    def report_storage(self) -> None:
        for notice in self.store.take_notices():
            self.noticed.emit(notice)
        for notice in self.store.take_withdrawn_notices():
            self.notice_withdrawn.emit(notice)
        if later := self.store.later_game(self.game):
            self._put_on_table(later, Change.RESUMED)
        if displaced := self.store.take_displaced():
            self.displaced.emit(displaced)
        self.storage_reported.emit()

    def _retry_later(self) -> None:
        if not self.retry_timer.isActive():
            self.retry_timer.start()

    def _retry(self) -> None:
        self.store.flush()
        self.report_storage()

    def _commit(self, change: Change) -> None:
        if side := self.side:
            self.side_changed.emit(change)
            side.follow(change)
            return
        self._run_clock()
        win = self.store.save(self.game)
        self.changed.emit(change)
        if change in (Change.MOVED, Change.REDONE) and self.game.position.won:
            self.won.emit(win)
        self.report_storage()

    def _run_clock(self) -> None:
        game = self.game
        running = self._active and not (self.blocked or self._finishing) and game.is_timed
        game.clock.set_running(running)
        if not running:
            self._ticker.stop()
        elif not self._ticker.isActive():
            self._ticker.start(1005 - game.clock.elapsed_ms % 1000)

    def _tick(self) -> None:
        self._run_clock()
        self._ticks += 1
        if self._ticks % _TICKS_BETWEEN_SAVES == 0:
            self.save()
        self.ticked.emit()
