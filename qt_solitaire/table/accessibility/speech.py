"""The table in words, for labels and screen readers. A face-down card is counted and never named."""

import math
from collections.abc import Callable, Iterator, Sequence

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.cards import ACE, KING, RANK, Card, Cards, card_name, rank_name, rank_sign, suit_name
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.events import (
    AreaCleared,
    ClosedUp,
    Covered,
    DealtRow,
    Drew,
    Event,
    Moved,
    Paired,
    Redealt,
    Refilled,
    RunLeft,
    TurnedUp,
)
from qt_solitaire.rules.legality import takes
from qt_solitaire.rules.moves import RESERVE, STOCK, WASTE, Kind, Pile
from qt_solitaire.rules.pile_names import pile_name
from qt_solitaire.rules.position import Position
from qt_solitaire.table.geometry.arrangement import piles_in_view
from qt_solitaire.table.geometry.fans import Spot


def card_count(count: int) -> str:
    return tr_n("{n} card", "{n} cards", count)


def stock_label(position: Position) -> str:
    rules, left = position.rules, len(position.stock)
    if rules.redeal:
        redeals = position.redeals_left
        return (
            tr("no limit")
            if redeals is None
            else tr_n("{n} left", "{n} left", redeals)
            if redeals
            else tr("none left")
        )
    if rules.closes_up:
        return card_count(left) if left else tr("click to close gaps")
    if not rules.waste.count:
        rows = math.ceil(left / len(rules.row_targets))
        return tr_n("{n} more deal", "{n} more deals", rows) if rows else tr("no deals left")
    return " · ".join([card_count(left), *(_passes(position) if left or position.waste else ())])


def _passes(position: Position) -> Iterator[str]:
    """How often the player may still go through the stock, and then what that costs."""
    rules, more = position.rules, position.redeals_left
    if more:
        yield tr_n("{n} redeal left", "{n} redeals left", more)
    elif more == 0 and not rules.waste.builds:
        yield tr("no redeals") if rules.passes == 1 else tr("no redeals left")
    if more != 0 and position.waste and (cost := -rules.points.for_redeal(position.pass_number)):
        yield tr_n("redeal costs {n} point", "redeal costs {n} points", cost)


def card_values(rules: Rules) -> list[str]:
    """Where pairs must add up, what the cards with letters count."""
    ranks = (rank for rank in (ACE, KING - 2, KING - 1, KING) if rank <= rules.foundations.pair_sum)
    return [f"{rank_sign(rank)} = {rank}" for rank in ranks]


def next_points(position: Position) -> str:
    return tr_n(
        "Next card: {n} point", "Next card: {n} points", position.rules.points.for_streak(position.streak)
    )


def foundation_label(position: Position, pile: Pile, name: Callable[[int], str]) -> str:
    """Where foundations do not all rise alike: the next rank, or else the last. `name` writes a rank."""
    group, cards = position.rules.group_of[pile], position.cards(pile)
    if not (group.is_set and group.capacity and 0 < len(cards) < group.capacity):
        return ""
    sets = [other for other in position.rules.pile_groups if other.is_set]
    if any(other.steps != (1,) for other in sets):
        return tr("next: {rank}", rank=name((RANK[cards[-1]] + group.steps[0] - 1) % KING + 1))
    last = (RANK[cards[0]] + group.capacity - 2) % KING + 1
    differ = len({RANK[face] for face in group.starts_with}) > 1
    return tr("up to {rank}", rank=name(last)) if differ else ""


def gap_card(position: Position, pile: Pile) -> Card | None:
    """The one card that a gap in a row takes."""
    if not (position.rules.sorts_through_gaps and pile.kind is Kind.COLUMN) or position.cards(pile):
        return None
    fitting = [card for card in position.rules.faces if takes(position, pile, card)]
    return fitting[0] if len(fitting) == 1 else None


def readable_depths(position: Position, pile: Pile) -> Sequence[int]:
    """The cards of a pile whose faces show."""
    rules, count = position.rules, len(position.cards(pile))
    if pile == WASTE and not rules.table.spreads_waste:
        return range(max(0, count - rules.draw_size(position.pass_number)), count)
    if pile.kind is Kind.FOUNDATION and not rules.foundations.takes_in_any_order:
        return range(max(0, count - 1), count)
    if pile.kind is Kind.COLUMN and rules.columns.hides_every_other:
        return [depth for depth in range(count) if depth not in position.face_down_places(pile)]
    return range(position.face_down(pile), count)


def spot_name(position: Position, spot: Spot) -> str:
    if spot.depth not in readable_depths(position, spot.pile):
        return pile_summary(position, spot.pile)
    card = card_name(position.cards(spot.pile)[spot.depth])
    pile = pile_name(position.rules, spot.pile)
    if position.is_covered(spot.pile):
        return tr("{card}, {pile}, covered", card=card, pile=pile)
    return tr("{card}, {pile}", card=card, pile=pile)


def pile_summary(position: Position, pile: Pile) -> str:
    rules, down = position.rules, len(position.face_down_places(pile))
    parts = [pile_name(rules, pile)]
    if pile == STOCK:
        parts.append(stock_label(position).replace(" ·", ","))
    elif not position.cards(pile):
        parts.append(tr("empty"))
        group = rules.group_of[pile]
        if (group.starts_by_deal or group.starts_at) and (rank := group.start_rank(position.base_rank)):
            parts.append(tr("starting rank: {rank}", rank=rank_name(rank)))
        if (card := gap_card(position, pile)) is not None:
            parts.append(tr("takes the {card}", card=card_name(card)))
    elif not rules.grid or rules.builds_by_threes or pile.kind is not Kind.COLUMN:
        parts.append(card_count(len(position.cards(pile))))
        parts += filter(None, [foundation_label(position, pile, rank_name)])
        if down:
            parts.append(tr_n("{n} face down", "{n} face down", down))
        if position.is_covered(pile):
            covers = [slot for slot in rules.columns.covered_by[pile.slot] if position.columns[slot]]
            parts += [tr("under {pile}", pile=Pile(Kind.COLUMN, slot).name) for slot in covers]
        if pile == WASTE and rules.points.streak:
            parts.append(tr("Streak {count}", count=position.streak))
    return ", ".join(parts)


def table_reading(position: Position) -> str:
    sentences = []
    for pile in piles_in_view(position):
        names = [card_name(position.cards(pile)[depth]) for depth in readable_depths(position, pile)]
        sentences.append(pile_summary(position, pile) + (": " + ", ".join(names) if names else ""))
    return ". ".join(sentences)


def move_report(events: Sequence[Event], after: Position) -> str:
    sentences = [_told(event, after) for event in events]
    first = events[0]
    refilled = any(isinstance(event, Refilled) and event.source == WASTE for event in events)
    took_waste = refilled or (isinstance(first, Moved | Paired) and WASTE in first.sources)
    if took_waste and after.waste:
        sentences.append(tr("The waste shows {card}", card=card_name(after.waste[-1])))
    if after.rules.points.streak and after.streak > 1:
        sentences.append(tr("Streak {count}", count=after.streak))
    return ". ".join(sentences)


def _told(event: Event, after: Position) -> str:
    rules = after.rules
    match event:
        case Moved(cards, _, target) if len(cards) == 1:
            return tr("Moved {card} to {pile}", card=card_name(cards[0]), pile=pile_name(rules, target))
        case Moved(cards, _, target):
            return tr_n(
                "Moved {card} and {n} more card to {pile}",
                "Moved {card} and {n} more cards to {pile}",
                len(cards) - 1,
                card=card_name(cards[0]),
                pile=pile_name(rules, target),
            )
        case Paired(cards):
            return tr("Paired {card} with {other}", card=card_name(cards[0]), other=card_name(cards[1]))
        case Drew(cards) if len(cards) == 1:
            return tr("Drew {card}", card=card_name(cards[0]))
        case Drew(cards):
            return tr(
                "Drew {card}. Under it: {cards}", card=card_name(cards[-1]), cards=_names(cards[-2::-1])
            )
        case DealtRow(cards) if not rules.deals_rows:
            return tr("Dealt {cards}", cards=_names(cards))
        case DealtRow(cards):
            return tr("Dealt a row: {cards}", cards=_names(cards))
        case ClosedUp():
            return tr("The cards slid into the gaps")
        case Covered(card):
            return tr("Removed {card}", card=card_name(card))
        case Redealt() if rules.redeal:
            return tr("Redealt the cards") + ". " + pile_summary(after, STOCK)
        case Redealt():
            return tr("Started the stock again") + ". " + pile_summary(after, STOCK)
        case TurnedUp(card):
            return tr("Turned up {card}", card=card_name(card))
        case Refilled(card, target, source):
            words = {"pile": pile_name(rules, target), "card": card_name(card)}
            if source == RESERVE:
                return tr("The reserve filled {pile} with {card}", **words)
            return tr("Filled {pile} with {card}", **words)
        case RunLeft(cards):
            return tr("Completed a suit: {suit}", suit=suit_name(cards[0]))
        case AreaCleared(earlier):
            return tr_n("Bonus: {n} point", "Bonus: {n} points", after.rules.points.area_bonuses[earlier])
    raise TypeError(event)


def _names(cards: Cards) -> str:
    return ", ".join(map(card_name, cards))
