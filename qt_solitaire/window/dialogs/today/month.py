"""The calendar of daily deals, and of challenges."""

from calendar import monthrange
from collections.abc import Sequence, Set
from datetime import date, timedelta

from PySide6.QtCore import QLocale, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.play.days import Medal, days_needed, days_won_in, medal_of
from qt_solitaire.table.art.contrast import mix
from qt_solitaire.window import formatting
from qt_solitaire.window.dialogs.statistics import cell_text
from qt_solitaire.window.dialogs.today.badge import BRONZE, GOLD, SILVER, Badge
from qt_solitaire.window.widgets.buttons import Button, Radio
from qt_solitaire.window.widgets.layouts import Section, column, row
from qt_solitaire.window.widgets.style import (
    RING,
    colours,
    draw_box,
    draw_focus,
    draw_tick,
    em,
    inset,
    smooth_painter,
)
from qt_solitaire.window.widgets.text import Note, Text

EARLIEST = date(2000, 1, 1)

_WEEKS = 6
_METALS = {Medal.BRONZE: BRONZE, Medal.SILVER: SILVER, Medal.GOLD: GOLD}
_DAY_KEYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -7, Qt.Key.Key_Down: 7}
_MONTH_KEYS = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


def _months_later(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


class DayCell(Radio):
    picked = Signal(object)
    """A date, which may lie in another month or in the future."""
    opened = Signal()

    def __init__(self) -> None:
        super().__init__("")
        self.day, self.won, self._today = EARLIEST, False, EARLIEST
        self._begun = False
        self.pips: Sequence[bool] = ()
        """Dots under the number, each filled or not."""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.clicked.connect(lambda: self.picked.emit(self.day))

    def show_day(self, day: date, won: bool, begun: bool, today: date) -> None:
        self.day, self.won, self._begun, self._today = day, won, begun, today
        name = QLocale().toString(cell_text.qt_date(day))
        self.setText(formatting.number(day.day))
        unwon = tr("{date} in progress", date=name) if begun else name
        self.setAccessibleName(tr("{date}, won", date=name) if won else unwon)
        self.setAccessibleDescription(tr("Today") if day == self._today else "")
        self.setEnabled(day <= self._today)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(self, 1.6), em(self, 1.3) + 2 * RING)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _DAY_KEYS:
            self.picked.emit(self.day + timedelta(_DAY_KEYS[key]))
        elif key in _MONTH_KEYS:
            self.picked.emit(_months_later(self.day, _MONTH_KEYS[key]))
        elif key == Qt.Key.Key_Home:
            self.picked.emit(self._today)
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.opened.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, area = colours(self), inset(QRectF(self.rect()), RING)
        fill = mix(scheme.panel, scheme.accent, 0.18) if self.won else mix(scheme.panel, scheme.control, 0.7)
        ink, tick = scheme.text, (scheme.accent, scheme.accent_text)
        if self.isChecked():
            fill, ink, tick = scheme.accent, scheme.accent_text, (scheme.accent_text, scheme.accent)
        elif self.underMouse():
            fill = mix(fill, scheme.text, 0.08)
        font = QFont(self.font())
        font.setBold(self.day == self._today or self.isChecked())
        with smooth_painter(self) as painter:
            if self.isEnabled():
                draw_box(painter, area, fill, scheme.accent if self.day == self._today else None, weight=2)
            painter.setFont(font)
            painter.setPen(ink)
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.text())
            pitch = min(area.width() / 7, em(self, 0.4))
            for place, is_filled in enumerate(self.pips):
                left = area.center().x() + pitch * (place - len(self.pips) / 2)
                dot = inset(QRectF(left, area.bottom() - 1.6 * pitch, pitch, pitch), pitch / 8)
                draw_box(painter, dot, tick[0] if is_filled else mix(fill, ink, 0.25), radius=pitch / 2)
            side = min(em(self, 0.8), area.width() / 2.6)
            corner = QRectF(area.right() - side + RING, area.top() - RING, side, side)
            if self.won:
                draw_tick(painter, corner, *tick)
            elif self._begun:
                draw_box(painter, corner, scheme.panel, scheme.accent, side / 2, weight=2)
            draw_focus(painter, self)


class MonthPanel(Section):
    """Chooses a day, and shows the days won and the month's medal."""

    changed = Signal()
    opened = Signal()

    def __init__(self, won: Set[date], begun: Set[date], today: date, icon_name: str = "medal") -> None:
        self._begun = begun
        self._won, self._today, self.day = won, today, today
        self.month = Text(scale=1.15, bold=True)
        self.month.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.earlier, self.later = Button("‹"), Button("›")
        self.cells = [DayCell() for _ in range(7 * _WEEKS)]
        self.medal = Badge(icon_name)
        turner = row(self.earlier, self.month, self.later, grow=self.month)
        grid = self._grid()
        super().__init__(column(turner, grid, self.medal, gap=6, grow=grid))
        for button, name, step in (
            (self.earlier, tr("Previous month"), -1),
            (self.later, tr("Next month"), 1),
        ):
            button.setAccessibleName(name)
            button.setToolTip(name)
            button.setFixedWidth(button.sizeHint().height() + em(self, 0.5))
            button.clicked.connect(lambda _=False, step=step: self.choose(_months_later(self.day, step)))
        for cell in self.cells:
            cell.picked.connect(self._pick)
            cell.opened.connect(self.opened)
        self.choose(today)

    def _grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(0)
        for place, weekday in enumerate(cell_text.weekdays()):
            heading = Note(QLocale().standaloneDayName(weekday, QLocale.FormatType.NarrowFormat))
            heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
            heading.setFixedHeight(em(heading, 1.3))
            grid.addWidget(heading, 0, place)
            grid.setColumnStretch(place, 1)
        for place, cell in enumerate(self.cells):
            grid.addWidget(cell, 1 + place // 7, place % 7)
            grid.setRowStretch(1 + place // 7, 1)
        return grid

    def set_today(self, today: date) -> None:
        """Follows a change of date. The selection moves along only if it was on today."""
        was_on_today, self._today = self.day == self._today, today
        self.choose(today if was_on_today else self.day)

    def choose(self, day: date) -> None:
        """Selects `day`, or the nearest day that can be played."""
        self.day = min(max(day, EARLIEST), self._today)
        first = self.day.replace(day=1)
        start = cell_text.week_start(first)
        for place, cell in enumerate(self.cells):
            shown = start + timedelta(place)
            self.show_cell(cell, shown)
            cell.setVisible(shown.month == first.month)
            cell.setFocusPolicy(
                Qt.FocusPolicy.StrongFocus if shown == self.day else Qt.FocusPolicy.ClickFocus
            )
        self._chosen_cell().setChecked(True)
        self.month.setText(cell_text.month_and_year(first))
        self.earlier.setEnabled(first > EARLIEST)
        self.later.setEnabled(first < self._today.replace(day=1))
        self.show_summary()
        self.changed.emit()

    def show_cell(self, cell: DayCell, day: date) -> None:
        cell.show_day(day, day in self._won, day in self._begun, self._today)

    def show_summary(self) -> None:
        medal, days = medal_of(self.day, self._won), days_won_in(self.day, self._won)
        headline = tr_n("{n} day won", "{n} days won", days)
        detail = tr("Every day of the month")
        if medal is not Medal.GOLD:
            better = Medal((medal or 0) + 1)
            needed = days_needed(better, self.day)
            detail = tr("{medal} at {days} days", medal=formatting.medal_name(better), days=needed)
        if medal:
            headline = f"{formatting.medal_name(medal)} · {headline}"
        self.medal.say(headline, detail, _METALS[medal] if medal else None)

    def _chosen_cell(self) -> DayCell:
        return next(cell for cell in self.cells if cell.day == self.day)

    def _pick(self, day: date) -> None:
        self.choose(day)
        self._chosen_cell().setFocus()
