"""The two ways to ask for a move, Hint and Compare moves. Only one of them is on the table at a time."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from qt_solitaire.store.settings import Settings
from qt_solitaire.table.view import TableView
from qt_solitaire.window.chrome.notices import Notices
from qt_solitaire.window.coach.solver_client import SolverClient
from qt_solitaire.window.session import Session

if TYPE_CHECKING:
    from qt_solitaire.window.coach.comparison import Comparison
    from qt_solitaire.window.coach.hints import Hints


class Suggestions(QObject):
    """Each is imported when it is first asked for, which keeps the start quick."""

    panel_made = Signal(object)
    """For the window to put under the table."""

    def __init__(self, session: Session, view: TableView, notices: Notices, solver: SolverClient) -> None:
        super().__init__(session)
        self._session, self._parts = session, (session, view, notices, solver)
        self.hints: Hints | None = None
        self.comparison: Comparison | None = None

    def hint(self) -> None:
        from qt_solitaire.window.coach.hints import Hints

        if self.comparison:
            self.comparison.close()
        self.hints = self.hints or Hints(*self._parts)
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

    def follow_settings(self, before: Settings) -> None:
        if self.hints and before.fair_hints_only != self._session.settings.fair_hints_only:
            self.hints.dismiss()

    def restyle(self) -> None:
        if self.comparison:
            self.comparison.restyle()
