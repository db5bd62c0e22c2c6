"""Which moves are legal. `refusals` says why the others are not."""

from itertools import combinations

from qt_solitaire.rules.cards import ACE, FACE, KING, RANK, SUIT, Card
from qt_solitaire.rules.moves import COLUMNS, DRAW, REDEAL, Kind, Move, Pile, pair
from qt_solitaire.rules.position import Position


def movable_size(position: Position, pile: Pile) -> int:
    """The most cards that can be lifted from the pile together. `room` may allow fewer to land."""
    cards = position.cards(pile)
    if not cards:
        return 0
    group = position.rules.group_of[pile]
    if not group.gives or position.is_covered(pile):
        return 0
    if not group.gives_groups:
        return 1
    size, face_up, joins = 1, len(cards) - position.face_down(pile), group.joins
    while size < face_up and joins[FACE[cards[-size - 1]]] >> FACE[cards[-size]] & 1:
        size += 1
    return size


def spare_piles(position: Position, target: Pile) -> tuple[int, int]:
    """The free cells, and the empty columns that can hold part of a run on its way to the target."""
    columns = 0
    if position.rules.columns.starts_with_any:
        columns = position.columns.count(()) - (not position.cards(target))
    return position.cells.count(()), columns


def room(position: Position, target: Pile) -> int:
    """The most cards that can land on the pile in one move."""
    if target.kind is not Kind.COLUMN:
        return 1
    group = position.rules.group_of[target]
    most = group.capacity - len(position.cards(target)) if group.capacity else position.rules.card_count
    if not group.needs_room:
        return most
    cells, columns = spare_piles(position, target)
    return min(most, (cells + 1) << columns)


def ace_high(card: Card) -> int:
    return KING + 1 if RANK[card] == ACE else RANK[card]


def takes(position: Position, target: Pile, card: Card) -> bool:
    rules = position.rules
    group, cards = rules.group_of[target], position.contents[rules.index[target]]
    if cards and group.builds:
        fits = group.takes[FACE[cards[-1]]] >> FACE[card] & 1 == 1
        return fits and (not group.capacity or len(cards) < group.capacity)
    if group.collects:
        return RANK[card] == group.pair_sum or (group.takes_outranked and _is_outranked(position, card))
    if cards:
        return False
    return group.starters(position.base_rank) >> FACE[card] & 1 == 1


def _is_outranked(position: Position, card: Card) -> bool:
    columns = zip(COLUMNS, position.columns, strict=False)
    tops = (cards[-1] for column, cards in columns if cards and not position.is_covered(column))
    return any(SUIT[top] == SUIT[card] and ace_high(top) > ace_high(card) for top in tops)


def plays_pairs(position: Position) -> bool:
    return bool(position.rules.foundations.pair_sum)


def make_a_pair(position: Position, one: Pile, other: Pile) -> bool:
    """Of two piles whose top cards are free."""
    total = RANK[position.cards(one)[-1]] + RANK[position.cards(other)[-1]]
    return one != other and total == position.rules.foundations.pair_sum


def pairs_with_cover(position: Position) -> list[Move]:
    """The legal pairs of a free card and one that lies under it alone."""
    rules, columns = position.rules, position.columns
    if not rules.foundations.pairs_with_cover:
        return []
    lying_on = ([COLUMNS[slot] for slot in covers if columns[slot]] for covers in rules.columns.covered_by)
    return [
        pair(under, on[0])
        for under, on in zip(COLUMNS, lying_on, strict=False)
        if len(on) == 1
        and columns[under.slot]
        and not position.is_covered(on[0])
        and make_a_pair(position, under, on[0])
    ]


def waits_for_full_columns(position: Position) -> bool:
    columns = position.columns
    return (
        position.rules.rows_need_full_columns and not all(columns) and sum(map(len, columns)) >= len(columns)
    )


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
        moves += [move for move in pairs_with_cover(position) if move.target == source]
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
        moves += pairs_with_cover(position)
    return moves


def _moves_onto_piles(position: Position, source: Pile, size: int) -> list[Move]:
    card = position.cards(source)[-size]
    return [
        Move(source, target, size)
        for target in position.rules.targets[source.kind]
        if takes(position, target, card)
        and target != source
        and (size == 1 or size <= room(position, target))
    ]


def _free(position: Position) -> list[Pile]:
    return [pile for pile in position.piles if movable_size(position, pile)]
