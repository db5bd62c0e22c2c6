"""Loads the C++ kernel, and calls it."""

import importlib
import sys
from collections.abc import Callable
from functools import cache, lru_cache
from threading import Thread
from types import ModuleType
from typing import NamedTuple

from qt_solitaire.i18n import tr
from qt_solitaire.rules.moves import Move, Pile, pair
from qt_solitaire.solver.answers import Cancel, SolverMissingError, Verdict

_MOST_NODES = 2**63 - 1
_WIN = 65535
_GIL_TURN = 0.0001
Numbering = Callable[[int, int, int], Move]


class Limits(NamedTuple):
    seconds: float
    nodes: int | None = None
    memory_mb: int = 256
    cancel: Cancel | None = None

    def after(self, seconds: float, nodes: int = 0) -> "Limits":
        """The limits that are left once so much has been spent."""
        nodes_left = None if self.nodes is None else self.nodes - nodes
        return self._replace(seconds=max(0.0, self.seconds - seconds), nodes=nodes_left)


class Reply(NamedTuple):
    verdict: Verdict
    line: tuple[Move, ...]
    """As the kernel gives it: not yet replayed."""
    nodes: int


@cache
def _module() -> ModuleType | None:
    try:
        return importlib.import_module("qt_solitaire.solver._kernel")
    except ImportError:
        return None


def available() -> bool:
    return _module() is not None


def require_kernel() -> ModuleType:
    kernel = _module()
    if kernel is None:
        raise SolverMissingError(tr("The solver is missing: this copy was installed without a C++ compiler"))
    return kernel


def share_the_gil() -> None:
    """For searches on a thread: each of Qt's many calls into Python in a frame waits one turn for the GIL."""
    sys.setswitchinterval(min(sys.getswitchinterval(), _GIL_TURN))


@lru_cache(maxsize=256)
def numbering_of(*piles: Pile) -> Numbering:
    """Turns the kernel's three numbers into a move, for a search that numbers the piles in this order."""

    @cache
    def move(source: int, target: int, size: int) -> Move:
        return Move(piles[source], piles[target], size) if size else pair(piles[source], piles[target])

    return move


def call_for_bytes(function: str, limits: Limits, question: tuple[object, ...]) -> tuple[Verdict, bytes, int]:
    nodes = _MOST_NODES if limits.nodes is None else limits.nodes
    flag = (limits.cancel or Cancel()).flag
    search = getattr(require_kernel(), function)
    word, answer, spent = search((limits.seconds, nodes, limits.memory_mb, flag), question)
    if flag[0]:
        _free_in_background()
    return Verdict(word), answer, spent


def _free_in_background() -> None:
    """Frees a cancelled search's memory on a thread, so that it returns at once."""
    free = require_kernel().free_cancelled
    try:
        Thread(target=free, name="freeing", daemon=False).start()
    except RuntimeError:  # The system has no thread to give, or Python is shutting down.
        free()


def line_from(moves: bytes, numbering: Numbering) -> tuple[Move, ...]:
    return tuple(map(numbering, moves[::3], moves[1::3], moves[2::3]))


def outcomes_of(answer: bytes) -> list[float]:
    """Of rollouts, from 0 for a loss to 1 for a win."""
    return [outcome / _WIN for outcome in memoryview(answer).cast("H")]


def call(function: str, limits: Limits, question: tuple[object, ...], numbering: Numbering) -> Reply:
    verdict, moves, spent = call_for_bytes(function, limits, question)
    return Reply(verdict, line_from(moves, numbering), spent)
