"""Which cards can go to a foundation without spoiling any win.

A card that stays down can serve a win in three ways only: it leaves its place on the foundations to a twin,
it holds another card, or it carries off cards that are dealt onto it. Taking it away otherwise just adds
room. So a card is safe once its twins have places of their own and no card needs to lie on it.
"""

from collections.abc import Callable
from functools import lru_cache

from qt_solitaire.rules.cards import ACE, DECK_SIZE, KING, RANK, SUIT, Card
from qt_solitaire.rules.description import Rules

Heights = tuple[int, ...]
"""For each suit, the height of its lowest foundation."""

_FACES = range(DECK_SIZE)


@lru_cache(maxsize=256)
def has_safe_cards(rules: Rules) -> bool:
    columns = rules.columns
    if not rules.builds_suits_up or rules.rows_need_full_columns:
        return False  # In the second case, a column that is emptied would hold up the next row.
    if rules.redeal or rules.stock_fills:
        return False  # Which cards have left decides what a redeal or a refill brings.
    if rules.deals_rows and (columns.gives_loads or columns.refills):
        return False
    return _lower_cards_go_up_instead(rules) or not rules.foundations.gives


@lru_cache(maxsize=256)
def safe_heights(rules: Rules, base: int = ACE) -> tuple[Heights, ...] | None:
    """For each face, the heights from which it is safe, where foundations start with the rank `base`.

    None where no card is ever known to be safe. A waste card is safe only if `rules.draws_singly` too.
    """
    return next(iter(safe_conditions(rules, base)), None)


def safe_conditions(rules: Rules, base: int = ACE) -> list[tuple[Heights, ...]]:
    """A table like `safe_heights` for each argument that holds. A card is safe if any of them says so."""
    arguments = {_within_reach: _lower_cards_go_up_instead(rules), _already_up: not rules.foundations.gives}
    return [
        _table(rules, base, needs) for needs, holds in arguments.items() if holds and has_safe_cards(rules)
    ]


def _table(rules: Rules, base: int, needs: Callable[[Rules, Card, int], list[int]]) -> tuple[Heights, ...]:
    table = []
    for face in _FACES:
        heights = needs(rules, face, base)
        heights[SUIT[face]] = max(heights[SUIT[face]], height_of(face, base) - 1)
        table.append(tuple(max(0, height) * (suit in rules.pack) for suit, height in enumerate(heights)))
    return tuple(table)


def height_of(card: Card, base: int) -> int:
    """Of a foundation that ends in this card."""
    return (RANK[card] - base) % KING + 1


def _lower_cards_go_up_instead(rules: Rules) -> bool:
    """Whatever moves onto a card is a run of lower ones, which could be sent up from its end."""
    columns = rules.columns
    builds_down = columns.steps in ((), (-1,)) and not columns.wraps
    return builds_down and not (columns.gives_loads or rules.foundations.starts_by_deal)


def _within_reach(rules: Rules, face: Card, base: int) -> list[int]:
    """Each card that could be in a run on this one must be able to go up."""
    heights, suits = [0] * 4, {SUIT[face]}
    for rank in (RANK[face] - 1, RANK[face] - 2):  # Two steps reach every suit that any number can.
        suits = {suit for under in suits for suit in rules.columns.suits_on[under]}
        for suit in suits:
            heights[suit] = max(heights[suit], rank - 1)
    return heights


def _already_up(rules: Rules, face: Card, base: int) -> list[int]:
    """Each card that could lie on this one must be up for good."""
    columns, heights = rules.columns, [0] * 4
    lying_on_it = columns.takes[face] | (columns.joins[face] if rules.deals_rows else 0)
    # With one card of each face, built singly and in suit, the next card up could follow it at once.
    next_follows = (
        columns.builds_in_suit and not columns.gives_groups and len(set(rules.pack)) == len(rules.pack)
    )
    for other in _FACES:
        height = height_of(other, base)
        if lying_on_it >> other & 1 and not (next_follows and height == height_of(face, base) + 1):
            heights[SUIT[other]] = max(heights[SUIT[other]], height)
    return heights
