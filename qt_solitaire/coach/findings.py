"""What the review of a game found."""

from enum import StrEnum
from typing import NamedTuple

from qt_solitaire.rules.moves import Move


class Cause(StrEnum):
    MISTAKE = "mistake"
    """A clearly better move could be seen."""
    BAD_LUCK = "bad luck"


class TurningPoint(NamedTuple):
    at: int
    """The index of the move, and of the position before it."""
    cause: Cause
    better: tuple[Move, ...] = ()
    """For a mistake: the better move, and those that it leads up to."""
    share_played: float = 0.0
    """The share of sampled layouts with a win after the move that was played."""
    share_otherwise: float = 0.0
    """The same after the better move; for bad luck, before the cards were shown."""


class Findings(NamedTuple):
    prospects: tuple[float, ...]
    """For each position, the share of sampled layouts in which a win was found."""
    turning_points: tuple[TurningPoint, ...]

    @property
    def mistakes(self) -> int:
        return sum(point.cause is Cause.MISTAKE for point in self.turning_points)
