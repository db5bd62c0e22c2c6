"""The Hint key: the next move of a win if hints may know the hidden cards, and then the fair hints."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from qt_solitaire.coach.samples import hides_cards
from qt_solitaire.i18n import tr
from qt_solitaire.play.dead_end import is_stuck
from qt_solitaire.play.reasons import describe, reason
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import available as solver_is_installed
from qt_solitaire.table.view import TableView
from qt_solitaire.window.chrome.notices import Notices, Tag
from qt_solitaire.window.coach.known_hints import Hint, KnownHints, Source
from qt_solitaire.window.coach.solver_client import SolverClient
from qt_solitaire.window.session import Session

_SOLVER_PATIENCE_MS, _COACH_PATIENCE_MS = 55, 300
"""How long to wait before showing a quick hint. The coach gets longer, as its move will not replace it."""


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
        self._has_asked_solver = False
        self._patience = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._patience.timeout.connect(self._show_next)

    @property
    def waiting(self) -> bool:
        return self._patience.isActive() or self._solver.will_call(self._solved, self._advised)

    def press(self) -> None:
        self._session.mark_assisted()
        self._view.selection.cancel()
        if self.waiting or not solver_is_installed() or is_stuck(self._session.game.position):
            self._show_next()
        elif self._known.may_peek and not self._has_asked_solver:
            self._patience.start(_SOLVER_PATIENCE_MS)
            self._solver.ask(self._session.game.position, self._solved)
        else:
            self._ask_coach()

    def dismiss(self) -> None:
        if self._solver.will_call(self._solved, self._advised):
            self._solver.drop()
        if self.shown:
            self._notices.clear_remark()
        self._patience.stop()
        self.shown, self._has_asked_solver = [], False
        self._view.hint.clear()

    def _ask_coach(self) -> None:
        if not self.shown and self._known.is_amid_plan:
            self._show_next()
        else:
            self._patience.start(_COACH_PATIENCE_MS)
            self._solver.advise(self._session.game, self._advised)

    def _solved(self) -> None:
        """Takes the solver's answer. A winning move replaces the quick hint that was shown meanwhile."""
        self._has_asked_solver = True
        searches, game = self._solver.searches, self._session.game
        if searches.line(game.position):
            self.shown = []
            self._show_next()
            searches.improve_line(game.position)
        elif not self.shown:
            self._ask_coach()
        elif self.shown[-1].source is Source.QUICK:
            self._solver.advise(game, self._advised)

    def _advised(self) -> None:
        """Takes the coach's answer. A quick hint already shown stays, with an offer of any better move."""
        if self._patience.isActive() or not self.shown:
            self._show_next()
            return
        hints, present = list(self._known.from_coach()), self.shown[-1]
        earlier = {hint.line[0] for hint in self.shown[:-1]}
        best = next((hint for hint in hints if hint.line[0] not in earlier), None)
        if best and best.line[0] == present.line[0]:
            self.shown[-1] = best
            self._explain(best)
        elif best:
            self._explain(present, coach_differs=True)

    def _show_next(self) -> None:
        self._patience.stop()
        done = {hint.line[0] for hint in self.shown}
        if not done:
            self._known.forget_other_plans()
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
            self._notices.remark(tr("Looking for a move…"))
        else:
            self._notices.remark(tr("No move here looks useful"))
            self.answered.emit(False)

    def _explain(self, hint: Hint, coach_differs: bool = False) -> None:
        position, line = self._session.game.position, hint.line
        self._known.keep_plan(hint)
        text = f"{describe(position, line[0])}. {reason(position, line)}."
        if coach_differs:
            self._notices.explain(text, _tag(hint, position), (tr("Coach's move"), self.press), True)
            self._view.announce(tr("The coach prefers another move. Ask for a hint again to see it."))
        else:
            self._notices.explain(text, _tag(hint, position))


def _tag(hint: Hint, position: Position) -> Tag:
    if hint.source is Source.QUICK:
        return Tag(tr("Quick fair hint"), tip=tr("A rule of thumb, which uses only the cards you have seen."))
    if hint.source is Source.COACH:
        return Tag(tr("Fair hint"), tip=tr("From the coach, which uses only the cards you have seen."))
    text = tr("Knows hidden cards") if hides_cards(position) else tr("Winning hint")
    return Tag(text, tone="winning", tip=tr("The next move of a win that the solver has found."))
