"""Reasons that lie in the stock and the waste."""

from qt_solitaire.coach.mistake_reasons.choice import Choice
from qt_solitaire.i18n import tr
from qt_solitaire.play.seen import stock_is_unseen, stock_stops
from qt_solitaire.rules.cards import FACE, Card, card_name
from qt_solitaire.rules.legality import takes
from qt_solitaire.rules.moves import DRAW, REDEAL, Kind
from qt_solitaire.rules.position import Position


def passes_a_card(choice: Choice) -> str | None:
    before = choice.before
    if choice.played.move != DRAW or not before.waste:
        return None
    card = before.waste[-1]
    if not any(card in step.cards for step in choice.better):
        return None
    if before.redeals_left == 0:
        return tr("This skips the {card}, and you cannot go through the stock again", card=card_name(card))
    if card in choice.better[0].cards:
        return tr("This skips the {card}, which can be played now", card=card_name(card))
    return None


def puts_a_card_out_of_reach(choice: Choice) -> str | None:
    """Taking a card from the waste regroups the draws, and each pass may draw in its own way."""
    before, after = choice.before, choice.after
    if not (before.rules.waste.gives or before.rules.stock_plays) or not (after.stock or after.waste):
        return None
    if len(set(before.rules.pack)) < len(before.rules.pack) and stock_is_unseen(before):
        return None  # Another copy of the card may yet come up.
    still = {FACE[card] for card in _within_reach(after)}
    left = choice.seen & {*after.stock, *after.waste}
    lost = {card for card in _within_reach(before) & left if FACE[card] not in still}
    wanted = [card for step in choice.better for card in step.cards]
    piles = (*before.rules.piles_of[Kind.FOUNDATION], *before.rules.piles_of[Kind.COLUMN])
    for card in sorted(lost & _within_reach(choice.otherwise)):
        if any(takes(before, pile, card) for pile in piles):
            wanted.append(card)
    for card in wanted:
        if card in lost:
            return tr("After this, drawing alone no longer brings up the {card}", card=card_name(card))
    return None


def turns_too_soon(choice: Choice) -> str | None:
    move, first = choice.played.move, choice.better[0]
    if move not in (DRAW, REDEAL) or not first.cards or not choice.gives_up_the_better_move:
        return None
    card = card_name(first.cards[0])
    if choice.before.rules.closes_up:
        return tr("This closes up the gaps while the {card} can still be paired", card=card)
    if not choice.before.rules.waste.count:
        return tr("This deals a row while the {card} can still be moved", card=card)
    if move == REDEAL:
        return tr("This starts the stock again while the {card} can still be played", card=card)
    return tr("This draws while the {card} can still be played", card=card)


def redeals_too_soon(choice: Choice) -> str | None:
    for card in choice.better[0].cards[:1]:
        return tr("This redeals while the {card} can still be moved", card=card_name(card))
    return None


def _within_reach(position: Position) -> set[Card]:
    stops = (stop if position.rules.stock_plays else stop[:1] for stop in stock_stops(position))
    return {card for stop in stops for card in stop if card is not None}
