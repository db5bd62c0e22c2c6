"""Today's dialog: a page for the daily deals and one for the achievements."""

from datetime import date

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QDialogButtonBox, QStackedWidget, QWidget

from qt_solitaire.coach.daily import has_daily
from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.play.days import longest_streak, streak
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.store import Store
from qt_solitaire.window.dialogs.game_menu import GameMenu, by_family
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


class TodayDialog(Dialog):
    day_chosen = Signal(str, object)
    """A game id and a date."""

    def __init__(
        self, store: Store, in_play: Rules, parent: QWidget | None = None, achievements: bool = False
    ) -> None:
        super().__init__(tr("Today"), parent)
        self._store, self._today, self._won = store, date.today(), store.daily_wins()
        self._under_way = {
            game_id: date.fromisoformat(game.daily)
            for game_id in store.suspended(daily_slot=True)
            if (game := store.resume(game_id, daily_slot=True)) and game.daily
        }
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

    def accept(self) -> None:
        super().accept()
        if self.tabs.value == _DEALS:
            self.day_chosen.emit(self.deals.chosen.rules.game, self.month.day)

    def _deals_page(self, in_play: Rules) -> QWidget:
        begun = [GAMES[game] for game in (*self._under_way, *sorted(self._won.get(self._today, ())))]
        games = [*filter(has_daily, dict.fromkeys([*daily_games(self._store.settings), *begun]))]
        self.deals = DealTiles(games, self._store.settings)
        still_open = [rules for rules in games if rules.game not in self._won.get(self._today, ())] or games
        self.deals.choose(next((rules for rules in still_open if rules.game == in_play.game), still_open[0]))
        self.date, self.others = Text(scale=1.3, bold=True), self._other_games()
        about = Note(tr("The same for everyone, and proven winnable. Your other games are kept."))
        self.month, self.streak = (
            MonthPanel(self._won.keys(), {*self._under_way.values()}, self._today),
            self._streak_badge(),
        )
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
        families = by_family(filter(has_daily, GAMES.values()))
        groups = {
            family: [(rules.game, rules.title) for rules in games] for family, games in families.items()
        }
        menu = GameMenu({"": [("", tr("Another game…"))], **groups}, "")

        def add_tile() -> None:
            if menu.currentData():
                self.deals.choose(GAMES[menu.currentData()])
                self.deals.chosen.setFocus()
                menu.setCurrentIndex(0)

        menu.activated.connect(add_tile)
        return menu

    def _streak_badge(self) -> Badge:
        badge, days = Badge("flame"), streak(self._won.keys(), self._today)
        longest = longest_streak(self._won.keys())
        detail = tr("Today is won") if self._today in self._won else tr("Today is still open")
        if longest > days:
            detail += " · " + tr("Best {value}", value=longest)
        badge.say(
            tr_n("Daily streak: {n} day", "Daily streak: {n} days", days), detail, GOLD if days else None
        )
        return badge

    def _show_day(self) -> None:
        day = self.month.day
        self.date.setText(QLocale().toString(cell_text.qt_date(day)))
        for game, tile in self.deals.tiles.items():
            tile.show_state(day, game in self._won.get(day, ()), self._under_way.get(game))
        resumes = self._under_way.get(self.deals.chosen.rules.game) == day
        self.play.setText(tr("Resume") if resumes else tr("Play"))

    def _turn_to(self, page: object) -> None:
        if page == _ACHIEVEMENTS and self.pages.count() == 1:
            self.pages.addWidget(AchievementsPage(self._store.career()))
        self.pages.setCurrentIndex(page == _ACHIEVEMENTS)
        self.play.setVisible(page == _DEALS)
