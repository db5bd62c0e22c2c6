"""Cards that can go to a foundation without spoiling any win."""

from collections.abc import Container

from qt_solitaire.play.specialists import is_staircase
from qt_solitaire.rules.cards import IS_RED, RANK, SUIT, Card
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.legality import takes
from qt_solitaire.rules.moves import COLUMNS, WASTE, Kind, Move, Pile
from qt_solitaire.rules.parts import Suits
from qt_solitaire.rules.position import Position

Heights = tuple[tuple[int, ...], ...]
"""For each suit, the heights of its foundations, lowest first."""

_IS_RED_SUIT = IS_RED[:52:13]


def foundation_heights(position: Position) -> Heights:
    decks = position.rules.decks
    heights = [[0] * decks for _ in _IS_RED_SUIT]
    for foundation in position.foundations:
        if foundation:
            heights[SUIT[foundation[0]]].append(len(foundation))
    return tuple(tuple(sorted(of_suit)[-decks:]) for of_suit in heights)


def highest_safe_rank(rules: Rules, heights: Heights, suit: int) -> int:
    """Up to this rank, a card's twin keeps a place, and whatever could be built on it can go up instead."""
    highest = heights[suit][0] + 1
    suits = rules.columns.builds.suits if rules.columns.builds else Suits.SAME
    if suits is not Suits.SAME:
        for other, of_suit in enumerate(heights):
            builds_on_it = suits is Suits.ANY or _IS_RED_SUIT[other] != _IS_RED_SUIT[suit]
            highest = min(highest, of_suit[0] + (2 if builds_on_it else 3))
    return highest


def draws_singly(rules: Rules, pass_number: int) -> bool:
    """From this pass on, taking a card from the waste regroups no draw."""
    return rules.draw_size(pass_number) == 1 and all(size == 1 for size in rules.draws[pass_number:])


def move_up(position: Position, source: Pile) -> Move | None:
    card = position.cards(source)[-1]
    foundations = position.rules.piles_of[Kind.FOUNDATION]
    return next((Move(source, target) for target in foundations if takes(position, target, card)), None)


def safe_move(position: Position, kept_down: Container[Card] = ()) -> Move | None:
    """The move of the lowest card that can safely go up."""
    if not is_staircase(position.rules):
        return None
    piles = list(zip(COLUMNS, position.columns, strict=False))
    if draws_singly(position.rules, position.pass_number):
        piles.append((WASTE, position.waste))
    heights = foundation_heights(position)
    free = [(source, cards[-1]) for source, cards in piles if cards and cards[-1] not in kept_down]
    for source, card in sorted(free, key=lambda entry: RANK[entry[1]]):
        move = move_up(position, source)
        if move and RANK[card] <= highest_safe_rank(position.rules, heights, SUIT[card]):
            return move
    return None
