"""Prints one answer for each record of a file, in order, going on past the ones that fail."""

import json
import sys
import time
from collections.abc import Callable, Iterable

from qt_solitaire.cli.streams import complain
from qt_solitaire.records.files import Entry, read_entries
from qt_solitaire.records.record import Record
from qt_solitaire.records.values import JsonObject
from qt_solitaire.rules.games import GAMES
from qt_solitaire.solver import SolverMissingError
from qt_solitaire.solver.kernel import require_kernel

Answer = Callable[[Record], JsonObject]

_PROGRESS_INTERVAL = 0.5
# Spaces, because the Windows console would print an escape sequence as text.
_CLEAR_LINE = f"\r{' ' * 32}\r"


def has_solver() -> bool:
    """Whether the solver is installed. Prints an error if it is not."""
    try:
        require_kernel()
    except SolverMissingError as error:
        complain(error)
        return False
    return True


def answer_each(file: str, answer: Answer) -> int:
    return print_answers(answer_entry(entry, answer) for entry in read_entries(file, GAMES))


def answer_entry(entry: Entry, answer: Answer) -> JsonObject:
    if entry.record is None:
        return {"id": entry.id, "error": entry.error}
    answered = answer(entry.record)
    return answered if entry.id is None and "error" not in answered else {"id": entry.id} | answered


class ProgressLine:
    """Shows on a terminal, once a run has lasted a moment."""

    def __init__(self) -> None:
        self._started, self._shown = time.monotonic(), False

    def show(self, done: int) -> None:
        elapsed = time.monotonic() - self._started
        if elapsed > _PROGRESS_INTERVAL and sys.stderr.isatty():
            self.clear()
            print(f"{done} done in {elapsed:.0f} s", end="", file=sys.stderr, flush=True)
            self._shown = True

    def clear(self) -> None:
        if self._shown:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)
        self._shown = False


def print_answers(answers: Iterable[JsonObject]) -> int:
    """Returns the exit status."""
    status, progress = 0, ProgressLine()
    for count, answer in enumerate(answers, 1):
        progress.clear()
        print(json.dumps(answer), flush=True)
        if "error" in answer:
            complain(answer["error"])
            status = 1
        progress.show(count)
    progress.clear()
    return status
