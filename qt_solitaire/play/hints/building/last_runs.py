"""Auto-complete where whole runs leave: the last few runs are joined, once every card is in view."""

from itertools import pairwise

from qt_solitaire.play.hints.building.steps import Mover, SeenBoard, Shift, move_of
from qt_solitaire.play.hints.search import Search, cost_of
from qt_solitaire.rules.cards import FACE, KING, RANK
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position

_MOST_JOINS = 8
"""With more joins to make, the player still has real choices."""
_WORK = 400


def joining_moves(position: Position) -> list[Move] | None:
    if position.stock or any(position.reserves) or _joins_to_make(position) > _MOST_JOINS:
        return None
    mover = Mover(position)
    search = Search[SeenBoard, Shift](mover.start, mover.value, mover.steps, mover.after)
    search.run(_WORK, lambda value: not cost_of(value))
    won = next((value for value in search.values if not cost_of(value)), None)
    if won is None:
        return None
    moves = []
    for step in search.plan(won):
        moves.append(move_of(position, step))
        position = advance(position, moves[-1])
    return moves if position.won else None


def _joins_to_make(position: Position) -> int:
    suits_left = position.foundations.count(())
    pairs = (pair for cards in position.columns for pair in pairwise(cards))
    made = sum(FACE[parent] - FACE[card] == 1 and RANK[card] != KING for parent, card in pairs)
    return suits_left * (KING - 1) - made
