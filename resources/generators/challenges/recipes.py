"""The kinds of challenge that each tier has, and how often the player must reach them."""

from collections.abc import Sequence
from typing import NamedTuple

from qt_solitaire.exercises.limits import Limit
from qt_solitaire.exercises.measures import Measure
from resources.generators.challenges.player import CAREFUL, CARELESS


class Recipe(NamedTuple):
    game: str
    measure: Measure
    targets: Sequence[int] = ()
    """Rising. A win needs none."""
    limit: Limit | None = None
    allowances: Sequence[int] = (0,)


class Tier(NamedTuple):
    slips: float
    tries: int
    successes: range
    spare: float
    """A limit on moves is at least this many times what the last success needed."""
    recipes: tuple[Recipe, ...]


def _moves(least: int, most: int) -> tuple[Limit, range]:
    return Limit.MOVES, range(least, most + 1, 5)


def _exact_moves(least: int, most: int) -> tuple[Limit, range]:
    """Few tries succeed in the higher tiers, and a round number would seldom part them from the others."""
    return Limit.MOVES, range(least, most + 1)


_EASY = (
    Recipe("klondike-1", Measure.ACES, (3, 4), *_moves(30, 70)),
    Recipe("klondike-1", Measure.TURNED_UP, (8, 10, 12)),
    Recipe("klondike-1", Measure.CARDS_UP, (8, 10, 12)),
    Recipe("klondike-1", Measure.SCORE, (100, 125, 150)),
    Recipe("spider-1", Measure.TURNED_UP, (10, 12, 15)),
    Recipe("freecell", Measure.ACES, (3, 4)),
    Recipe("pyramid", Measure.KINGS, (3, 4), *_moves(25, 60)),
    Recipe("pyramid", Measure.CLEARED, (10, 12, 14)),
    Recipe("pyramid", Measure.ROWS, (1, 2)),
    Recipe("tripeaks", Measure.CLEARED, (16, 18, 20)),
    Recipe("tripeaks", Measure.PEAKS, (1,)),
    Recipe("tripeaks", Measure.STREAK, (4, 5)),
    Recipe("golf", Measure.CLEARED, (15, 18, 20)),
)
_MEDIUM = (
    Recipe("klondike-1", Measure.TURNED_UP, (14, 16, 18), *_moves(40, 80)),
    Recipe("klondike-1", Measure.CARDS_UP, (12, 16, 20), *_moves(45, 90)),
    Recipe("klondike-3", Measure.ACES, (4,), *_moves(25, 50)),
    Recipe("spider-1", Measure.SUITS, (1,), *_moves(30, 60)),
    Recipe("spider-1", Measure.EMPTY_COLUMNS, (1, 2), Limit.ROWS, (1, 2)),
    Recipe("freecell", Measure.ACES, (4,), *_moves(20, 40)),
    Recipe("pyramid", Measure.ROWS, (2, 3, 4)),
    Recipe("pyramid", Measure.CLEARED, (12, 14, 16, 18, 20), Limit.PASSES, (1,)),
    Recipe("tripeaks", Measure.PEAKS, (1, 2), Limit.DRAWS, range(12, 22)),
    Recipe("tripeaks", Measure.SCORE, range(7000, 20001, 500)),
    Recipe("golf", Measure.EMPTY_COLUMNS, (2, 3, 4)),
    Recipe("yukon", Measure.TURNED_UP, (8, 10, 12), *_moves(20, 40)),
)
_TRICKY = (
    Recipe("klondike-1", Measure.TURNED_UP, (21,), *_moves(55, 110)),
    Recipe("klondike-1", Measure.CARDS_UP, (12, 16, 20, 24), Limit.PASSES, (1,)),
    Recipe("klondike-3", Measure.SCORE, range(150, 301, 25), *_moves(45, 70)),
    Recipe("spider-1", Measure.SUITS, (2,), *_moves(45, 80)),
    Recipe("spider-2", Measure.TURNED_UP, (15, 18, 20), *_moves(35, 55)),
    Recipe("freecell", Measure.CARDS_UP, (10, 12, 16), *_moves(30, 50)),
    Recipe("pyramid", Measure.SCORE, range(250, 901, 25), *_moves(40, 50)),
    Recipe("tripeaks", Measure.PEAKS, (2,), Limit.DRAWS, range(12, 22)),
    Recipe("tripeaks", Measure.STREAK, range(7, 14)),
    Recipe("golf", Measure.CLEARED, range(26, 33)),
    Recipe("yukon", Measure.ACES, (4,), *_moves(25, 50)),
    Recipe("inquisitor", Measure.ACES, (3, 4, 5), *_moves(20, 35)),
)
_HARD = (
    Recipe("klondike-1", Measure.WIN, (), *_exact_moves(110, 160)),
    Recipe("klondike-3", Measure.TURNED_UP, (18, 21), *_exact_moves(55, 100)),
    Recipe("spider-1", Measure.SUITS, (3,), *_exact_moves(55, 90)),
    Recipe("spider-2", Measure.EMPTY_COLUMNS, (1, 2), Limit.ROWS, (1,)),
    Recipe("freecell", Measure.CARDS_UP, (20, 26), *_exact_moves(45, 80)),
    Recipe("pyramid", Measure.ROWS, (4, 5, 6), Limit.PASSES, (1, 2)),
    Recipe("tripeaks", Measure.WIN, (), Limit.DRAWS, range(16, 23)),
    Recipe("tripeaks", Measure.SCORE, range(16000, 40001, 1000)),
    Recipe("golf", Measure.EMPTY_COLUMNS, (5, 6)),
    Recipe("yukon", Measure.TURNED_UP, (18, 21), *_exact_moves(35, 70)),
    Recipe("inquisitor", Measure.CARDS_UP, (8, 10, 12), *_exact_moves(25, 40)),
)
_EXPERT = (
    Recipe("klondike-1", Measure.KINGS, (2, 3), *_exact_moves(90, 150)),
    Recipe("klondike-3", Measure.WIN, (), *_exact_moves(100, 150)),
    Recipe("spider-1", Measure.SUITS, (4, 5), *_exact_moves(60, 110)),
    Recipe("spider-2", Measure.SUITS, (1,), *_exact_moves(25, 65)),
    Recipe("freecell", Measure.WIN, (), Limit.CELLS, (2, 3)),
    Recipe("pyramid", Measure.WIN, (), *_exact_moves(30, 110)),
    Recipe("tripeaks", Measure.WIN, (), Limit.DRAWS, range(8, 19)),
    Recipe("golf", Measure.WIN),
    Recipe("yukon", Measure.WIN, (), *_exact_moves(85, 130)),
)

TIERS = (
    Tier(CARELESS, 8, range(8, 9), 1.25, _EASY),
    Tier(CAREFUL, 8, range(6, 9), 1, _MEDIUM),
    Tier(CAREFUL, 8, range(4, 6), 1, _TRICKY),
    Tier(CAREFUL, 8, range(2, 4), 1, _HARD),
    Tier(CAREFUL, 10, range(1, 2), 1, _EXPERT),
)
