"""The table as a widget: it sizes the scene and passes input on."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.rules.position import Position
from qt_solitaire.table.accessibility.accessible import expose, exposed
from qt_solitaire.table.scene import TableScene
from qt_solitaire.table.skin import Skin

if TYPE_CHECKING:
    from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent, QWheelEvent

    from qt_solitaire.table.controls import Controls
    from qt_solitaire.table.input.keyboard import Keyboard
    from qt_solitaire.table.input.pointer import Pointer
    from qt_solitaire.table.input.selection import Selection
    from qt_solitaire.table.marks.hint_marks import HintMarks
    from qt_solitaire.table.marks.related_marks import RelatedMarks

_COMMAND_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


# These two stand in for overrides on the view, which would call into Python for every frame of a drag.
class _FirstPaint(QObject):
    def __init__(self, viewport: QWidget, before: Callable[[], None]) -> None:
        super().__init__(viewport)
        self._before = before
        viewport.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            self._before()
        return False


class _PixelRatioWatch(QWidget):
    def __init__(self, parent: QWidget, changed: Callable[[], None]) -> None:
        super().__init__(parent)
        self._changed = changed
        self.hide()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._changed()
        return super().event(event)


class TableView(QGraphicsView):
    first_painted = Signal()
    """The first frame is on the screen."""

    def __init__(self, position: Position, skin: Skin, parent: QWidget | None = None) -> None:
        self._ready = False
        self._painted = False
        self.foot_height: Callable[[], int] = lambda: 0
        """Of what always lies below the table. Anything more there is a strip that comes and goes."""
        super().__init__(parent)
        # Made here: to wrap one made by Qt, PySide would first set up every widget class.
        self.setViewport(QWidget())
        self.table = TableScene(position, skin, self)
        expose(self)
        self.setScene(self.table)
        self.setAccessibleName(tr("Card table"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        # Not for the first frame, which is quicker painted straight to the window, nor before the bar shows.
        cached = QGraphicsView.CacheModeFlag.CacheBackground
        self.first_painted.connect(lambda: QTimer.singleShot(0, self, lambda: self.setCacheMode(cached)))
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.BoundingRectViewportUpdate)
        self.setInteractive(False)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        flag = QGraphicsView.OptimizationFlag
        self.setOptimizationFlags(flag.DontSavePainterState | flag.DontAdjustForAntialiasing)
        _FirstPaint(self.viewport(), self._fit_for_first_paint)
        _PixelRatioWatch(self, self._fit)
        self._ready = True

    @cached_property
    def _controls(self) -> Controls:
        from qt_solitaire.table.controls import Controls

        controls = Controls(exposed(self))
        controls.selection.told.connect(self.announce)
        if self.hasFocus():
            controls.keyboard.focus_gained.emit()
        return controls

    @property
    def selection(self) -> Selection:
        return self._controls.selection

    @property
    def pointer(self) -> Pointer:
        return self._controls.pointer

    @property
    def keyboard(self) -> Keyboard:
        return self._controls.keyboard

    @property
    def hint(self) -> HintMarks:
        return self._controls.hint

    @property
    def related(self) -> RelatedMarks:
        return self._controls.related

    @Slot(str)
    def announce(self, text: str) -> None:
        self._controls.announcer.say(text)

    def set_playable(self, playable: bool) -> None:
        self.table.playable = playable
        if not playable:
            self.pointer.cancel()
            self.keyboard.ring.hide()
            self.hint.clear()
            self.related.clear()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self._ready:
            self.table.setFont(self.font())
            self.table.set_skin(self.table.skin)
        super().changeEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() in (Qt.MouseButton.BackButton, Qt.MouseButton.ForwardButton):
            self.pointer.cancel()
            event.ignore()  # They are the window's.
        elif self.table.playable:
            self.keyboard.ring.hide()
            self.pointer.press(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointer.move(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.pointer.release(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        from qt_solitaire.table.input.keys import latin_key

        plain = not event.modifiers() & _COMMAND_MODIFIERS
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        event.setAccepted(self.table.playable and plain and self.keyboard.press(latin_key(event), shift))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if "_controls" in vars(self):  # Otherwise it is told when they are made.
            self.keyboard.focus_gained.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.pointer.cancel()
        super().focusOutEvent(event)

    def _fit_for_first_paint(self) -> None:
        """No sooner: a window that opens maximised has another size first, and would draw its cards twice."""
        self._painted = True
        self._fit()
        QTimer.singleShot(0, self, self.first_painted.emit)

    def _fit(self) -> None:
        if not self._painted:
            return
        size = self.viewport().size()
        parent = self.parentWidget()
        strip = max(0, parent.height() - self.y() - self.height() - self.foot_height()) if parent else 0
        self.table.set_size(max(size.width(), 100), max(size.height(), 100), self.devicePixelRatioF(), strip)
