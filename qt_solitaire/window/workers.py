"""Threads that work for the window, and end when it does."""

from collections.abc import Callable
from threading import Thread

from PySide6.QtCore import QCoreApplication, QObject

from qt_solitaire.solver import Cancel
from qt_solitaire.solver.kernel import share_the_gil


class Workers(QObject):
    """One piece of work at a time. New work cancels the old, without waiting for it."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._threads: list[Thread] = []
        # A list, since the function below outlives this object.
        self._cancels = cancels = [Cancel()]
        self.destroyed.connect(lambda: cancels[0].set())
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.stop)

    @property
    def busy(self) -> bool:
        return any(thread.is_alive() for thread in self._threads)

    def start(self, cancel: Cancel, *jobs: Callable[[], object]) -> None:
        """Runs each job on a thread. The jobs must end soon after `cancel` is set."""
        self.stop()
        share_the_gil()
        self._cancels[0], self._threads = cancel, [Thread(target=job, name="odds") for job in jobs]
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        self._cancels[0].set()
        self._threads = []

    def close(self) -> None:
        """The window is closing."""
        self.stop()
