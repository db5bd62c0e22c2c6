"""The two ways to ask for a move, Hint and Compare moves. Only one of them is on the table at a time."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from qt_solitaire.table.view import TableView
from qt_solitaire.window.chrome.notices import Notices
from qt_solitaire.window.coach.dead_ends import DeadEndWatch
from qt_solitaire.window.coach.known_hints import KnownHints
from qt_solitaire.window.coach.solver_client import SolverClient
from qt_solitaire.window.session import Session

if TYPE_CHECKING:
    from qt_solitaire.window.coach.comparison import Comparison
    from qt_solitaire.window.coach.hints import Hints


class Suggestions(QObject):
    """Imports `Hints` and `Comparison` on first use, which keeps the start quick."""

    panel_made = Signal(object)
    """The comparison's panel, for the window to put under the table."""

    def __init__(self, session: Session, view: TableView, notices: Notices, solver: SolverClient) -> None:
        super().__init__(session)
        self.known = known = KnownHints(session, solver)
        self._parts = session, view, notices, solver, known
        self.dead_ends = DeadEndWatch(session, view, solver, known)
        self.hints: Hints | None = None
        self.comparison: Comparison | None = None

    def hint(self) -> None:
        from qt_solitaire.window.coach.hints import Hints

        if self.comparison:
            self.comparison.close()
        if not self.hints:
            self.hints = Hints(*self._parts)
            self.hints.answered.connect(self.dead_ends.follow_hint)
        self.hints.press()

    def compare(self) -> None:
        from qt_solitaire.window.coach.comparison import Comparison

        if self.hints:
            self.hints.dismiss()
        self.comparison = self.comparison or Comparison(*self._parts, self.panel_made.emit)
        self.comparison.press()

    def dismiss(self) -> None:
        if self.hints:
            self.hints.dismiss()
        if self.comparison:
            self.comparison.close()

    def restyle(self) -> None:
        if self.comparison:
            self.comparison.restyle()
