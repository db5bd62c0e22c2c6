"""Why a draw or a redeal is good."""

from collections.abc import Iterator, Sequence

from qt_solitaire.i18n import tr
from qt_solitaire.play.reasons.grids import brought_together
from qt_solitaire.play.safe_cards import move_up
from qt_solitaire.play.seen import stock_is_unseen, stock_stops
from qt_solitaire.rules.cards import Card, card_name
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import (
    legal_moves,
    movable_size,
    moves_from,
    plays_pairs,
    stock_move,
)
from qt_solitaire.rules.moves import DRAW, REDEAL, STOCK, WASTE, Kind, Move
from qt_solitaire.rules.position import Position


def reason_to_turn(position: Position, line: Sequence[Move]) -> str:
    rules = position.rules
    if rules.redeal or rules.closes_up:
        return _reason_to_rearrange(position, line[0])
    if stock_is_unseen(position):
        return _reason_to_see_more(position)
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


def _reason_to_see_more(position: Position) -> str:
    rules = position.rules
    others = [move for move in legal_moves(position) if move != DRAW]
    if not others:
        return _nothing_to_play(position)
    if not rules.waste.count:
        if any(position.hidden) and all(advance(position, move).hidden == position.hidden for move in others):
            return tr("No single move turns up a card, so it is time for new ones")
        return tr("The new cards land on top, so first make any other move that you want")
    plays_the_waste = any(move.source == WASTE for move in others)
    if plays_the_waste and position.redeals_left != 0 and rules.draw_size(2) > 1:
        return tr(
            "Playing the {card} now would change which cards come up next time through the stock",
            card=card_name(position.waste[-1]),
        )
    if rules.stock_plays and len(position.stock) == 1:
        return tr("It is the last card of the stock")
    if any({move.source, move.target} & {STOCK, WASTE} for move in others):
        return tr("It skips a move, in the hope of a better one")
    return tr("The other moves can wait until you have seen more of the stock")


def _nothing_to_play(position: Position) -> str:
    return tr("There is no pair to take") if plays_pairs(position) else tr("No card can be moved")


def _reason_to_rearrange(position: Position, move: Move) -> str:
    rules = position.rules
    if rules.closes_up:
        for one, other in brought_together(position, position):
            return tr("The {card} will then touch the {other}", card=one, other=other)
    if legal_moves(position) == [move]:
        return _nothing_to_play(position)
    if rules.closes_up:
        return tr("It gives the cards new neighbours")
    if rules.grid:
        return tr("The cards that are in order stay, and the rest are shuffled")
    if not position.may_redeal_blindly:
        after = advance(position, move)
        free = {cards[-1] for cards in position.columns if cards}
        for pile in rules.piles_of[Kind.COLUMN]:
            if (cards := after.cards(pile)) and cards[-1] not in free and move_up(after, pile):
                return _brings_up(cards[-1], turns=1)
    return tr("It puts the cards in new places")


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
        return tr("It brings up the {card}, which can be played", card=card_name(card))
    return tr("Keep drawing to reach the {card}, which can be played", card=card_name(card))
