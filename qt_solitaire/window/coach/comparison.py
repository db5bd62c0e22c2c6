"""Compare moves: the coach's move and the others, marked on the table and listed under it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QTimer

from qt_solitaire.coach.chances import are_rough
from qt_solitaire.coach.plans import gist
from qt_solitaire.coach.ratings import Grade, Rating
from qt_solitaire.coach.samples import hides_cards
from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.play.reasons import describe
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import available as solver_is_installed
from qt_solitaire.table.marks.badges import TICK
from qt_solitaire.table.marks.option_marks import Option, OptionMarks
from qt_solitaire.table.view import TableView
from qt_solitaire.window import formatting
from qt_solitaire.window.chrome.notices import Notices, take_down
from qt_solitaire.window.chrome.options import Entry, OptionsPanel
from qt_solitaire.window.chrome.zoom import zoom_for
from qt_solitaire.window.coach.known_hints import KnownHints
from qt_solitaire.window.coach.plan_words import sequel
from qt_solitaire.window.coach.solver_client import SolverClient
from qt_solitaire.window.coach.verdicts import missing_solver
from qt_solitaire.window.session import Session

_ON_A_PAGE = 3
_WORKING, _MEANING = "comparing", "comparison"


class Comparison(QObject):
    def __init__(
        self,
        session: Session,
        view: TableView,
        notices: Notices,
        solver: SolverClient,
        known: KnownHints,
        put_under_table: Callable[[OptionsPanel], object],
    ) -> None:
        super().__init__(session)
        self._known, self._put_under_table = known, put_under_table
        self._session, self._view, self._notices, self._solver = session, view, notices, solver
        self.marks = OptionMarks(view.table)
        self.panel: OptionsPanel | None = None
        self.chosen = 0
        self._ratings: tuple[Rating, ...] = ()
        self._reveal_timer = QTimer(self, singleShot=True, interval=1)
        """Shows the panel one event-loop turn after building it, as each takes up to half a frame."""
        self._reveal_timer.timeout.connect(self._reveal)
        solver.ended.connect(lambda: notices.clear(_WORKING))

    def press(self) -> None:
        """Starts a comparison, or selects the next move if one is already shown."""
        if not solver_is_installed():
            self._notices.remark(missing_solver())
        elif self.panel:
            self._go_to(self.chosen + 1)
        elif not self._solver.will_call(self._advised):
            self._session.mark_assisted()
            self._view.selection.cancel()
            self._solver.advise(self._session.game, self._advised, alternatives=True)
            if self._solver.waiting:
                self._notices.post(_WORKING, tr("Comparing moves…"), on_close=self.close)

    def close(self) -> None:
        if self._solver.will_call(self._advised):
            self._solver.drop()
        self._remove_panel()
        self.marks.clear()
        self._notices.clear(_MEANING)

    def restyle(self) -> None:
        if self.panel:
            self._make_panel()

    def _advised(self) -> None:
        self._ratings = self._solver.searches.advice(self._session.game.history) or ()
        if not self._ratings or not self._known.any():
            self._notices.remark(tr("The coach finds no move worth comparing"))
            return
        self.chosen = 0
        spoken = [tile.entry.spoken() for tile in self._make_panel().tiles]
        meaning = _meaning(self._session.game.position, self._ratings)
        more = [(tr("More moves"), self._turn_page)] if len(self._ratings) > _ON_A_PAGE else []
        self._notices.post(_MEANING, meaning, more, self.close, silent=True)
        self._view.announce(" ".join([*spoken, meaning]))

    def _page(self) -> list[tuple[int, Rating]]:
        """The moves on the chosen one's page, each with its number."""
        first = self.chosen - self.chosen % _ON_A_PAGE
        return list(enumerate(self._ratings, 1))[first : first + _ON_A_PAGE]

    def _turn_page(self) -> None:
        self._go_to(self._page()[-1][0])

    def _go_to(self, index: int) -> None:
        page, self.chosen = self._page(), index % len(self._ratings)
        if page != self._page():
            self._make_panel()
            self._reveal()
        self._choose(self.chosen % _ON_A_PAGE)
        if self.panel:
            self._view.announce(self.panel.tiles[self.chosen % _ON_A_PAGE].entry.spoken())

    def _make_panel(self) -> OptionsPanel:
        self._remove_panel()
        position, palette = self._session.game.position, self._view.table.skin.palette
        entries = [_entry(position, *numbered) for numbered in self._page()]
        self.panel = panel = OptionsPanel(entries, palette, zoom_for(self._view.window().size()))
        panel.picked.connect(self._choose)
        self._put_under_table(panel)
        panel.hide()
        panel.ensurePolished()
        panel.choose(self.chosen % _ON_A_PAGE)
        self.marks.clear()
        self._reveal_timer.start()
        return panel

    def _reveal(self) -> None:
        if self.panel:
            self.panel.show()
            self._choose(self.chosen % _ON_A_PAGE)

    def _remove_panel(self) -> None:
        if self.panel:
            take_down(self.panel, self._view)
            self.panel = None

    def _choose(self, tile: int) -> None:
        if self.panel:
            self.chosen += tile - self.chosen % _ON_A_PAGE
            self.panel.choose(tile)
            position = self._session.game.position
            self.marks.show([_option(position, *numbered) for numbered in self._page()], tile)


def _option(position: Position, place: int, rating: Rating) -> Option:
    is_won = rating.chance and not hides_cards(position)
    text = TICK if is_won else _figure(position, rating) or _grade(position, rating)
    return Option(gist(position, rating.plan), str(place), text)


def _entry(position: Position, place: int, rating: Rating) -> Entry:
    words = describe(position, rating.move), sequel(position, gist(position, rating.plan))
    if figure := _figure(position, rating):
        return Entry(str(place), figure, rating.chance, _grade(position, rating), *words)
    return Entry(str(place), _grade(position, rating), None, "", *words)


def _figure(position: Position, rating: Rating) -> str:
    """Empty where a figure would claim more than is known."""
    is_fit = rating.chance is not None and hides_cards(position) and not are_rough(position)
    return formatting.percent(rating.chance or 0) if is_fit else ""


def _grade(position: Position, rating: Rating) -> str:
    if rating.chance and not hides_cards(position):
        return tr("Can be won")
    return {
        Grade.BEST: tr("Best"),
        Grade.GOOD: tr("Good"),
        Grade.RISKY: tr("Risky"),
        Grade.LOSES: tr("Loses"),
        Grade.NOT_JUDGED: tr("Not sure"),
    }[rating.grade]


def _meaning(position: Position, ratings: Sequence[Rating]) -> str:
    if not hides_cards(position):
        wins = sum(bool(rating.chance) for rating in ratings)
        return tr_n(
            "The coach found a way to win after {n} of these moves.",
            "The coach found a way to win after {n} of these moves.",
            wins,
        )
    if are_rough(position):
        return tr("How the moves compare, from the cards that you have seen.")
    return tr("Your chance of winning after each move, if you play well.")
