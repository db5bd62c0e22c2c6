"""What a board costs, by the kind of game.

To retune, change one figure at a time, and compare the wins and times of `python -m tests.benchmarks.hints
GAME --first 1 --deals 300`. Then `make measures ARGS=GAME` measures the result on other deals.
"""

from typing import NamedTuple

from qt_solitaire.rules.description import Rules


class Weights(NamedTuple):
    """The cost of each feature of a board, and the effort of the search. A won game costs 0."""

    card: int = 10
    """Each card that has yet to leave the table."""
    bottom: int = 0
    """A card that takes up a column."""
    low_bottom: int = 0
    """For each rank that this card is below the highest."""
    kept_gap: int = 0
    """Taken off for each column that a plan leaves empty. The search ignores this, so it tries gaps out."""
    on_unseen: int = 0
    """A card that lies directly on an unseen one."""
    per_unseen: int = 0
    """For each unseen card beneath that one."""
    few_unseen: int = 0
    """Divided by the number of those unseen cards."""
    over_unseen: int = 0
    """Each card of a column that has unseen ones."""
    misplaced: int = 0
    """A card on one that it could not be built on."""
    off_suit: int = 0
    """A card that is built on another, but does not move with it."""
    high_join: int = 0
    """Added to `misplaced` and `off_suit` for each rank of the card."""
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
    spent_pass: int = 0
    """The same for a whole pass, however few cards are left in it."""
    uneven: int = 0
    """For each card that a foundation is more than two ahead of the lowest."""
    reach: int = 8
    """A search ends at a board with this much less left to do."""
    work: int = 2500
    """The steps that a search may list."""
    way_out: int = 0
    """If it finds no progress, every move is tried, on up to this many boards."""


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
_KING_GAPS = _NO_GAPS._replace(bottom=14, low_bottom=2, misplaced=8)
_OPEN_WITH_RESERVES = _OPEN._replace(bottom=80, misplaced=2, misplaced_over_lower=2, over_lower=10, work=1600)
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
    way_out=200,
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
_SKIPPING_WASTE = Weights(
    card=2, bottom=1, on_unseen=50, per_unseen=6, over_unseen=1, misplaced=20, reach=14, work=800, way_out=200
)
"""Each card taken regroups the draws, and passes are free. So a waste card waits until it frees another."""
_GAPS_AND_WASTE = Weights(
    card=12,
    bottom=60,
    low_bottom=2,
    kept_gap=240,
    misplaced=6,
    off_suit=38,
    rank_gap=1,
    over_own_suit=5,
    depth=2,
    waste=40,
    spent_pass=800,
    work=1200,
    way_out=200,
)
"""Runs are dug out through empty columns, before the passes run out."""
_GAPS_AND_WASTE_IN_SUIT = _GAPS_AND_WASTE._replace(reach=12, work=1500)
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
_MIXED_RUNS = _RUNS._replace(bottom=120, on_unseen=90, misplaced=50, off_suit=40, work=1400)
_RUNS_IN_GROUPS = _GROUPS_IN_SUIT._replace(card=2, over_own_suit=0)


def weights_for(rules: Rules) -> Weights:
    columns = rules.columns
    if rules.foundations.takes_runs:
        if columns.gives_loads:
            return _RUNS_IN_GROUPS._replace(bottom=60) if columns.starts_with_any else _RUNS_IN_GROUPS
        if not columns.joins_in_suit:
            return _MIXED_RUNS
        return _RUNS if rules.stock else _OPEN_RUNS
    if columns.gives_loads:
        weights = _GROUPS_IN_SUIT if columns.builds_in_suit else _GROUPS
        return weights._replace(waste=16) if rules.waste.count else weights
    if rules.deals_rows:
        return _ROWS
    if rules.stock:
        return _weights_with_a_waste(rules)
    if rules.cells.count:
        return _CELLS_IN_SUIT if columns.builds_in_suit else _CELLS
    if columns.starts_with_any:
        weights = _OPEN_WITH_RESERVES if rules.reserve.count > 1 else _OPEN
    else:
        weights = _NO_GAPS if columns.stays_empty else _KING_GAPS
    return weights._replace(on_unseen=30, per_unseen=4, work=1200) if any(columns.face_down) else weights


def _weights_with_a_waste(rules: Rules) -> Weights:
    columns = rules.columns
    if columns.joins_in_suit and columns.starts_with_any and not columns.needs_room:
        return _GAPS_AND_WASTE_IN_SUIT if columns.builds_in_suit else _GAPS_AND_WASTE
    if columns.builds_in_suit:
        return _WASTE_IN_SUIT
    return _SKIPPING_WASTE if columns.face_down and not rules.passes and rules.draws[-1] > 1 else _WASTE
