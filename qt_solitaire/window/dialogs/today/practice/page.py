"""The page: the mistakes or a game to choose on the left, and its topics on the right."""

from datetime import date
from itertools import pairwise

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from qt_solitaire.coach.practice.remedies import nearest_game
from qt_solitaire.exercises.puzzles import GAMES, puzzles_of
from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import Rules
from qt_solitaire.store.database.exercises import MISTAKE
from qt_solitaire.store.store import Store
from qt_solitaire.window.dialogs.library.covers import Covers
from qt_solitaire.window.dialogs.today.badge import GOLD, Badge
from qt_solitaire.window.dialogs.today.deals import DealTiles
from qt_solitaire.window.dialogs.today.page import Page
from qt_solitaire.window.dialogs.today.practice import topics
from qt_solitaire.window.dialogs.today.practice.topic_list import TopicList
from qt_solitaire.window.dialogs.today.row_option import RowOption
from qt_solitaire.window.practice.kept import due, puzzle_marks
from qt_solitaire.window.practice.requests import PracticeRequest
from qt_solitaire.window.widgets.layouts import Scroller, Section, column, row
from qt_solitaire.window.widgets.style import em
from qt_solitaire.window.widgets.text import Note, Text

_ROOMY = 27
"""The height, in lines of text, from which the page has room for all of its notes."""
_OWN = ""
"""Stands for the player's mistakes among the games."""


class PracticePage(Page):
    def __init__(self, store: Store, in_play: Rules, today: date) -> None:
        super().__init__()
        self._today, self._marks = today, puzzle_marks(store)
        self._mistakes = store.exercises.all(MISTAKE)
        self._badge = Badge("coach", 1.15)
        self.own = RowOption(self._badge, grow=self._badge, margin=8)
        self.own.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.games = DealTiles(
            [store.catalogue[game] for game in GAMES], Covers(store.catalogue, store.settings)
        )
        self.games.group.addButton(self.own)
        self._heading, self._shown = Text(scale=1.3, bold=True), QStackedWidget()
        self._lists: dict[str, QWidget] = {}
        self._about = Note(tr("Each takes about a minute. Your games are kept."))
        puzzles = column(Text(tr("Puzzles"), 1.15, bold=True), self._about, gap=0, margin=3)
        left = column(self.own, puzzles, self.games, gap=2, grow=self.games)
        body = row(left, column(self._heading, self._shown, gap=4, grow=self._shown), gap=12)
        body.setStretch(0, 8)
        body.setStretch(1, 7)
        self.setLayout(body)
        self._show_states()
        is_due = bool(due(self._mistakes, today))
        first = self.games.tiles[nearest_game(in_play, store.catalogue) or GAMES[0]]
        (self.own if is_due else first).setChecked(True)
        self._show_topics()
        self.games.changed.connect(self._show_topics)
        for part in (self.games, self.own):
            part.opened.connect(self._open)

    @property
    def topics(self) -> TopicList | None:
        shown = self._shown.currentWidget()
        return shown if isinstance(shown, TopicList) else None

    def action(self) -> str:
        return "" if not self.topics else tr("Practise") if self.own.isChecked() else tr("Play")

    def request(self) -> PracticeRequest | None:
        return self.topics.chosen.topic.request if self.topics else None

    def follow_date(self, today: date) -> None:
        self._today = today
        if stale := self._lists.pop(_OWN, None):
            self._shown.removeWidget(stale)
            stale.deleteLater()
        self._show_states()
        self._show_topics()

    def focus_on_choice(self) -> None:
        (self.own if self.own.isChecked() else self.games.chosen).setFocus()

    def release(self) -> None:
        self.games.release()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _open(self) -> None:
        if self.topics:
            self.opened.emit()

    def _fit(self) -> None:
        is_roomy = self.height() >= em(self, _ROOMY)
        self._about.setVisible(is_roomy)
        if self.topics:
            self.topics.set_roomy(is_roomy)

    def _show_states(self) -> None:
        title, state = tr("Your mistakes"), topics.state_of(self._mistakes, self._today)
        self._badge.say(title, state, GOLD if due(self._mistakes, self._today) else None)
        self.own.setAccessibleName(title)
        self.own.setAccessibleDescription(state)
        for game, tile in self.games.tiles.items():
            marks = [self._marks.get(each.id) for each in puzzles_of(game)]
            tile.say(tr("{number} of {goal}", number=marks.count(True), goal=len(marks)), all(marks))

    def _show_topics(self) -> None:
        tile = None if self.own.isChecked() else self.games.chosen
        key = tile.rules.game if tile else _OWN
        if key not in self._lists:
            self._lists[key] = self._make_list(key)
            self._shown.addWidget(self._lists[key])
        self._shown.setCurrentWidget(self._lists[key])
        self._heading.setText(tile.rules.title if tile else tr("Your mistakes"))
        # A list that is built late would come after the dialog's buttons in the tab order.
        stops = self.topics.rows if self.topics else [self._lists[key]]
        for one, other in pairwise([self.own, *self.games.tiles.values(), *stops]):
            QWidget.setTabOrder(one, other)
        self._fit()
        self.changed.emit()

    def _make_list(self, key: str) -> QWidget:
        found = (
            topics.puzzle_topics(key, self._marks)
            if key
            else topics.mistake_topics(self._mistakes, self._today)
        )
        if not found:
            return _how_it_works()
        listed = TopicList(found)
        listed.changed.connect(self.changed)
        listed.opened.connect(self.opened)
        return listed


def _how_it_works() -> QWidget:
    steps = (
        ("cards", tr("Play a game"), tr("Any game will do, won or lost.")),
        ("search", tr("Review it"), tr("The coach finds the moves that cost you most.")),
        (
            "hint",
            tr("Find a better move"),
            tr("What you miss comes back on a later day, until you get it right."),
        ),
    )
    badges = [Badge(icon_name) for icon_name, _, _ in steps]
    for badge, (_, headline, detail) in zip(badges, steps, strict=True):
        badge.say(headline, detail, GOLD)
    return Scroller(column(Section(*badges), None, margin=3), tr("Your mistakes"))
