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
    tips=(
        mark(
            "Start with the short columns at the left. They are the quickest to empty, and "
            "each gap helps to open the next."
        ),
        mark(
            "A king in a gap is there for good. Put one there when it frees something, or has a run to carry."
        ),
        mark(
            "In the first pass, note where the low cards lie. Taking one card ahead of them brings "
            "a different one to the top next time."
        ),
    ),
)
QUIZZIE = replace(
    INQUISITOR,
    game="quizzie",
    name=mark("Quizzie"),
    summary=mark("Inquisitor with a kinder stock: draw three, then two, then one."),
    stock=Stock(draws=(3, 2, 1), passes=3),
    tips=(
        mark(
            "The last pass shows every card of the stock. Spend the first two on the columns, so "
            "that each card then has a place."
        ),
        mark(
            "Do not spend an empty column on a waste card early on: the card comes round "
            "again, and the gap may not."
        ),
        mark(
            "In the last pass, a high card left on the waste buries all before it. That is "
            "the time to use your gaps."
        ),
    ),
)
LADY_JANE = replace(
    INQUISITOR,
    game="lady-jane",
    name=mark("Lady Jane"),
    summary=mark("Inquisitor in any suit, with only two passes."),
    columns=replace(INQUISITOR.columns, builds=DOWN_IN_ANY_SUIT),
    stock=Stock(draws=(3,), passes=2),
    tips=(
        mark(
            "Park a card on another suit to get at what is beneath it, and move it to "
            "its own as soon as you can."
        ),
        mark(
            "With only two passes, take what you can from the first. That also changes "
            "which cards the second shows."
        ),
        mark("Mix suits on high cards first. Their columns have the longest to wait anyway."),
    ),
)

GAMES = (INQUISITOR, QUIZZIE, LADY_JANE)
