"""The window with only the table in it. `MainWindow` adds the menus, the bar and the notices."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QMoveEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from qt_solitaire.play.game import Game
from qt_solitaire.store.store import Store
from qt_solitaire.table.view import TableView
from qt_solitaire.window.appearance import Appearance
from qt_solitaire.window.chrome.zoom import strip_heights, zoom_for
from qt_solitaire.window.formatting import window_title
from qt_solitaire.window.session import Session


class TableWindow(QMainWindow):
    state_changed = Signal()
    """It has been maximised, minimised or made full screen, or the reverse."""
    zoom_changed = Signal()
    """`zoom` and `strips` have changed."""
    moved = Signal()
    """Its place, size or state has changed."""
    closing = Signal()

    def __init__(self, store: Store, game: Game) -> None:
        super().__init__()
        self.setMinimumSize(640, 480)
        self.setWindowTitle(window_title(game))
        self.zoom = 1.0
        self.strips = strip_heights(self, self.zoom)
        self.may_ask_before_closing = True
        self.reopens = False
        """Whether the program is to start again once it has ended."""
        self.appearance = Appearance(store.folders.drawn_cards)
        self.session = Session(store, game, self)
        self.view = TableView(game.position, self.appearance.of(store.settings))
        self.view.foot_height = lambda: self.strips.foot
        self.centre = QWidget()
        self.setCentralWidget(self.centre)
        self.column = QVBoxLayout(self.centre)
        self.column.setSpacing(0)
        self.column.addWidget(self.view, 1)
        self.view.setFocus()

    def set_fullscreen(self, on: bool) -> None:
        full = Qt.WindowState.WindowFullScreen
        self.setWindowState(self.windowState() | full if on else self.windowState() & ~full)

    def quit_now(self) -> None:
        """Closes without asking, even if something is not saved."""
        self.may_ask_before_closing = False
        self.close()

    def reopen(self) -> None:
        self.reopens = self.close()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._follow_size()
        if event.type() == QEvent.Type.WindowStateChange:
            self.state_changed.emit()
            self.moved.emit()
        super().changeEvent(event)

    def moveEvent(self, event: QMoveEvent) -> None:
        self.moved.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.moved.emit()
        self._follow_size()

    def _follow_size(self) -> None:
        zoom = zoom_for(self.size())
        strips = strip_heights(self, zoom)
        if (zoom, strips) != (self.zoom, self.strips):
            self.zoom, self.strips = zoom, strips
            self.zoom_changed.emit()
