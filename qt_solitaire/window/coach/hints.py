"""The Hint key: the coach's move, and then the next best. No hint knows a card that has not been seen."""

from PySide6.QtCore import QObject, QTimer, Signal

from qt_solitaire.coach.chances import are_rough
from qt_solitaire.coach.samples import hides_cards
from qt_solitaire.i18n import tr
from qt_solitaire.play.dead_end import is_stuck
from qt_solitaire.play.reasons import describe, reason
from qt_solitaire.rules.moves import DRAW, REDEAL
from qt_solitaire.rules.pile_names import pile_name
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import available as solver_is_installed
from qt_solitaire.table.view import TableView
from qt_solitaire.window import formatting
from qt_solitaire.window.chrome.notices import Notices, Tag
from qt_solitaire.window.coach.known_hints import Hint, KnownHints
from qt_solitaire.window.coach.solver_client import SolverClient
from qt_solitaire.window.session import Session

_QUIET_MS = 200
"""An answer that comes sooner needs no word that it is being looked for."""
_PATIENCE_MS = 1500
"""How long to wait before a quick hint stands in."""


class Hints(QObject):
    answered = Signal(bool)
    """Hint has answered: True with a move, False without."""

    def __init__(
        self, session: Session, view: TableView, notices: Notices, solver: SolverClient, known: KnownHints
    ) -> None:
        super().__init__(session)
        self._session, self._view, self._notices, self._solver = session, view, notices, solver
        self._known = known
        self.shown: list[Hint] = []
        """The hints shown in this position since the cycle last began, the current one last."""
        self._has_asked_solver = self._says_it_looks = False
        self._quiet = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._quiet.timeout.connect(self._say_it_looks)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._show_next)

    @property
    def waiting(self) -> bool:
        return self._solver.will_call(self._solved, self._advised)

    def press(self) -> None:
        position = self._session.game.position
        self._session.mark_assisted()
        self._view.selection.cancel()
        if not solver_is_installed() or is_stuck(position) or (self.waiting and self._stands_in):
            self._show_next()
        elif not self.waiting:
            self._quiet.start()
            if not self.shown:
                self._patience.start()
            if hides_cards(position) or self._has_asked_solver:
                self._ask_coach()
            else:
                self._solver.ask(position, self._solved)

    def dismiss(self) -> None:
        if self.waiting:
            self._solver.drop()
        if self.shown or self._says_it_looks:
            self._notices.clear_remark()
        self._stop_waiting()
        self.shown, self._has_asked_solver = [], False
        self._view.hint.clear()

    @property
    def _stands_in(self) -> bool:
        return bool(self.shown) and self.shown[-1].is_quick

    def _ask_coach(self) -> None:
        self._solver.advise(self._session.game, self._advised, bool(self.shown) and not self._stands_in)

    def _solved(self) -> None:
        """With no card hidden, a win that the solver finds is the best hint."""
        self._has_asked_solver = True
        searches, position = self._solver.searches, self._session.game.position
        if searches.line(position):
            self._advised()
            searches.improve_line(position)
        else:
            self._ask_coach()

    def _advised(self) -> None:
        """A better hint takes the place of one that stood in for it."""
        best = next(self._known.best_first(), None)
        if self._stands_in and best and not best.is_quick:
            self.shown = []
        if not self._stands_in or self._quiet.isActive() or self._says_it_looks:
            self._show_next()

    def _say_it_looks(self) -> None:
        if self.waiting:
            self._says_it_looks = True
            self._notices.remark(tr("Looking for a move…"))

    def _stop_waiting(self) -> None:
        self._quiet.stop()
        self._patience.stop()
        self._says_it_looks = False

    def _show_next(self) -> None:
        self._stop_waiting()
        done = {hint.line[0] for hint in self.shown}
        hint = next((hint for hint in self._known.best_first() if hint.line[0] not in done), None)
        if hint:
            self.shown.append(hint)
            self.answered.emit(True)
            self._view.hint.show(hint.line[0])
            self._explain(hint)
        elif done:
            self.shown = []
            self._show_next()
        elif self.waiting:
            self._say_it_looks()
        else:
            self._notices.remark(tr("No move here looks useful"))
            self.answered.emit(False)

    def _explain(self, hint: Hint) -> None:
        position, move = self._session.game.position, hint.line[0]
        text, tag = f"{describe(position, move)}. {reason(position, hint.line)}.", _tag(hint, position)
        self._notices.explain(text, tag, silent=True)
        spoken = tr("{name}: {value}", name=tag.text, value=text)
        if move not in (DRAW, REDEAL):  # Someone who cannot see the arrow needs the places.
            source, target = (pile_name(position.rules, pile) for pile in (move.source, move.target))
            spoken += " " + tr("From: {source}. To: {target}.", source=source, target=target)
        self._view.announce(spoken)


def _tag(hint: Hint, position: Position) -> Tag:
    if hint.is_quick:
        return Tag(tr("Hint"), tip=tr("A quick suggestion, from the cards that you have seen."))
    if hint.chance and not hides_cards(position):
        return Tag(tr("Hint"), "winning", tr("The coach has found a way to win that starts with this move."))
    if hint.chance is None or are_rough(position):
        return Tag(tr("Hint"), tip=tr("The coach’s choice, from the cards that you have seen."))
    chance = formatting.percent(hint.chance)
    return Tag(
        tr("Hint"),
        tip=tr("Your chance of winning after this move is {chance}, if you play well.", chance=chance),
    )
