"""Compare moves: the coach's best few, marked on the table and listed under it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from qt_solitaire.coach.ratings import Rating
from qt_solitaire.coach.samples import hides_cards
from qt_solitaire.i18n import tr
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

_MOST_MOVES = 3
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
            self._choose((self.chosen + 1) % len(self._ratings))
            self._view.announce(self.panel.tiles[self.chosen].entry.spoken())
        elif not self._solver.will_call(self._advised):
            self._session.mark_assisted()
            self._view.selection.cancel()
            self._solver.advise(self._session.game, self._advised)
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
        self._ratings = (self._solver.searches.advice(self._session.game.history) or ())[:_MOST_MOVES]
        if not self._ratings or not self._known.any():
            self._notices.remark(tr("The coach finds no move worth comparing"))
            return
        self.chosen = 0
        spoken = [tile.entry.spoken() for tile in self._make_panel().tiles]
        meaning = _meaning(self._session.game.position)
        self._notices.post(_MEANING, meaning, on_close=self.close, silent=True)
        self._view.announce(" ".join([*spoken, meaning]))

    def _make_panel(self) -> OptionsPanel:
        self._remove_panel()
        position, palette = self._session.game.position, self._view.table.skin.palette
        entries = [_entry(position, place, rating) for place, rating in enumerate(self._ratings, 1)]
        self.panel = panel = OptionsPanel(entries, palette, zoom_for(self._view.window().size()))
        panel.picked.connect(self._choose)
        self._put_under_table(panel)
        panel.hide()
        panel.ensurePolished()
        panel.choose(self.chosen)
        self.marks.clear()
        self._reveal_timer.start()
        return panel

    def _reveal(self) -> None:
        if self.panel:
            self.panel.show()
            self._choose(self.chosen)

    def _remove_panel(self) -> None:
        if self.panel:
            take_down(self.panel, self._view)
            self.panel = None

    def _choose(self, index: int) -> None:
        if self.panel:
            self.chosen = index
            self.panel.choose(index)
            position = self._session.game.position
            self.marks.show([_option(position, *numbered) for numbered in enumerate(self._ratings, 1)], index)


def _option(position: Position, place: int, rating: Rating) -> Option:
    found = TICK if rating.wins else "?"
    return Option(
        rating.plan, str(place), formatting.percent(rating.share) if hides_cards(position) else found
    )


def _entry(position: Position, place: int, rating: Rating) -> Entry:
    words = describe(position, rating.move), sequel(position, rating.plan)
    if not hides_cards(position):
        return Entry(str(place), tr("Win found") if rating.wins else tr("No win found"), None, "", *words)
    tally = tr(
        "{wins} of {samples}", wins=formatting.number(rating.wins), samples=formatting.number(rating.samples)
    )
    return Entry(str(place), formatting.percent(rating.share), rating.share, tally, *words)


def _meaning(position: Position) -> str:
    if not hides_cards(position):
        return tr("No card is hidden, so each move was simply searched for a win.")
    return tr(
        "The share of sampled layouts of the unseen cards in which a win was found. "
        "It is not your chance of winning."
    )
