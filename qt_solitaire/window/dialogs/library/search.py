"""The field that filters the library."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QAction, QIcon, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QLineEdit

from qt_solitaire.i18n import tr
from qt_solitaire.table.art.icons import icon
from qt_solitaire.window.widgets import sheets
from qt_solitaire.window.widgets.style import RING, colours, em, smooth_painter


class SearchField(QLineEdit):
    left = Signal()
    """An arrow or page key asks to move the focus to the gallery."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Search the games"))
        self.setPlaceholderText(tr("Search: a name, or “easy”, “two decks”…"))
        self.setTextMargins(em(self, 1.7), 0, 0, 0)
        self._lens, self._clear = QIcon(), QAction(tr("Clear"), self)
        self.addAction(self._clear, QLineEdit.ActionPosition.TrailingPosition)
        self._clear.setVisible(False)
        self._clear.triggered.connect(self.clear)
        self.textChanged.connect(lambda text: self._clear.setVisible(bool(text)))

    def take_key(self, event: QKeyEvent) -> None:
        """Takes the focus, and a key that was typed elsewhere in the dialog."""
        self.setFocus()
        self.keyPressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.left.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with smooth_painter(self) as painter:
            self._lens.paint(painter, QRect(RING + em(self, 0.7), 0, em(self, 1.15), self.height()))

    def follow_scheme(self) -> None:
        """Restyles from the window's palette, because a style sheet overwrites its own widget's."""
        scheme = colours(self.window())
        self._lens = icon("search", scheme.muted)
        self._clear.setIcon(icon("close", scheme.muted))
        self.setStyleSheet(sheets.line_edit(self) + f"QLineEdit {{ margin-left: {RING + 1}px; }}")
