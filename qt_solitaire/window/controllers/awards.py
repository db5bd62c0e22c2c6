"""Presents each achievement as it is earned, on a plaque that keeps clear of the cards in play."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QPoint, QRect, Qt, QTimer

from qt_solitaire.store.results.achievements import Achievement, earned_between
from qt_solitaire.store.results.career import just_solved
from qt_solitaire.store.store import Win
from qt_solitaire.window.chrome.notices import take_down
from qt_solitaire.window.chrome.plaque import SECONDS, Plaque
from qt_solitaire.window.table_window import TableWindow

_FRAME_MS = 16
_WAIT_SECONDS = 0.6
"""For the last card to land."""
_HEIGHTS = (220, 190, 165)
"""At a zoom of 1."""
_MARGIN, _STEP = 8, 24


class Awards(QObject):
    def __init__(self, window: TableWindow) -> None:
        super().__init__(window.session)
        self._window, self._session, self._view = window, window.session, window.view
        self.plaque: Plaque | None = None
        self._waiting: list[Achievement] = []
        self._since, self._for_a_win = 0.0, False
        self._placed_for: object = None
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)

    def follow_win(self, win: Win) -> None:
        """The win's panel names them, and speaks."""
        self._present(earned_between(win.before, win.after), for_a_win=True)

    def follow_exercise(self) -> None:
        store = self._session.store
        if solved := store.database.read(just_solved):
            after = store.career()
            self._present(earned_between(after._replace(solved=after.solved - {solved}), after))

    def _present(self, earned: Iterable[Achievement], for_a_win: bool = False) -> None:
        self._waiting += earned
        if self._waiting and not self._timer.isActive():
            self._since, self._for_a_win = self._view.table.animator.now() + _WAIT_SECONDS, for_a_win
            self._timer.start()

    def _advance(self) -> None:
        table = self._view.table
        age = table.animator.now() - self._since
        if self._for_a_win and not table.position.won:  # The player has moved on.
            self._waiting, age = [], SECONDS
        if age >= SECONDS:
            if self.plaque:
                take_down(self.plaque, self._view)
            self.plaque, self._since = None, table.animator.now()
            if not self._waiting:
                self._timer.stop()
        elif age >= 0:
            plaque = self.plaque or self._next_plaque()
            self._place(plaque)
            if table.skin.pace:
                plaque.age = age
                plaque.update()
            plaque.show()

    def _next_plaque(self) -> Plaque:
        self.plaque = plaque = Plaque(self._waiting.pop(0), self._view.table.skin.palette, self._window)
        self._placed_for = None
        if not self._for_a_win:
            self._view.announce(f"{plaque.accessibleName()}. {plaque.accessibleDescription()}")
        return plaque

    def _place(self, plaque: Plaque) -> None:
        """On free felt while no card can be moved, and otherwise over the end of the bar."""
        session, board = self._session, self._view.table.board
        table = QRect(self._view.mapTo(self._window, QPoint()), self._view.size())
        is_at_rest = not session.paused and (board.position.won or not session.takes_moves)
        if self._placed_for == (board, table, is_at_rest):
            return
        self._placed_for, plaque.is_compact = (board, table, is_at_rest), False
        if is_at_rest and (free := self._free_felt(plaque)):
            plaque.setGeometry(free.translated(table.topLeft()))
        else:
            plaque.is_compact = True
            plaque.resize(plaque.size_for(table.top()))
            plaque.move(table.right() - plaque.width(), 0)

    def _free_felt(self, plaque: Plaque) -> QRect | None:
        """The largest place that covers no pile, as near to the middle as may be. A won table is all free."""
        board, felt = self._view.table.board, self._view.rect()
        piles = [] if board.position.won else board.piles
        taken = [
            board.pile_area(pile).toRect().adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN) for pile in piles
        ]
        across, down = (
            range(-(side // 2 // _STEP), side // 2 // _STEP + 1) for side in (felt.width(), felt.height())
        )
        shifts = sorted((QPoint(x, y) * _STEP for x in across for y in down), key=QPoint.manhattanLength)
        for height in _HEIGHTS:
            middle = QRect(QPoint(), plaque.size_for(round(height * self._window.zoom)))
            middle.moveCenter(felt.center())
            for place in map(middle.translated, shifts):
                if felt.contains(place) and not any(map(place.intersects, taken)):
                    return place
        return None
