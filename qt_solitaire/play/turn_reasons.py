"""Why a draw or a redeal is good. No sentence names a card that the player has not seen."""

from collections.abc import Iterator, Sequence

from qt_solitaire.i18n import tr
from qt_solitaire.play.safe_cards import move_up
from qt_solitaire.play.seen import stock_is_unseen, stock_stops
from qt_solitaire.rules.cards import Card, card_name
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import (
    legal_moves,
    movable_size,
    moves_from,
    stock_move,
)
from qt_solitaire.rules.moves import DRAW, REDEAL, STOCK, WASTE, Kind, Move
from qt_solitaire.rules.position import Position


def reason_to_turn(position: Position, line: Sequence[Move]) -> str:
    rules = position.rules
    if rules.redeal or rules.closes_up:
        return _reason_to_rearrange(position, line[0])
    if stock_is_unseen(position):
        sources = {move.source for move in legal_moves(position) if move != DRAW}
        if not sources:
            return tr("No card can be moved")
        if WASTE in sources and position.redeals_left != 0 and rules.draw_size(2) > 1:
            card = card_name(position.waste[-1])
            return tr("Taking the {card} now would change which cards the next pass brings up", card=card)
        if rules.passes is None and WASTE not in sources and not rules.stock_plays:
            return tr("The other moves can wait until you have seen more of the stock")
        if rules.stock_plays and len(position.stock) == 1:
            return tr("It is the last card of the stock")
        several = len(position.stock) > 1 and (rules.draws[0] > 1 or not rules.waste.count)
        return tr("It brings up new cards") if several else tr("It brings up a new card")
    for turns, move in enumerate(line):
        if move not in (DRAW, REDEAL):
            if move.source not in (STOCK, WASTE):
                break
            return _brings_up(position.cards(move.source)[-1], turns)
        position = advance(position, move)
    else:
        # A card that needs no empty column comes first.
        playable = min(_playable_in_turn(position), default=None)
        if playable:
            return _brings_up(playable[2], len(line) + playable[1])
    return tr("It brings other cards within reach")


def _reason_to_rearrange(position: Position, move: Move) -> str:
    rules = position.rules
    if legal_moves(position) == [move]:
        return tr("No card can be moved")
    if rules.closes_up:
        return tr("It gives the cards new neighbours")
    if not (position.may_reshuffle or rules.columns.face_down):
        after = advance(position, move)
        free = {cards[-1] for cards in position.columns if cards}
        for pile in rules.piles_of[Kind.COLUMN]:
            if (cards := after.cards(pile)) and cards[-1] not in free and move_up(after, pile):
                return _brings_up(cards[-1], turns=1)
    return tr("It lays the cards out anew")


def _playable_in_turn(position: Position) -> Iterator[tuple[bool, int, Card]]:
    """Each playable card of a seen stock: whether only a gap takes it, the turns to it, and the card."""
    for turns, _ in enumerate(stock_stops(position)):
        for pile in (STOCK, WASTE):
            if movable_size(position, pile) and (moves := moves_from(position, pile, 1)):
                yield all(fills_a_column(position, move) for move in moves), turns, position.cards(pile)[-1]
        turn = stock_move(position)
        if not turn:
            return
        position = advance(position, turn)


def fills_a_column(position: Position, move: Move) -> bool:
    return move.target.kind is Kind.COLUMN and not position.cards(move.target)


def _brings_up(card: Card, turns: int) -> str:
    if turns == 1:
        return tr("It brings up the {card}", card=card_name(card))
    return tr("It leads to the {card}", card=card_name(card))
