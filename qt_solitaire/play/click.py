"""The move that a click on a card means."""

from qt_solitaire.rules.cards import SUIT
from qt_solitaire.rules.legality import movable_size, moves_from
from qt_solitaire.rules.moves import DRAW, REDEAL, Kind, Move, Pile
from qt_solitaire.rules.position import Position


def stock_click(position: Position) -> Move:
    """Even where it is illegal, so that its refusal can say why."""
    return DRAW if position.stock else REDEAL


def click_move(position: Position, source: Pile, size: int) -> Move | None:
    """To a foundation, else to an occupied column, else to an empty one; None if it has nowhere to go."""
    if position.won or not 1 <= size <= movable_size(position, source):
        return None
    cards = position.cards(source)
    from_column = source.kind is Kind.COLUMN

    def preference(move: Move) -> tuple[bool, bool, bool, int]:
        pile = position.cards(move.target)
        if move.target.kind is Kind.FOUNDATION:
            return False, False, False, move.target.slot
        splits_suit = position.rules.groups_in_suit and bool(pile) and SUIT[pile[-1]] != SUIT[cards[-size]]
        # Counting rightwards from the source lets further clicks visit each column in turn.
        distance = (move.target.slot - (source.slot if from_column else 0)) % len(position.columns)
        return True, not pile, splits_suit, distance

    return min(moves_from(position, source, size), key=preference, default=None)
