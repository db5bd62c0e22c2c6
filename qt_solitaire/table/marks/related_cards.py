"""The cards that have to do with the one pointed at. It reads only visible faces, so it is not an assist."""

from enum import Enum, auto

from qt_solitaire.rules.cards import CLUBS, FACE, IS_RED, RANK, SPADES, SUIT, Card
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.legality import plays_pairs, takes
from qt_solitaire.rules.moves import WASTE, Kind, Pile
from qt_solitaire.rules.position import Position
from qt_solitaire.table.accessibility.speech import readable_depths
from qt_solitaire.table.geometry.fans import Spot


class Relation(Enum):
    TWIN = auto()
    PARENT = auto()
    """The card could go on this one, now or once both are free."""
    PARTNER = auto()
    NEEDED = auto()
    """By the pile that is pointed at."""


def related_cards(position: Position, spot: Spot) -> dict[Spot, Relation]:
    if position.won:
        return {}
    seen = _seen(position)
    is_gap = position.rules.sorts_grid and spot.pile.kind is Kind.COLUMN and not position.cards(spot.pile)
    if _gathers(position.rules, spot.pile) or (is_gap and spot.pile not in position.rules.row_targets):
        return {other: Relation.NEEDED for other in seen if _is_needed(position, spot.pile, other)}
    if spot not in seen:
        return {}
    relations = {other: _relation(position, spot, other) for other in seen if other != spot}
    return {other: relation for other, relation in relations.items() if relation}


def _gathers(rules: Rules, pile: Pile) -> bool:
    """A foundation, or a waste that serves as one."""
    return pile.kind is Kind.FOUNDATION or (pile == WASTE and rules.waste.builds is not None)


def _seen(position: Position) -> list[Spot]:
    """Under the top of a pile that gathers, a card is out of the game even if it shows."""
    spots = []
    for pile in position.piles:
        depths = readable_depths(position, pile)
        spots += [Spot(pile, depth) for depth in (depths[-1:] if _gathers(position.rules, pile) else depths)]
    return spots


def _is_needed(position: Position, pile: Pile, spot: Spot) -> bool:
    cards = position.cards(spot.pile)
    if position.rules.foundations.takes_outranked and spot.depth < len(cards) - 1:
        return False  # What outranks it may be gone by the time that it is free.
    return not _gathers(position.rules, spot.pile) and takes(position, pile, cards[spot.depth])


def _relation(position: Position, spot: Spot, other: Spot) -> Relation | None:
    rules = position.rules
    card, other_card = position.cards(spot.pile)[spot.depth], position.cards(other.pile)[other.depth]
    if _are_twins(rules, card, other_card):
        return Relation.TWIN
    if _gathers(rules, other.pile):
        group = rules.group_of[other.pile]
        is_built = group.builds or group.takes_in_any_order
        return Relation.PARENT if is_built and takes(position, other.pile, card) else None
    if plays_pairs(position):
        return Relation.PARTNER if RANK[other_card] == rules.foundations.partner_rank(card) else None
    if rules.jumps:
        return Relation.PARENT if takes(position, other.pile, card) else None
    # Where the columns are not built on, one card follows another onto the pile that is.
    builds = rules.columns.builds or (rules.chain_pile and rules.group_of[rules.chain_pile].builds)
    follows = builds and builds.allows(card, other_card)
    if rules.sorts_grid:
        step = 3 if rules.builds_by_threes else 1
        follows = SUIT[card] == SUIT[other_card] and RANK[card] == RANK[other_card] + step
    lies_on_it = spot.pile.kind is Kind.COLUMN and other == Spot(spot.pile, spot.depth - 1)
    return Relation.PARENT if follows and not lies_on_it else None


def has_twins(rules: Rules) -> bool:
    """Copies of a card, or two cards of a colour that go on the same suits."""
    suits_on = rules.columns.suits_on
    return _has_copies(rules) or (len(suits_on[CLUBS]) == 2 and suits_on[CLUBS] == suits_on[SPADES])


def _has_copies(rules: Rules) -> bool:
    return len(set(rules.pack)) < len(rules.pack)


def _are_twins(rules: Rules, card: Card, other: Card) -> bool:
    """A single deck has no copies, but two cards of a rank and colour may stand in for each other."""
    if _has_copies(rules):
        return FACE[card] == FACE[other]
    return has_twins(rules) and (RANK[card], IS_RED[card]) == (RANK[other], IS_RED[other])
