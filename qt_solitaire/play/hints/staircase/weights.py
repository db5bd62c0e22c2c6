"""What the hints think of a position. Lower costs are better; the figures were tuned by playing."""

from typing import NamedTuple

from qt_solitaire.rules.description import Rules


class Weights(NamedTuple):
    disorder: int
    """A card lies on a face-down one, or on one that it could not be built on."""
    depth: int
    """Added for each such card beneath it."""
    blocking: int
    """Added for each lower card of its suit beneath it."""
    burying: int
    """Added for each rank that the lowest card beneath it is below a king."""
    on_disorder: int
    """A card is built on a column that has yet to be dug out."""
    off_suit: int
    """A card is built on one that it cannot move with."""
    column: int
    """A column is not empty."""
    low_base: int
    """Added for each rank that its first card is below a king."""
    talon: int
    """A card is in the stock or the waste."""
    up: int
    """Taken off for a card on a foundation."""
    spent_pass: int
    """A whole pass is used, where they are limited."""
    move: int
    """Each move of a plan, draws included. Above 0, or plans could go round in circles."""
    horizon: int
    """How many steps a plan runs on after its first."""


_FACE_DOWN = Weights(
    disorder=500,
    depth=60,
    blocking=0,
    burying=0,
    on_disorder=0,
    off_suit=0,
    column=0,
    low_base=0,
    talon=60,
    up=20,
    spent_pass=1000,
    move=1,
    horizon=12,
)
_OPEN = Weights(
    disorder=25,
    depth=6,
    blocking=22,
    burying=3,
    on_disorder=10,
    off_suit=150,
    column=1200,
    low_base=7,
    talon=160,
    up=48,
    spent_pass=3300,
    move=1,
    horizon=24,
)


def weights_for(rules: Rules) -> Weights:
    return _FACE_DOWN if rules.columns.face_down else _OPEN
