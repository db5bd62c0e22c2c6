"""A wide option on a panel of its own, as in a list of challenges or puzzles."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qt_solitaire.window.widgets.buttons import Radio
from qt_solitaire.window.widgets.layouts import Part, row
from qt_solitaire.window.widgets.style import RING, paint_option_box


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
        paint_option_box(self)
