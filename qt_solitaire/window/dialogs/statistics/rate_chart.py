"""The win rate over time."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from qt_solitaire.i18n import tr
from qt_solitaire.store.figures import Tally
from qt_solitaire.window.dialogs.statistics import cell_text
from qt_solitaire.window.dialogs.statistics.chart import Chart, Label
from qt_solitaire.window.widgets.style import colours

_MOST_POINTS = 24


def _periods() -> list[tuple[str, Callable[[date], date], Callable[[date], str]]]:
    """From short to long: its name, the first day of a day's period, and how that is written."""
    return [
        (tr("Day"), lambda day: day, cell_text.short_date),
        (tr("Week from"), cell_text.week_start, cell_text.short_date),
        (tr("Month"), lambda day: day.replace(day=1), lambda day: cell_text.month_and_year(day, short=True)),
        (
            tr("Year"),
            lambda day: date(day.year, 1, 1),
            lambda day: QLocale().toString(cell_text.qt_date(day), "yyyy"),
        ),
    ]


def _grouped(days: dict[date, Tally], start_of: Callable[[date], date], most: int) -> dict[date, Tally]:
    """Gives up as soon as there are more than `most` periods."""
    periods: dict[date, Tally] = {}
    for day, tally in days.items():
        played, won = periods.get(start := start_of(day), (0, 0))
        periods[start] = Tally(played + tally.played, won + tally.won)
        if len(periods) > most:
            break
    return periods


class RateChart(Chart):
    def __init__(self) -> None:
        super().__init__(tr("Win rate over time"), tr("No results yet"), 6.5)
        self._points: dict[date, Tally] = {}

    def show_days(self, days: dict[date, Tally]) -> None:
        *shorter, longest = _periods()
        fitting = (p for p in shorter if len(_grouped(days, p[1], _MOST_POINTS)) <= _MOST_POINTS)
        name, start_of, written = next(fitting, longest)
        self._points = _grouped(days, start_of, len(days))
        rows = [cell_text.tally_cells(written(start), tally) for start, tally in self._points.items()]
        self.describe(cell_text.tally_headings(name), rows)

    def draw(self, painter: QPainter) -> None:
        scheme = colours(self)
        plot = self.draw_scale(painter, [cell_text.percent(half, 2) for half in range(3)]).adjusted(
            8, 0, -8, 0
        )
        first, span = min(self._points), (max(self._points) - min(self._points)).days
        points = [
            QPointF(
                plot.left() + plot.width() * ((start - first).days / span if span else 0.5),
                plot.bottom() - plot.height() * tally.won / tally.played,
            )
            for start, tally in self._points.items()
        ]
        self.draw_labels(painter, [Label(at.x(), row[0]) for at, row in zip(points, self.rows, strict=True)])
        wash = QLinearGradient(plot.topLeft(), plot.bottomLeft())
        for stop, alpha in ((0, 110), (1, 10)):
            wash.setColorAt(
                stop, QColor(scheme.accent.red(), scheme.accent.green(), scheme.accent.blue(), alpha)
            )
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        painter.drawPolygon([*points, *(QPointF(at.x(), plot.bottom()) for at in (points[-1], points[0]))])
        painter.setPen(QPen(scheme.accent, 2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(points)
        painter.setBrush(scheme.panel)
        reach = plot.width() / len(points) / 2
        for row, at in enumerate(points):
            painter.drawEllipse(at, 3, 3)
            self.spots.append((QRectF(at.x() - reach, 0, 2 * reach, self.height()), row))
