"""Labels. All of them wrap, and none reads its text as markup."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QColor, QFont, QPalette
from PySide6.QtWidgets import QLabel

from qt_solitaire.window.widgets.style import Colours, colours


class Text(QLabel):
    def __init__(self, text: str = "", scale: float = 1.0, bold: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setText(text)
        if scale != 1 or bold:
            font = QFont()
            font.setPointSizeF(self.fontInfo().pointSizeF() * scale)
            font.setBold(bold)
            self.setFont(font)


def title(text: str) -> Text:
    return Text(text, 1.45, bold=True)


class Note(Text):
    """A label in a muted colour, for secondary text."""

    _ROLE = QPalette.ColorRole.PlaceholderText

    def __init__(self, text: str = "", bold: bool = False) -> None:
        super().__init__(text, bold=bold)
        self.setForegroundRole(self._ROLE)
        self._tint()

    def _ink(self, scheme: Colours) -> QColor:
        return scheme.muted

    def _tint(self) -> None:
        ink = self._ink(colours(self))
        if self.palette().color(self._ROLE) != ink:
            palette = QPalette()
            palette.setColor(self._ROLE, ink)
            self.setPalette(palette)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._tint()
        super().changeEvent(event)


class Problem(Note):
    """An error label, hidden while empty. Screen readers announce its text."""

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumWidth(1)  # A long path must not widen the dialog.
        self.hide()

    def _ink(self, scheme: Colours) -> QColor:
        return scheme.alarm

    def say(self, problem: str) -> None:
        self.setText(problem)
        self.setVisible(bool(problem))
        if problem:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, problem))
