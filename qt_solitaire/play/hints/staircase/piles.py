"""Piles in a form that is quick to look ahead with. Cards are faces, and sets of them are bit masks."""

from functools import cache, lru_cache
from typing import NamedTuple

from qt_solitaire.play.hints.staircase.weights import Weights, weights_for
from qt_solitaire.play.safe_cards import Heights, highest_safe_rank
from qt_solitaire.rules.cards import DECK_SIZE, KING, RANK, SUIT
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.parts import Empty, Lifts

UNSEEN = DECK_SIZE
"""Stands for a card that the player has not seen. It goes nowhere and takes nothing."""
BIT = (*(1 << face for face in range(DECK_SIZE)), 0)


class Tables(NamedTuple):
    """By face, with a last entry for UNSEEN."""

    takes: tuple[int, ...]
    """The faces that may be built on it."""
    carries: tuple[int, ...]
    """Those of them that then move with it as a group."""
    lower: tuple[int, ...]
    """The faces that must go up before it."""
    weights: Weights


class Column:
    """A top card on a shorter column. Columns never change, so boards share them."""

    __slots__ = (
        "below",
        "bit",
        "breaks",
        "cards",
        "cost",
        "held",
        "lead",
        "lowest",
        "run",
        "tables",
        "takes",
        "top",
        "under",
    )
    below: "Column"
    under: "Column"
    """What is left when the whole run is lifted."""
    cards: bytes
    top: int
    bit: int
    run: int
    """How many cards can be lifted together."""
    lead: int
    """The bit of the run's highest card."""
    takes: int
    held: int
    lowest: int
    breaks: int
    """How many cards lie on one that they could not be built on. No move adds to these."""
    cost: int
    tables: Tables

    def plus(self, face: int, *, dealt_face_down: bool = False) -> "Column":
        tables = self.tables
        bit = BIT[face]
        new = Column()
        new.tables = tables
        new.below = self
        new.cards = self.cards + _BYTE[face]
        new.top = face
        new.bit = bit
        new.takes = tables.takes[face]
        new.held = self.held | bit
        new.lowest = min(self.lowest, _RANK[face])
        new.breaks = self.breaks
        weights = tables.weights
        if tables.carries[self.top] & bit and not dealt_face_down:
            new.run, new.lead, new.under = self.run + 1, self.lead, self.under
            new.cost = self.cost + (weights.on_disorder if self.breaks else 0)
            return new
        new.run, new.lead, new.under = 1, bit, self
        if not self.cards:
            new.cost = weights.column + weights.low_base * (KING - _RANK[face])
        elif self.takes & bit and not dealt_face_down:
            new.cost = self.cost + weights.off_suit + (weights.on_disorder if self.breaks else 0)
        else:
            new.breaks += 1
            new.cost = (
                self.cost
                + weights.disorder
                + weights.depth * self.breaks
                + weights.blocking * (self.held & tables.lower[face]).bit_count()
                + weights.burying * (KING - self.lowest)
            )
        return new


_BYTE = tuple(bytes([face]) for face in range(UNSEEN + 1))
_RANK = (*RANK[:DECK_SIZE], KING)


def kings_only(rules: Rules) -> bool:
    return rules.columns.empty_takes is Empty.KING


@cache
def empty_column(rules: Rules) -> Column:
    faces, builds = range(DECK_SIZE), rules.columns.builds
    assert builds
    in_suit = rules.columns.lifts is Lifts.RUN_IN_SUIT
    takes = [sum(BIT[face] for face in faces if builds.allows(face, parent)) for parent in faces]
    suits = [sum(BIT[first : first + KING]) for first in range(0, DECK_SIZE, KING)]
    carries = [takes[face] & suits[SUIT[face]] if in_suit else takes[face] for face in faces]
    lower = [suits[SUIT[face]] & (BIT[face] - 1) for face in faces]
    column = Column()
    column.tables = Tables((*takes, 0), (*carries, 0), (*lower, 0), weights_for(rules))
    column.below = column.under = column
    column.cards, column.top, column.lowest = b"", UNSEEN, KING
    column.bit = column.run = column.lead = column.held = column.breaks = column.cost = 0
    column.takes = sum(BIT[face] for face in faces if RANK[face] == KING or not kings_only(rules))
    return column


class Home(NamedTuple):
    """The foundations."""

    heights: Heights
    size: int
    takes: int
    safe: int
    """The faces that it takes and that no win needs elsewhere."""


@lru_cache(maxsize=1024)
def home_at(rules: Rules, heights: Heights) -> Home:
    takes = safe = 0
    for suit, of_suit in enumerate(heights):
        for height in of_suit:
            if height < KING:
                takes |= BIT[suit * KING + height]
        if of_suit[0] < min(KING, highest_safe_rank(rules, heights, suit)):
            safe |= BIT[suit * KING + of_suit[0]]
    return Home(heights, sum(map(sum, heights)), takes, safe)


@lru_cache(maxsize=2048)
def home_after(rules: Rules, heights: Heights, face: int, change: int) -> Home:
    """With that card put up (+1) or taken down (-1)."""
    suit = SUIT[face]
    of_suit = list(heights[suit])
    of_suit[of_suit.index(RANK[face] - (change > 0))] += change
    return home_at(rules, (*heights[:suit], tuple(sorted(of_suit)), *heights[suit + 1 :]))


Stop = tuple[int, int, int]
"""A card that turning the stock brings up: its index in the talon, the pass then, and the turns it takes."""


@lru_cache(maxsize=1024)
def stops(rules: Rules, size: int, cursor: int, pass_number: int, last_pass: int | None) -> tuple[Stop, ...]:
    """Nearest first. Without a last pass, passes are not counted."""
    found: dict[tuple[int, int], Stop] = {}
    turns = 0
    for current in range(pass_number, (last_pass or pass_number + 1) + 1):
        draw = rules.draw_size(current)
        while True:
            if cursor:
                found.setdefault((cursor, draw), (cursor - 1, current if last_pass else pass_number, turns))
            turns += 1
            if cursor == size:
                break
            cursor = min(cursor + draw, size)
        cursor = 0
    return tuple(found.values())
