"""Today's dialog: a page for the daily deals and one for the achievements."""

from datetime import date

from PySide6.QtCore import QLocale, QTimer, Signal
from PySide6.QtWidgets import QDialogButtonBox, QStackedWidget, QWidget

from qt_solitaire.deals.daily import has_daily
from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.play.days import longest_streak, streak
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.outlines import by_family
from qt_solitaire.store.store import Store
from qt_solitaire.window.dialogs.game_menu import GameMenu
from qt_solitaire.window.dialogs.library.covers import Covers
from qt_solitaire.window.dialogs.statistics import cell_text
from qt_solitaire.window.dialogs.today.achievements import AchievementsPage
from qt_solitaire.window.dialogs.today.badge import GOLD, Badge
from qt_solitaire.window.dialogs.today.deals import DealTiles
from qt_solitaire.window.dialogs.today.month import MonthPanel
from qt_solitaire.window.new_games import daily_games
from qt_solitaire.window.widgets.buttons import Choices
from qt_solitaire.window.widgets.dialog import Dialog
from qt_solitaire.window.widgets.layouts import Scroller, Section, column, row
from qt_solitaire.window.widgets.text import Note, Text

_DEALS, _ACHIEVEMENTS = 0, 1
_DATE_CHECK_MS = 1000
"""The date is polled: a timer set for midnight would go wrong after sleep or a clock or zone change."""


class TodayDialog(Dialog):
    day_chosen = Signal(str, object)
    """A game id and a date."""

    def __init__(
        self, store: Store, in_play: Rules, parent: QWidget | None = None, achievements: bool = False
    ) -> None:
        super().__init__(tr("Today"), parent)
        self._store, self._today, self._won = store, date.today(), store.daily_wins()
        self._under_way: dict[date, set[str]] = {}
        for game_id, daily in store.under_way():
            if daily:
                self._under_way.setdefault(date.fromisoformat(daily), set()).add(game_id)
        self.tabs = Choices(tr("Today"), [(_DEALS, tr("Daily deals")), (_ACHIEVEMENTS, tr("Achievements"))])
        self.pages = QStackedWidget()
        self.pages.addWidget(self._deals_page(in_play))
        self.add_button(tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        self.play = self.add_button(tr("Play"), QDialogButtonBox.ButtonRole.AcceptRole, primary=True)
        self.buttons.accepted.connect(self.accept)
        self.fill(column(self.tabs, self.pages, grow=self.pages), 58, 38)
        self.tabs.picked.connect(self._turn_to)
        self.tabs.select(_ACHIEVEMENTS if achievements else _DEALS)
        self._turn_to(self.tabs.value)
        self._show_day()
        (self.tabs.options[_ACHIEVEMENTS] if achievements else self.deals.chosen).setFocus()
        self.finished.connect(self.deals.release)
        self.date_timer = QTimer(self, interval=_DATE_CHECK_MS)
        self.date_timer.timeout.connect(self._follow_date)
        self.date_timer.start()

    def accept(self) -> None:
        self._follow_date()
        super().accept()
        if self.tabs.value == _DEALS:
            self.day_chosen.emit(self.deals.chosen.rules.game, self.month.day)

    def _deals_page(self, in_play: Rules) -> QWidget:
        touched = self._under_way.get(self._today, set()) | self._won.get(self._today, set())
        begun = [self._store.catalogue[game] for game in sorted(touched)]
        games = [*filter(has_daily, dict.fromkeys([*daily_games(self._store), *begun]))]
        self.deals = DealTiles(games, Covers(self._store.catalogue, self._store.settings))
        still_open = [rules for rules in games if rules.game not in self._won.get(self._today, ())] or games
        self.deals.choose(next((rules for rules in still_open if rules.game == in_play.game), still_open[0]))
        self.date, self.others = Text(scale=1.3, bold=True), self._other_games()
        about = Note(tr("The same for everyone, and all winnable. Your other games are kept."))
        self.month, self.streak = (
            MonthPanel(self._won.keys(), self._under_way.keys(), self._today),
            Badge("flame"),
        )
        self._show_streak()
        for part in (self.deals, self.month):
            part.opened.connect(self.accept)
            part.changed.connect(self._show_day)
        left = column(self.date, about, self.deals, row(self.others, None), gap=4, grow=self.deals)
        right = Scroller(column(Section(self.streak), self.month, grow=self.month))
        right.setMinimumWidth(
            self.month.minimumSizeHint().width() + right.verticalScrollBar().sizeHint().width()
        )
        body = row(left, right, gap=14)
        body.setStretch(0, 3)
        body.setStretch(1, 2)
        page = QWidget()
        page.setLayout(body)
        return page

    def _other_games(self) -> GameMenu:
        families = by_family(filter(has_daily, self._store.catalogue.outlines()))
        groups = {family: [(each.game, each.title) for each in kin] for family, kin in families.items()}
        menu = GameMenu(groups, "", prompt=tr("Another game…"))

        def add_tile() -> None:
            if menu.currentData():
                self.deals.choose(self._store.catalogue[menu.currentData()])
                self.deals.chosen.setFocus()
                menu.setCurrentIndex(0)

        menu.activated.connect(add_tile)
        return menu

    def _follow_date(self) -> None:
        if date.today() != self._today:
            self._today = date.today()
            self._show_streak()
            self.month.set_today(self._today)

    def _show_streak(self) -> None:
        days = streak(self._won.keys(), self._today)
        longest = longest_streak(self._won.keys())
        detail = tr("In progress") if self._today in self._under_way else tr("Not played yet")
        if self._today in self._won:
            detail = tr("Done for today")
        if longest > days:
            detail += " · " + tr("Best {value}", value=longest)
        self.streak.say(
            tr_n("Daily streak: {n} day", "Daily streak: {n} days", days), detail, GOLD if days else None
        )

    def _show_day(self) -> None:
        day = self.month.day
        self.date.setText(QLocale().toString(cell_text.qt_date(day)))
        under_way = self._under_way.get(day, set())
        for game in sorted(under_way - self.deals.tiles.keys()):
            self.deals.add(self._store.catalogue[game])
        for game, tile in self.deals.tiles.items():
            tile.show_state(game in self._won.get(day, ()), game in under_way)
        resumes = self.deals.chosen.rules.game in under_way
        self.play.setText(tr("Resume") if resumes else tr("Play"))

    def _turn_to(self, page: object) -> None:
        if page == _ACHIEVEMENTS and self.pages.count() == 1:
            self.pages.addWidget(AchievementsPage(self._store.career()))
        self.pages.setCurrentIndex(page == _ACHIEVEMENTS)
        self.play.setVisible(page == _DEALS)
