"""The solver's answers, and the flag that cancels a search."""

from enum import StrEnum
from typing import NamedTuple

from qt_solitaire.rules.moves import Move


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Answer(NamedTuple):
    verdict: Verdict
    line: tuple[Move, ...]
    """The further moves that win, draws included. Empty unless the position is winnable."""
    ms: float


class Cancel:
    """Stops the searches that it was given to. Safe from any thread."""

    def __init__(self) -> None:
        self.flag = bytearray(1)
        """The kernel polls this byte, without the GIL."""

    def set(self) -> None:
        self.flag[0] = 1

    def is_set(self) -> bool:
        return bool(self.flag[0])


class CancelledError(Exception):
    """Ends work of many searches, once its `Cancel` is set."""


class SolverMissingError(RuntimeError):
    """The package was installed without its C++ kernel. The message is fit to show to a player."""
