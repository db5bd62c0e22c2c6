"""The weights of the general search's cost function. They order its moves, and decide no verdict."""

from functools import lru_cache
from typing import NamedTuple

from qt_solitaire.rules.description import Rules
from qt_solitaire.solver.tuning import borrowed


class Weights(NamedTuple):
    """What each feature of a position costs, in the order of general/costs.hpp.

    A break is a card that could not be built on the one beneath it.
    """

    column_card: int = 40
    face_down_card: int = 40
    face_down_depth: int = 20
    loose_link: int = 60
    """Built on its parent, but the two cannot move together."""
    rising_link: int = 80
    """Built on its parent, which must go up first."""
    any_break: int = 100
    rising_break: int = 20
    buried_king: int = 30
    long_run: int = 8
    """A gain, which grows along a run."""
    column: int = 60
    low_base: int = 20
    first_break: int = 30
    second_break: int = 15
    over_lower: int = 20
    over_own_suit: int = 20
    over_parent: int = 15
    over_every_parent: int = 15
    burial: int = 25
    """For each break, by how many and how low the cards beneath it are."""
    over_wanted: int = 30
    over_next_wanted: int = 15
    stuck_column: int = 10
    """Its last run has nowhere to go."""
    no_space: int = 40
    one_space: int = 20
    """Fewer than two columns are empty."""
    cell_card: int = 130
    high_cell_card: int = 15
    no_cell: int = 30
    uneven_foundations: int = 15
    waste_card: int = 130
    low_waste_card: int = 30
    waste_over_own_suit: int = 10
    waste_break: int = 20
    very_low_waste_card: int = 10
    waste_twins: int = 10
    """Both copies of a low card are there."""
    waste_burial: int = 3
    stock_card: int = 130
    reserve_card: int = 250
    action: int = 5
    rut: int = 60
    """For each time that a dive has gone on from a position that has dug equally far."""
    patience: int = 32
    """Four for each move that a beam may go without improving, before it turns the stock."""
    crowd: int = 6
    """How much of a beam may go to positions that have dug equally far."""
    proof_share: int = 100
    """The nodes for proving a loss, as a percentage of those for finding a win. The tuner leaves it alone."""


@lru_cache(maxsize=256)
def weights_for(rules: Rules) -> Weights:
    return Weights(**borrowed(rules, "weights"))
