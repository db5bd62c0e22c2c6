"""How the coach rates a move. Hint, Compare moves and Review all use these ratings and these limits."""

from enum import StrEnum
from typing import NamedTuple

from qt_solitaire.rules.moves import Move

Plan = tuple[Move, ...]


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    RISKY = "risky"
    LOSES = "loses"
    """Proved, with every card seen."""
    NOT_JUDGED = "not judged"


class Rating(NamedTuple):
    plan: Plan
    """The move, and the coach's moves after it: until a card is shown or, if none is hidden, to the win."""
    chance: float | None
    """Of winning after the move, with good play and no peeking. None if it is not known."""
    grade: Grade

    @property
    def move(self) -> Move:
        return self.plan[0]


def least_inaccuracy(chance: float) -> float:
    """The smallest loss that matters. Where the chance is low, a smaller loss is a large part of it."""
    return min(0.03, max(0.01, chance / 5))


def least_mistake(chance: float) -> float:
    return min(0.15, max(0.04, chance / 2))


def rounded(chance: float) -> float:
    return round(chance, 4)
