"""Cards that can go to a foundation without spoiling any win.

A card that stays down can serve a win in two ways only: it leaves its place on the foundations to a twin,
or it holds another card. Taking it away otherwise just adds room: it frees a cell, a column or the card
beneath, and a reserve card that refills its column is as free there as it was before. So a card is safe once
its twins have places of their own and nothing needs to be built on it.
"""

from collections.abc import Container

from qt_solitaire.rules.cards import DECK_SIZE, IS_RED, KING, RANK, SUIT, Card
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.legality import first_rank, takes
from qt_solitaire.rules.moves import WASTE, Kind, Move, Pile
from qt_solitaire.rules.parts import UP_IN_SUIT, Collects, Deals, Empty, Goal, Lifts, Step, Suits
from qt_solitaire.rules.position import Position

Heights = tuple[tuple[int, ...], ...]
"""For each suit, the heights of its foundations, lowest first."""

_IS_RED_SUIT = IS_RED[:DECK_SIZE:KING]


def has_auto_complete(rules: Rules) -> bool:
    """Where cards are only cleared away, every move is a choice, up to the last."""
    return builds_suits_up(rules) or rules.foundations.collects is Collects.WHOLE_RUNS


def has_safe_cards(rules: Rules) -> bool:
    if not builds_suits_up(rules) or (rules.stock and rules.stock.deals is Deals.ROW_IF_FULL):
        return False  # A column that is emptied would hold up the next row.
    return _low_cards_can_go_up_instead(rules) or rules.foundations.lifts is Lifts.NOTHING


def builds_suits_up(rules: Rules) -> bool:
    """The game is won by playing each suit to a foundation, card by card."""
    foundations = rules.foundations
    return (
        rules.goal is Goal.EVERY_CARD_UP
        and (foundations.builds, foundations.empty_takes)
        in ((UP_IN_SUIT, Empty.ACE), (UP_IN_SUIT._replace(wraps=True), Empty.FIRST_RANK))
        and (foundations.count, foundations.capacity) == (len(rules.pack), KING)
        and not (rules.waste.builds or rules.columns.covered_by or (rules.stock and rules.stock.top_plays))
    )


def _low_cards_can_go_up_instead(rules: Rules) -> bool:
    """Whatever moves onto a card is a run of lower ones, which could be sent up from its end.

    Not so where a card moves with anything on it, or where the lowest rank can hold the highest.
    """
    builds = rules.columns.builds
    return (
        rules.foundations.empty_takes is Empty.ACE
        and rules.columns.lifts is not Lifts.FACE_UP
        and not (builds and (builds.wraps or builds.step is not Step.DOWN))
    )


def lowest_rank(position: Position) -> int:
    """The rank that foundations start with."""
    by_deal = position.rules.foundations.empty_takes is Empty.FIRST_RANK
    return first_rank(position, Kind.FOUNDATION) if by_deal else 1


def height_of(card: Card, lowest: int) -> int:
    """Of a foundation that ends in this card."""
    return (RANK[card] - lowest) % KING + 1


def heights_of(rules: Rules, foundations: list[tuple[Card, int]]) -> Heights:
    """From the top card and size of each foundation that is started. A suit that the pack lacks is done."""
    heights = [[0] * rules.pack.count(suit) or [KING] for suit in range(len(_IS_RED_SUIT))]
    for top, size in foundations:
        of_suit = heights[SUIT[top]]
        of_suit[of_suit.index(min(of_suit))] = size
    return tuple(tuple(sorted(of_suit)) for of_suit in heights)


def foundation_heights(position: Position) -> Heights:
    return heights_of(position.rules, [(cards[-1], len(cards)) for cards in position.foundations if cards])


def highest_safe_rank(rules: Rules, heights: Heights, suit: int) -> int:
    """Up to this rank, a card's twin keeps a place, and whatever could be built on it can go up instead."""
    highest = heights[suit][0] + 1
    suits = rules.columns.builds.suits if rules.columns.builds else Suits.SAME
    if suits is not Suits.SAME:
        for other, of_suit in enumerate(heights):
            builds_on_it = suits is Suits.ANY or _IS_RED_SUIT[other] != _IS_RED_SUIT[suit]
            highest = min(highest, of_suit[0] + (2 if builds_on_it else 3))
    return highest


def is_safe(rules: Rules, heights: Heights, lowest: int, card: Card) -> bool:
    """Of a card that a foundation takes, in a game that has safe cards."""
    if _low_cards_can_go_up_instead(rules):
        return RANK[card] <= highest_safe_rank(rules, heights, SUIT[card])
    # Here all that could be built on it must be up already, and cannot come back.
    builds = rules.columns.builds
    neighbours = (suit * KING + (card + step) % KING for suit in rules.pack for step in (-1, 1))
    return height_of(card, lowest) <= heights[SUIT[card]][0] + 1 and all(
        height_of(face, lowest) <= heights[SUIT[face]][0]
        for face in neighbours
        if builds and builds.allows(face, card)
    )


def draws_singly(rules: Rules, pass_number: int) -> bool:
    """From this pass on, taking a card from the waste regroups no draw."""
    return rules.draw_size(pass_number) == 1 and all(size == 1 for size in rules.draws[pass_number:])


def move_up(position: Position, source: Pile) -> Move | None:
    card = position.cards(source)[-1]
    foundations = position.rules.piles_of[Kind.FOUNDATION]
    return next((Move(source, target) for target in foundations if takes(position, target, card)), None)


def playing_piles(rules: Rules) -> list[Pile]:
    """Those whose top card may go to a foundation."""
    kinds = (Kind.COLUMN, Kind.CELL, Kind.RESERVE, Kind.WASTE)
    return [
        pile
        for kind in kinds
        if rules.groups[kind].lifts is not Lifts.NOTHING
        for pile in rules.piles_of[kind]
    ]


def safe_move(position: Position, kept_down: Container[Card] = ()) -> Move | None:
    """The move of the lowest card that can safely go up."""
    rules = position.rules
    if not has_safe_cards(rules):
        return None
    heights, lowest = foundation_heights(position), lowest_rank(position)
    free = [
        (source, cards[-1])
        for source in playing_piles(rules)
        if (cards := position.cards(source)) and cards[-1] not in kept_down
        if source != WASTE or draws_singly(rules, position.pass_number)
    ]
    for source, card in sorted(free, key=lambda entry: height_of(entry[1], lowest)):
        if height_of(card, lowest) - 1 in heights[SUIT[card]] and is_safe(rules, heights, lowest, card):
            return move_up(position, source)
    return None
