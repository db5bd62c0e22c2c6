"""A year of play, a square for each day."""

from datetime import date, timedelta

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from qt_solitaire.i18n import tr
from qt_solitaire.store.results.figures import Tally
from qt_solitaire.table.art.contrast import mix
from qt_solitaire.window.dialogs.statistics import cell_text
from qt_solitaire.window.dialogs.statistics.chart import Chart, Label
from qt_solitaire.window.dialogs.statistics.tables import LEFT
from qt_solitaire.window.widgets.style import colours, draw_box, inset

_WEEKS = 53
_LEVELS = 4


class PlayChart(Chart):
    def __init__(self) -> None:
        super().__init__(tr("Days played"), tr("No games in the last twelve months"), 7.2)
        self._today = self._first = date.today()
        self._days: dict[date, Tally] = {}

    def show_days(self, days: dict[date, Tally], today: date) -> None:
        self._today, self._first = today, cell_text.week_start(today) - timedelta(weeks=_WEEKS - 1)
        self._days = {day: tally for day, tally in days.items() if self._first <= day <= today}
        rows = [cell_text.tally_cells(cell_text.short_date(day), tally) for day, tally in self._days.items()]
        self.describe(cell_text.tally_headings(tr("Day")), rows)

    def draw(self, painter: QPainter) -> None:
        scheme, metrics = colours(self), painter.fontMetrics()
        names = [cell_text.weekday_name(weekday) for weekday in cell_text.weekdays()]
        left = max(map(metrics.horizontalAdvance, names)) + 8
        across, down = (self.width() - left) / _WEEKS, (self.height() - metrics.height() - 3) / 7
        down = min(down, across * 1.25)
        top = self.height() - metrics.height() - 3 - 7 * down
        for place in (1, 3, 5):
            painter.drawText(QRectF(0, top + (place - 1) * down, left, 3 * down), LEFT, names[place])
        rows = {day: row for row, day in enumerate(self._days)}
        busiest, months = max(tally.played for tally in self._days.values()), []
        for offset in range((self._today - self._first).days + 1):
            day = self._first + timedelta(offset)
            cell = QRectF(left + offset // 7 * across, top + offset % 7 * down, across, down)
            if day.day == 15:
                months.append(Label(cell.center().x(), cell_text.short_month(day)))
            draw_box(painter, inset(cell, 1), scheme.control, radius=2.5)
            if day in rows:
                # More games make a square both stronger and larger.
                level = -(-self._days[day].played * _LEVELS // busiest) / _LEVELS
                square = inset(cell, 1 + (1 - level) * min(across, down) * 0.22)
                draw_box(painter, square, mix(scheme.control, scheme.accent, 0.45 + 0.55 * level), radius=2.5)
                self.spots.append((cell, rows[day]))
        self.draw_labels(painter, months)
