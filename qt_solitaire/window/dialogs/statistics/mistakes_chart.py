"""Mistakes per reviewed game: game by game at first, and as averages once there are too many for that."""

import math
from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QPainter

from qt_solitaire.i18n import tr
from qt_solitaire.store.results.figures import Mistakes, Reviewed
from qt_solitaire.window.dialogs.statistics.cell_text import number, short_date
from qt_solitaire.window.dialogs.statistics.chart import Chart, Label
from qt_solitaire.window.dialogs.statistics.periods import fitting_period
from qt_solitaire.window.widgets.style import colours, draw_box, draw_tick

_FEWEST_BARS = 10
"""The chart has room for at least this many bars, so that one bar does not fill it."""


class MistakesChart(Chart):
    def __init__(self) -> None:
        empty = tr("Review a game from the Coach menu or the History, and its mistakes will show here.")
        super().__init__(tr("Mistakes per reviewed game"), empty, 5.5)
        self._bars: list[float] = []

    def show_reviews(self, latest: Sequence[Reviewed]) -> None:
        self._bars = [review.mistakes for review in latest]
        rows = [[short_date(each.day), number(each.moves), number(each.mistakes)] for each in latest]
        self.describe([tr("Day"), tr("Moves"), tr("Mistakes")], rows)

    def show_days(self, days: dict[date, Mistakes]) -> None:
        period = fitting_period(days)
        self._bars, rows = [], []
        for start, members in period.gather(days).items():
            reviews = sum(days[day].reviews for day in members)
            mean = sum(days[day].total for day in members) / reviews
            self._bars.append(mean)
            rows.append([period.written(start), number(reviews), QLocale().toString(mean, "f", 1)])
        self.describe([period.name, tr("Games reviewed"), tr("Mistakes per game")], rows)

    def draw(self, painter: QPainter) -> None:
        scheme, step = colours(self), max(1, math.ceil(max(self._bars) / 2))
        plot = self.draw_scale(painter, [number(step * line) for line in range(3)])
        room = plot.width() / max(len(self._bars), _FEWEST_BARS)
        width = min(room - 3, 2.6 * painter.fontMetrics().height())
        middles = [plot.left() + room * (place + 0.5) for place in range(len(self._bars))]
        names = [row[0] for row in self.rows]
        # The games of one day share its label.
        firsts = [place for place, name in enumerate(names) if not place or name != names[place - 1]]
        self.draw_labels(painter, [Label(middles[place], names[place]) for place in firsts])
        painter.setClipRect(QRectF(0, 0, self.width(), round(plot.bottom())))
        for row, (x, mistakes) in enumerate(zip(middles, self._bars, strict=True)):
            self.spots.append((QRectF(x - room / 2, 0, room, self.height()), row))
            if mistakes:
                height = max(2, plot.height() * mistakes / (2 * step))
                bar = QRectF(x - width / 2, plot.bottom() - height, width, height + 4)
                draw_box(painter, bar, scheme.accent, radius=3)
            else:  # A tick marks a game with no mistakes, which has no bar.
                side = min(width, painter.fontMetrics().height())
                disc = QRectF(x - side / 2, plot.bottom() - side - 2, side, side)
                draw_tick(painter, disc, scheme.accent, scheme.accent_text)
