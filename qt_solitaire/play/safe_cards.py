"""The cards of a position that can go to a foundation, and those that `rules.safety` says are safe there."""

from collections.abc import Container, Sequence
from functools import lru_cache
from operator import ge

from qt_solitaire.rules.cards import FACE, KING, SUIT, Card, Faces
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.legality import movable_size, takes
from qt_solitaire.rules.moves import WASTE, Kind, Move, Pile
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.safety import height_of, safe_heights

Started = Sequence[tuple[int, int]]
"""The top face and the size of each foundation that has a card."""


def started_foundations(position: Position) -> Started:
    return tuple((FACE[cards[-1]], len(cards)) for cards in position.foundations if cards)


@lru_cache(maxsize=256)
def foundation_faces(rules: Rules, base: int, started: Started) -> tuple[Faces, Faces]:
    """The faces that the foundations take, and the safe ones among them."""
    group, needs = rules.foundations, safe_heights(rules, base)
    wanted = group.starters(base) if len(started) < group.count else 0
    sizes: list[list[int]] = [[], [], [], []]
    for top, size in started:
        wanted |= group.takes[top] if size != group.capacity else 0
        sizes[SUIT[top]].append(size)
    if needs is None:
        return wanted, 0
    heights = [
        min(of, default=0) if len(of) == rules.pack.count(suit) else 0 for suit, of in enumerate(sizes)
    ]
    due = (suit * KING + (base - 1 + height) % KING for suit, height in enumerate(heights))
    return wanted, wanted & sum(1 << face for face in due if all(map(ge, heights, needs[face])))


def move_up(position: Position, source: Pile) -> Move | None:
    card = position.cards(source)[-1]
    foundations = position.rules.piles_of[Kind.FOUNDATION]
    return next((Move(source, target) for target in foundations if takes(position, target, card)), None)


def first_move_up(position: Position) -> Move | None:
    sources = (source for source in playing_piles(position.rules) if movable_size(position, source))
    return next(filter(None, (move_up(position, source) for source in sources)), None)


def builds_foundations(rules: Rules) -> bool:
    """Its cards go one by one to foundations that wait for certain cards."""
    return rules.builds_suits_up or rules.foundations.is_set or rules.foundations.takes_in_any_order


def playing_piles(rules: Rules) -> list[Pile]:
    """Those whose top card may go to a foundation."""
    kinds = (Kind.COLUMN, Kind.CELL, Kind.RESERVE, Kind.WASTE)
    return [pile for kind in kinds for pile in rules.piles_of[kind] if rules.group_of[pile].gives]


def safe_move(position: Position, kept_down: Container[Card] = ()) -> Move | None:
    """The move of the lowest card that can safely go up."""
    rules, base = position.rules, position.base_rank
    _, safe = foundation_faces(rules, base, started_foundations(position))
    sources = [
        source
        for source in playing_piles(rules)
        if (cards := position.cards(source)) and safe >> FACE[cards[-1]] & 1 and cards[-1] not in kept_down
        if movable_size(position, source) and (source != WASTE or rules.draws_singly(position.pass_number))
    ]
    lowest = min(sources, key=lambda source: height_of(position.cards(source)[-1], base), default=None)
    return move_up(position, lowest) if lowest else None
