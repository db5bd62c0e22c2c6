"""Runs every motion on the table from one timer, which stops when nothing moves."""

import time
from collections.abc import Callable, Hashable
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

_FRAME_MS = 16


class Motion(NamedTuple):
    seconds: float
    step: Callable[[float], None]
    """Called with the share of the time gone by: always, in the end, with exactly 1."""
    delay: float = 0.0


class Animator(QObject):
    stepped = Signal()
    rested = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pace = 1.0
        self.now: Callable[[], float] = time.perf_counter
        self._motions: dict[Hashable, tuple[float, float, Callable[[float], None]]] = {}
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.advance)

    @property
    def resting(self) -> bool:
        return not self._motions

    def moves(self, subject: Hashable) -> bool:
        return subject in self._motions

    def start(self, subject: Hashable, motion: Motion) -> None:
        """Replaces the subject's motion, if it has one."""
        if not self.pace:
            self.drop(subject)
            motion.step(1.0)
            return
        self._motions[subject] = (
            self.now() + motion.delay * self.pace,
            motion.seconds * self.pace,
            motion.step,
        )
        if not self._timer.isActive():
            self._timer.start()

    def drop(self, subject: Hashable) -> None:
        """Leaves the subject wherever it is."""
        self._motions.pop(subject, None)

    def finish(self, subject: Hashable) -> None:
        if subject in self._motions:
            self._motions.pop(subject)[2](1.0)

    def finish_all(self) -> None:
        for subject in list(self._motions):
            self.finish(subject)
        self.advance()

    def advance(self) -> None:
        now = self.now()
        for subject, (start, seconds, step) in list(self._motions.items()):
            if now >= start + seconds:
                self.finish(subject)
            elif now >= start:
                step((now - start) / seconds)
        self.stepped.emit()
        if not self._motions and self._timer.isActive():
            self._timer.stop()
            self.rested.emit()
