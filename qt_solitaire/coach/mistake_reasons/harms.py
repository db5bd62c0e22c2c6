"""Reasons that lie in what the move did to the columns and cells."""

from collections.abc import Iterator
from itertools import chain

from qt_solitaire.coach.mistake_reasons.choice import Choice, columns, free_cards
from qt_solitaire.i18n import tr
from qt_solitaire.play.dead_end import is_stuck
from qt_solitaire.play.safe_cards import builds_foundations
from qt_solitaire.play.seen import seen_cards
from qt_solitaire.rules.cards import SUIT, Card, card_name
from qt_solitaire.rules.legality import movable_size, takes
from qt_solitaire.rules.moves import Kind, Pile
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.safety import height_of


def covers_the_only_parent(choice: Choice) -> str | None:
    parent, before = choice.played.parent, choice.before
    if parent is None or before.rules.columns.parks:
        return None
    needy = [step.cards[0] for step in choice.better if step.parent == parent]
    if parent in free_cards(choice.otherwise, columns(before)):
        needy += [card for pile, card in _misplaced(before) if _can_be_lifted(before, pile, card)]
    for card in needy:
        is_left_out = card not in choice.played.cards and not _seen_parents(choice, choice.after, card)
        if is_left_out and _seen_parents(choice, before, card) == [parent] and not _goes_up(before, card):
            return tr(
                "This covers the {parent}, the only free card that the {card} can go on",
                parent=card_name(parent),
                card=card_name(card),
            )
    return None


def fills_the_last_column(choice: Choice) -> str | None:
    played, before = choice.played, choice.before
    if not played.lands_in_a_column or played.parent is not None or not all(choice.after.columns):
        return None
    for step in choice.better:
        if step.lands_in_a_column and step.move.target == played.move.target and step.parent is None:
            card = step.cards[0]
            has_a_place = _seen_parents(choice, before, card) or _seen_parents(choice, choice.after, card)
            if card not in played.cards and not has_a_place and not _goes_up(before, card):
                return tr(
                    "This fills the last empty column, and no other column takes the {card}",
                    card=card_name(card),
                )
    return None if all(choice.otherwise.columns) else tr("This fills the last empty column")


def fills_the_last_cell(choice: Choice) -> str | None:
    if choice.played.move.target.kind is Kind.CELL and all(choice.after.cells):
        if all(choice.otherwise.cells):
            return None
        return (
            tr("This fills the pocket")
            if choice.before.rules.cells.is_pocket
            else tr("This fills the last free cell")
        )
    return None


def spends_a_cell(choice: Choice) -> str | None:
    free, otherwise = choice.after.cells.count(()), choice.otherwise.cells.count(())
    if choice.played.move.target.kind is Kind.CELL and free < otherwise:
        return tr("This leaves fewer free cells than the better move does")
    return None


def sends_up_a_parent(choice: Choice) -> str | None:
    before = choice.before
    if choice.played.move.target.kind is not Kind.FOUNDATION or not before.rules.builds_suits_up:
        return None
    parent = choice.played.cards[0]
    if any(parent in cards for cards in choice.otherwise.foundations):
        return None

    def needs_it(card: Card) -> bool:
        has_a_place = _goes_up(choice.after, card) or _seen_parents(choice, choice.after, card)
        return card in choice.seen and before.rules.columns.allows(card, parent) and not has_a_place

    aside = chain(*before.reserves, *before.cells, before.waste, before.stock)
    for card in filter(needs_it, (*(card for _, card in _misplaced(before)), *aside)):
        return tr(
            "This takes away the {parent}, which the {card} could go on",
            parent=card_name(parent),
            card=card_name(card),
        )
    return None


def buries_the_next_card(choice: Choice) -> str | None:
    if builds_foundations(choice.before.rules):
        for card in _buried(choice):
            if _goes_up(choice.after, card):
                return tr("This buries the {card}, which a foundation needs next", card=card_name(card))
    return None


def blocks_its_own_suit(choice: Choice) -> str | None:
    """It matters only where the card has few ways to move on, and the lower one has no twin."""
    rules, group = choice.before.rules, choice.before.rules.columns
    moves_easily = group.gives_groups and not group.builds_in_suit
    if not rules.builds_suits_up or len(set(rules.pack)) < len(rules.pack) or moves_easily:
        return None
    base = choice.before.base_rank
    for lower in _buried(choice):
        card = choice.played.cards[0]
        if SUIT[lower] == SUIT[card] and height_of(lower, base) < height_of(card, base):
            return tr(
                "This puts the {card} above the {other}, which a foundation needs first",
                card=card_name(card),
                other=card_name(lower),
            )
    return None


def ends_all_progress(choice: Choice) -> str | None:
    if seen_cards(choice.after) == choice.seen and is_stuck(choice.after):
        return tr("After this, no move makes any progress")
    return None


def _buried(choice: Choice) -> list[Card]:
    """The seen cards that the move lands above, the nearest first, if the better move adds none there."""
    target = choice.played.move.target
    cards = choice.before.cards(target)
    if choice.played.parent is None or len(choice.otherwise.cards(target)) > len(cards):
        return []
    return [card for card in reversed(cards) if card in choice.seen]


def _misplaced(position: Position) -> Iterator[tuple[Pile, Card]]:
    """Face-up cards that lie on a face-down one, or on one that they could not be built on."""
    for pile in columns(position):
        cards, hidden = position.cards(pile), position.face_down(pile)
        for at in range(max(hidden, 1), len(cards)):
            if at == hidden or not position.rules.columns.allows(cards[at], cards[at - 1]):
                yield pile, cards[at]


def _can_be_lifted(position: Position, pile: Pile, card: Card) -> bool:
    cards = position.cards(pile)
    return len(cards) - cards.index(card) <= movable_size(position, pile)


def _seen_parents(choice: Choice, position: Position, card: Card) -> list[Card]:
    """The free cards of the columns that it can be built on."""
    group, free = position.rules.columns, free_cards(position, columns(position))
    return [top for top in free if top in choice.seen and group.allows(card, top)]


def _goes_up(position: Position, card: Card) -> bool:
    foundations = position.rules.piles_of[Kind.FOUNDATION]
    return builds_foundations(position.rules) and any(takes(position, pile, card) for pile in foundations)
