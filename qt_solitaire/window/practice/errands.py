"""Runs practice's searches away from the table's thread."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property, partial
from threading import Lock

from PySide6.QtCore import QObject, Qt, Signal

from qt_solitaire.coach.practice.judge import Judge
from qt_solitaire.solver import Cancel
from qt_solitaire.solver.answers import CancelledError
from qt_solitaire.window.workers import Workers

Step = Callable[[], object]


class Errands(Workers):
    """A new errand cancels the last, of which nothing more is then heard."""

    _reported = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._turn = Lock()
        self._reported.connect(self._take, Qt.ConnectionType.QueuedConnection)

    @cached_property
    def _judge(self) -> Judge:
        """Shared, so that an errand goes on from what a cancelled one had worked out."""
        return Judge()

    def run(self, errand: Callable[[Judge], Iterable[Step]]) -> None:
        """Each step that the errand yields is called on the table's thread. It needs the solver."""
        cancel = Cancel()
        self.start(cancel, partial(self._work, errand, self._judge, cancel))

    def close(self) -> None:
        """Waits for the errand, so that nothing outlasts the window."""
        self.stop()
        with self._turn:
            pass

    def _work(self, errand: Callable[[Judge], Iterable[Step]], judge: Judge, cancel: Cancel) -> None:
        with self._turn, suppress(CancelledError):
            judge.coach.rollouts.cancel = cancel
            judge.coach.rollouts.check()
            for step in errand(judge):
                judge.coach.rollouts.check()
                self._reported.emit(cancel, step)

    def _take(self, cancel: Cancel, step: Step) -> None:
        if not cancel.is_set():
            step()
