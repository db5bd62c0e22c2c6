"""Temporary: the names of the former single module."""

from qt_solitaire.rules.cards import HEARTS, KING, SPADES
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.moves import Kind
from qt_solitaire.rules.parts.build import DOWN_IN_SUIT, UP_IN_SUIT, Match, Step
from qt_solitaire.rules.parts.cell import cells
from qt_solitaire.rules.parts.collect import Collects
from qt_solitaire.rules.parts.deal import ONE_DECK
from qt_solitaire.rules.parts.gap import Empty
from qt_solitaire.rules.parts.goal import Goal
from qt_solitaire.rules.parts.lift import Lifts
from qt_solitaire.rules.parts.score import STANDARD_POINTS, Points
from qt_solitaire.rules.parts.stock import Deals, Stock
from qt_solitaire.rules.parts.suits import Suits

__all__ = [
    "DOWN_IN_ANY_SUIT",
    "DOWN_IN_COLOURS",
    "DOWN_IN_SUIT",
    "ONE_DECK",
    "STANDARD_POINTS",
    "UP_IN_SUIT",
    "Collects",
    "Deals",
    "Empty",
    "Goal",
    "Lifts",
    "Match",
    "PileGroup",
    "Points",
    "Step",
    "Stock",
    "Suits",
    "all_but_last",
    "cells",
    "staircase",
]

TWO_DECKS, TWO_SUITS, ONE_SUIT = ONE_DECK * 2, (HEARTS, SPADES) * 4, (SPADES,) * 8
DOWN_IN_COLOURS = Match(Step.DOWN, Suits.ALTERNATE_COLOURS)
DOWN_IN_ANY_SUIT = Match(Step.DOWN, Suits.ANY)
NO_PILES = PileGroup()
PLAIN_WASTE = PileGroup(dealt=(0,), kind=Kind.WASTE)


def built_foundations(count: int, *, come_back: bool = False) -> PileGroup:
    lifts = Lifts.TOP if come_back else Lifts.NOTHING
    return PileGroup((0,) * count, (), UP_IN_SUIT, Empty.ACE, lifts, KING, kind=Kind.FOUNDATION)


def staircase(columns: int) -> tuple[int, ...]:
    return tuple(range(1, columns + 1))


def all_but_last(dealt: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(size - 1 for size in dealt)
