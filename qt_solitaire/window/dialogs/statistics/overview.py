"""The first page: four headline figures and the charts."""

from datetime import date

from PySide6.QtWidgets import QSizePolicy

from qt_solitaire.i18n import tr
from qt_solitaire.store.results import figures
from qt_solitaire.store.results.figures import Figures, Tally
from qt_solitaire.store.store import Store
from qt_solitaire.window.dialogs.statistics.cell_text import clock, duration, number, percent
from qt_solitaire.window.dialogs.statistics.chart import ChartPanel
from qt_solitaire.window.dialogs.statistics.play_chart import PlayChart
from qt_solitaire.window.dialogs.statistics.rate_chart import FEWEST_DAYS, MOST_GAMES, RateChart
from qt_solitaire.window.dialogs.statistics.times_chart import TimesChart
from qt_solitaire.window.widgets.layouts import Scroller, Section, column, row
from qt_solitaire.window.widgets.text import Note, Text


class Headline(Section):
    def __init__(self, name: str) -> None:
        self._name, self.value, self.detail = name, Text(scale=1.9, bold=True), Note()
        super().__init__(Note(name, bold=True), self.value, self.detail, None, gap=0)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def say(self, value: str, detail: str = "") -> None:
        self.value.setText(value)
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))
        self.setAccessibleName(tr("{name}: {value}", name=self._name, value=value))
        self.setAccessibleDescription(detail)


class Overview(Scroller):
    def __init__(self, store: Store) -> None:
        self._store = store
        self.headlines = [
            Headline(name) for name in (tr("Played"), tr("Win rate"), tr("Streak"), tr("Best time"))
        ]
        self.variety = Headline(tr("Games tried"))
        self._rate, self._times, self._play = RateChart(), TimesChart(), PlayChart()
        self.panels = [ChartPanel(chart) for chart in (self._rate, self._times, self._play)]
        self._as_text = False
        headlines, pair = row(*self.headlines, self.variety), row(*self.panels[:2])
        self._pair = pair
        for box in (headlines, pair):
            for place in range(box.count()):
                box.setStretch(place, 1)
        super().__init__(column(headlines, pair, *self.panels[2:], grow=pair), tr("Overview"))

    def show_game(self, game: str | None, of: Figures) -> None:
        played, rate, streak, time = self.headlines
        played.say(number(of.played), duration(of.time_played_ms))
        rate.say(percent(of.won, of.played), tr("Won: {number}", number=number(of.won)))
        streak.say(number(of.current_streak), tr("Best: {number}", number=number(of.best_streak)))
        time.say(clock(of.best_time_ms), tr("Average: {time}", time=clock(of.average_time_ms)))
        days = self._store.database.read(lambda db: figures.by_day(db, game))
        if len(days) >= FEWEST_DAYS:
            self._rate.show_days(days)
        else:
            latest = self._store.database.read(lambda db: figures.latest_results(db, game, MOST_GAMES))
            self._rate.show_games([attempt.won for attempt in reversed(latest)], Tally(of.played, of.won))
        self._play.show_days(days, date.today())
        # Times of different games cannot be compared.
        time.setVisible(game is not None)
        self.panels[1].setVisible(game is not None)
        self.variety.setVisible(game is None)
        if game is None:
            self._show_variety()
        else:
            self._times.show_times(self._store.database.read(lambda db: figures.winning_times(db, game)))
        self.show_as_text(self._as_text)

    def _show_variety(self) -> None:
        played = [
            self._store.catalogue[game]
            for game in self._store.database.read(figures.by_game)
            if game in self._store.catalogue
        ]
        most = tr("Most played: {game}", game=played[0].title) if played else ""
        self.variety.say(number(len(played)), most)

    def show_as_text(self, as_text: bool) -> None:
        self._as_text = as_text
        # Side by side, the tables would need scrolling sideways in a large font.
        way = self._pair.Direction
        self._pair.setDirection(way.TopToBottom if as_text else way.LeftToRight)
        for panel in self.panels:
            panel.show_as_text(as_text)
