"""The chance given away in each game, or its mistakes where the chances are rough."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from qt_solitaire.i18n import tr
from qt_solitaire.store.results.attempts import stored_date
from qt_solitaire.store.results.trend import FEWEST_GAMES, Trend
from qt_solitaire.table.art.contrast import mix
from qt_solitaire.window.dialogs.statistics.cell_text import NOTHING, chance_lost, number, short_date
from qt_solitaire.window.dialogs.statistics.chart import Chart, Label
from qt_solitaire.window.dialogs.statistics.progress.reviewed import Played, Reviews
from qt_solitaire.window.widgets.style import colours, draw_box, draw_tick, inset

_STEPS = (0.05, 0.1, 0.25)
"""Between the lines of a low scale. A higher one goes in halves."""


class GivenAwayChart(Chart):
    def __init__(self) -> None:
        super().__init__(tr("Chance given away per game"), tr("No results yet"), 10)
        self._reviews = Reviews((), False)
        self._trend: Trend | None = None

    def show_reviews(self, reviews: Reviews, trend: Trend | None) -> None:
        self._reviews, self._trend = reviews, trend
        self.set_title(tr("Mistakes per game") if reviews.is_rough else tr("Chance given away per game"))
        costs = [tr("Mistakes")] if reviews.is_rough else [tr("By mistakes"), tr("By giving up")]
        self.describe([tr("Day"), tr("Result"), *costs], [self._row(each) for each in reviews.games])

    def _row(self, game: Played) -> list[str]:
        costs = [game.by_mistakes] if self._reviews.is_rough else [game.by_mistakes, game.given_up]
        cells = [tr("Not reviewed"), NOTHING] if game.faults is None else [*map(self._written, costs)]
        result = tr("Won") if game.attempt.won else tr("Not won")
        return [short_date(stored_date(game.attempt.day)), result, *cells[: len(costs)]]

    def _written(self, cost: float) -> str:
        return number(round(cost)) if self._reviews.is_rough else chance_lost(cost)

    def draw(self, painter: QPainter) -> None:
        scheme, games, line = colours(self), self._reviews.games, painter.fontMetrics().height()
        half = max(each.by_mistakes + each.given_up for each in games) / 2 or 0.5
        step = next((step for step in _STEPS if step >= half), math.ceil(2 * half) / 2)
        step = math.ceil(step) if self._reviews.is_rough else step
        plot = self.draw_scale(painter, [self._written(step * n) for n in range(3)], above=1.5 * line)
        self._draw_key(painter, plot.left())
        room = plot.width() / max(len(games), FEWEST_GAMES)
        width = min(room * 0.72, 2.0 * line)
        middles = [plot.left() + room * (place + 0.5) for place in range(len(games))]
        # The games of one day share its label.
        days = {row[0]: x for row, x in reversed([*zip(self.rows, middles, strict=True)])}
        self.draw_labels(painter, sorted(Label(x, day) for day, x in days.items()))

        def level(cost: float) -> float:
            return plot.bottom() - plot.height() * cost / (2 * step)

        if (trend := self._trend) and trend.is_clear:
            painter.setPen(QPen(scheme.text, 1.5, Qt.PenStyle.DashLine))
            for first, mean in ((-2 * trend.games, trend.before), (-trend.games, trend.after)):
                left = middles[first] - room / 2
                painter.drawLine(QPointF(left, level(mean)), QPointF(left + room * trend.games, level(mean)))
        painter.setClipRect(QRectF(0, 0, self.width(), round(plot.bottom())))
        for row, (x, game) in enumerate(zip(middles, games, strict=True)):
            self.spots.append((QRectF(x - room / 2, 0, room, self.height()), row))
            side = min(width, line)
            disc = QRectF(x - side / 2, plot.bottom() - side - 2, side, side)
            whole = game.by_mistakes + game.given_up
            if game.faults is None:
                draw_box(painter, inset(disc, side / 8), None, scheme.muted, side / 2)
            elif not round(whole, 2):
                draw_tick(painter, disc, scheme.accent, scheme.accent_text)
            else:
                for cost, fill in ((whole, self._pale()), (game.by_mistakes, scheme.accent)):
                    bar = QRectF(x - width / 2, level(cost), width, self.height())
                    draw_box(painter, bar, fill, radius=min(3, width / 3))

    def _pale(self) -> QColor:
        scheme = colours(self)
        return mix(scheme.panel, scheme.text, 0.36)

    def _draw_key(self, painter: QPainter, left: float) -> None:
        scheme, metrics = colours(self), painter.fontMetrics()
        keys: list[tuple[str, QColor | None]] = []
        if not self._reviews.is_rough:
            keys += [(tr("By mistakes"), scheme.accent), (tr("By giving up"), self._pale())]
        if self._reviews.waiting:
            keys.append((tr("Not reviewed"), None))
        side = metrics.height() * 0.7
        for text, fill in keys:
            swatch = QRectF(left, (metrics.height() - side) / 2, side, side)
            draw_box(painter, swatch, fill, None if fill else scheme.muted, 2 if fill else side / 2)
            painter.setPen(scheme.muted)
            painter.drawText(QPointF(left + 1.5 * side, metrics.ascent()), text)
            left += 3.2 * side + metrics.horizontalAdvance(text)
