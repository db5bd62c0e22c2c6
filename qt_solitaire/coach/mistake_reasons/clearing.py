"""Reasons in the games that clear cards away in chains or in pairs."""

from collections.abc import Iterator
from itertools import chain

from qt_solitaire.coach.mistake_reasons.choice import Choice, Step, columns, free_cards
from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.play.planner_choice import Planner, planner_for
from qt_solitaire.rules.cards import RANK, Card, card_name
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import movable_size, takes
from qt_solitaire.rules.moves import DRAW, Move
from qt_solitaire.rules.position import Position

_MOST_CHAIN_POSITIONS = 60


def strands_a_card(choice: Choice) -> str | None:
    if planner_for(choice.before.rules) is not Planner.CHAINS or choice.before.redeals_left != 0:
        return None
    stranded = (_stranded(choice.played) - _stranded(choice.better[-1])) & choice.seen
    if not stranded:
        return None
    return tr("After this, no card is left that the {card} could follow", card=card_name(min(stranded)))


def _stranded(step: Step) -> set[Card]:
    """The cards that nothing left could lead to. A player can count what is left, even if it is unseen."""
    rules = step.after.rules
    assert rules.chain_pile
    group = rules.group_of[rules.chain_pile]
    on_the_table = [card for cards in (*step.after.columns, *step.after.cells) for card in cards]
    left = [*on_the_table, *step.before.stock, *step.after.cards(rules.chain_pile)[-1:]]
    return {card for card in on_the_table if not any(group.allows(card, other) for other in left)}


def starts_a_longer_chain(choice: Choice) -> str | None:
    first = choice.better[0]
    if planner_for(choice.before.rules) is not Planner.CHAINS or DRAW in (choice.played.move, first.move):
        return None
    if choice.before.cells:  # A chain could go on through one.
        return None
    played, better = (_longest_chain(step, choice.seen) for step in (choice.played, first))
    if played is None or better is None or better <= played:
        return None
    return tr_n(
        "The better move starts a longer chain, of {n} card",
        "The better move starts a longer chain, of {n} cards",
        better,
    )


def _longest_chain(step: Step, seen: set[Card]) -> int | None:
    """The longest chain of seen cards from this step. None if there are too many chains to tell."""
    target, layer, length, met = step.move.target, [step.after], 0, 0
    while layer:
        length, met = length + 1, met + len(layer)
        if met > _MOST_CHAIN_POSITIONS:
            return None
        following = (
            advance(position, Move(pile, target))
            for position in layer
            for pile in columns(position)
            if (cards := position.cards(pile)) and cards[-1] in seen
            if takes(position, target, cards[-1]) and movable_size(position, pile)
        )
        layer = list({(after.columns, RANK[after.cards(target)[-1]]): after for after in following}.values())
    return length


def leaves_no_partner(choice: Choice) -> str | None:
    if planner_for(choice.before.rules) is not Planner.PAIRS or any(choice.before.hidden):
        return None
    if choice.before.rules.foundations.pairs_with_cover:
        return None
    alone = set(_without_partner(choice.after)) - set(_without_partner(choice.otherwise))
    return tr("After this, the {card} can never be paired", card=card_name(min(alone))) if alone else None


def _without_partner(position: Position) -> Iterator[Card]:
    """Two cards are never free together if one lies on the other, however many lie between."""
    rules = position.rules
    slots = {card: slot for slot, cards in enumerate(position.columns) for card in cards}
    aside = {RANK[card] for card in chain(position.stock, position.waste, *position.reserves)}
    for card, slot in slots.items():
        if (wanted := rules.foundations.pair_sum - RANK[card]) and wanted not in aside:
            partners = (at for other, at in slots.items() if RANK[other] == wanted)
            if all(_lies_on(rules, at, slot) or _lies_on(rules, slot, at) for at in partners):
                yield card


def _lies_on(rules: Rules, upper: int, lower: int) -> bool:
    covers = rules.columns.covered_by[lower] if rules.columns.covered_by else ()
    return any(cover == upper or _lies_on(rules, upper, cover) for cover in covers)


def uses_the_only_partner(choice: Choice) -> str | None:
    before, played, first = choice.before, choice.played, choice.better[0]
    shared = set(played.cards) & set(first.cards)
    if not (played.move.is_pair and first.move.is_pair and len(shared) == 1):
        return None
    (partner,), (card,) = shared, set(first.cards) - shared
    free = free_cards(before, before.piles)
    is_only = [other for other in free if RANK[other] == RANK[partner]] == [partner]
    if not is_only or card not in free_cards(before, columns(before)):
        return None
    return tr(
        "This uses up the {partner}, the only free partner of the {card}",
        partner=card_name(partner),
        card=card_name(card),
    )
