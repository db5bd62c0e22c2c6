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


def print_answers(answers: Iterable[JsonObject]) -> int:
    """Returns the exit status."""
    status = 0
    on_terminal = sys.stderr.isatty()
    started = time.monotonic()
    progress = ""
    for count, answer in enumerate(answers, 1):
        if progress:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)
        print(json.dumps(answer), flush=True)
        if "error" in answer:
            complain(answer["error"])
            status = 1
        elapsed = time.monotonic() - started
        if on_terminal and elapsed > _PROGRESS_INTERVAL:
            progress = f"{count} done in {elapsed:.0f} s"
            print(progress, end="", file=sys.stderr, flush=True)
    if progress:
        print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)
    return status
