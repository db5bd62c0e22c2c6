"""The main window. It opens with the table alone, and its controls follow the first frame."""

import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QMoveEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from qt_solitaire.play.game import Game
from qt_solitaire.store.store import Store
from qt_solitaire.table.view import TableView
from qt_solitaire.window.appearance import Appearance
from qt_solitaire.window.chrome.zoom import strip_heights, zoom_for
from qt_solitaire.window.formatting import window_title
from qt_solitaire.window.session import Session

if TYPE_CHECKING:
    from qt_solitaire.window.controls import Controls

_INPUT = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress)


class MainWindow(QMainWindow):
    started = Signal()
    """The table and all its controls are there."""
    state_changed = Signal()
    zoom_changed = Signal()
    """And with it `strips`."""
    moved = Signal()
    """Its place, size or state is another."""
    closing = Signal()

    def __init__(self, store: Store, game: Game) -> None:
        super().__init__()
        self.setMinimumSize(640, 480)
        self.setWindowTitle(window_title(game))
        self.zoom = 1.0
        self.strips = strip_heights(self, self.zoom)
        self._controls: Controls | None = None
        self._may_ask = True
        self.appearance = Appearance(store.folders.drawn_cards)
        self.session = Session(store, game, self)
        self.view = TableView(game.position, self.appearance.of(store.settings))
        self.view.foot_height = lambda: self.strips.foot
        self._centre = centre = QWidget()
        self.setCentralWidget(centre)
        centre.setPalette(QPalette(self.view.table.look.palette.panel))
        centre.setAutoFillBackground(True)
        self.column = QVBoxLayout(centre)
        self.column.setSpacing(0)
        self.column.addWidget(self.view, 1)
        self._keep_room()
        self.view.setFocus()
        self.view.first_painted.connect(self._finish_starting)
        for widget in (self.view, self.view.viewport()):
            widget.installEventFilter(self)

    @property
    def controls(self) -> "Controls":
        return self._controls or self._build_controls()

    def set_fullscreen(self, on: bool) -> None:
        full = Qt.WindowState.WindowFullScreen
        self.setWindowState(self.windowState() | full if on else self.windowState() & ~full)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A key or click that comes before the controls must not be lost."""
        if event.type() in _INPUT:
            self._build_controls()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.controls.take_key(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._follow_size()
        if event.type() == QEvent.Type.WindowStateChange:
            self._keep_room()
            self.state_changed.emit()
            self.moved.emit()
        if event.type() in (QEvent.Type.WindowStateChange, QEvent.Type.ActivationChange):
            self._follow_activation()
        super().changeEvent(event)

    def moveEvent(self, event: QMoveEvent) -> None:
        self.moved.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.moved.emit()
        self._follow_size()

    def quit_now(self) -> None:
        """Closes without asking, whatever is not saved."""
        self._may_ask = False
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._may_ask and self._controls and not self._controls.safekeeping.may_quit():
            event.ignore()
        else:
            self.closing.emit()

    def _follow_activation(self) -> None:
        if self._controls:  # It may save, and only they can tell of trouble with that.
            self.session.set_active(self.isActiveWindow() and not self.isMinimized())

    def _follow_size(self) -> None:
        zoom = zoom_for(self.size())
        strips = strip_heights(self, zoom)
        if (zoom, strips) != (self.zoom, self.strips):
            self.zoom, self.strips = zoom, strips
            self._keep_room()
            self.zoom_changed.emit()

    def _keep_room(self) -> None:
        """For the strips to come, so that no card moves when they do."""
        if not self._controls:
            menus = 0 if self.isFullScreen() or sys.platform == "darwin" else self.strips.menus
            self.column.setContentsMargins(0, menus + self.strips.bar, 0, self.strips.foot)

    def _build_controls(self) -> "Controls":
        from qt_solitaire.window.controls import Controls

        for widget in (self.view, self.view.viewport()):
            widget.removeEventFilter(self)
        # A half-built window must not be laid out: the table would change its size and back.
        layouts = [layout for layout in (self.layout(), self.column) if layout]
        for layout in layouts:
            layout.setEnabled(False)
        self._centre.setPalette(QPalette())
        self.column.setContentsMargins(0, 0, 0, 0)
        self._controls = Controls(self)
        for layout in layouts:
            layout.setEnabled(True)
        for layout in layouts:
            layout.activate()
        self._follow_activation()
        return self._controls

    def _finish_starting(self) -> None:
        def finish() -> None:
            controls.finish_starting()
            self.started.emit()

        controls = self.controls
        QTimer.singleShot(1, self, finish)
