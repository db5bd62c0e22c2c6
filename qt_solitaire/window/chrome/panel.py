"""A card in the middle of the table: the win, and the pause."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from qt_solitaire.table.art.felt import TablePalette
from qt_solitaire.table.art.icons import icon
from qt_solitaire.window.chrome.notices import Offer, push_button
from qt_solitaire.window.chrome.style import label, style_sheet


class Panel(QFrame):
    def __init__(self, table: QWidget, palette: TablePalette, icon_name: str, headline: str) -> None:
        super().__init__(table)
        self._table = table
        self.setObjectName("card")
        self.setAccessibleName(headline)
        self.setStyleSheet(style_sheet(palette))
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(30, 22, 30, 24)
        self._column.setSpacing(6)
        self._emblem = QLabel()
        side = round(self.fontMetrics().height() * 3.2 * self.devicePixelRatioF())
        pixmap = icon(icon_name, palette.highlight).pixmap(QSize(side, side), 1.0)
        pixmap.setDevicePixelRatio(self.devicePixelRatioF())
        self._emblem.setPixmap(pixmap)
        self._add(self._emblem)
        self._add(label(headline, scale=2.1, bold=True))
        table.installEventFilter(self)

    def add_line(self, text: str, accented: bool = False) -> None:
        self._add(label(text, "accent" if accented else "quiet", bold=accented))

    def add_figures(self, figures: Sequence[tuple[str, str]]) -> None:
        row = QHBoxLayout()
        row.setContentsMargins(0, 10, 0, 6)
        row.setSpacing(28)
        for caption, value in figures:
            pair = QVBoxLayout()
            pair.setSpacing(0)
            figure = label(value, scale=1.7, bold=True)
            figure.setAccessibleName(f"{caption}: {value}")
            pair.addWidget(figure, alignment=Qt.AlignmentFlag.AlignCenter)
            pair.addWidget(label(caption, "quiet"), alignment=Qt.AlignmentFlag.AlignCenter)
            row.addLayout(pair)
        self._column.addLayout(row)

    def present(self, offers: Sequence[Offer]) -> None:
        """The first offer is the main one, and has the keyboard."""
        row = QHBoxLayout()
        row.setContentsMargins(0, 12, 0, 0)
        buttons = [push_button(offer, primary=index == 0) for index, offer in enumerate(offers)]
        for button in buttons:
            row.addWidget(button)
        self._column.addLayout(row)
        self.show()
        self._centre()
        buttons[0].setFocus()

    def dismiss(self) -> None:
        self._table.setFocus()
        self.hide()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._centre()
        return False

    def _add(self, part: QLabel) -> None:
        part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._column.addWidget(part)

    def _centre(self) -> None:
        self._emblem.show()
        self._emblem.setVisible(self.sizeHint().height() <= self._table.height())
        self.adjustSize()
        spare = self._table.size() - self.size()
        self.move(spare.width() // 2, max(0, round(spare.height() * 0.62)))
