"""Today's page of daily deals, with the streak and the calendar."""

from datetime import date

from PySide6.QtCore import QLocale

from qt_solitaire.deals.daily import has_daily
from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.play.days import longest_streak, streak
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.outlines import by_family
from qt_solitaire.store.store import Store
from qt_solitaire.window.dialogs.game_menu import GameMenu
from qt_solitaire.window.dialogs.library.covers import Covers
from qt_solitaire.window.dialogs.statistics import cell_text
from qt_solitaire.window.dialogs.today.badge import GOLD, Badge
from qt_solitaire.window.dialogs.today.deals import DealTiles
from qt_solitaire.window.dialogs.today.month import MonthPanel
from qt_solitaire.window.dialogs.today.page import DailyDeal, Page, beside_calendar
from qt_solitaire.window.new_games import daily_games
from qt_solitaire.window.widgets.layouts import Section, column, row
from qt_solitaire.window.widgets.text import Note, Text


class DailyPage(Page):
    def __init__(self, store: Store, in_play: Rules, today: date) -> None:
        super().__init__()
        self._store, self._today, self._won = store, today, store.daily_wins()
        self._under_way: dict[date, set[str]] = {}
        for game_id, daily in store.under_way():
            if daily:
                self._under_way.setdefault(date.fromisoformat(daily), set()).add(game_id)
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
            part.opened.connect(self.opened)
            part.changed.connect(self._show_day)
        left = column(self.date, about, self.deals, row(self.others, None), gap=4, grow=self.deals)
        self.setLayout(beside_calendar(left, self.month, Section(self.streak)))
        self._show_day()

    def action(self) -> str:
        resumes = self.deals.chosen.rules.game in self._under_way.get(self.month.day, ())
        return tr("Resume") if resumes else tr("Play")

    def request(self) -> DailyDeal:
        return DailyDeal(self.deals.chosen.rules.game, self.month.day)

    def focus_on_choice(self) -> None:
        self.deals.chosen.setFocus()

    def release(self) -> None:
        self.deals.release()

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

    def follow_date(self, today: date) -> None:
        self._today = today
        self._show_streak()
        self.month.set_today(today)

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
        self.changed.emit()
