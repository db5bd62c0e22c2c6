"""The calendar of daily deals."""

from calendar import monthrange
from datetime import date, timedelta

from PySide6.QtCore import QLocale, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from qt_solitaire.coach.daily import has_daily, streak
from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.figures import by_game
from qt_solitaire.store.store import Store
from qt_solitaire.table.art.contrast import mix
from qt_solitaire.window import formatting
from qt_solitaire.window.dialogs.game_menu import GameMenu, by_family
from qt_solitaire.window.dialogs.statistics import cell_text
from qt_solitaire.window.dialogs.statistics.overview import Headline
from qt_solitaire.window.widgets.buttons import Button, Radio
from qt_solitaire.window.widgets.dialog import Dialog
from qt_solitaire.window.widgets.layouts import Scroller, Section, column, row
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
_DAY_KEYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -7, Qt.Key.Key_Down: 7}
_MONTH_KEYS = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


def _months_later(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def _game_menu(store: Store, in_play: str) -> GameMenu:
    """The most played games lead, and the rest follow by family. It starts on the one in play, if it can."""
    offered = {game: rules for game, rules in GAMES.items() if has_daily(rules)}
    played = [game for game in store.database.read(by_game) if game in offered]
    others = by_family(rules for game, rules in offered.items() if game not in played)
    groups = {"": [offered[game] for game in played], **others}
    titles = {heading: [(rules.game, rules.title) for rules in games] for heading, games in groups.items()}
    return GameMenu(titles, in_play if in_play in offered else [*played, *offered][0])


class DayCell(Radio):
    picked = Signal(object)
    """A date, which may lie in another month or in the future."""
    opened = Signal()

    def __init__(self) -> None:
        super().__init__("")
        self.day, self.won, self._is_today = EARLIEST, False, False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.clicked.connect(lambda: self.picked.emit(self.day))

    def show_day(self, day: date, won: bool, today: date) -> None:
        self.day, self.won, self._is_today = day, won, day == today
        name = QLocale().toString(cell_text.qt_date(day))
        self.setText(formatting.number(day.day))
        self.setAccessibleName(tr("{date}, won", date=name) if won else name)
        self.setAccessibleDescription(tr("Today") if day == today else "")
        self.setEnabled(day <= today)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(self, 2.4), em(self, 1.3) + 2 * RING)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _DAY_KEYS:
            self.picked.emit(self.day + timedelta(_DAY_KEYS[key]))
        elif key in _MONTH_KEYS:
            self.picked.emit(_months_later(self.day, _MONTH_KEYS[key]))
        elif key == Qt.Key.Key_Home:
            self.picked.emit(date.today())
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
        font.setBold(self._is_today or self.isChecked())
        with smooth_painter(self) as painter:
            if self.isEnabled():
                draw_box(painter, area, fill, scheme.accent if self._is_today else None, weight=2)
            painter.setFont(font)
            painter.setPen(ink)
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.text())
            if self.won:
                side = min(em(self, 0.95), area.width() / 3.4)
                draw_tick(painter, QRectF(area.right() - side - 3, area.top() + 3, side, side), *tick)
            draw_focus(painter, self)


class DailyDialog(Dialog):
    day_chosen = Signal(str, object)
    """A game id and a date."""

    def __init__(self, store: Store, game_id: str, parent: QWidget | None = None) -> None:
        super().__init__(tr("Daily deal"), parent)
        self._store = store
        self.day = date.today()
        self.game = _game_menu(store, game_id)
        self.game.currentIndexChanged.connect(self.refresh)
        self.streak, self.month_won, self.all_won = map(
            Headline, (tr("Streak"), tr("Days won this month"), tr("Days won in all"))
        )
        about = Note(
            tr(
                "Each day has one deal, the same for everyone and proven winnable. "
                "Missed days can still be played."
            )
        )
        figures = column(self.streak, self.month_won, self.all_won, about, None)
        side = column(self.game, Scroller(figures, tr("Days won")))
        body = row(side, self._month_panel(), gap=14)
        body.setStretch(0, 1)
        body.setStretch(1, 2)
        self.play = self.add_cancel_and(tr("Play this day"))
        self.fill(body, 47, 31)
        self.refresh()
        self._chosen_cell().setFocus()

    def _month_panel(self) -> Section:
        self.month = Text(scale=1.3, bold=True)
        self.month.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.earlier, self.later = Button("‹"), Button("›")
        for button, name, step in (
            (self.earlier, tr("Previous month"), -1),
            (self.later, tr("Next month"), 1),
        ):
            button.setAccessibleName(name)
            button.setToolTip(name)
            button.setFixedWidth(button.sizeHint().height() + em(self, 0.5))
            button.clicked.connect(lambda _=False, step=step: self.choose(_months_later(self.day, step)))
        grid = QGridLayout()
        grid.setSpacing(0)
        for place, weekday in enumerate(cell_text.weekdays()):
            heading = Note(cell_text.weekday_name(weekday))
            heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
            heading.setFixedHeight(em(self, 1.5))
            grid.addWidget(heading, 0, place)
            grid.setColumnStretch(place, 1)
        self.cells = [DayCell() for _ in range(7 * _WEEKS)]
        for place, cell in enumerate(self.cells):
            cell.picked.connect(self._pick)
            cell.opened.connect(self.accept)
            grid.addWidget(cell, 1 + place // 7, place % 7)
        return Section(row(self.earlier, self.month, self.later, grow=self.month), grid, gap=6)

    def refresh(self) -> None:
        self._won = self._store.daily_wins(self.game.currentData())
        self.choose(self.day)

    def choose(self, day: date) -> None:
        """The nearest day that can be played."""
        today = date.today()
        self.day = min(max(day, EARLIEST), today)
        first = self.day.replace(day=1)
        start = cell_text.week_start(first)
        for place, cell in enumerate(self.cells):
            shown = start + timedelta(place)
            cell.show_day(shown, shown in self._won, today)
            cell.setVisible(shown.month == first.month)
            cell.setFocusPolicy(
                Qt.FocusPolicy.StrongFocus if shown == self.day else Qt.FocusPolicy.ClickFocus
            )
        self._chosen_cell().setChecked(True)
        self.month.setText(cell_text.month_and_year(first))
        self.earlier.setEnabled(first > EARLIEST)
        self.later.setEnabled(first < today.replace(day=1))
        days = streak(self._won, today)
        advice = tr("Today is won") if today in self._won else tr("Today is still open")
        self.streak.say(tr_n("{n} day", "{n} days", days), advice)
        self.month_won.say(formatting.number(sum(day.replace(day=1) == first for day in self._won)))
        self.all_won.say(formatting.number(len(self._won)))

    def _chosen_cell(self) -> DayCell:
        return next(cell for cell in self.cells if cell.day == self.day)

    def _pick(self, day: date) -> None:
        self.choose(day)
        self._chosen_cell().setFocus()

    def accept(self) -> None:
        super().accept()
        self.day_chosen.emit(self.game.currentData(), self.day)
