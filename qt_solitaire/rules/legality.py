"""Which moves are legal, and why the others are not."""

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import ACE, IS_RED, KING, RANK, SUIT, Card, Cards
from qt_solitaire.rules.games import Build, Rules
from qt_solitaire.rules.moves import COLUMNS, DRAW, FOUNDATIONS, REDEAL, STOCK, WASTE, Kind, Move, Pile
from qt_solitaire.rules.position import Position


def builds_on(rules: Rules, card: Card, parent: Card) -> bool:
    if RANK[card] + 1 != RANK[parent]:
        return False
    if rules.build is Build.ALTERNATE_COLOURS:
        return IS_RED[card] != IS_RED[parent]
    return rules.build is Build.ANY_SUIT or SUIT[card] == SUIT[parent]


def column_takes(rules: Rules, column: Cards, card: Card) -> bool:
    return builds_on(rules, card, column[-1]) if column else not rules.kings_only or RANK[card] == KING


def foundation_takes(foundation: Cards, card: Card) -> bool:
    return RANK[card] == len(foundation) + 1 and (not foundation or SUIT[card] == SUIT[foundation[0]])


def movable_size(position: Position, pile: Pile) -> int:
    """The most cards that can be lifted from the pile together."""
    cards = position.cards(pile)
    face_up = len(cards) - position.face_down(pile)
    if pile.kind is not Kind.COLUMN or not face_up:
        return min(face_up, 1)
    if not position.rules.groups_in_suit:
        return face_up
    size = 1
    while size < face_up:
        card, parent = cards[-size], cards[-size - 1]
        if SUIT[card] != SUIT[parent] or RANK[card] + 1 != RANK[parent]:
            break
        size += 1
    return size


def stock_move(position: Position) -> Move | None:
    """The draw or redeal that is legal now."""
    if position.stock:
        return DRAW
    return REDEAL if position.waste and position.redeals_left != 0 else None


def moves_from(position: Position, source: Pile, size: int) -> list[Move]:
    """Every legal move of a group that `movable_size` allows, those to foundations first."""
    card = position.cards(source)[-size]
    moves = []
    if size == 1 and source.kind is not Kind.FOUNDATION:
        for target, foundation in zip(FOUNDATIONS, position.foundations, strict=False):
            if foundation_takes(foundation, card):
                moves.append(Move(source, target))
    for target, column in zip(COLUMNS, position.columns, strict=False):
        if column_takes(position.rules, column, card) and target != source:
            moves.append(Move(source, target, size))
    return moves


def legal_moves(position: Position) -> list[Move]:
    if position.won:
        return []
    turn = stock_move(position)
    moves = [turn] if turn else []
    for source in position.piles:
        for size in range(1, movable_size(position, source) + 1):
            moves += moves_from(position, source, size)
    return moves


def refusal(position: Position, move: Move) -> str | None:
    """Why the move is illegal, in the player's language, or None if it is legal."""
    if position.won:
        return tr("The game is already won")
    if move == DRAW:
        return None if position.stock else tr("The stock is empty")
    if move == REDEAL:
        return _redeal_refusal(position)
    for pile in (move.source, move.target):
        if pile.slot >= len(position.columns if pile.kind is Kind.COLUMN else position.foundations):
            return tr("This game has no {pile}", pile=pile.name)
    return lift_refusal(position, move.source, move.size) or _landing_refusal(position, move)


def lift_refusal(position: Position, source: Pile, size: int) -> str | None:
    """Why these cards cannot be picked up, or None."""
    held = len(position.cards(source))
    # Most moves take one top card, which is face up anywhere but in the stock.
    if (size == 1 and held and source != STOCK) or 1 <= size <= movable_size(position, source):
        return None
    if not held:
        return tr("There is no card to move")
    if not 1 <= size <= held:
        return tr("The pile does not hold that many cards")
    if size > held - position.face_down(source):
        return tr("A face-down card cannot move")
    if source == WASTE:
        return tr("Only the top card of the waste can be played")
    if source.kind is Kind.FOUNDATION:
        return tr("Only the top card of a foundation can come back")
    return tr("A group moves only if it is in sequence and of one suit")


def _redeal_refusal(position: Position) -> str | None:
    if position.stock:
        return tr("The stock must be empty before a redeal")
    if not position.waste:
        return tr("There are no cards left to redeal")
    return tr("There are no passes left") if position.redeals_left == 0 else None


def _landing_refusal(position: Position, move: Move) -> str | None:
    card, pile = position.cards(move.source)[-move.size], position.cards(move.target)
    if move.target == move.source:
        return tr("The card is already there")
    if move.target.kind is Kind.COLUMN:
        return None if column_takes(position.rules, pile, card) else _column_rule(position.rules, pile)
    if move.target.kind is not Kind.FOUNDATION:
        return tr("Cards cannot be put on the stock or the waste")
    if move.source.kind is Kind.FOUNDATION:
        return tr("A card cannot go from one foundation to another")
    if move.size > 1:
        return tr("A foundation takes one card at a time")
    if not pile and RANK[card] != ACE:
        return tr("Only an ace can start a foundation")
    return None if foundation_takes(pile, card) else tr("A foundation builds up in one suit")


def _column_rule(rules: Rules, column: Cards) -> str:
    if not column:
        return tr("Only a king can start an empty column")
    if rules.build is Build.ALTERNATE_COLOURS:
        return tr("Columns build down in alternating colours")
    if rules.build is Build.SAME_SUIT:
        return tr("Columns build down in one suit")
    return tr("Columns build down one rank at a time")
