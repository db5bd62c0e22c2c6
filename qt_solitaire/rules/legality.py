"""Which moves are legal. `refusals` says why the others are not."""

from collections.abc import Sequence
from itertools import combinations

from qt_solitaire.rules.cards import ACE, FACE, KING, RANK, SUIT, Card
from qt_solitaire.rules.moves import COLUMNS, DRAW, FOUNDATIONS, REDEAL, Kind, Move, Pile, pair
from qt_solitaire.rules.parts.collect import Collects
from qt_solitaire.rules.parts.grids import Touching
from qt_solitaire.rules.position import Position


def movable_size(position: Position, pile: Pile) -> int:
    """The most cards that can be lifted from the pile together. `room` may allow fewer to land."""
    cards = position.cards(pile)
    if not cards:
        return 0
    group = position.rules.group_of[pile]
    if not group.gives or position.is_covered(pile):
        return 0
    face_up = len(cards) - (group.is_set or position.face_down(pile))
    if not (group.gives_groups and face_up):
        return min(1, face_up)
    size, joins = 1, group.joins
    while size < face_up and joins[FACE[cards[-size - 1]]] >> FACE[cards[-size]] & 1:
        size += 1
    return 1 if group.gives_one_or_all and size < len(cards) else size


def movable_sizes(position: Position, pile: Pile) -> Sequence[int]:
    """Each number of cards that can be lifted from the pile, rising."""
    most = movable_size(position, pile)
    return (1, most) if most > 1 and position.rules.group_of[pile].gives_one_or_all else range(1, most + 1)


def spare_piles(position: Position, target: Pile) -> tuple[int, int]:
    """The free cells, and the empty columns that can hold part of a run on its way to the target."""
    columns = 0
    if position.rules.columns.starts_with_any:
        columns = position.columns.count(()) - (not position.cards(target))
    return position.cells.count(()), columns


def room(position: Position, target: Pile) -> int:
    """The most cards that can land on the pile in one move."""
    group = position.rules.group_of[target]
    if target.kind is not Kind.COLUMN and not group.is_pocket:
        return 1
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
    if cards and (group.builds or group.parks):
        fits = group.takes[FACE[cards[-1]]] >> FACE[card] & 1 == 1
        return fits and (not group.capacity or len(cards) < group.capacity)
    if group.collects:
        return _is_collected(position, target, card)
    if rules.grid:
        return target.kind is Kind.COLUMN and rules.grid.takes(position.columns, target.slot, card)
    if cards or (group.is_pocket and position.stock):
        return False
    return group.starters(position.base_rank) >> FACE[card] & 1 == 1


def _is_collected(position: Position, target: Pile, card: Card) -> bool:
    group = position.rules.foundations
    match group.collects:
        case Collects.PAIRS:
            return RANK[card] == group.pair_sum
        case Collects.OUTRANKED:
            return _is_outranked(position, card)
        case Collects.RANKS:
            return RANK[card] == target.slot + 1
        case Collects.ACES:
            return RANK[card] == ACE
        case Collects.ANY_ORDER:
            cards, before = position.cards(target), position.cards(FOUNDATIONS[target.slot - 1])
            fits = SUIT[card] == SUIT[cards[0]] if cards else RANK[card] == position.base_rank
            return fits and (not target.slot or any(RANK[other] == RANK[card] for other in before))
    return False


def _is_outranked(position: Position, card: Card) -> bool:
    columns = zip(COLUMNS, position.columns, strict=False)
    tops = (cards[-1] for column, cards in columns if cards and not position.is_covered(column))
    return any(SUIT[top] == SUIT[card] and ace_high(top) > ace_high(card) for top in tops)


def plays_pairs(position: Position) -> bool:
    return position.rules.foundations.takes_pairs


def make_a_pair(position: Position, one: Pile, other: Pile) -> bool:
    """Of two piles whose top cards are free."""
    wanted = position.rules.foundations.partner_rank(position.cards(one)[-1])
    return one != other and RANK[position.cards(other)[-1]] == wanted and touch(position, one, other)


def touch(position: Position, one: Pile, other: Pile) -> bool:
    """Near enough to make a pair."""
    grid = position.rules.grid
    return not isinstance(grid, Touching) or grid.touch(one.slot, other.slot)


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
    rules = position.rules
    if rules.closes_up:
        filled = [bool(cards) for cards in position.columns]
        has_gap = not all(filled[: sum(filled) + len(position.stock)])
        return DRAW if has_gap else None
    if position.stock:
        waits = waits_for_full_columns(position) or (rules.draw_waits and position.waste)
        return None if waits else DRAW
    if rules.redeal and rules.passes is None:
        changes = rules.redeal.applied(position.columns, position.pass_number)[0] != position.columns
        return REDEAL if changes else None
    return REDEAL if (position.waste or rules.redeal) and position.redeals_left != 0 else None


def moves_from(position: Position, source: Pile, size: int) -> list[Move]:
    """Every legal move of a group that `movable_sizes` allows, those to foundations first."""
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
        for size in movable_sizes(position, source):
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
