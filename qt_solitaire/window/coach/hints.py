"""The Hint key: the next move of a win where one is known, then the fair hints in turn."""

from PySide6.QtCore import QObject, Qt, QTimer

from qt_solitaire.i18n import tr
from qt_solitaire.rules.moves import Move
from qt_solitaire.solver import available as solver_is_installed
from qt_solitaire.table.view import TableView
from qt_solitaire.window.chrome.notices import Notices
from qt_solitaire.window.coach.solver_client import SolverClient
from qt_solitaire.window.session import Session

_PATIENCE_MS = 55
"""How long a hint waits for the solver before a fair one is shown."""


class Hints(QObject):
    def __init__(self, session: Session, view: TableView, notices: Notices, solver: SolverClient) -> None:
        super().__init__(session)
        self._session, self._view, self._notices, self._solver = session, view, notices, solver
        self._lines: list[tuple[Move, ...]] | None = None
        """Each hint with the moves known to follow it."""
        self._shown = 0
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.setTimerType(Qt.TimerType.PreciseTimer)
        self._patience.timeout.connect(self._start_over)

    def press(self) -> None:
        self._session.mark_assisted()
        self._view.hand.cancel()
        if self._lines is not None:
            self._shown += 1
            self._show()
        elif self._fair_only() or self._patience.isActive():
            self._start_over()
        else:
            self._patience.start()
            self._solver.ask(self._session.game.position, self._answered)

    def dismiss(self) -> None:
        if self._lines is not None and self._solver.waiting:
            self._solver.drop()
        self.forget()
        self._view.hint.clear()

    def _fair_only(self) -> bool:
        return self._session.settings.fair_hints_only or not solver_is_installed()

    def _answered(self) -> None:
        """A win found late replaces the fair hint that stood in for it."""
        line = self._winning_line()
        if self._lines is None or (line and [line[0]] != [known[0] for known in self._lines[:1]]):
            self._start_over()

    def _winning_line(self) -> tuple[Move, ...] | None:
        if self._fair_only():
            return None
        return self._solver.advisor.line(self._session.game.position)

    def _start_over(self) -> None:
        from qt_solitaire.play.hints import fair_hints

        self._patience.stop()
        line = self._winning_line()
        fair = fair_hints(self._session.game.position)
        self._lines = [line] if line else []
        self._lines += [(move,) for move in fair if not line or move != line[0]]
        self._shown = 0
        self._show()
        if line:
            self._solver.advisor.improve_line(self._session.game.position)

    def _show(self) -> None:
        from qt_solitaire.play.reasons import describe, reason

        if not self._lines:
            self._notices.remark(tr("No move here looks useful"))
            return
        position, line = self._session.game.position, self._lines[self._shown % len(self._lines)]
        self._view.hint.show(line[0])
        self._notices.remark(f"{describe(position, line[0])}. {reason(position, line)}.", lasting=True)

    def forget(self) -> None:
        self._patience.stop()
        self._lines = None
