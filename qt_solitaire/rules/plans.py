"""A game's table as data: a place and a fan for each pile, in card units."""

from enum import Enum, auto
from math import inf
from typing import NamedTuple

from qt_solitaire.rules.moves import Kind, Pile

LEFT_OUT = Pile(Kind.FOUNDATION, -1)
"""No pile of the game: the place where a plan shows the card that takes no part."""

INDEX_WIDTH = 0.33
"""The card widths that a fanned waste keeps for each card. No deck differs, so none gets smaller cards."""


class Fan(Enum):
    SQUARED = auto()
    DOWN = auto()
    """As far as the next pile beneath it, or the foot of the table."""
    RIGHT = auto()
    LAST_DRAW = auto()
    """Squared, but for as many cards as a draw turns."""
    DRAWS_LEFT = auto()
    """A stock, with an edge showing for each draw that it still holds."""
    FINISHED = auto()
    """The foundations of whole runs share one place, and fan out: to the right if it has a reach, or down."""


class Place(NamedTuple):
    x: float
    """In card widths."""
    y: float
    """In card heights."""
    fan: Fan = Fan.SQUARED
    reach: float = 0.0
    """Card widths to the right that a fan may take. A stock's may go to the left, below 0."""
    drop: float = 0.0
    """Card heights kept for a fan downwards. With none, the cards shrink as the game's columns grow."""


class Plan(NamedTuple):
    """One way to arrange a table. Of two piles that overlap, the lower one lies on top."""

    places: tuple[tuple[Pile, Place], ...]
    stretch: float = 1.28
    """How far places may move apart in a window with width to spare."""
    label_above: float | None = None
    """Places at this height and below make way for the stock's label."""
    label_span: float = inf
    """Those from this far to the right need not."""
    mirrors: bool = True
    """For a left-handed player."""
    margin: float = 0.0
    """Card widths kept free at each side, beyond the usual."""


class TableSetup(NamedTuple):
    plans: tuple[Plan, ...] = ()
    """The window takes the first, unless another gives much larger cards. It places what they lack."""
    spreads_waste: bool = False
    """Every card of the waste shows."""
    dims: bool = False
    """Unless the player says otherwise, cards that cannot be lifted yet are dimmed."""


USUAL_TABLE = TableSetup()
