"""The player's choice of card size: how much of a column's room is traded for larger cards."""

from typing import NamedTuple


class CardSize(NamedTuple):
    run_step: float
    """The share of a card's height that shows in the longest column, where columns hold nothing but runs."""
    mixed_step: float
    """The same, where columns are mixed, so that a card cannot be guessed from its neighbours."""
    fewer_cards: int = 0
    """How many cards fewer than `usual_column` get room, until a column grows that long."""
    scale: float = 1.0


PICTURE = CardSize(1.0, 1.0, fewer_cards=52)
"""For a still picture of the table: every index shows whole, and no column will grow."""
NORMAL = CardSize(0.1, 0.14)
CARD_SIZES = {
    "smaller": NORMAL._replace(scale=0.82),
    "normal": NORMAL,
    "larger": CardSize(0.09, 0.115, fewer_cards=3),
}
