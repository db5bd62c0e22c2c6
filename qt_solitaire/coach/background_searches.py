"""Asks the solver and the coach in the background, and remembers what they said."""

import logging
import threading
import time
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING

from qt_solitaire import solver
from qt_solitaire.coach.bisection import Bisection, Boundary
from qt_solitaire.coach.knowledge import Knowledge, key_of
from qt_solitaire.rules.engine import advance, apply
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import Answer, Cancel, Verdict
from qt_solitaire.solver.answers import CancelledError
from qt_solitaire.solver.kernel import share_the_gil
from qt_solitaire.solver.lines import better_lines

if TYPE_CHECKING:
    from qt_solitaire.coach.findings import Findings
    from qt_solitaire.coach.ranked_moves import Coach
    from qt_solitaire.coach.ratings import Rating

SECONDS_FOR_A_LOOK = 2.0
"""The time limit for each position that a bisection searches."""
_MOVES_BETWEEN_RESTS = 100
_REST = 0.001
"""The worker sleeps this long between pieces of Python work, which hands the GIL to the window."""


class _Task(Enum):
    ANSWER = auto()
    BISECT = auto()
    ADVISE = auto()
    COMPARE = auto()
    """Advice with the alternatives."""
    REVIEW = auto()
    IMPROVE = auto()
    """Looks for a better line. Nobody waits for it, so it does not count as busy."""


@dataclass(eq=False)
class _Job:
    task: _Task
    positions: tuple[Position, ...]
    seconds: float = SECONDS_FOR_A_LOOK
    moves: tuple[Move, ...] = ()
    cancel: Cancel = field(default_factory=Cancel)
    started: float = field(default_factory=time.monotonic)
    progress: float = 0.0
    findings: "Findings | None" = None


class BackgroundSearches:
    """Every method returns at once and may be called from any thread.

    One job runs at a time, on a thread that exists only while there is work. `notify` is called on that
    thread when knowledge or progress changes, and never after `close`; it must not block.
    """

    def __init__(self, notify: Callable[[], None]) -> None:
        self._notify = notify
        self._lock = threading.RLock()
        self._knowledge = Knowledge()
        self._job: _Job | None = None
        self._boundary: Boundary | None = None
        self._advice: tuple[_Job, tuple[Rating, ...]] | None = None
        self._coach: Coach | None = None
        self._findings: Findings | None = None
        self._has_worker = False
        self._closed = False
        share_the_gil()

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
        """From 0 to 1: of the work, or of the time allowed for a verdict. 1 when idle."""
        job = self._job
        if job is None or job.task is _Task.IMPROVE:
            return 1.0
        if job.task is not _Task.ANSWER:
            return job.progress
        return min(1.0, (time.monotonic() - job.started) / job.seconds)

    @property
    def boundary(self) -> Boundary | None:
        """None until the latest bisection has ended, and for good if it was cancelled."""
        return self._boundary

    @property
    def findings(self) -> "Findings | None":
        """None until the latest review has ended, and for good if it was cancelled or failed."""
        return self._findings

    @property
    def findings_so_far(self) -> "Findings | None":
        """Of the review that is running."""
        job = self._job
        return job.findings if job else None

    def advice(self, positions: Sequence[Position]) -> "tuple[Rating, ...] | None":
        """None unless the coach's latest answer is for just this game so far."""
        advice = self._advice
        return advice[1] if advice and advice[0].positions == tuple(positions) else None

    def ask(self, position: Position, seconds: float = 5.0) -> None:
        """Replaces the job in hand, unless the position is decided or is being searched already."""
        if not seconds > 0:
            raise ValueError(f"a search needs more than 0 seconds, not {seconds}")
        with self._lock:
            if not self._is_searching(position, seconds) and not self._decided(position):
                self._start(_Job(_Task.ANSWER, (position,), seconds))

    def improve_line(self, position: Position) -> None:
        """Fixes the line's first move, which has been shown. If idle, looks for a better line after it."""
        with self._lock:
            if line := self.line(position):
                self._knowledge.mark_shown(position)
                if not self.busy:
                    self._start(_Job(_Task.IMPROVE, (apply(position, line[0]),)))

    def bisect(self, positions: Sequence[Position]) -> None:
        """Replaces the job in hand, to find where a game could last be won."""
        with self._lock:
            self._boundary = None
            self._start(_Job(_Task.BISECT, tuple(positions)))

    def advise(self, positions: Sequence[Position], alternatives: bool = False) -> None:
        """Replaces the job in hand, unless the coach has answered already."""
        with self._lock:
            has_all = self._advice is not None and self._advice[0].task is _Task.COMPARE
            if self.advice(positions) is None or (alternatives and not has_all):
                self._start(_Job(_Task.COMPARE if alternatives else _Task.ADVISE, tuple(positions)))

    def review(self, positions: Sequence[Position], moves: Sequence[Move]) -> None:
        """Replaces the job in hand. Each move leads from the position with its index to the next."""
        if len(positions) != len(moves) + 1:
            raise ValueError(f"{len(moves)} moves join {len(moves) + 1} positions, not {len(positions)}")
        with self._lock:
            self._findings = None
            self._start(_Job(_Task.REVIEW, tuple(positions), moves=tuple(moves)))

    def cancel(self) -> None:
        with self._lock:
            if self._job:
                self._job.cancel.set()
            self._job = None

    def forget(self) -> None:
        with self._lock:
            self.cancel()
            self._knowledge = Knowledge()
            self._boundary = self._advice = self._findings = self._coach = None

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self.cancel()

    def _is_searching(self, position: Position, seconds: float) -> bool:
        job = self._job
        if job is None or job.task is not _Task.ANSWER:
            return False
        return job.seconds >= seconds and key_of(job.positions[0]) == key_of(position)

    def _decided(self, position: Position) -> Verdict | None:
        verdict = self.verdict(position)
        return None if verdict is Verdict.UNKNOWN else verdict

    def _start(self, job: _Job) -> None:
        if self._closed:
            return
        self.cancel()
        if not self._has_worker:
            threading.Thread(target=self._work, name="searches", daemon=True).start()
            self._has_worker = True
        self._job = job

    def _work(self) -> None:
        tasks: dict[_Task, Callable[[_Job], object]] = {
            _Task.ANSWER: lambda job: self._look(job, job.positions[0]),
            _Task.BISECT: self._bisect,
            _Task.ADVISE: self._advise,
            _Task.COMPARE: self._advise,
            _Task.REVIEW: self._review,
            _Task.IMPROVE: self._improve,
        }
        while job := self._next_job():
            try:
                tasks[job.task](job)
            except CancelledError:
                pass
            except Exception:  # Out of memory, say. The game goes on without the answer.
                logging.getLogger(__name__).exception(
                    "a background search failed to %s", job.task.name.lower()
                )
            with self._lock:
                if job is self._job:
                    self._job = None
                    self._tell()

    def _next_job(self) -> _Job | None:
        with self._lock:
            self._has_worker = self._job is not None
            return self._job

    def _tell(self) -> None:
        try:
            self._notify()
        except Exception:  # A listener's fault must not stop the worker.
            logging.getLogger(__name__).exception("the searches' listener failed")

    def _bisect(self, job: _Job) -> None:
        positions = job.positions
        bisection = Bisection(len(positions))
        while job is self._job and (index := bisection.next_index()) is not None:
            verdict = self._look(job, positions[index])
            with self._lock:
                if verdict is Verdict.WINNABLE:
                    # The player may have followed this line for a while, through undecided positions too.
                    for later in range(index + 1, min(bisection.lost, index + _MOVES_BETWEEN_RESTS)):
                        if self.verdict(positions[later]) is Verdict.WINNABLE:
                            index = later
                bisection.learn(index, verdict)
                job.progress = max(job.progress, bisection.progress)
                if job is self._job:
                    self._tell()
        with self._lock:
            if job is self._job:
                self._boundary = bisection.boundary()

    def _coach_for(self, job: _Job) -> "Coach":
        from qt_solitaire.coach.ranked_moves import Coach  # Here, so that the window does not wait for it.

        self._coach = coach = self._coach or Coach()
        coach.rollouts.cancel = job.cancel
        return coach

    def _advise(self, job: _Job) -> None:
        ratings = self._coach_for(job).advise(job.positions, job.task is _Task.COMPARE)
        with self._lock:
            if job is self._job:
                self._advice = job, ratings

    def _review(self, job: _Job) -> None:
        from qt_solitaire.coach.review import review

        def report(progress: float, findings: "Findings") -> None:
            job.progress, job.findings = progress, findings

        findings = review(self._coach_for(job), job.positions, job.moves, report)
        with self._lock:
            if job is self._job:
                self._findings = findings

    def _improve(self, job: _Job) -> None:
        position = job.positions[0]
        known = self.line(position)
        for line in better_lines(position, known, job.cancel) if known else ():
            keys = _keys_along(position, line)
            with self._lock:
                if job is self._job:
                    self._knowledge.prefer_line(keys, line)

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
