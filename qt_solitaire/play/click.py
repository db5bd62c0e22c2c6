"""The move that a click or a drop means."""

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import KING, SUIT
from qt_solitaire.rules.legality import movable_sizes, moves_from, plays_pairs, room, takes
from qt_solitaire.rules.moves import DRAW, FOUNDATIONS, REDEAL, Kind, Move, Pile, pair
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.refusals import refusal, taking_rule

_OFF_THE_TABLE, _ONTO_A_CARD, _TO_CELL, _TO_EMPTY_COLUMN, _OUT_OF_THE_WAY = range(5)
"""Where a click sends cards, best first. An empty column is worth more than a cell, so it is kept."""


def stock_click(position: Position) -> Move:
    """The move is returned even if it is illegal, so that its refusal can say why."""
    return DRAW if position.stock or position.rules.closes_up else REDEAL


def click_move(position: Position, source: Pile, size: int) -> Move | None:
    """None if the cards have nowhere to go by themselves, or if `asks_where`."""
    if position.won or size not in movable_sizes(position, source):
        return None
    lead, rules = position.cards(source)[-size], position.rules
    moves = [move for move in moves_from(position, source, size) if not move.is_pair]
    if source.kind is Kind.COLUMN and size == len(position.cards(source)) and not rules.grid:
        # A whole column gains nothing by changing places with an empty one.
        moves = [move for move in moves if move.target.kind is not Kind.COLUMN or position.cards(move.target)]
    if asks_where(position, source, size):
        return None

    def preference(move: Move) -> tuple[int, bool, int]:
        pile = position.cards(move.target)
        if rules.group_of[move.target].is_pocket or (rules.grid and move.target in rules.stock_fills):
            return _OUT_OF_THE_WAY, False, move.target.slot
        if move.target.kind is not Kind.COLUMN:
            return (_TO_CELL if move.target.kind is Kind.CELL else _OFF_THE_TABLE), False, move.target.slot
        splits_suit = rules.columns.joins_in_suit and bool(pile) and SUIT[pile[-1]] != SUIT[lead]
        # Counting rightwards from the source lets further clicks visit each column in turn.
        distance = (
            move.target.slot - (source.slot if source.kind is Kind.COLUMN else 0)
        ) % rules.columns.count
        return (_ONTO_A_CARD if pile else _TO_EMPTY_COLUMN), splits_suit, distance

    return min(moves, key=preference, default=None)


def asks_where(position: Position, source: Pile, size: int) -> bool:
    """The choice of a partner or a place is the game itself, so it takes a second click."""
    moves = moves_from(position, source, size)
    if any(move.target.kind is Kind.FOUNDATION for move in moves):
        return False
    for_good = position.rules.columns.parks or bool(position.rules.jumps)
    return any(move.is_pair for move in moves) or (for_good and len(moves) > 1)


def why_nowhere(position: Position, source: Pile, size: int) -> str:
    """Why a click does not move these cards, although they can be lifted."""
    rules, lead = position.rules, position.cards(source)[-size]
    for target in rules.piles_of[Kind.COLUMN]:
        if target != source and takes(position, target, lead) and size > room(position, target):
            return refusal(position, Move(source, target, size)) or ""
    if plays_pairs(position) and size == 1:
        if rules.grid:
            return tr("No card that touches it makes a pair with it")
        if rules.foundations.pair_sum == KING:
            return tr("No free card adds to 13 with it")
        return tr("No free card makes a pair with it")
    if rules.jumps:
        return taking_rule(position, source)
    if not (rules.columns.builds or rules.grid) and (rules.chain_pile or rules.foundations.collects):
        return taking_rule(position, rules.chain_pile or FOUNDATIONS[0])
    return tr("That card has nowhere to go")


def drop_move(position: Position, source: Pile, size: int, target: Pile) -> Move:
    """What letting these cards go on that pile means, legal or not."""
    alone = Move(source, target, size)
    if not plays_pairs(position) or target.kind is Kind.FOUNDATION or size > 1:
        return alone
    together = pair(source, target)
    if not refusal(position, together):
        return together
    return alone if alone == DRAW or not position.cards(target) or not refusal(position, alone) else together
