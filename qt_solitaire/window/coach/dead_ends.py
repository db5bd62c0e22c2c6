"""Finds the end of a lost game: the position in which the Hint key has no move to offer."""

from enum import Enum, auto

from PySide6.QtCore import QObject, QTimer, Signal

from qt_solitaire.i18n import tr
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import available as solver_is_installed
from qt_solitaire.table.view import TableView
from qt_solitaire.window.coach.known_hints import KnownHints
from qt_solitaire.window.coach.solver_client import SolverClient
from qt_solitaire.window.session import Session

_REST_MS = 400
_SOLVER_SECONDS = 1.0
_PATIENCE_MS = 3000
"""How long the dead-end panel waits for the searches. They go on, and remove it if they find a move."""


class DeadEnd(Enum):
    STUCK = auto()
    """It is proved that no run of moves makes progress."""
    LOST = auto()
    """The hints have no move, and the solver has proved the game lost."""
    UNPROVED = auto()

    def words(self) -> tuple[str, str]:
        """A headline and a sentence."""
        if self is DeadEnd.STUCK:
            return tr("No more moves"), tr("No useful move is left.")
        if self is DeadEnd.LOST:
            return tr("No more moves"), tr("The moves that are left cannot win this game.")
        return tr("No more hints"), tr("The coach sees no useful move, but may have missed one.")


class DeadEndWatch(QObject):
    """Detects dead ends. The quick proof runs at each move, the slower hints once the table is at rest."""

    changed = Signal()

    def __init__(self, session: Session, view: TableView, solver: SolverClient, hints: KnownHints) -> None:
        super().__init__(session)
        self._session, self._view, self._solver, self._hints = session, view, solver, hints
        self._found: DeadEnd | None = None
        self._is_dismissed = False
        self._position: Position | None = None
        self._is_undecided = False
        """Whether a result from the solver or the coach may still change `_found`."""
        self._coach_has_answered = False
        self._timer = QTimer(self, singleShot=True, interval=_REST_MS)
        self._timer.timeout.connect(self._look_once_at_rest)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(lambda: self._look(is_late=True))
        solver.learned.connect(self._look_soon)
        solver.ended.connect(self._look_soon)  # Another question may have replaced ours.

    @property
    def shown(self) -> DeadEnd | None:
        return None if self._is_dismissed else self._found

    def follow(self, in_play: bool) -> None:
        """Updates for a new position. A dead end stays through useless moves, such as turning the stock."""
        from qt_solitaire.play.dead_end import is_stuck

        position = self._session.game.position if in_play else None
        if position is self._position:
            return
        self._position = position
        if position is not None and is_stuck(position):
            self._found = DeadEnd.STUCK
        elif position is not None and self._found and not self._hints.any():
            self._found = self._kind_at(position)
        else:
            self._found, self._is_dismissed = None, False
        self._look_again()

    def _look_again(self) -> None:
        self._is_undecided = self._position is not None and self._found is not DeadEnd.STUCK
        self._coach_has_answered = False
        self._timer.stop()
        self._patience.stop()
        self._look_soon()

    def wave_away(self, waved_away: bool = True) -> None:
        if self._found and waved_away != self._is_dismissed:
            self._is_dismissed = waved_away
            self.changed.emit()

    def follow_hint(self, has_move: bool) -> None:
        """Called when Hint has answered. If it had no move, a dead-end panel that was closed comes back."""
        self._look()
        if not has_move:
            self.wave_away(False)

    def stop(self) -> None:
        self._is_undecided = False

    def _look_soon(self) -> None:
        if self._is_undecided and not self._timer.isActive():
            self._timer.start()

    def _look_once_at_rest(self) -> None:
        if not self._view.table.resting or self._view.pointer.pressed:
            self._look_soon()
        else:
            self._look()

    def _look(self, is_late: bool = False) -> None:
        position = self._position
        if position is None or not self._is_undecided:
            return
        if self._hints.any():
            self._is_undecided = False
            self._settle(None)
        elif is_late or self._coach_has_answered or not solver_is_installed():
            self._settle(self._kind_at(position))
        else:
            self._search(position)

    def _search(self, position: Position) -> None:
        """Asks the solver, for the panel's words, and then the coach. It waits while they are busy."""
        solver = self._solver
        if not self._patience.isActive():
            self._patience.start()
        if solver.waiting or solver.searches.busy:
            return
        if solver.searches.verdict(position) is None:
            solver.ask(position, self._look, _SOLVER_SECONDS)
        else:
            solver.advise(self._session.game, self._take_advice)

    def _take_advice(self) -> None:
        self._coach_has_answered = True
        self._look()

    def _kind_at(self, position: Position) -> DeadEnd:
        is_lost = solver_is_installed() and self._solver.searches.verdict(position) == "unwinnable"
        return DeadEnd.LOST if is_lost else DeadEnd.UNPROVED

    def _settle(self, found: DeadEnd | None) -> None:
        if found is not self._found:
            self._found = found
            self._is_dismissed &= found is not None
            self.changed.emit()
