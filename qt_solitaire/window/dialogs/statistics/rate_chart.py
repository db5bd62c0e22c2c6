"""The win rate: game by game at first, and over time once there are days enough."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from qt_solitaire.i18n import tr
from qt_solitaire.store.results.figures import Tally
from qt_solitaire.window.dialogs.statistics import cell_text
from qt_solitaire.window.dialogs.statistics.chart import Chart, Label
from qt_solitaire.window.dialogs.statistics.periods import fitting_period
from qt_solitaire.window.widgets.style import Colours, colours, draw_box, draw_cross, draw_tick, inset

FEWEST_DAYS, MOST_GAMES = 7, 30
_LEAST_GAMES = 6
"""The x axis spans at least this many games, so that the first few do not fill the chart."""


class _Point(NamedTuple):
    along: float
    """From 0 at the left to 1."""
    rate: float
    won: bool | None = None
    """The result, if the point is a single game."""


class RateChart(Chart):
    def __init__(self) -> None:
        super().__init__(tr("Win rate over time"), tr("No results yet"), 6.5)
        self._points: list[_Point] = []

    def show_games(self, latest: Sequence[bool], total: Tally) -> None:
        """Plots the running win rate after each of the latest games, given oldest first as won or not."""
        played, won = total.played - len(latest), total.won - sum(latest)
        self._points, rows = [], []
        for place, success in enumerate(latest):
            played, won = played + 1, won + success
            self._points.append(_Point(place / (max(len(latest), _LEAST_GAMES) - 1), won / played, success))
            result = tr("Won") if success else tr("Not won")
            rows.append([cell_text.number(played), result, cell_text.percent(won, played)])
        self.set_title(tr("Win rate, game by game"))
        self.describe([tr("No."), tr("Result"), tr("Win rate")], rows)

    def show_days(self, days: dict[date, Tally]) -> None:
        period = fitting_period(days)
        periods = {
            start: Tally(sum(days[day].played for day in members), sum(days[day].won for day in members))
            for start, members in period.gather(days).items()
        }
        first = min(periods, default=date.min)
        span = (max(periods, default=first) - first).days
        self._points = [
            _Point((start - first).days / span if span else 0.5, tally.won / tally.played)
            for start, tally in periods.items()
        ]
        rows = [cell_text.tally_cells(period.written(start), tally) for start, tally in periods.items()]
        self.set_title(tr("Win rate over time"))
        self.describe(cell_text.tally_headings(period.name), rows)

    def draw(self, painter: QPainter) -> None:
        scheme = colours(self)
        steps = [cell_text.percent(half, 2) for half in range(3)]
        plot = self.draw_scale(painter, steps).adjusted(10, 0, -10, 0)
        points = [
            QPointF(plot.left() + plot.width() * point.along, plot.bottom() - plot.height() * point.rate)
            for point in self._points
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
        reach = plot.width() / max(len(points), _LEAST_GAMES) / 2
        for row, (at, point) in enumerate(zip(points, self._points, strict=True)):
            radius = 4.0 if point.won is None else min(7.0, max(3.5, reach - 1))
            _draw_point(painter, scheme, inset(QRectF(at, at), -radius), point.won)
            self.spots.append((QRectF(at.x() - reach, 0, 2 * reach, self.height()), row))


def _draw_point(painter: QPainter, scheme: Colours, disc: QRectF, won: bool | None) -> None:
    """A plain ring for a period, a tick for a win, and a cross for any other game."""
    if won is None:
        draw_box(painter, disc, scheme.panel, scheme.accent, disc.width() / 2, 2)
    elif won:
        draw_tick(painter, disc, scheme.accent, scheme.accent_text)
    else:
        draw_box(painter, disc, scheme.panel, scheme.muted, disc.width() / 2)
        draw_cross(painter, disc, None, scheme.muted)
