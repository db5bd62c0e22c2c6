"""The page itself: the trend, the chart, and the costliest kinds of mistake."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from qt_solitaire import solver
from qt_solitaire.coach.ideas import Idea
from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.store.results.figures import Figures, by_game
from qt_solitaire.store.results.trend import FEWEST_GAMES, Trend
from qt_solitaire.store.store import Store
from qt_solitaire.window.coach.verdicts import missing_solver
from qt_solitaire.window.dialogs.statistics.cell_text import chance_lost
from qt_solitaire.window.dialogs.statistics.chart import ChartPanel
from qt_solitaire.window.dialogs.statistics.progress.chart import GivenAwayChart
from qt_solitaire.window.dialogs.statistics.progress.reviewed import Kind, Known, Reviews, reviews_of
from qt_solitaire.window.formatting import percent
from qt_solitaire.window.practice.requests import PractiseIdea
from qt_solitaire.window.widgets.buttons import Button, Progress
from qt_solitaire.window.widgets.layouts import Scroller, Section, column, row
from qt_solitaire.window.widgets.text import Note, Text

_MOST_KINDS = 3


class KindRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.idea = Idea.AHEAD
        self.name, self.detail, self._bar = Text(bold=True), Note(), Progress()
        self.practise = Button(tr("Practise"))
        self.detail.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        titles = row(self.name, self.detail)
        words = column(titles, self._bar, gap=3)
        self.setLayout(row(words, self.practise, gap=16, grow=words))

    def show_kind(self, kind: Kind, of_all: float, is_rough: bool) -> None:
        self.idea, share = kind.idea, kind.cost / of_all if of_all else 0.0
        times = tr_n("{n} time", "{n} times", kind.times)
        self.name.setText(kind.idea.fault)
        self.detail.setText(
            times if is_rough else f"{times} · " + tr("{share} of the cost", share=percent(share))
        )
        self._bar.setValue(round(100 * share))
        self._bar.setAccessibleName(kind.idea.fault)
        self.practise.setAccessibleName(tr("{name}: {value}", name=tr("Practise"), value=kind.idea.fault))


class ProgressPage(Scroller):
    practice_requested = Signal(object)

    def __init__(self, store: Store) -> None:
        self._store, self._game = store, ""
        self._known: Known = {}
        self.batch: list[str] = []
        """The uids of the games that the button reviews."""
        self.caption, self.headline, self.detail = Note(bold=True), Text(scale=1.45, bold=True), Text()
        self.review, self.counted = Button("", primary=True), Note()
        self.chart = GivenAwayChart()
        self.panel = ChartPanel(self.chart)
        self.kinds, self._kinds_title, self._kinds_note = (
            [KindRow() for _ in range(_MOST_KINDS)],
            Text(bold=True),
            Note(),
        )
        self._kinds_panel = Section(column(self._kinds_title, self._kinds_note, gap=0), *self.kinds, gap=10)
        words = column(self.caption, self.headline, self.detail, gap=2)
        top = Section(row(words, self.review, gap=16, grow=words))
        super().__init__(
            column(top, self.panel, self._kinds_panel, self.counted, grow=self.panel), tr("Progress")
        )
        self._as_text = False
        for each in self.kinds:
            each.practise.clicked.connect(self._ask_for_practice)

    def _ask_for_practice(self) -> None:
        idea = next(each.idea for each in self.kinds if each.practise is self.sender())
        self.practice_requested.emit(PractiseIdea(idea, self._game))

    def show_game(self, game: str | None, of: Figures) -> None:
        """Games cannot be compared, so "All games" shows the most played one."""
        catalogue = self._store.catalogue
        played = self._store.database.read(by_game)
        self._game = game or max(played, key=lambda each: (catalogue[each].has_choices, played[each].played))
        title, has_choices = catalogue.title(self._game), catalogue[self._game].has_choices
        reviews = (
            reviews_of(self._store, self._game, self._known) if has_choices else Reviews((), is_rough=True)
        )
        trend = reviews.trend()
        headline, detail = _of_trend(trend) if trend else _without_trend(reviews)
        if not has_choices:
            headline, detail = tr("This game is pure luck"), tr("It has no choices, and so no mistakes.")
        elif reviews.waiting and not solver.available():
            detail += f" {missing_solver()}."
        self.caption.setText(title if game else tr("Most played: {game}", game=title))
        self.headline.setText(headline)
        self.detail.setText(detail)
        self.setAccessibleDescription(f"{title}. {headline}. {detail}")
        self.batch = reviews.waiting[: reviews.reviews_missing or FEWEST_GAMES]
        self.review.setText(tr_n("Review {n} game", "Review {n} games", len(self.batch)))
        self.review.setVisible(bool(self.batch) and solver.available())
        self.chart.show_reviews(reviews, trend)
        self.show_as_text(self._as_text)
        self._show_kinds(reviews)
        self.counted.setText(_what_is_counted(reviews))

    def show_as_text(self, as_text: bool) -> None:
        self._as_text = as_text
        self.panel.show_as_text(as_text)

    def _show_kinds(self, reviews: Reviews) -> None:
        kinds = reviews.kinds()
        self._kinds_panel.setVisible(bool(kinds))
        self._kinds_title.setText(
            tr("Most frequent mistakes") if reviews.is_rough else tr("Mistakes that cost most")
        )
        self._kinds_note.setText(tr_n("In {n} reviewed game", "In {n} reviewed games", len(reviews.reviewed)))
        shown = sorted(kinds[:_MOST_KINDS], key=lambda kind: kind.idea is Idea.AHEAD)  # "Other" ends a list.
        for place, each in enumerate(self.kinds):
            each.setVisible(place < len(shown))
            if place < len(shown):
                each.show_kind(shown[place], sum(kind.cost for kind in kinds), reviews.is_rough)


def _of_trend(trend: Trend) -> tuple[str, str]:
    if not trend.is_clear:
        return tr("No clear change"), tr_n(
            "In your last {n} game you gave away {mean} on average. The ups and downs may be luck.",
            "In your last {n} games you gave away {mean} on average. The ups and downs may be luck.",
            2 * trend.games,
            mean=chance_lost((trend.before + trend.after) / 2),
        )
    is_less = trend.after < trend.before
    return tr("You give away less than before") if is_less else tr("You give away more than before"), tr_n(
        "On average {after} in your last {n} game, and {before} in the {n} before.",
        "On average {after} in your last {n} games, and {before} in the {n} before.",
        trend.games,
        before=chance_lost(trend.before),
        after=chance_lost(trend.after),
    )


def _without_trend(reviews: Reviews) -> tuple[str, str]:
    if reviews.is_rough:
        return tr("No trend for this game"), tr(
            "The coach can only guess your chance here, so mistakes are just counted."
        )
    if count := reviews.games_missing:
        return tr("Too early for a trend"), tr_n("It needs {n} more game.", "It needs {n} more games.", count)
    return tr("No trend yet"), tr_n(
        "It needs {n} more review. Wins and losses all count, so that the picture is fair.",
        "It needs {n} more reviews. Wins and losses all count, so that the picture is fair.",
        reviews.reviews_missing,
    )


def _what_is_counted(reviews: Reviews) -> str:
    help_counts = tr("Moves that you took back are not counted, and hints lower the figure.")
    if reviews.is_rough:
        return help_counts if reviews.games else ""
    meaning = tr(
        "A mistake that takes your chance of winning from 60% to 40% gives away 20%. "
        "Giving up gives away all that was left. Luck can bring chances back, so a game can pass 100%."
    )
    return f"{meaning} {help_counts}"
