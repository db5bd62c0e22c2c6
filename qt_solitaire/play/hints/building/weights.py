"""What a board costs, by the kind of game. The figures were tuned on deals below 100,000."""

from typing import NamedTuple

from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.parts import Collects, Deals, Lifts, Suits


class Weights(NamedTuple):
    """None is below 0, so a won game costs least."""

    card: int = 10
    """Each card that has yet to leave the table."""
    bottom: int = 0
    """A card that takes up a column."""
    low_bottom: int = 0
    """For each rank that it is below the highest."""
    on_unseen: int = 0
    per_unseen: int = 0
    """For each unseen card beneath that one."""
    few_unseen: int = 0
    """Shared between them."""
    over_unseen: int = 0
    """Each card of a column that has unseen ones."""
    misplaced: int = 0
    """A card on one that it could not be built on."""
    off_suit: int = 0
    """A card that is built on another, but does not move with it."""
    high_join: int = 0
    """Added to those two for each rank of the card."""
    over_lower: int = 0
    """A card somewhere above one that goes up earlier."""
    misplaced_over_lower: int = 0
    rank_gap: int = 0
    """For each rank between the two."""
    over_own_suit: int = 0
    """The same, where the lower card is of its suit."""
    over_parent: int = 0
    """A misplaced card somewhere above one that it could be built on."""
    depth: int = 0
    """For each misplaced card beneath a card."""
    cell: int = 0
    crowded_cells: int = 0
    """Times the square of the cells in use."""
    waste: int = 0
    """A card in the waste or the stock, beside `card`."""
    reserve: int = 0
    turn: int = 0
    """A draw from a stock that has been seen and will run out."""
    uneven: int = 0
    """For each card that a foundation is more than two ahead of the lowest."""
    reach: int = 8
    """A search ends at a board with this much less left to do."""
    work: int = 2500


_CELLS = Weights(
    bottom=14,
    low_bottom=1,
    misplaced=8,
    over_lower=6,
    misplaced_over_lower=6,
    rank_gap=1,
    over_own_suit=4,
    cell=10,
    crowded_cells=2,
    uneven=2,
    reach=14,
)
_CELLS_IN_SUIT = _CELLS._replace(over_lower=2, misplaced_over_lower=2, over_own_suit=12, uneven=0)
_OPEN = _CELLS._replace(bottom=40)
_NO_GAPS = _CELLS._replace(bottom=0, low_bottom=0, misplaced=2, over_own_suit=20)
_GROUPS = Weights(
    bottom=4,
    low_bottom=1,
    on_unseen=60,
    per_unseen=6,
    over_unseen=2,
    misplaced=12,
    over_own_suit=4,
    over_parent=8,
    uneven=8,
    reach=12,
)
_GROUPS_IN_SUIT = _GROUPS._replace(over_parent=16, uneven=0)
_ROWS = Weights(
    bottom=20,
    low_bottom=1,
    on_unseen=40,
    few_unseen=10,
    over_unseen=1,
    misplaced=20,
    over_lower=3,
    misplaced_over_lower=6,
    over_own_suit=6,
    uneven=4,
    work=1500,
)
_WASTE = Weights(
    bottom=4,
    low_bottom=1,
    on_unseen=50,
    per_unseen=5,
    misplaced=20,
    waste=8,
    reserve=40,
    turn=1,
    uneven=6,
    work=1500,
)
_WASTE_IN_SUIT = Weights(
    card=20,
    bottom=30,
    low_bottom=1,
    misplaced=10,
    over_lower=2,
    rank_gap=1,
    over_own_suit=4,
    waste=16,
    turn=2,
    depth=1,
)
_RUNS = Weights(
    card=4,
    bottom=50,
    low_bottom=1,
    on_unseen=70,
    few_unseen=20,
    misplaced=44,
    off_suit=20,
    high_join=1,
    reach=10,
)
_OPEN_RUNS = _RUNS._replace(bottom=70, depth=1, reach=14)
_RUNS_IN_GROUPS = _GROUPS_IN_SUIT._replace(card=2, over_own_suit=0)


def weights_for(rules: Rules) -> Weights:
    columns = rules.columns
    in_suit = bool(columns.builds and columns.builds.suits is Suits.SAME)
    if rules.foundations.collects is Collects.WHOLE_RUNS:
        if columns.lifts is Lifts.FACE_UP:
            return _RUNS_IN_GROUPS
        return _RUNS if rules.stock else _OPEN_RUNS
    if columns.lifts is Lifts.FACE_UP:
        return _GROUPS_IN_SUIT if in_suit else _GROUPS
    if rules.stock and rules.stock.deals is not Deals.TO_WASTE:
        return _ROWS
    if rules.stock:
        return _WASTE_IN_SUIT if in_suit else _WASTE
    if rules.cells.count:
        return _CELLS_IN_SUIT if in_suit else _CELLS
    return _NO_GAPS if columns.lifts is Lifts.TOP else _OPEN
