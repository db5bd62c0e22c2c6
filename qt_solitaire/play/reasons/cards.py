"""The cards that a move frees or makes way for, and the sentences that name them."""

from collections.abc import Iterator

from qt_solitaire.i18n import tr
from qt_solitaire.play.safe_cards import builds_foundations
from qt_solitaire.play.seen import seen_cards, seen_pairs, stock_is_unseen, stock_stops
from qt_solitaire.rules.cards import Card, card_name
from qt_solitaire.rules.legality import (
    movable_size,
    plays_pairs,
    takes,
)
from qt_solitaire.rules.moves import Kind, Move, Pile
from qt_solitaire.rules.position import Position


def freed_cards(position: Position, after: Position, move: Move) -> list[Card]:
    """The cards that the move uncovers."""
    sources = (move.source, move.target) if move.is_pair else (move.source,)
    piles = [pile for pile in sources if pile.kind is not Kind.FOUNDATION]
    piles += [pile for pile in position.piles if position.is_covered(pile) and not after.is_covered(pile)]
    return [after.cards(pile)[-1] for pile in piles if after.cards(pile)]


def waiting_cards(position: Position, after: Position, target: Pile) -> Iterator[Card]:
    """Seen cards that could be moved to the target next, or once the stock has brought them up."""
    seen = seen_cards(position)
    for kind in (Kind.COLUMN, Kind.CELL, Kind.RESERVE):
        for pile in after.rules.piles_of[kind]:
            size = movable_size(after, pile)
            if size and pile != target and after.cards(pile)[-size] in seen:
                yield after.cards(pile)[-size]
    if stock_is_unseen(after):
        yield from after.waste[-1:]
    else:
        yield from (top for top, _ in stock_stops(after) if top is not None)


def can_go_up(position: Position, card: Card) -> bool:
    return any(takes(position, pile, card) for pile in position.rules.piles_of[Kind.FOUNDATION])


def frees(position: Position, after: Position, card: Card) -> str:
    """With what the card can do at once, if that is to leave the table."""
    name = card_name(card)
    if builds_foundations(after.rules) and can_go_up(after, card):
        return tr("It frees the {card}, which can go to a foundation", card=name)
    if plays_pairs(after):
        for both in seen_pairs(position, after):
            if card in both:
                other = card_name(both[1] if both[0] == card else both[0])
                return tr("It frees the {card}, which pairs with the {other}", card=name, other=other)
    return tr("It frees the {card}", card=name)


def follows(card: Card) -> str:
    return tr("The {card} can follow it", card=card_name(card))


def prepares(card: Card) -> str:
    return tr("It prepares a place for the {card}", card=card_name(card))
