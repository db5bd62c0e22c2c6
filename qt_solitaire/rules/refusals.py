"""Why a move is illegal, in words that name the rule."""

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.cards import rank_name
from qt_solitaire.rules.legality import (
    first_rank,
    goes_between,
    make_a_pair,
    movable_size,
    plays_pairs,
    room,
    spare_piles,
    takes,
    waits_for_full_columns,
)
from qt_solitaire.rules.moves import DRAW, REDEAL, Kind, Move, Pile
from qt_solitaire.rules.parts import Collects, Empty, Lifts, PileGroup, Step, Suits
from qt_solitaire.rules.position import Position


def refusal(position: Position, move: Move) -> str | None:
    """In the player's language, or None if the move is legal."""
    if position.won:
        return tr("The game is already won")
    if move in (DRAW, REDEAL):
        if not position.rules.stock:
            return tr("This game has no stock")
        return _draw_refusal(position) if move == DRAW else _redeal_refusal(position)
    source, target, size, is_pair = move
    for pile in (source, target):
        if pile not in position.rules.index:
            return tr("This game has no {pile}", pile=pile.name)
    if is_pair:
        return _pair_refusal(position, source, target)
    return lift_refusal(position, source, size) or _landing_refusal(position, source, target, size)


def lift_refusal(position: Position, source: Pile, size: int) -> str | None:
    """Why these cards cannot be picked up, or None."""
    held, group = len(position.cards(source)), position.rules.groups[source.kind]
    # Most moves take one top card, which needs no look at the others.
    if size == 1 and held and group.lifts is not Lifts.NOTHING and not group.covered_by:
        return None
    if 1 <= size <= movable_size(position, source):
        return None
    if not held:
        return tr("There is no card to move")
    if not 1 <= size <= held:
        return tr("The pile does not hold that many cards")
    if position.is_covered(source):
        return tr("A card is free only when the cards on it are gone")
    if size > held - position.face_down(source):
        return tr("A face-down card cannot move")
    return _lifting_rule(source.kind, group)


def _lifting_rule(kind: Kind, group: PileGroup) -> str:
    if kind is Kind.FOUNDATION:
        if group.lifts is Lifts.NOTHING:
            return tr("Cards do not come back from a foundation in this game")
        return tr("Only the top card of a foundation can come back")
    if group.lifts is Lifts.NOTHING:
        return tr("A card that lies here stays here")
    if kind is Kind.WASTE:
        return tr("Only the top card of the waste can be played")
    if group.lifts is Lifts.TOP or not group.builds:
        return tr("Only the last card of a pile can move")
    if group.lifts is Lifts.RUN_IN_SUIT or group.builds.suits is Suits.SAME:
        return tr("A group moves only if it is in sequence and of one suit")
    if group.builds.suits is Suits.ALTERNATE_COLOURS:
        return tr("A group moves only if it is in sequence and in alternating colours")
    return tr("A group moves only if it is in sequence")


def _draw_refusal(position: Position) -> str | None:
    if not position.stock:
        return tr("The stock is empty")
    return tr("Every column needs a card before a row is dealt") if waits_for_full_columns(position) else None


def _redeal_refusal(position: Position) -> str | None:
    if position.stock:
        return tr("The stock must be empty before a redeal")
    if not position.waste:
        return (
            tr("There are no cards left to redeal")
            if position.rules.waste.count
            else tr("The stock is empty")
        )
    if position.redeals_left != 0:
        return None
    return tr("This game has no redeal") if position.rules.passes == 1 else tr("There are no passes left")


def _pair_refusal(position: Position, one: Pile, other: Pile) -> str | None:
    if not plays_pairs(position):
        return tr("Cards do not leave in pairs in this game")
    reason = lift_refusal(position, one, 1) or lift_refusal(position, other, 1)
    return reason or (None if make_a_pair(position, one, other) else tr("A pair is two cards that add to 13"))


def _landing_refusal(position: Position, source: Pile, target: Pile, size: int) -> str | None:
    if not goes_between(source, target):
        if source == target:
            return tr("The card is already there")
        if target.kind is Kind.CELL:
            return tr("Only a card from a column can go to a cell")
        return tr("A card cannot go from one foundation to another")
    if size > 1 and target.kind is Kind.FOUNDATION and not position.rules.foundations.collects:
        return tr("A foundation takes one card at a time")
    if not takes(position, target, position.cards(source)[-size]):
        return taking_rule(position, target)
    return _room_rule(position, target) if size > 1 and size > room(position, target) else None


def _room_rule(position: Position, target: Pile) -> str:
    if target.kind is not Kind.COLUMN:
        return tr("Only one card at a time can go there")
    free_cells, empty_columns = spare_piles(position, target)
    cells = tr_n("{n} free cell", "{n} free cells", free_cells)
    columns = tr_n("{n} empty column", "{n} empty columns", empty_columns)
    if not position.cards(target):
        columns = tr_n("{n} other empty column", "{n} other empty columns", empty_columns)
    if not position.rules.cells.count:
        spare = columns
    elif position.rules.columns.empty_takes is not Empty.ANY:
        spare = cells
    else:
        spare = tr("{cells} and {columns}", cells=cells, columns=columns)
    return tr_n(
        "Only {n} card can move with {spare}",
        "Only {n} cards can move with {spare}",
        room(position, target),
        spare=spare,
    )


def taking_rule(position: Position, target: Pile) -> str:
    """The rule for what the pile takes as it stands."""
    group, empty = position.rules.groups[target.kind], not position.cards(target)
    if group.builds and group.builds.step is Step.EITHER and not empty:
        if group.builds.wraps:
            return tr("The next card must be one rank higher or lower")
        return tr("The next card must be one rank higher or lower; king and ace are not neighbours")
    match target.kind:
        case Kind.COLUMN:
            return _empty_column_rule(group) if empty else _column_rule(group)
        case Kind.FOUNDATION:
            return _foundation_rule(position, group, empty)
        case Kind.CELL:
            return tr("A cell holds one card")
        case Kind.RESERVE:
            return tr("Cards cannot be put on the reserve")
    return tr("Cards cannot be put on the stock or the waste")


def _empty_column_rule(columns: PileGroup) -> str:
    if columns.empty_takes is Empty.KING:
        return tr("Only a king can start an empty column")
    return tr("An empty column stays empty in this game")


def _column_rule(columns: PileGroup) -> str:
    if not columns.builds:
        return tr("Nothing is built on the columns in this game")
    if columns.builds.suits is Suits.ALTERNATE_COLOURS:
        return tr("Columns build down in alternating colours")
    if columns.builds.suits is Suits.SAME:
        return tr("Columns build down in one suit")
    return tr("Columns build down one rank at a time")


def _foundation_rule(position: Position, foundations: PileGroup, empty: bool) -> str:
    match foundations.collects:
        case Collects.WHOLE_RUNS:
            return tr("A run from king to ace in one suit leaves by itself")
        case Collects.THIRTEENS:
            return tr("Only a king leaves alone; other cards leave in pairs that add to 13")
        case Collects.OUTRANKED:
            return tr("A card leaves only while a higher one of its suit is free")
    if not empty:
        return tr("A foundation builds up in one suit")
    if foundations.empty_takes is Empty.FIRST_RANK:
        rank = rank_name(first_rank(position, Kind.FOUNDATION))
        return tr("In this deal, the rank that starts a foundation is the {rank}", rank=rank)
    return tr("Only an ace can start a foundation")
