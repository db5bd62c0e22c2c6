"""The table in words, for labels and screen readers. A face-down card is counted and never named."""

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.cards import card_name
from qt_solitaire.rules.moves import DRAW, REDEAL, STOCK, WASTE, Kind, Move, Pile
from qt_solitaire.rules.position import Position
from qt_solitaire.table.layout import Spot


def stock_label(position: Position) -> str:
    cards = tr_n("{n} card", "{n} cards", len(position.stock))
    if position.redeals_left is None:
        return cards
    if position.redeals_left:
        return f"{cards} · " + tr_n("{n} more pass", "{n} more passes", position.redeals_left)
    return f"{cards} · " + (tr("last pass") if position.stock else tr("no passes left"))


def readable_depths(position: Position, pile: Pile) -> range:
    """The cards of a pile whose faces show."""
    count = len(position.cards(pile))
    if pile == WASTE:
        return range(max(0, count - position.rules.draw_size(position.pass_number)), count)
    if pile.kind is Kind.FOUNDATION:
        return range(max(0, count - 1), count)
    return range(position.face_down(pile), count)


def spot_name(position: Position, spot: Spot) -> str:
    if spot.depth not in readable_depths(position, spot.pile):
        return pile_summary(position, spot.pile)
    card = card_name(position.cards(spot.pile)[spot.depth])
    return tr("{card}, {pile}", card=card, pile=spot.pile.name)


def pile_summary(position: Position, pile: Pile) -> str:
    down = position.face_down(pile)
    parts = [pile.name]
    if pile == STOCK:
        parts.append(stock_label(position).replace(" ·", ","))
    elif not position.cards(pile):
        parts.append(tr("empty"))
    else:
        count = len(position.cards(pile))
        parts.append(tr_n("{n} card", "{n} cards", count))
        if down:
            parts.append(tr_n("{n} face down", "{n} face down", down))
    return ", ".join(parts)


def table_reading(position: Position) -> str:
    sentences = []
    for pile in position.piles:
        names = [card_name(position.cards(pile)[depth]) for depth in readable_depths(position, pile)]
        sentences.append(pile_summary(position, pile) + (": " + ", ".join(names) if names else ""))
    return ". ".join(sentences)


def move_report(before: Position, move: Move, after: Position) -> str:
    if move == DRAW:
        top, *under = map(card_name, reversed(after.waste[len(before.waste) :]))
        if under:
            return tr("Drew {card}. Under it: {cards}", card=top, cards=", ".join(under))
        return tr("Drew {card}", card=top)
    if move == REDEAL:
        return tr("Turned the waste over") + ". " + pile_summary(after, STOCK)
    lead = card_name(before.moved_cards(move)[0])
    if move.size == 1:
        report = tr("Moved {card} to {pile}", card=lead, pile=move.target.name)
    else:
        report = tr_n(
            "Moved {card} and {n} more card to {pile}",
            "Moved {card} and {n} more cards to {pile}",
            move.size - 1,
            card=lead,
            pile=move.target.name,
        )
    left = after.cards(move.source)
    if after.face_down(move.source) < before.face_down(move.source):
        report += ". " + tr("Turned up {card}", card=card_name(left[-1]))
    elif move.source == WASTE and left:
        report += ". " + tr("The waste shows {card}", card=card_name(left[-1]))
    return report
