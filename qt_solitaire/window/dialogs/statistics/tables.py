"""Tables in the style of the panels."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPalette, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView, QWidget

from qt_solitaire.table.art.contrast import mix
from qt_solitaire.window.widgets.style import colours, em

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

_SLIM_BAR = """
QScrollBar, QScrollBar::add-page, QScrollBar::sub-page { background: %s; border: none; }
QScrollBar:vertical { width: 14px; }
QScrollBar:horizontal { height: 14px; }
QScrollBar::handle { background: %s; border-radius: 3px; margin: 4px; }
QScrollBar::handle:vertical { min-height: 24px; }
QScrollBar::handle:horizontal { min-width: 24px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
"""


class _Headings(QHeaderView):
    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        scheme, model = colours(self), self.model()
        text = model.headerData(section, self.orientation())
        side = model.headerData(section, self.orientation(), Qt.ItemDataRole.TextAlignmentRole)
        sorts = self.isSortIndicatorShown() and section == self.sortIndicatorSection()
        if sorts:
            text += " ▴" if self.sortIndicatorOrder() == Qt.SortOrder.AscendingOrder else " ▾"
        painter.fillRect(rect, scheme.panel)
        painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, scheme.line)
        painter.setPen(scheme.text if sorts else scheme.muted)
        painter.drawText(rect.adjusted(3, 0, -3, 0), int(side), text)


class Table(QTableView):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHorizontalHeader(_Headings(Qt.Orientation.Horizontal))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setCornerWidget(QWidget())
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(em(self, 1.75))
        self.horizontalHeader().setFixedHeight(em(self, 1.75))
        self._tint()

    def needs(self) -> dict[int, int]:
        header, gap = self.horizontalHeader(), em(self, 0.4)
        shown = (section for section in range(header.count()) if not header.isSectionHidden(section))
        return {n: max(self.sizeHintForColumn(n) + gap, header.sectionSizeHint(n)) for n in shown}

    def fit_columns(self) -> None:
        """Gives each column the width of its text, and an equal part of the spare width."""
        needs = self.needs()
        spare = max(0, self.viewport().width() - sum(needs.values()))
        for place, (section, need) in enumerate(needs.items()):
            self.setColumnWidth(section, need + (spare + place) // len(needs))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.accept()  # Otherwise Enter would also press the dialog's Close button.

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.fit_columns()
        return super().viewportEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._tint()
        super().changeEvent(event)

    def _tint(self) -> None:
        scheme, palette = colours(self.window()), QPalette()
        palette.setColor(QPalette.ColorRole.Base, scheme.panel)
        palette.setColor(QPalette.ColorRole.AlternateBase, mix(scheme.panel, scheme.text, 0.04))
        palette.setColor(QPalette.ColorRole.Highlight, scheme.accent)
        palette.setColor(QPalette.ColorRole.HighlightedText, scheme.accent_text)
        self.setPalette(palette)
        thumb = mix(scheme.panel, scheme.muted, 0.7)
        for bar in (self.horizontalScrollBar(), self.verticalScrollBar()):
            bar.setStyleSheet(_SLIM_BAR % (scheme.panel.name(), thumb.name()))


class TextTable(Table):
    """A name and figures in each row."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._cells = QStandardItemModel(self)
        self.setModel(self._cells)

    def show_rows(self, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        self._cells.clear()
        for row in rows:
            self._cells.appendRow([_cell(text, place) for place, text in enumerate(row)])
        for place, text in enumerate(headings):
            self._cells.setHorizontalHeaderItem(place, _cell(text, place))
        self.fit_columns()

    def show_whole(self) -> None:
        """Makes the table as high as its rows, so that only the page scrolls."""
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(self.horizontalHeader().height() + self.verticalHeader().length())
        self.setMinimumWidth(sum(self.needs().values()))


def _cell(text: str, place: int) -> QStandardItem:
    item = QStandardItem(text)
    item.setTextAlignment(RIGHT if place else LEFT)
    return item
