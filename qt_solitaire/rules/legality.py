"""Which moves are legal. `refusals` says why the others are not."""

from itertools import combinations

from qt_solitaire.rules.cards import ACE, KING, RANK, SUIT, Card
from qt_solitaire.rules.moves import DRAW, REDEAL, Kind, Move, Pile, pair
from qt_solitaire.rules.parts import Collects, Deals, Empty, Lifts, Match, Suits
from qt_solitaire.rules.position import Position

PAIR_SUM = 13
_TARGETS = (Kind.FOUNDATION, Kind.WASTE, Kind.COLUMN, Kind.CELL)
_NEVER = {
    (Kind.FOUNDATION, Kind.FOUNDATION),
    *((source, Kind.CELL) for source in Kind if source is not Kind.COLUMN),
}
"""From which kind to which no card moves in any game."""


def movable_size(position: Position, pile: Pile) -> int:
    """The most cards that can be lifted from the pile together. `room` may allow fewer to land."""
    cards, group = position.cards(pile), position.rules.groups[pile.kind]
    lifts, match = group.lifts, group.builds
    if not cards or lifts is Lifts.NOTHING or position.is_covered(pile):
        return 0
    if lifts is Lifts.TOP:
        return 1
    face_up = len(cards) - position.face_down(pile)
    if lifts is Lifts.FACE_UP or not match:
        return face_up
    if lifts is Lifts.RUN_IN_SUIT:
        match = Match(match.step, Suits.SAME, match.wraps)
    size = 1
    while size < face_up and match.allows(cards[-size], cards[-size - 1]):
        size += 1
    return size


def spare_piles(position: Position, target: Pile) -> tuple[int, int]:
    """The free cells, and the empty columns that can hold part of a run on its way to the target."""
    columns = 0
    if position.rules.columns.empty_takes is Empty.ANY:
        columns = position.columns.count(()) - (not position.cards(target))
    return position.cells.count(()), columns


def room(position: Position, target: Pile) -> int:
    """The most cards that can land on the pile in one move."""
    if target.kind is not Kind.COLUMN:
        return 1
    if position.rules.columns.lifts is not Lifts.RUN_BY_ROOM:
        return position.rules.card_count
    cells, columns = spare_piles(position, target)
    return (cells + 1) << columns


def first_rank(position: Position, kind: Kind) -> int:
    """The rank that piles of this kind start with, where the deal decides that."""
    return next(RANK[cards[0]] for cards in position.contents[position.rules.spans[kind]] if cards)


def ace_high(card: Card) -> int:
    return KING + 1 if RANK[card] == ACE else RANK[card]


def takes(position: Position, target: Pile, card: Card) -> bool:
    rules = position.rules
    group, cards = rules.groups[target.kind], position.contents[rules.index[target]]
    if cards and group.builds:
        return group.builds.allows(card, cards[-1]) and len(cards) != group.capacity
    if group.collects:
        return _collects(position, group.collects, card)
    if cards:
        return False
    match group.empty_takes:
        case Empty.KING:
            return RANK[card] == KING
        case Empty.ACE:
            return RANK[card] == ACE
        case Empty.FIRST_RANK:
            return RANK[card] == first_rank(position, target.kind)
    return group.empty_takes is Empty.ANY


def _collects(position: Position, collects: Collects, card: Card) -> bool:
    if collects is Collects.OUTRANKED:
        tops = (column[-1] for column in position.columns if column)
        return any(SUIT[top] == SUIT[card] and ace_high(top) > ace_high(card) for top in tops)
    return collects is Collects.THIRTEENS and RANK[card] == PAIR_SUM


def goes_between(source: Pile, target: Pile) -> bool:
    return source != target and (source.kind, target.kind) not in _NEVER


def plays_pairs(position: Position) -> bool:
    return position.rules.foundations.collects is Collects.THIRTEENS


def make_a_pair(position: Position, one: Pile, other: Pile) -> bool:
    """Of two piles whose top cards are free."""
    return one != other and RANK[position.cards(one)[-1]] + RANK[position.cards(other)[-1]] == PAIR_SUM


def waits_for_full_columns(position: Position) -> bool:
    stock, columns = position.rules.stock, position.columns
    if not stock or stock.deals is not Deals.ROW_IF_FULL:
        return False
    return not all(columns) and sum(map(len, columns)) >= len(columns)


def stock_move(position: Position) -> Move | None:
    """The draw or redeal that is legal now."""
    if position.stock:
        return None if waits_for_full_columns(position) else DRAW
    return REDEAL if position.waste and position.redeals_left != 0 else None


def moves_from(position: Position, source: Pile, size: int) -> list[Move]:
    """Every legal move of a group that `movable_size` allows, those to foundations first."""
    moves = _moves_onto_piles(position, source, size)
    if plays_pairs(position):
        moves += [pair(source, other) for other in _free(position) if make_a_pair(position, source, other)]
    return moves


def legal_moves(position: Position) -> list[Move]:
    if position.won:
        return []
    turn = stock_move(position)
    moves = [turn] if turn else []
    for source in position.piles:
        for size in range(1, movable_size(position, source) + 1):
            moves += _moves_onto_piles(position, source, size)
    if plays_pairs(position):
        moves += [pair(*piles) for piles in combinations(_free(position), 2) if make_a_pair(position, *piles)]
    return moves


def _moves_onto_piles(position: Position, source: Pile, size: int) -> list[Move]:
    card, piles_of = position.cards(source)[-size], position.rules.piles_of
    return [
        Move(source, target, size)
        for kind in (_TARGETS if size == 1 else (Kind.COLUMN,))
        for target in piles_of[kind]
        if takes(position, target, card) and goes_between(source, target) and size <= room(position, target)
    ]


def _free(position: Position) -> list[Pile]:
    return [pile for pile in position.piles if movable_size(position, pile)]
