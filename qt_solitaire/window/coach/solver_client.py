"""The window's client for background searches: one request at a time, answered on the main thread."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from qt_solitaire.play.game import Game
from qt_solitaire.rules.position import Position
from qt_solitaire.window.session import Change, Session

if TYPE_CHECKING:
    from qt_solitaire.coach.background_searches import BackgroundSearches
    from qt_solitaire.coach.bisection import Boundary

_PROGRESS_MS = 100


class SolverClient(QObject):
    """Any change to the game cancels the request, so a stale answer is never acted on."""

    learned = Signal()
    progressed = Signal(int)
    """In per cent."""
    ended = Signal()
    """The request was answered or cancelled."""
    _woken = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._searches: BackgroundSearches | None = None
        self._then: Callable[[], None] | None = None
        self._timer = QTimer(self, interval=_PROGRESS_MS)
        self._timer.timeout.connect(lambda: self.progressed.emit(round(100 * self.searches.progress)))
        self._woken.connect(self._wake, Qt.ConnectionType.QueuedConnection)

    @property
    def searches(self) -> "BackgroundSearches":
        if self._searches is None:
            from qt_solitaire.coach.background_searches import BackgroundSearches

            self._searches = BackgroundSearches(self._woken.emit)
        return self._searches

    @property
    def waiting(self) -> bool:
        return self._then is not None

    def will_call(self, *answers: Callable[[], None]) -> bool:
        """Whether the pending request has one of these as its callback."""
        return self._then in answers

    def ask(self, position: Position, then: Callable[[], None], seconds: float = 10.0) -> None:
        self.drop()
        self.searches.ask(position, seconds)
        self._await(then)

    def bisect(self, game: Game, then: Callable[["Boundary"], None]) -> None:
        def bisected() -> None:
            if boundary := self.searches.boundary:
                then(boundary)

        self.drop()
        self.searches.bisect(game.history)
        self._await(bisected)

    def advise(self, game: Game, then: Callable[[], None], alternatives: bool = False) -> None:
        self.drop()
        self.searches.advise(game.history, alternatives)
        self._await(then)

    def review(self, game: Game, then: Callable[[], None]) -> None:
        """Reviews all of the game's moves, wherever its cursor is."""
        self.drop()
        self.searches.review(game.positions, game.moves)
        self._await(then)

    def drop(self) -> None:
        if self._searches:
            self._searches.cancel()
        self._end()

    def close(self) -> None:
        if self._searches:
            self._searches.close()
        self._end()

    def _await(self, then: Callable[[], None]) -> None:
        self._then = then
        self._timer.start()
        self._wake()

    def _end(self) -> None:
        self._timer.stop()
        if self._then:
            self._then = None
            self.ended.emit()

    def _wake(self) -> None:
        then = self._then
        if then and not self.searches.busy:
            self._end()
            then()
        self.learned.emit()

    def follow(self, change: Change) -> None:
        self.drop()
        if self._searches and change is Change.DEALT:
            self._searches.forget()
