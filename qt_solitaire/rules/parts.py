"""The parts that a game is described with."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from qt_solitaire.rules.cards import HEARTS, IS_RED, KING, RANK, SPADES, SUIT, Card

Pack = tuple[int, ...]
"""The suit of each set of thirteen cards."""
ONE_DECK: Pack = (0, 1, 2, 3)
TWO_DECKS: Pack = ONE_DECK * 2
TWO_SUITS: Pack = (HEARTS, SPADES) * 4
ONE_SUIT: Pack = (SPADES,) * 8


class Step(Enum):
    """By how many ranks a card may differ from the one beneath it."""

    DOWN = (-1,)
    UP = (1,)
    EITHER = (-1, 1)


class Suits(Enum):
    ALTERNATE_COLOURS = "alternate colours"
    SAME = "same suit"
    ANY = "any suit"


_ALTERNATE_COLOURS, _ANY_SUIT = Suits.ALTERNATE_COLOURS, Suits.ANY  # Looking a member up is slow.


class Match(NamedTuple):
    """Which card may go on which."""

    step: Step
    suits: Suits
    wraps: bool = False
    """King and ace are neighbours."""

    def allows(self, card: Card, parent: Card) -> bool:
        step, suits, wraps = self
        difference = RANK[card] - RANK[parent]
        if wraps:
            difference = (difference + 1) % KING - 1
        if difference not in step._value_:
            return False
        if suits is _ALTERNATE_COLOURS:
            return IS_RED[card] != IS_RED[parent]
        return suits is _ANY_SUIT or SUIT[card] == SUIT[parent]


DOWN_IN_COLOURS = Match(Step.DOWN, Suits.ALTERNATE_COLOURS)
DOWN_IN_SUIT = Match(Step.DOWN, Suits.SAME)
DOWN_IN_ANY_SUIT = Match(Step.DOWN, Suits.ANY)
UP_IN_SUIT = Match(Step.UP, Suits.SAME)


class Empty(Enum):
    """What an empty pile takes."""

    NOTHING = auto()
    ANY = auto()
    KING = auto()
    ACE = auto()
    FIRST_RANK = auto()
    """The rank that its group's first pile was dealt."""


class Lifts(Enum):
    """What can be taken off a pile in one move."""

    NOTHING = auto()
    TOP = auto()
    RUN = auto()
    """A sequence by the pile's own build."""
    RUN_IN_SUIT = auto()
    RUN_BY_ROOM = auto()
    """A run that could be carried over card by card, through the free cells and empty columns."""
    FACE_UP = auto()
    """Any face-up card, with all that lies on it."""


class Collects(Enum):
    """What reaches a foundation that is not built on."""

    WHOLE_RUNS = auto()
    """King to ace in one suit, which leaves the end of a column by itself."""
    THIRTEENS = auto()
    """A king, or two free cards that add to 13."""
    OUTRANKED = auto()
    """A free card, while a higher one of its suit is free. Aces are high."""


@dataclass(frozen=True)
class PileGroup:
    """A game's piles of one kind."""

    dealt: tuple[int, ...] = ()
    """How many cards each pile is dealt. There is an entry for every pile."""
    face_down: tuple[int, ...] = ()
    """How many of them are face down, for each column; none if left out."""
    builds: Match | None = None
    empty_takes: Empty = Empty.NOTHING
    lifts: Lifts = Lifts.TOP
    capacity: int | None = None
    collects: Collects | None = None
    starts_with: tuple[Card, ...] = ()
    """Faces that are taken out of the pack and dealt here, one to a pile."""
    kings_sink: bool = False
    """At the deal, kings go to the buried end."""
    refills: bool = False
    """While the reserve lasts, its top card fills an empty pile."""
    covered_by: tuple[tuple[int, ...], ...] = ()
    """For each column, the columns that lie on it. It is free, and face up, once they are empty."""

    @property
    def count(self) -> int:
        return len(self.dealt)


NO_PILES = PileGroup()
PLAIN_WASTE = PileGroup(dealt=(0,))


def built_foundations(count: int, *, come_back: bool = False) -> PileGroup:
    lifts = Lifts.TOP if come_back else Lifts.NOTHING
    return PileGroup((0,) * count, builds=UP_IN_SUIT, empty_takes=Empty.ACE, lifts=lifts, capacity=KING)


def collecting(collects: Collects, count: int = 1) -> PileGroup:
    return PileGroup((0,) * count, lifts=Lifts.NOTHING, collects=collects)


def cells(count: int, *, filled: int = 0) -> PileGroup:
    return PileGroup((1,) * filled + (0,) * (count - filled), empty_takes=Empty.ANY, capacity=1)


def staircase(columns: int) -> tuple[int, ...]:
    return tuple(range(1, columns + 1))


def all_but_last(dealt: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(size - 1 for size in dealt)


class Deals(Enum):
    """Where a draw puts cards."""

    TO_WASTE = auto()
    ROW = auto()
    """One on each column from the left, as far as the stock lasts."""
    ROW_IF_FULL = auto()
    """The same, but not while a column is empty that could be filled."""


class Stock(NamedTuple):
    """It holds whatever the other piles are not dealt."""

    deals: Deals = Deals.TO_WASTE
    draws: tuple[int, ...] = (1,)
    """Cards drawn to the waste in each pass; the last entry holds for all later passes."""
    passes: int | None = 1
    """None is any number."""
    top_plays: bool = False
    """Its top card is face up and free."""

    def draw_size(self, pass_number: int) -> int:
        return self.draws[min(pass_number, len(self.draws)) - 1]


class Goal(Enum):
    EVERY_CARD_UP = auto()
    COLUMNS_CLEARED = auto()
    ONLY_ACES_LEFT = auto()


class Points(NamedTuple):
    """What each event scores."""

    start: int = 0
    move: int = 0
    """Any move or draw."""
    waste_to_column: int = 0
    to_foundation: int = 0
    """A card, or a pair."""
    from_foundation: int = 0
    to_waste: int = 0
    streak: int = 0
    """Added to `to_waste` for each card that has gone there since the last draw."""
    turn_up: int = 0
    whole_run: int = 0
    redeal: int = 0
    free_redeals: int = 0
    areas: tuple[tuple[int, ...], ...] = ()
    """Sets of columns that earn a bonus once they are empty."""
    area_bonuses: tuple[int, ...] = ()
    """For the first area that is cleared, the second, and so on."""
    floor: int | None = 0

    def for_redeal(self, pass_number: int) -> int:
        """For the redeal that ends this pass."""
        return self.redeal if pass_number > self.free_redeals else 0

    def for_streak(self, streak: int) -> int:
        """For the card that goes to the waste after so many others."""
        return self.to_waste + self.streak * streak


STANDARD_POINTS = Points(waste_to_column=5, to_foundation=10, from_foundation=-15, turn_up=5)


class Shuffle(Enum):
    OURS = auto()
    MICROSOFT = auto()
    """FreeCell's well-known deals, as far as their numbers go."""
