"""Hints the first step towards the best board that a short search finds, and the stock if there is none.

Following first hints always ends. Each of these falls only so often, and none rises unless one before it
falls: the unseen cards; what is left to do (`TO_DO`); the worth and length of the plan (see `search`). The
stock is hinted without a plan only to show unseen cards.
"""

from qt_solitaire.play.hints.building.piles import GAP, GAPS, TO_DO, TURNED_CARDS
from qt_solitaire.play.hints.building.steps import UP, Mover, SeenBoard, Shift, move_of
from qt_solitaire.play.hints.search import COST_SHIFT, Search, cost_of
from qt_solitaire.play.seen import stock_is_unseen
from qt_solitaire.rules.cards import KING
from qt_solitaire.rules.legality import stock_move
from qt_solitaire.rules.moves import DRAW, Move
from qt_solitaire.rules.position import Position


def fair_hints(position: Position) -> list[Move]:
    mover = Mover(position)
    best = _safe_steps(mover) or _planned_steps(position, mover)
    hints = [move_of(position, step) for step in best]
    draw = [DRAW] if stock_is_unseen(position) and stock_move(position) else []
    if not hints:
        return draw
    others = sorted(mover.plain_steps(mover.start, mover.value), key=lambda step: step[0])
    hints += [move_of(position, step) for value, step in others if cost_of(value) < cost_of(mover.value)]
    return list(dict.fromkeys(hints + draw))


def _safe_steps(mover: Mover) -> list[Shift]:
    """The step that sends a safe card up, where the mover offers no other."""
    steps = [step for _, step in mover.steps(mover.start, mover.value)]
    if len(steps) != 1:
        return []
    _, _, target, _, cards = steps[0]
    return steps if target == UP and mover.start[UP].safe >> cards[0] & 1 else []


def _planned_steps(position: Position, mover: Mover) -> list[Shift]:
    """The first steps of the plans that gain something, best first."""
    weights, to_do = mover.weights, mover.value & TO_DO
    search = Search[SeenBoard, Shift](mover.start, mover.value, mover.steps, mover.after)
    search.run(weights.work, lambda value: value & TO_DO <= to_do - weights.reach or not cost_of(value))
    gap_cost = weights.bottom + weights.low_bottom * KING + 1  # More than filling one can cost.

    def cost_before_row(value: int) -> int:
        return cost_of(value) + (0 if value & TURNED_CARDS else (value & GAPS) // GAP * gap_cost)

    worth = cost_before_row if mover.must_fill else cost_of
    standing = worth(mover.value)
    if mover.must_fill:
        ends = [value for value in search.values if worth(value) < standing]
    else:
        limit = standing << COST_SHIFT
        ends = [value for value in search.values if value < limit]
    if not stock_is_unseen(position):
        # With no new cards to come, even progress at a cost is better than none.
        progress = [value for value in ends if value & TO_DO < to_do]
        ends = progress or [value for value in search.values if value & TO_DO < to_do] or ends
    return search.first_steps(sorted(ends, key=worth))
