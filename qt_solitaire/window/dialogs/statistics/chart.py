"""What the charts share: axes, tooltips, and their figures as text."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFont, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QToolTip, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.window.dialogs.statistics.tables import RIGHT, TextTable
from qt_solitaire.window.widgets.layouts import Section
from qt_solitaire.window.widgets.style import colours, em, smooth_painter
from qt_solitaire.window.widgets.text import Text

_SPOKEN_ROWS = 30


class Label(NamedTuple):
    place: float
    text: str


class Chart(QWidget):
    """A subclass calls `describe` with its figures, and fills `spots` as it draws them."""

    retitled = Signal(str)

    def __init__(self, title: str, when_empty: str, lines: float) -> None:
        super().__init__()
        self.title = title
        self.headings: Sequence[str] = ()
        self.rows: Sequence[Sequence[str]] = ()
        self.spots: list[tuple[QRectF, int]] = []
        """The area in which each of `rows` is drawn, for tooltips."""
        self._when_empty = when_empty
        self.setAccessibleName(title)
        self.setMinimumSize(em(self, 11), em(self, lines))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_title(self, title: str) -> None:
        self.title = title
        self.setAccessibleName(title)
        self.retitled.emit(title)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def describe(self, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        self.headings, self.rows, self.spots = headings, rows, []
        sentences = (self._reading(row, ", ") for row in rows[-_SPOKEN_ROWS:])
        self.setAccessibleDescription("; ".join(sentences) or self._when_empty)
        self.update()

    def _reading(self, row: Sequence[str], gap: str) -> str:
        pairs = zip(self.headings[1:], row[1:], strict=True)
        return gap.join([row[0], *(tr("{name}: {value}", name=name, value=value) for name, value in pairs)])

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            under = [self.rows[row] for area, row in self.spots if area.contains(event.pos())]
            QToolTip.showText(event.globalPos(), self._reading(under[0], "\n") if under else "", self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.spots = []
        with smooth_painter(self) as painter:
            painter.setPen(colours(self).muted)
            if not self.rows:
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self._when_empty
                )
                return
            small = QFont(self.font())
            small.setPointSizeF(self.fontInfo().pointSizeF() * 0.88)
            painter.setFont(small)
            self.draw(painter)

    def draw_scale(self, painter: QPainter, steps: Sequence[str], above: float = 0) -> QRectF:
        """Draws a labelled grid line for each step, from the bottom up. Returns the area of the plot."""
        scheme, metrics = colours(self), painter.fontMetrics()
        line, widest = metrics.height(), max(map(metrics.horizontalAdvance, steps))
        plot = QRectF(self.rect()).adjusted(widest + 8, above + line / 2 + 2, -2, -line - 8)
        for step, text in enumerate(steps):
            y = round(plot.bottom() - plot.height() * step / (len(steps) - 1)) + 0.5
            painter.setPen(QPen(scheme.line, 1))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(scheme.muted)
            painter.drawText(QRectF(0, y - line / 2, widest + 1, line), RIGHT, text)
        return plot

    def draw_labels(self, painter: QPainter, labels: Sequence[Label]) -> None:
        """Draws the labels of the x axis, skipping any that would touch the one before."""
        metrics, free = painter.fontMetrics(), 0.0
        painter.setPen(colours(self).muted)
        for place, text in labels:
            width = metrics.horizontalAdvance(text)
            left = min(max(place - width / 2, 0), self.width() - width - 1)
            if left >= free:
                painter.drawText(QPointF(left, self.height() - metrics.descent() - 1), text)
                free = left + width + metrics.height() * 0.8


class ChartPanel(Section):
    """Shows the chart, or its figures as a table."""

    def __init__(self, chart: Chart) -> None:
        self.chart, self.table, self._faces = chart, TextTable(chart.title), QStackedWidget()
        self.table.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._faces.addWidget(chart)
        self._faces.addWidget(self.table)
        heading = Text(chart.title, bold=True)
        heading.setWordWrap(False)
        chart.retitled.connect(heading.setText)
        chart.retitled.connect(self.table.setAccessibleName)
        super().__init__(heading, self._faces, gap=6)

    def show_as_text(self, as_text: bool) -> None:
        self._faces.setCurrentWidget(self.table if as_text else self.chart)
        if as_text:
            self.table.show_rows(self.chart.headings, self.chart.rows)
