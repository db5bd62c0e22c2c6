"""The panel for a game that is over. It lies under the table, so that the cards stay in view."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from qt_solitaire.table.art.felt import TablePalette
from qt_solitaire.window.chrome.notices import PUSHING_KEYS, Offer, close_button, push_button
from qt_solitaire.window.chrome.style import emblem, label, style_sheet
from qt_solitaire.window.chrome.zoom import enlarge
from qt_solitaire.window.widgets.layouts import Flow

_MARGIN, _GAP = 16, 24
_IGNORES_INPUT, _IGNORE_MS = Qt.WidgetAttribute.WA_TransparentForMouseEvents, 800


class Figure(NamedTuple):
    caption: str
    value: str
    best: str = ""
    is_new_best: bool = False


class Report(NamedTuple):
    icon: str
    headline: str
    line: str
    offers: Sequence[Offer]
    """The first is the main one."""
    figures: Sequence[Figure] = ()
    honours: str = ""

    def spoken(self) -> str:
        figures = (f"{each.caption}: {each.value}, {each.best}".rstrip(", ") for each in self.figures)
        return "\n".join(filter(None, (self.headline, self.line, *figures, self.honours)))


class Ending(QFrame):
    def __init__(
        self, report: Report, palette: TablePalette, on_close: Callable[[], object] | None = None
    ) -> None:
        super().__init__()
        self.report, self._palette = report, palette
        self.setObjectName("ending")
        self.setAccessibleName(report.headline)
        self.setAccessibleDescription(report.spoken())
        self.setStyleSheet(style_sheet(palette))
        self._emblem = QLabel()
        self._heading, self._figures = self._heading_of(report), self._figures_of(report)
        self.buttons = [push_button(offer, primary=index == 0) for index, offer in enumerate(report.offers)]
        self._offers = Flow(gap=6)
        for button in (*self.buttons, *([close_button(palette, on_close)] if on_close else [])):
            self._offers.add(button)
        for part in (self._heading, self._figures, self._offers):
            part.setParent(self)
        self._figures.setVisible(bool(report.figures))
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(_MARGIN, 10, _MARGIN, 4)
        self._grid.setHorizontalSpacing(_GAP)
        self._grid.setVerticalSpacing(10)
        self._grid.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        self._rows: list[list[QWidget]] = []
        self._ignore_input_briefly()

    def _ignore_input_briefly(self) -> None:
        """Ignores clicks and keys for a moment, as the player may still be aiming them at the cards."""
        self.setAttribute(_IGNORES_INPUT)
        QTimer.singleShot(_IGNORE_MS, self, lambda: self.setAttribute(_IGNORES_INPUT, False))
        for button in self.buttons:
            button.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() in PUSHING_KEYS
        ):
            return event.isAutoRepeat() or self.testAttribute(_IGNORES_INPUT)
        return False

    def set_zoom(self, zoom: float, width: int) -> None:
        enlarge(self, zoom)
        self._emblem.setPixmap(emblem(self, self.report.icon, self._palette, lines=2.6 * zoom))
        self._offers.reflow()
        self._arrange(width)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(self.width())

    def _arrange(self, width: int) -> None:
        """Lays the panel out in one row. If that is too wide, the buttons and then the figures go beneath."""
        top: list[QWidget] = [self._heading, *([self._figures] if self.report.figures else [])]
        ways: tuple[list[list[QWidget]], ...] = (
            [[*top, self._offers]],
            [top, [self._offers]],
            [[part] for part in (*top, self._offers)],
        )
        room = width - 2 * _MARGIN + _GAP
        rows = next(
            (way for way in ways if sum(p.sizeHint().width() + _GAP for p in way[0]) <= room), ways[-1]
        )
        # In one row the figures stand in the middle, as far as the buttons leave them room.
        in_one_row = len(rows[0]) == 3
        self._grid.setColumnStretch(2, int(in_one_row))
        self._grid.setColumnMinimumWidth(2, self._offers.sizeHint().width() if in_one_row else 0)
        if rows == self._rows:
            return
        self._rows = rows
        for row, parts in enumerate(rows):
            for column, part in enumerate(parts):
                self._grid.removeWidget(part)
                side = Qt.AlignmentFlag.AlignRight if column else Qt.AlignmentFlag(0)
                span = len(rows[0]) if len(parts) == 1 else 1
                self._grid.addWidget(part, row, column, 1, span, Qt.AlignmentFlag.AlignVCenter | side)
        self._grid.setColumnStretch(0, 1)

    def _heading_of(self, report: Report) -> QWidget:
        heading, words = QWidget(), QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(label(report.headline, scale=1.7 if report.figures else 1.3, bold=True))
        words.addWidget(label(report.line, "quiet"))
        if report.honours:
            honours = label(report.honours, "accent", bold=True)
            honours.setWordWrap(True)
            words.addWidget(honours)
        row = QHBoxLayout(heading)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(12)
        row.addWidget(self._emblem)
        row.addLayout(words, 1)
        return heading

    def _figures_of(self, report: Report) -> QWidget:
        figures = QWidget()
        grid = QGridLayout(figures)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(_GAP * 3 // 4)
        grid.setVerticalSpacing(0)
        has_bests = any(figure.best for figure in report.figures)
        for column, figure in enumerate(report.figures):
            value = label(figure.value, scale=1.5, bold=True)
            value.setAccessibleName(f"{figure.caption}: {figure.value}")
            best = label(figure.best, "accent" if figure.is_new_best else "quiet", 0.9, figure.is_new_best)
            parts = (label(figure.caption, "quiet", 0.9), value, best)
            for row, part in enumerate(parts if has_bests else parts[:2]):
                grid.addWidget(part, row, column, Qt.AlignmentFlag.AlignCenter)
        return figures
