"""The panel under the table that lists the moves being compared."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QProgressBar, QVBoxLayout

from qt_solitaire.i18n import tr
from qt_solitaire.table.art.felt import TablePalette
from qt_solitaire.table.marks.badges import badge, inks
from qt_solitaire.window.chrome.style import label, style_sheet
from qt_solitaire.window.chrome.zoom import enlarge

_WIDEST_TILE = 27
"""In lines of text."""


class Entry(NamedTuple):
    number: str
    figure: str
    share: float | None
    """The value of the progress bar, or None for no bar."""
    grade: str
    move: str
    sequel: str

    def spoken(self) -> str:
        return " ".join(
            f"{part}." for part in (self.number, self.move, self.sequel, self.figure, self.grade) if part
        )


class Tile(QFrame):
    picked = Signal()

    def __init__(self, entry: Entry) -> None:
        super().__init__()
        self.entry = entry
        self.setObjectName("tile")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAccessibleName(entry.spoken())
        self._disc, self._figure = QLabel(), label(entry.figure, scale=1.15, bold=True)
        top, rows = QHBoxLayout(), QVBoxLayout(self)
        top.setSpacing(6)
        top.addWidget(self._disc)
        top.addWidget(self._figure, entry.share is None)
        self._figure.setWordWrap(entry.share is None)
        if entry.share is not None:
            bar = QProgressBar(textVisible=False, value=round(100 * entry.share))
            bar.setAccessibleName(entry.grade)
            bar.setMinimumWidth(1)
            top.addWidget(bar, 1)
            top.addWidget(label(entry.grade))
        rows.setContentsMargins(7, 3, 9, 5)
        rows.setSpacing(1)
        rows.addLayout(top)
        for text, role in ((entry.move, ""), (entry.sequel, "quiet")):
            if text:
                line = label(text, role)
                line.setWordWrap(True)
                line.setIndent(2)
                rows.addWidget(line)
        rows.addStretch()

    def dress(self, palette: TablePalette, is_chosen: bool) -> None:
        colours, side = inks(palette, is_chosen), self._figure.fontMetrics().height() * 1.1
        self._disc.setPixmap(
            badge(self.entry.number, "", colours, self.font(), side, self.devicePixelRatioF())
        )
        self.setMaximumWidth(_WIDEST_TILE * self._figure.fontMetrics().height())
        self.setProperty("chosen", is_chosen)
        self.style().polish(self)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.picked.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.picked.emit()
        super().focusInEvent(event)


class OptionsPanel(QFrame):
    picked = Signal(int)

    def __init__(self, entries: Sequence[Entry], palette: TablePalette, zoom: float) -> None:
        super().__init__()
        self.setObjectName("rise")
        self.setAccessibleName(tr("Compare moves"))
        self.setStyleSheet(style_sheet(palette))
        self._palette = palette
        self.tiles = [Tile(entry) for entry in entries]
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 8, 10, 0)
        row.setSpacing(8)
        row.addStretch()
        for index, tile in enumerate(self.tiles):
            row.addWidget(tile, 1)
            tile.picked.connect(lambda index=index: self.picked.emit(index))
        row.addStretch()
        enlarge(self, zoom)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def choose(self, chosen: int) -> None:
        for index, tile in enumerate(self.tiles):
            tile.dress(self._palette, index == chosen)
