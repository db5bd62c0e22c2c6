"""Applies and scores a move."""

from collections.abc import Iterable

from qt_solitaire.rules.legality import refusal
from qt_solitaire.rules.moves import DRAW, REDEAL, Kind, Move
from qt_solitaire.rules.position import Position


class IllegalMoveError(ValueError):
    """The position does not allow the move. The message is fit to show to a player."""


def apply(position: Position, move: Move) -> Position:
    reason = refusal(position, move)
    if reason:
        raise IllegalMoveError(reason)
    return advance(position, move)


def apply_all(position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        position = apply(position, move)
    return position


def advance(position: Position, move: Move) -> Position:
    """`apply` without the check, for a move known to be legal."""
    rules, columns, hidden, stock, waste, foundations, pass_number, score = position
    points = rules.points
    if move == DRAW:
        size = rules.draw_size(pass_number)
        stock, waste = stock[:-size], waste + stock[-size:][::-1]
    elif move == REDEAL:
        score += rules.redeal_points(pass_number)
        stock, waste, pass_number = waste[::-1], (), pass_number + 1
    else:
        source, target, size = move
        pile = position.cards(source)
        left, moved = pile[:-size], pile[-size:]
        if source.kind is Kind.WASTE:
            waste = left
            score += points.waste_to_column if target.kind is Kind.COLUMN else 0
        elif source.kind is Kind.FOUNDATION:
            foundations = _replaced(foundations, source.slot, left)
            score += points.from_foundation
        else:
            columns = _replaced(columns, source.slot, left)
            if left and hidden[source.slot] == len(left):
                hidden = (*hidden[: source.slot], len(left) - 1, *hidden[source.slot + 1 :])
                score += points.turn_up
        if target.kind is Kind.FOUNDATION:
            foundations = _replaced(foundations, target.slot, foundations[target.slot] + moved)
            score += points.to_foundation
        else:
            columns = _replaced(columns, target.slot, columns[target.slot] + moved)
    if points.floor is not None and score < points.floor:
        score = points.floor
    return Position(rules, columns, hidden, stock, waste, foundations, pass_number, score)


def _replaced(
    piles: tuple[tuple[int, ...], ...], slot: int, pile: tuple[int, ...]
) -> tuple[tuple[int, ...], ...]:
    return (*piles[:slot], pile, *piles[slot + 1 :])
