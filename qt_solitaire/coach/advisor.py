"""Asks the solver in the background and remembers what it said."""

import logging
import threading
import time
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from qt_solitaire import solver
from qt_solitaire.coach.knowledge import Knowledge, key_of
from qt_solitaire.coach.review import Bisection, Review
from qt_solitaire.rules.engine import advance, apply
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import Answer, Cancel, Verdict
from qt_solitaire.solver.lines import better_lines

_SECONDS_FOR_A_LOOK = 2.0
"""At each position that a review looks at."""
_MOVES_BETWEEN_RESTS = 100
_REST = 0.001
"""The worker sleeps this long between pieces of Python work, which hands the GIL to the window."""


class _Task(Enum):
    ANSWER = auto()
    REVIEW = auto()
    IMPROVE = auto()
    """Nobody waits for this one."""


@dataclass(eq=False)
class _Job:
    task: _Task
    positions: tuple[Position, ...]
    seconds: float = _SECONDS_FOR_A_LOOK
    cancel: Cancel = field(default_factory=Cancel)
    started: float = field(default_factory=time.monotonic)
    progress: float = 0.0


class Advisor:
    """Every method returns at once and may be called from any thread.

    One job runs at a time, on a thread that exists only while there is work. `notify` is called on that
    thread when knowledge or progress changes, and never after `close`; it must not block.
    """

    def __init__(self, notify: Callable[[], None]) -> None:
        self._notify = notify
        self._lock = threading.RLock()
        self._knowledge = Knowledge()
        self._job: _Job | None = None
        self._review: Review | None = None
        self._has_worker = False
        self._closed = False

    def verdict(self, position: Position) -> Verdict | None:
        """None if the position has not been looked at."""
        with self._lock:
            return self._knowledge.verdict(position)

    def line(self, position: Position) -> tuple[Move, ...] | None:
        """The rest of a known win. After its first move the line is the rest of this one, or a better."""
        with self._lock:
            return self._knowledge.line(position)

    @property
    def busy(self) -> bool:
        job = self._job
        return job is not None and job.task is not _Task.IMPROVE

    @property
    def progress(self) -> float:
        """From 0 to 1: of the review, or of the time allowed for a question. 1 when idle."""
        job = self._job
        if job is None or job.task is _Task.IMPROVE:
            return 1.0
        if job.task is _Task.REVIEW:
            return job.progress
        return min(1.0, (time.monotonic() - job.started) / job.seconds)

    @property
    def last_review(self) -> Review | None:
        """None until the latest review has ended, and for good if it was cancelled."""
        return self._review

    def ask(self, position: Position, seconds: float = 5.0) -> None:
        """Replaces the job in hand, unless the position is decided or is being searched already."""
        if not seconds > 0:
            raise ValueError(f"a search needs more than 0 seconds, not {seconds}")
        with self._lock:
            job = self._job
            asked = job and job.task is _Task.ANSWER and job.seconds >= seconds and key_of(job.positions[0])
            if asked != key_of(position) and not self._decided(position):
                self._start(_Job(_Task.ANSWER, (position,), seconds))

    def improve_line(self, position: Position) -> None:
        """The first move of its line has been shown, and stays. If idle, looks for a better rest."""
        with self._lock:
            if line := self.line(position):
                self._knowledge.mark_shown(position)
                if not self.busy:
                    self._start(_Job(_Task.IMPROVE, (apply(position, line[0]),)))

    def review(self, positions: Sequence[Position], moves: Sequence[Move]) -> None:
        """Replaces the job in hand. Each move leads from the position with its index to the next."""
        if len(positions) != len(moves) + 1:
            raise ValueError(f"{len(moves)} moves join {len(moves) + 1} positions, not {len(positions)}")
        with self._lock:
            self._review = None
            self._start(_Job(_Task.REVIEW, tuple(positions)))

    def cancel(self) -> None:
        with self._lock:
            if self._job:
                self._job.cancel.set()
            self._job = None

    def forget(self) -> None:
        with self._lock:
            self.cancel()
            self._knowledge = Knowledge()
            self._review = None

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self.cancel()

    def _decided(self, position: Position) -> Verdict | None:
        verdict = self.verdict(position)
        return None if verdict is Verdict.UNKNOWN else verdict

    def _start(self, job: _Job) -> None:
        if self._closed:
            return
        self.cancel()
        if not self._has_worker:
            threading.Thread(target=self._work, name="advisor", daemon=True).start()
            self._has_worker = True
        self._job = job

    def _work(self) -> None:
        while job := self._next_job():
            review = None
            if job.task is _Task.REVIEW:
                review = self._bisect(job)
            elif job.task is _Task.IMPROVE:
                self._improve(job, job.positions[0])
            else:
                self._look(job, job.positions[0])
            with self._lock:
                if job is self._job:
                    self._job, self._review = None, review or self._review
                    self._tell()

    def _next_job(self) -> _Job | None:
        with self._lock:
            self._has_worker = self._job is not None
            return self._job

    def _tell(self) -> None:
        try:
            self._notify()
        except Exception:  # A listener's fault must not leave the advisor without its worker.
            logging.getLogger(__name__).exception("the advisor's listener failed")

    def _bisect(self, job: _Job) -> Review:
        positions, better = job.positions, None
        bisection = Bisection(len(positions))
        while job is self._job and (index := bisection.next_index()) is not None:
            verdict = self._look(job, positions[index])
            with self._lock:
                if verdict is Verdict.WINNABLE:
                    # The player may have followed this line for a while, through undecided positions too.
                    for later in range(index + 1, min(bisection.lost, index + _MOVES_BETWEEN_RESTS)):
                        if self.verdict(positions[later]) is Verdict.WINNABLE:
                            index = later
                    better = next(iter(self.line(positions[index]) or ()), None)
                bisection.learn(index, verdict)
                job.progress = max(job.progress, bisection.progress)
                if job is self._job:
                    self._tell()
        return bisection.review(better)

    def _improve(self, job: _Job, position: Position) -> None:
        known = self.line(position)
        if not known:
            return
        try:
            for line in better_lines(position, known, job.cancel):
                keys = _keys_along(position, line)
                with self._lock:
                    if job is self._job:
                        self._knowledge.prefer_line(keys, line)
        except Exception:  # The line in hand still wins.
            logging.getLogger(__name__).exception("the search for a better line failed")

    def _look(self, job: _Job, position: Position) -> Verdict:
        known = self._decided(position)
        if known:
            return known
        verdict, line, _ = _solve(position, job)
        keys = _keys_along(position, line)
        with self._lock:
            if job is self._job and verdict is Verdict.WINNABLE:
                self._knowledge.add_line(keys, line)
            elif job is self._job:
                self._knowledge.add_verdict(position, verdict)
        return verdict


def _solve(position: Position, job: _Job) -> Answer:
    try:
        if solver.available():
            return solver.solve(position, job.seconds, cancel=job.cancel)
    except Exception:  # Out of memory, say. The game goes on, and the answer is "not sure".
        logging.getLogger(__name__).exception("the search failed")
    return Answer(Verdict.UNKNOWN, (), 0.0)


def _keys_along(position: Position, line: Sequence[Move]) -> list[Hashable]:
    keys = []
    for index, move in enumerate(line):
        if index % _MOVES_BETWEEN_RESTS == 0:
            time.sleep(_REST)
        keys.append(key_of(position))
        position = advance(position, move)
    return keys
