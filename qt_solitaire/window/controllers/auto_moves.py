"""Plays moves by itself, one at a time through the session: the finish, and auto-play."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QDialog

from qt_solitaire.i18n import tr
from qt_solitaire.play.safe_cards import safe_move
from qt_solitaire.rules.cards import Card
from qt_solitaire.rules.moves import Move
from qt_solitaire.table.view import TableView
from qt_solitaire.window.session import Change, Session

_FINISH_MS, _SAFE_MS, _QUICKEST_MS = 75, 220, 5


def _is_in_a_dialog() -> bool:
    asking = QApplication.activeModalWidget() or QApplication.activePopupWidget()
    return bool(asking) or isinstance(QApplication.activeWindow(), QDialog)


class AutoMoves(QObject):
    stopped = Signal()
    """The finish ended short of the win, because a card was picked up."""

    def __init__(self, session: Session, view: TableView) -> None:
        super().__init__(session)
        self.finishing = False
        self._session, self._view = session, view
        self._next: Callable[[], Move | None] | None = None
        self._playing = False
        self._kept_down: set[Card] = set()
        """Cards that the player took back from a foundation. They are not sent up automatically again."""
        self._on_foundations = self._foundation_cards()
        self._game = session.in_play
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)

    @property
    def running(self) -> bool:
        return self._next is not None

    def finish(self) -> None:
        from qt_solitaire.play.auto_complete import finishing_moves

        self._view.pointer.cancel()
        moves = finishing_moves(self._session.in_play.position)
        if moves:
            self.finish_with(moves)
            self._step()
        elif any(self._session.in_play.position.hidden):
            self._session.refused.emit(tr("Turn up all the face-down cards first"))
        else:
            self._session.refused.emit(tr("It is too early to finish: there are still choices to make"))

    def finish_with(self, moves: list[Move]) -> None:
        remaining = iter(moves)
        self._run(lambda: next(remaining, None), _FINISH_MS)
        self.finishing = True
        self._session.set_finishing(True)

    def send_safe_cards(self) -> None:
        self._view.pointer.cancel()
        if safe_move(self._session.in_play.position):
            self._run(lambda: safe_move(self._session.in_play.position), 2 * _FINISH_MS)
            self._step()
        else:
            self._session.refused.emit(tr("Auto-play has no card to move"))

    def stop(self) -> None:
        self._timer.stop()
        self._next, self.finishing = None, False
        self._session.set_finishing(False)

    def hold(self) -> None:
        """Stops, and starts afresh if another game has come to the table."""
        self.stop()
        if self._game is not self._session.in_play:
            self.follow(Change.RESUMED)

    def _run(self, next_move: Callable[[], Move | None], interval_ms: int) -> None:
        self._next = next_move
        self._timer.start(max(_QUICKEST_MS, round(interval_ms * self._view.table.skin.pace)))

    def _step(self) -> None:
        if _is_in_a_dialog():
            return
        if self._view.pointer.pressed and not self._view.selection.held:
            return  # A move now would swallow the click that is under way.
        move = self._next() if self._next and not self._view.selection.held else None
        if move:
            self._playing = True
            try:
                if self._session.play(move) and not self._session.in_play.position.won:
                    return
            finally:
                self._playing = False
        interrupted = self.finishing and not self._session.in_play.position.won
        self.stop()
        if interrupted:
            self.stopped.emit()

    def follow(self, change: Change) -> None:
        self._game = self._session.in_play
        before, self._on_foundations = self._on_foundations, self._foundation_cards()
        if change is Change.UNDONE:
            self._kept_down -= self._on_foundations
        elif change in (Change.MOVED, Change.REDONE):
            self._kept_down = (self._kept_down | before) - self._on_foundations
        else:
            self._kept_down = set()
        if self._playing:
            return
        self.stop()
        if change is Change.MOVED and self._session.auto_plays:
            self._run(lambda: safe_move(self._session.in_play.position, self._kept_down), _SAFE_MS)

    def _foundation_cards(self) -> set[Card]:
        return set().union(*self._session.in_play.position.foundations)
