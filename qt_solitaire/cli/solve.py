import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from queue import Empty, Queue
from threading import Thread
from typing import TypeVar

from qt_solitaire.cli.batch import answer_entry, has_solver, print_answers
from qt_solitaire.records.files import Entry, read_entries
from qt_solitaire.records.record import Record
from qt_solitaire.records.values import JsonObject
from qt_solitaire.rules.games import GAMES
from qt_solitaire.solver import Cancel, Verdict, solve

# How many records the other jobs may get ahead of a slow one. Most take a millisecond, a few take seconds.
_READ_AHEAD = 2000
_MOST_JOBS = 256
# A search may take 256 MB, and its threads reserve their stacks and heaps on top of that.
_ADDRESS_SPACE_OF_A_JOB = 400 * 2**20
_T = TypeVar("_T")


def run(args: Namespace) -> int:
    if not has_solver():
        return 1
    cancel = Cancel()

    def answer(record: Record) -> JsonObject:
        verdict, line, ms = solve(record.final_position(), args.time_limit, cancel=cancel)
        solution = {"solution": [str(move) for move in line]} if verdict is Verdict.WINNABLE else {}
        return {"verdict": verdict, **solution, "ms": round(ms, 3)}

    # The main thread only waits, so Ctrl+C reaches it even in the middle of a search.
    pool = ThreadPoolExecutor(min(args.jobs, most_jobs()))
    try:
        entries = read_entries(args.file, GAMES)
        return print_answers(_in_order(entries, lambda entry: pool.submit(answer_entry, entry, answer)))
    finally:
        cancel.set()
        pool.shutdown(cancel_futures=True)


def most_jobs() -> int:
    """How many jobs fit the memory limit. More would run out of memory and answer `unknown`."""
    if sys.platform != "win32":
        import resource

        cap = resource.getrlimit(resource.RLIMIT_AS)[0]
        if cap != resource.RLIM_INFINITY:
            return min(max(1, cap // _ADDRESS_SPACE_OF_A_JOB), _MOST_JOBS)
    return _MOST_JOBS


@contextmanager
def starting_a_thread() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        raise OSError("the system allows no more threads or memory; try fewer --jobs") from error


def _in_order(entries: Iterable[Entry], start: Callable[[Entry], Future[JsonObject]]) -> Iterator[JsonObject]:
    """Yields the answers in input order. A thread reads the input, so a slow pipe delays no answer."""
    started: Queue[Future[JsonObject] | Exception | None] = Queue(_READ_AHEAD)

    def read() -> None:
        try:
            for entry in entries:
                with starting_a_thread():
                    started.put(start(entry))
            started.put(None)
        except Exception as error:
            started.put(error)

    with starting_a_thread():
        Thread(target=read, daemon=True).start()
    while item := _wait_for(lambda seconds: started.get(timeout=seconds)):
        if isinstance(item, Exception):
            raise item
        yield _wait_for(item.result)


def _wait_for(outcome: Callable[[float], _T]) -> _T:
    """Waits in short steps, because on Windows Ctrl+C does not interrupt a blocking wait."""
    while True:
        with suppress(Empty, TimeoutError):
            return outcome(0.1)
