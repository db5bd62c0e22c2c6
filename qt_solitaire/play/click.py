"""The move that a click or a drop means."""

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import SUIT
from qt_solitaire.rules.legality import movable_size, moves_from, plays_pairs, room, takes
from qt_solitaire.rules.moves import DRAW, FOUNDATIONS, REDEAL, WASTE, Kind, Move, Pile, pair
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.refusals import refusal, taking_rule

_OFF_THE_TABLE, _ONTO_A_CARD, _TO_CELL, _TO_EMPTY_COLUMN = range(4)
"""Where a click sends cards, best first. An empty column is worth more than a cell, so it is kept."""


def stock_click(position: Position) -> Move:
    """The move is returned even if it is illegal, so that its refusal can say why."""
    return DRAW if position.stock else REDEAL


def click_move(position: Position, source: Pile, size: int) -> Move | None:
    """None if the cards have nowhere to go by themselves. A pair takes a second click."""
    if position.won or not 1 <= size <= movable_size(position, source):
        return None
    lead, rules = position.cards(source)[-size], position.rules
    moves = [move for move in moves_from(position, source, size) if not move.is_pair]
    if source.kind is Kind.COLUMN and size == len(position.cards(source)):
        # A whole column gains nothing by changing places with an empty one.
        moves = [move for move in moves if move.target.kind is not Kind.COLUMN or position.cards(move.target)]

    def preference(move: Move) -> tuple[int, bool, int]:
        pile = position.cards(move.target)
        if move.target.kind is not Kind.COLUMN:
            return (_TO_CELL if move.target.kind is Kind.CELL else _OFF_THE_TABLE), False, move.target.slot
        splits_suit = rules.columns.joins_in_suit and bool(pile) and SUIT[pile[-1]] != SUIT[lead]
        # Counting rightwards from the source lets further clicks visit each column in turn.
        distance = (
            move.target.slot - (source.slot if source.kind is Kind.COLUMN else 0)
        ) % rules.columns.count
        return (_ONTO_A_CARD if pile else _TO_EMPTY_COLUMN), splits_suit, distance

    return min(moves, key=preference, default=None)


def why_nowhere(position: Position, source: Pile, size: int) -> str:
    """Why a click does not move these cards, although they can be lifted."""
    rules, lead = position.rules, position.cards(source)[-size]
    for target in rules.piles_of[Kind.COLUMN]:
        if target != source and takes(position, target, lead) and size > room(position, target):
            return refusal(position, Move(source, target, size)) or ""
    if plays_pairs(position):
        return tr("No free card adds to 13 with it")
    if not rules.columns.builds:
        return taking_rule(position, FOUNDATIONS[0] if rules.foundations.count else WASTE)
    return tr("That card has nowhere to go")


def drop_move(position: Position, source: Pile, size: int, target: Pile) -> Move:
    """What letting these cards go on that pile means, legal or not."""
    if plays_pairs(position) and target.kind is not Kind.FOUNDATION:
        together = pair(source, target)
        if (source, target) != DRAW[:2] or not refusal(position, together):
            return together
    return Move(source, target, size)
