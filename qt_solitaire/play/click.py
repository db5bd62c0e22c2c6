"""The move that a click or a drop means."""

from collections.abc import Container

from qt_solitaire.i18n import tr
from qt_solitaire.play.column_choice import Merits, completes_a_suit, merits
from qt_solitaire.play.mixed_runs import is_mixed_run, moves_in_reach, sizes_in_reach, why_not_moved
from qt_solitaire.rules.legality import moves_from, plays_pairs, room, stock_move, takes
from qt_solitaire.rules.moves import DRAW, FOUNDATIONS, REDEAL, STOCK, Kind, Move, Pile, pair
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.refusals import refusal, taking_rule

_OFF_THE_TABLE, _ONTO_A_CARD, _HEADS_A_COLUMN, _TO_CELL, _TO_EMPTY_COLUMN, _OUT_OF_THE_WAY = range(6)
"""Where a click sends cards, best first. Only a king takes an empty column before a cell."""


def stock_click(position: Position) -> Move:
    """The move is returned even if it is illegal, so that its refusal can say why."""
    return DRAW if position.stock or position.rules.closes_up else REDEAL


def click_move(position: Position, source: Pile, size: int, tried: Container[Pile] = ()) -> Move | None:
    """None if the cards have nowhere to go by themselves, or if `asks_where`.

    It may be the move of a mixed run. `tried` are the piles that earlier clicks took these cards from.
    """
    if position.won or size not in sizes_in_reach(position, source) or asks_where(position, source, size):
        return None
    rules = position.rules
    moves = [move for move in moves_in_reach(position, source, size) if not move.is_pair]
    if source.kind is Kind.COLUMN and size == len(position.cards(source)) and not rules.grid:
        # A whole column gains nothing by changing places with an empty one.
        moves = [move for move in moves if move.target.kind is not Kind.COLUMN or position.cards(move.target)]

    def worth(move: Move) -> tuple[int, bool, Merits, int]:
        place, slot = _kind_of_place(position, move), move.target.slot
        if move.target.kind is source.kind is Kind.COLUMN:
            slot = (slot - source.slot) % rules.columns.count  # Of equals, the next to the right.
        builds = place == _ONTO_A_CARD and not rules.grid
        return -place, move.target not in tried, merits(position, move) if builds else Merits(), -slot

    return max(moves, key=worth, default=None)


def _kind_of_place(position: Position, move: Move) -> int:
    rules, target = position.rules, move.target
    if rules.group_of[target].is_pocket or (rules.grid and target in rules.stock_fills):
        return _OUT_OF_THE_WAY
    if target.kind is not Kind.COLUMN:
        return _TO_CELL if target.kind is Kind.CELL else _OFF_THE_TABLE
    if position.cards(target):
        return _OFF_THE_TABLE if completes_a_suit(position, move) else _ONTO_A_CARD
    lead = position.moved_cards(move)[0]
    is_king = not any(rules.columns.allows(lead, parent) for parent in rules.faces)
    return _HEADS_A_COLUMN if is_king else _TO_EMPTY_COLUMN


def asks_where(position: Position, source: Pile, size: int) -> bool:
    """The choice of a partner or a place is the game itself, so it takes a second click."""
    moves = moves_from(position, source, size)
    if any(move.target.kind is Kind.FOUNDATION for move in moves):
        return False
    for_good = position.rules.columns.parks or bool(position.rules.jumps)
    return any(move.is_pair for move in moves) or (for_good and len(moves) > 1)


def why_nowhere(position: Position, source: Pile, size: int) -> str:
    """Why a click does not move these cards, although they can be lifted."""
    reason = _why_nowhere(position, source, size)
    can_draw = source == STOCK and stock_move(position)
    return tr("{reason}. Click Draw to go on", reason=reason) if can_draw else reason


def _why_nowhere(position: Position, source: Pile, size: int) -> str:
    rules, lead = position.rules, position.cards(source)[-size]
    is_mixed, is_whole_pile = is_mixed_run(position, source, size), size == len(position.cards(source))
    for target in rules.piles_of[Kind.COLUMN]:
        lacks_room = (
            (position.cards(target) or not is_whole_pile) if is_mixed else size > room(position, target)
        )
        if lacks_room and target != source and takes(position, target, lead):
            return why_not_moved(position, Move(source, target, size)) or ""
    if plays_pairs(position) and size == 1:
        if rules.grid:
            return tr("No card that touches it makes a pair with it")
        if rules.foundations.pair_sum:
            return tr("No uncovered card makes {total} with it", total=rules.foundations.pair_sum)
        return tr("No uncovered card makes a pair with it")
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
