"""Hints the first step towards the best board that a short search finds, and the stock if there is none.

Following first hints always ends. Each of these can fall only so often, and none rises unless an earlier one
falls: the unseen cards; what is left to do (`TO_DO`); the length of the way out; the worth and length of the
plan (see `search`).
"""

from qt_solitaire.play.hints.building.dead_end import way_out
from qt_solitaire.play.hints.building.piles import GAP, GAPS, TO_DO, TURNED_CARDS
from qt_solitaire.play.hints.building.steps import Mover, SeenBoard, Shift, move_of
from qt_solitaire.play.hints.search import Search, cost_of
from qt_solitaire.play.seen import blind_turn, stock_is_unseen
from qt_solitaire.rules.cards import KING
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position


def fair_hints(position: Position) -> list[Move]:
    mover = Mover(position)
    safe = mover.safe_step(mover.start, mover.value)
    hints = [move_of(position, safe[1])] if safe else _planned_moves(position, mover)
    draw = [turn] if (turn := blind_turn(position)) else []
    if not hints:
        return draw
    others = sorted(mover.plain_steps(mover.start, mover.value), key=lambda step: step[0])
    hints += [move_of(position, step) for value, step in others if cost_of(value) < cost_of(mover.value)]
    return list(dict.fromkeys(hints + draw))


def _planned_moves(position: Position, mover: Mover) -> list[Move]:
    """The first moves of the plans that gain something, best first."""
    weights, to_do = mover.weights, mover.value & TO_DO
    search = Search[SeenBoard, Shift](mover.start, mover.value, mover.steps, mover.after)
    search.run(weights.work, lambda value: value & TO_DO <= to_do - weights.reach or not cost_of(value))
    filling = weights.bottom + weights.low_bottom * KING + 1  # More than it can cost to fill a column.

    def worth(value: int) -> int:
        """The cost of a board as the end of a plan."""
        gaps = (value & GAPS) // GAP
        if mover.must_fill:
            return cost_of(value) + (0 if value & TURNED_CARDS else gaps * filling)
        return cost_of(value) - gaps * weights.kept_gap

    standing = worth(mover.value)
    ends = [value for value in search.values if worth(value) < standing]
    if not stock_is_unseen(position):
        # With no new cards to come, even progress at a cost is better than none.
        progress = [value for value in ends if value & TO_DO < to_do]
        progress = progress or [value for value in search.values if value & TO_DO < to_do]
        if not progress and weights.way_out:
            move, certain = way_out(position, Mover(position, thorough=True), weights.way_out)
            if certain:
                return [move] if move else []
        ends = progress or ends
    return [move_of(position, step) for step in search.first_steps(sorted(ends, key=worth))]
