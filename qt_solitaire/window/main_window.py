"""The main window. It opens with the table alone. Then come the bars, and then what they command."""

import sys
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QMouseEvent, QPalette

from qt_solitaire.play.game import Game
from qt_solitaire.store.store import Store
from qt_solitaire.window.table_window import TableWindow

if TYPE_CHECKING:
    from qt_solitaire.window.bars import Bars
    from qt_solitaire.window.wiring import Wiring

_INPUT = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress)
_SIDE_BUTTONS = {Qt.MouseButton.BackButton: "undo", Qt.MouseButton.ForwardButton: "redo"}


class MainWindow(TableWindow):
    started = Signal()
    """The table and all its controls have been built."""

    def __init__(self, store: Store, game: Game) -> None:
        self._wiring: Wiring | None = None
        super().__init__(store, game)
        self.centre.setPalette(QPalette(self.view.table.skin.palette.panel))
        self.centre.setAutoFillBackground(True)
        self._keep_room()
        self.setAcceptDrops(True)
        self.view.setAcceptDrops(False)  # Or the scene would get the drops.
        self.state_changed.connect(self._keep_room)
        self.zoom_changed.connect(self._keep_room)
        self.view.first_painted.connect(self._finish_starting)
        for widget in (self.view, self.view.viewport()):
            widget.installEventFilter(self)

    @property
    def wiring(self) -> "Wiring":
        return self._wiring or self._build_wiring()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Builds the controls at once if a key or click comes before them, so that it is not lost."""
        if event.type() in _INPUT:
            self._build_wiring()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.wiring.handlers.take_key(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() in _SIDE_BUTTONS:
            self.wiring.commands[_SIDE_BUTTONS[event.button()]].trigger()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        # Never as a move, after which the source would delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(any(url.isLocalFile() for url in data.urls()) if data.hasUrls() else data.hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.wiring.exchange.take_data(event.mimeData())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.WindowStateChange, QEvent.Type.ActivationChange):
            self._follow_activation()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.may_ask_before_closing and self._wiring and not self._wiring.safekeeping.may_quit():
            event.ignore()
        else:
            self.closing.emit()

    def _follow_activation(self) -> None:
        if self._wiring:  # Pausing the clock saves, and a failure to save needs the notices.
            self.session.set_active(self.isActiveWindow() and not self.isMinimized())

    def _keep_room(self) -> None:
        """Leaves space for the menus, the bar and the notices, so that no card moves when they appear."""
        if "_bars" not in vars(self):
            menus = 0 if self.isFullScreen() or sys.platform == "darwin" else self.strips.menus
            self.column.setContentsMargins(0, menus + self.strips.bar, 0, self.strips.foot)

    @cached_property
    def _bars(self) -> "Bars":
        from qt_solitaire.window.bars import Bars

        # Suspend layout while the controls are added, or the table would be resized twice.
        layouts = [layout for layout in (self.layout(), self.column) if layout]
        for layout in layouts:
            layout.setEnabled(False)
        self.column.setContentsMargins(0, 0, 0, 0)
        bars = Bars(self)
        for layout in layouts:
            layout.setEnabled(True)
        for layout in layouts:
            layout.activate()
        return bars

    def _build_wiring(self) -> "Wiring":
        from qt_solitaire.window.wiring import Wiring

        for widget in (self.view, self.view.viewport()):
            widget.removeEventFilter(self)
        self.centre.setPalette(QPalette())
        self._wiring = Wiring(self, self._bars)
        self._follow_activation()
        return self._wiring

    def _finish_starting(self) -> None:
        def finish() -> None:
            wiring.finish_starting()
            self.started.emit()

        # Painted at once, since a turn of the event loop could bring a click on a button with no handler.
        self._bars.bar.repaint()
        wiring = self.wiring
        QTimer.singleShot(1, self, finish)
