"""A wide option on a panel of its own, as in a list of challenges or puzzles."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qt_solitaire.window.widgets.buttons import Radio
from qt_solitaire.window.widgets.layouts import Part, row
from qt_solitaire.window.widgets.style import RING, colours, draw_box, draw_focus, inset, smooth_painter


class RowOption(Radio):
    opened = Signal()
    """A double click."""

    def __init__(self, *parts: Part, grow: Part, margin: int = 4) -> None:
        super().__init__("")
        self._box = row(*parts, margin=RING + margin, grow=grow)
        self.setLayout(self._box)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        for child in self.findChildren(QWidget):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        return self._box.minimumSize()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.opened.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, area = colours(self), inset(QRectF(self.rect()), RING)
        with smooth_painter(self) as painter:
            draw_box(painter, area, scheme.control if self.underMouse() else scheme.panel, scheme.line)
            if self.isChecked():
                draw_box(painter, area, None, scheme.accent, weight=2.5)
            draw_focus(painter, self)
