"""Inquisitor and its two relatives: two decks, with every column card face up."""

from dataclasses import replace

from qt_solitaire.i18n import mark
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.parts import (
    DOWN_IN_ANY_SUIT,
    DOWN_IN_SUIT,
    PLAIN_WASTE,
    TWO_DECKS,
    Empty,
    Lifts,
    PileGroup,
    Stock,
    built_foundations,
    staircase,
)

INQUISITOR = Rules(
    game="inquisitor",
    name=mark("Inquisitor"),
    family=mark("Inquisitor family"),
    summary=mark("Ten open columns built in suit, and three passes to plan for."),
    pack=TWO_DECKS,
    columns=PileGroup(staircase(10), (), DOWN_IN_SUIT, Empty.ANY, Lifts.RUN_IN_SUIT),
    foundations=built_foundations(8, come_back=True),
    waste=PLAIN_WASTE,
    stock=Stock(draws=(3,), passes=3),
)
QUIZZIE = replace(
    INQUISITOR,
    game="quizzie",
    name=mark("Quizzie"),
    summary=mark("Inquisitor with a kinder stock: draw three, then two, then one."),
    stock=Stock(draws=(3, 2, 1), passes=3),
)
LADY_JANE = replace(
    INQUISITOR,
    game="lady-jane",
    name=mark("Lady Jane"),
    summary=mark("Inquisitor in any suit, with only two passes."),
    columns=replace(INQUISITOR.columns, builds=DOWN_IN_ANY_SUIT),
    stock=Stock(draws=(3,), passes=2),
)

GAMES = (INQUISITOR, QUIZZIE, LADY_JANE)
