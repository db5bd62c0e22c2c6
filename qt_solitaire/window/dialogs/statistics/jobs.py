"""Long work on a thread, with its progress and outcome at the foot of the window."""

import threading
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal, Slot
from PySide6.QtWidgets import QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.solver import Cancel
from qt_solitaire.solver.answers import CancelledError
from qt_solitaire.store.errors import STORAGE_ERRORS
from qt_solitaire.store.exchange.export import BadExportError
from qt_solitaire.store.files import cause_of
from qt_solitaire.table.accessibility.announcer import Announcer
from qt_solitaire.window.widgets.buttons import Button, Progress
from qt_solitaire.window.widgets.layouts import column, row
from qt_solitaire.window.widgets.text import Problem, Text

_BAR_STEPS = 1000


class Job(QObject):
    """State shared with the worker, which must use neither widgets nor the Store's connection."""

    advanced = Signal(int)
    errand = Signal(object)
    """Carries a function for the window's thread to run."""

    def __init__(self) -> None:
        super().__init__()
        self.cancel = Cancel()
        self._step = 0

    def progress(self, done: float, total: int) -> None:
        if self.cancel.is_set():
            raise CancelledError
        step = int(done * _BAR_STEPS // total) if total else 0
        if step != self._step:
            self._step = step
            self.advanced.emit(step)


class JobBar(QWidget):
    busy_changed = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self.text, self.problem, self.bar, self.stop_button = (
            Text(),
            Problem(),
            Progress(),
            Button(tr("Stop")),
        )
        self.text.setMinimumWidth(1)  # A long path must not widen the dialog.
        self.bar.setRange(0, _BAR_STEPS)
        self.stop_button.clicked.connect(self.stop)
        self.setLayout(
            column(row(self.text, self.bar, self.stop_button, grow=self.text), self.problem, gap=0)
        )
        self._announcer = Announcer(self)
        self.outcome = ""
        """The last message shown."""
        self._running: tuple[Job, threading.Thread] | None = None
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.stop)
        self.hide()

    @property
    def busy(self) -> bool:
        return self._running is not None

    def start(
        self, doing: str, work: Callable[[Job], Any], done: Callable[[Any], str], failed: Callable[[str], str]
    ) -> None:
        """Runs `work` on a thread. `done` turns its result into a message, and `failed` an error's cause."""
        if self.busy:
            return
        job = Job()
        job.advanced.connect(self.bar.setValue, Qt.ConnectionType.QueuedConnection)
        job.errand.connect(self._run_errand, Qt.ConnectionType.QueuedConnection)

        def run() -> None:
            try:
                outcome = work(job)
                job.errand.emit(lambda: self._say(done(outcome)))
            except CancelledError:
                job.errand.emit(lambda: self._say(tr("Stopped.")))
            except (*STORAGE_ERRORS, BadExportError) as error:
                cause = cause_of(error)
                job.errand.emit(lambda: self._say("", failed(cause)))
            finally:
                job.errand.emit(self._finish)

        self._running = job, threading.Thread(target=run, name="statistics")
        self.destroyed.connect(lambda: job.cancel.set())
        self.bar.setAccessibleName(doing)
        self.bar.setValue(0)
        self._say(doing)
        self._set_busy(True)
        self._running[1].start()

    def stop(self) -> None:
        if self._running:
            self._running[0].cancel.set()
            # Store the results found so far now, as the program may be quitting.
            QCoreApplication.sendPostedEvents(self, QEvent.Type.MetaCall)

    @Slot(object)
    def _run_errand(self, errand: Callable[[], None]) -> None:
        errand()

    def _finish(self) -> None:
        if self._running:
            self._running[1].join()
            self._running = None
            self._set_busy(False)

    def _set_busy(self, busy: bool) -> None:
        self.bar.setVisible(busy)
        self.stop_button.setVisible(busy)
        if busy:
            self.stop_button.setFocus()
        self.busy_changed.emit(busy)

    def _say(self, text: str, problem: str = "") -> None:
        self.outcome = text or problem
        self.show()
        self.text.setText(text)
        self.text.setVisible(bool(text))
        self.problem.say(problem)
        if text:
            self._announcer.say(text)
