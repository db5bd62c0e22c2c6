"""When a practice position is set again. It follows from the tries, so merged data cannot disagree."""

from collections.abc import Sequence
from datetime import date
from enum import Enum, auto
from typing import Protocol


class Try(Protocol):
    @property
    def day(self) -> str: ...

    @property
    def solved(self) -> bool: ...


class Standing(Enum):
    """In the order in which positions are set."""

    BACK = auto()
    """It was missed on another day."""
    NEW = auto()
    RESTING = auto()
    """It was missed today."""
    LEARNED = auto()

    @property
    def is_due(self) -> bool:
        return self in (Standing.BACK, Standing.NEW)


def standing(tries: Sequence[Try], today: date) -> Standing:
    """A right answer on the day of a miss proves nothing, as the answer is still in mind.

    Days are compared only for being the same, so a clock that was wrong keeps no position away.
    """
    missed_on = None
    for each in tries:
        if not each.solved:
            missed_on = each.day
        elif each.day != missed_on:
            missed_on = None
    if missed_on is None:
        return Standing.LEARNED if tries else Standing.NEW
    return Standing.RESTING if missed_on == today.isoformat() else Standing.BACK
