"""Why a move is illegal, in words that name the rule."""

from typing import assert_never

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.legality import (
    make_a_pair,
    movable_sizes,
    pairs_with_cover,
    plays_pairs,
    room,
    spare_piles,
    stock_move,
    takes,
    touch,
    waits_for_full_columns,
)
from qt_solitaire.rules.moves import DRAW, FOUNDATIONS, REDEAL, RESERVE, Kind, Move, Pile, pair
from qt_solitaire.rules.parts import cell, columns, foundation, foundation_sets
from qt_solitaire.rules.parts.collect import pair_rule
from qt_solitaire.rules.position import Position


def refusal(position: Position, move: Move) -> str | None:
    """In the player's language, or None if the move is legal."""
    if position.won:
        return tr("The game is already won")
    if move in (DRAW, REDEAL):
        if not (position.rules.stock or (position.rules.redeal and move == REDEAL)):
            return tr("This game has no stock")
        return _draw_refusal(position) if move == DRAW else _redeal_refusal(position)
    source, target, size, is_pair = move
    for pile in (source, target):
        if pile.kind is Kind.RESERVE and pile not in position.rules.index and position.reserves:
            first, count = position.rules.piles_of[Kind.RESERVE][0], len(position.reserves)
            named = str(first) if first == RESERVE else f"{first}–v{count}"
            return tr("In this game the reserves are written {piles}", piles=named)
        if pile not in position.rules.index:
            return tr("This game has no {pile}", pile=pile.name)
    if is_pair:
        return _pair_refusal(position, source, target)
    return lift_refusal(position, source, size) or _landing_refusal(position, source, target, size)


def lift_refusal(position: Position, source: Pile, size: int) -> str | None:
    """Why these cards cannot be picked up, or None."""
    held, group = len(position.cards(source)), position.rules.group_of.get(source)
    if not held or not group:
        return tr("There is no card to move")
    # Most moves take one top card, which needs no look at the others.
    if (
        size == 1
        and group.gives
        and not (group.covered_by or group.is_set)
        and position.face_down(source) < held
    ):
        return None
    if size in movable_sizes(position, source):
        return None
    if not 1 <= size <= held:
        return tr("The pile does not hold that many cards")
    if position.is_covered(source):
        return tr("A card is free only when the cards on it are gone")
    if size > held - position.face_down(source):
        return tr("A face-down card cannot move")
    if source.kind is Kind.FOUNDATION:
        return foundation.lift_refusal(group)
    if source.kind is Kind.WASTE and group.gives:
        return tr("Only the top card of the waste can be played")
    return group.lifts.refusal(group.builds)


def _draw_refusal(position: Position) -> str | None:
    if position.rules.closes_up:
        return None if stock_move(position) else tr("There is no gap to close")
    if not position.stock:
        return tr("The stock is empty")
    if position.rules.draw_waits and position.waste:
        return tr("Play the card on the waste before you draw another")
    return tr("Every column needs a card before a row is dealt") if waits_for_full_columns(position) else None


def _redeal_refusal(position: Position) -> str | None:
    if position.rules.redeal:
        if position.redeals_left == 0:
            return tr("There are no redeals left")
        return None if stock_move(position) else tr("A redeal would change nothing")
    if position.stock:
        has_none = position.rules.passes == 1
        return tr("This game has no redeal") if has_none else tr("The stock must be empty before a redeal")
    if not position.waste:
        return (
            tr("There are no cards left to redeal")
            if position.rules.waste.count
            else tr("The stock is empty")
        )
    if position.redeals_left != 0:
        return None
    return tr("This game has no redeal") if position.rules.passes == 1 else tr("There are no redeals left")


def _pair_refusal(position: Position, one: Pile, other: Pile) -> str | None:
    if not plays_pairs(position):
        return tr("Cards do not leave in pairs in this game")
    if pair(one, other) in pairs_with_cover(position):
        return None
    reason = lift_refusal(position, one, 1) or lift_refusal(position, other, 1)
    if reason or make_a_pair(position, one, other):
        return reason
    if not touch(position, one, other):
        return tr("The two cards of a pair must touch")
    return pair_rule(position.rules.foundations.pair_sum)


def _landing_refusal(position: Position, source: Pile, target: Pile, size: int) -> str | None:
    if source == target:
        return tr("The card is already there")
    rules = position.rules
    if target.kind is Kind.CELL and source.kind not in cell.sources(rules.cells):
        return cell.pocket_rule(False) if rules.cells.is_pocket else cell.source_refusal(rules.pile_groups)
    if source.kind is Kind.FOUNDATION and (target.kind is Kind.FOUNDATION) != rules.foundations.is_set:
        if rules.foundations.is_set:
            return tr("Cards do not come back from a foundation in this game")
        return tr("A card cannot go from one foundation to another")
    if source.kind is target.kind is Kind.COLUMN and rules.columns.parks:
        return tr("A card cannot move from one column to another in this game")
    if size > 1 and target.kind is Kind.FOUNDATION and not position.rules.foundations.collects:
        return tr("A foundation takes one card at a time")
    if not takes(position, target, position.cards(source)[-size]):
        return taking_rule(position, target)
    return _room_rule(position, target, size) if size > 1 and size > room(position, target) else None


def _room_rule(position: Position, target: Pile, size: int) -> str:
    if target.kind is not Kind.COLUMN:
        return tr("Only one card at a time can go there")
    group = position.rules.group_of[target]
    if group.capacity and len(position.cards(target)) + size > group.capacity:
        return columns.limit_rule(group.capacity)
    free_cells, empty_columns = spare_piles(position, target)
    cells = tr_n("{n} free cell", "{n} free cells", free_cells)
    gaps = tr_n("{n} empty column", "{n} empty columns", empty_columns)
    if not position.cards(target):
        gaps = tr_n("{n} other empty column", "{n} other empty columns", empty_columns)
    if not position.rules.cells.count:
        spare = gaps
    elif not group.starts_with_any:
        spare = cells
    else:
        spare = tr("{cells} and {columns}", cells=cells, columns=gaps)
    return tr_n(
        "Only {n} card can move with {spare}",
        "Only {n} cards can move with {spare}",
        room(position, target),
        spare=spare,
    )


def taking_rule(position: Position, target: Pile) -> str:
    """The rule for what the pile takes as it stands."""
    group, size = position.rules.group_of[target], len(position.cards(target))
    match target.kind:
        case Kind.COLUMN if position.rules.grid:
            return position.rules.grid.refusal(position.columns, target.slot)
        case Kind.COLUMN if not position.rules.has_choices:
            return taking_rule(position, FOUNDATIONS[0])
        case Kind.COLUMN:
            return columns.refusal(group, size, position.base_rank)
        case Kind.FOUNDATION if group.is_set:
            return foundation_sets.refusal(group, position.cards(target))
        case Kind.FOUNDATION:
            return foundation.refusal(group, not size, position.base_rank)
        case Kind.CELL:
            return cell.pocket_rule(bool(position.stock)) if group.is_pocket else tr("A cell holds one card")
        case Kind.RESERVE:
            return tr("Cards cannot be put on the reserve")
        case Kind.WASTE if group.builds:
            return group.builds.refusal() if size else tr("Draw a card to play onto")
        case Kind.STOCK if position.rules.redeal:
            return tr("This place is for redeals, and takes no card")
        case Kind.WASTE | Kind.STOCK:
            return tr("Cards cannot be put on the stock or the waste")
    assert_never(target.kind)
