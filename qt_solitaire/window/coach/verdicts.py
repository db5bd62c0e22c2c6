"""The solver's commands for the current game: Can I still win, Rewind and Show me."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.solver import available as solver_is_installed
from qt_solitaire.window.chrome.notices import Notices, Offer
from qt_solitaire.window.coach.solver_client import SolverClient
from qt_solitaire.window.session import Session

if TYPE_CHECKING:
    from qt_solitaire.coach.bisection import Boundary

_ANSWER, _WORKING = "answer", "working"


def missing_solver() -> str:
    return tr("This needs the coach, which is not installed")


class Verdicts(QObject):
    indicated = Signal(str, str)
    """The live indicator's icon and text; both are empty while it is off."""
    line_found = Signal(object)
    """For "Show me": the moves that win from here."""

    def __init__(self, session: Session, notices: Notices, solver: SolverClient) -> None:
        super().__init__(session)
        self._session, self._notices, self._solver = session, notices, solver
        self._indicating = False
        solver.ended.connect(lambda: notices.clear(_WORKING))
        solver.learned.connect(self._learn)

    def follow(self) -> None:
        self._notices.clear(_ANSWER)
        self.indicate()

    def can_i_win(self) -> None:
        self._search(self._say_verdict)

    def show_me(self) -> None:
        def found() -> None:
            line = self._solver.searches.line(self._session.game.position)
            if line:
                self.line_found.emit(line)
            else:
                self._say_verdict()

        self._search(found)

    def rewind(self) -> None:
        if self._may_ask():
            self._solver.bisect(self._session.game, self._rewind)
            self._show_work(tr("Looking for where you could still win…"))

    def indicate(self) -> None:
        session = self._session
        if not session.settings.live_verdict or session.blocked or not solver_is_installed():
            if self._indicating and not self._solver.waiting:
                self._solver.drop()
            self._indicating = False
            self.indicated.emit("", "")
            return
        self._indicating = True
        session.mark_assisted()
        searches, position = self._solver.searches, session.game.position
        if searches.verdict(position) is None and not searches.busy:
            searches.ask(position)
        labels = {
            "winnable": ("winnable", tr("Winnable")),
            "unwinnable": ("lost", tr("Not winnable")),
            "unknown": ("unsure", tr("Not sure")),
        }
        self.indicated.emit(*labels.get(searches.verdict(position) or "", ("unsure", tr("Checking…"))))

    def _may_ask(self) -> bool:
        self._notices.clear(_ANSWER)
        able = solver_is_installed()
        if able:
            self._session.mark_assisted()
        else:
            self._notices.remark(missing_solver())
        return able

    def _search(self, then: Callable[[], None]) -> None:
        if self._may_ask():
            self._solver.ask(self._session.game.position, then)
            self._show_work(tr("Looking for a way to win…"))

    def _show_work(self, text: str) -> None:
        if self._solver.waiting:
            progress = self._notices.post_progress(_WORKING, text, self._solver.drop)
            self._solver.progressed.connect(progress.setValue)

    def _say_verdict(self) -> None:
        game = self._session.game
        verdict = self._solver.searches.verdict(game.position)
        rewind: list[Offer] = [(tr("Go back to where I could still win"), self.rewind)] if game.cursor else []
        if verdict == "winnable":
            self._notices.post(
                _ANSWER, tr("Yes, this game can still be won."), [(tr("Show me"), self.show_me)]
            )
            self._solver.searches.improve_line(game.position)
        elif verdict == "unwinnable":
            self._notices.post(_ANSWER, tr("No, this game cannot be won from here."), rewind)
        else:
            self._notices.post(
                _ANSWER, tr("Not sure. The coach found no way to win, but there may be one."), rewind
            )

    def _rewind(self, boundary: "Boundary") -> None:
        cursor = self._session.game.cursor
        if boundary.last_winnable is None:
            never = boundary.deal_verdict == "unwinnable"
            text = (
                tr("This deal could never be won.")
                if never
                else tr("The coach found no point in this game from which you could win.")
            )
            self._notices.post(_ANSWER, text)
        elif boundary.last_winnable == cursor:
            self._say_verdict()
        else:
            self._session.jump_back(boundary.last_winnable)
            text = tr_n(
                "Went back {n} move. The game can be won from here.",
                "Went back {n} moves. The game can be won from here.",
                cursor - boundary.last_winnable,
            )
            self._notices.post(_ANSWER, text, [(tr("Undo that"), self._session.undo)])

    def _learn(self) -> None:
        game, searches = self._session.game, self._solver.searches
        if game.winnable is None:
            if searches.verdict(game.position) == "winnable":
                self._session.store.set_winnable(game.uid, True)
            elif searches.verdict(game.positions[0]) == "unwinnable":
                self._session.store.set_winnable(game.uid, False)
        self.indicate()
