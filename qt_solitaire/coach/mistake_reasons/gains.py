"""Reasons that lie in what the better move would have gained, and the played one gave up."""

from qt_solitaire.coach.mistake_reasons.choice import Choice, columns, free_cards
from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import SUIT, card_name
from qt_solitaire.rules.legality import movable_size, moves_from
from qt_solitaire.rules.moves import DRAW, Kind


def turns_a_card(choice: Choice) -> str | None:
    last, hidden = choice.better[-1], choice.before.hidden
    if (
        not (last.cards and choice.before.rules.has_choices)
        or not last.turned_columns
        or not choice.gives_up_the_better_move
    ):
        return None
    slot, instead = last.turned_columns[0], choice.played.turned_columns
    if choice.before.rules.columns.covered_by:  # A player sees no piles there.
        turns_more = len(choice.better) == 1 and len(last.turned_columns) > len(instead)
        return tr("The better move turns up more cards") if turns_more else None
    card = card_name(choice.before.columns[slot][hidden[slot]])
    if not instead and len(choice.better) > 1:
        return tr("The better move leads to turning up the card under the {card}", card=card)
    if not instead:
        return tr("The better move turns up the card under the {card}", card=card)
    if len(choice.better) == 1 and hidden[slot] > max(hidden[other] for other in instead):
        return tr("The better move turns up a card under the {card}, where more are hidden", card=card)
    return None


def empties_a_column(choice: Choice) -> str | None:
    before, otherwise = choice.before, choice.otherwise
    most_else = max(before.columns.count(()), choice.after.columns.count(()))
    if not before.rules.columns.starters() or otherwise.columns.count(()) <= most_else:
        return None
    if not choice.gives_up_the_better_move:
        return None
    if len(choice.better) > 1:
        return tr("The better move leads to an empty column")
    return tr("The better move empties a column")


def joins_a_suit(choice: Choice) -> str | None:
    if not choice.before.rules.foundations.takes_runs:
        return None
    played, first = choice.played, choice.better[0]
    if played.parent is not None and SUIT[played.parent] == SUIT[played.cards[0]]:
        return None
    if first.parent is None or SUIT[first.parent] != SUIT[first.cards[0]]:
        return None
    if not choice.gives_up_the_better_move:
        return None
    return tr(
        "The better move keeps the suit together, with the {card} on the {parent}",
        card=card_name(first.cards[0]),
        parent=card_name(first.parent),
    )


def frees_a_card(choice: Choice) -> str | None:
    """The freed card must be able to leave the columns at once, with no help from an unseen card."""
    piles, then = columns(choice.before), choice.better[0].after
    if not choice.gives_up_the_better_move or choice.better[0].move == DRAW:
        return None
    free_anyway = {*free_cards(choice.before, piles), *free_cards(choice.after, piles)}
    for pile in piles:
        card = then.cards(pile)[-1] if movable_size(then, pile) else None
        if card is None or card in free_anyway or card not in choice.seen:
            continue
        for move in moves_from(then, pile, 1):
            leaves = move.is_pair or move.target.kind in (Kind.FOUNDATION, Kind.WASTE)
            if leaves and choice.seen.issuperset(then.moved_cards(move)):
                return tr("The better move frees the {card}, which can then be played", card=card_name(card))
    return None
