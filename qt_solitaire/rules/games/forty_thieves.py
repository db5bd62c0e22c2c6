"""Forty Thieves and its kin: two decks built in suit, and a long waste."""

from dataclasses import replace

from qt_solitaire.i18n import mark
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.parts import (
    DOWN_IN_SUIT,
    PLAIN_WASTE,
    TWO_DECKS,
    Empty,
    Lifts,
    PileGroup,
    Stock,
    built_foundations,
)
from qt_solitaire.rules.plans import Table

FORTY_THIEVES = Rules(
    game="forty-thieves",
    name=mark("Forty Thieves"),
    family=mark("Forty Thieves family"),
    summary=mark("Two decks built in suit, and a single pass through a long stock."),
    pack=TWO_DECKS,
    columns=PileGroup((4,) * 10, (), DOWN_IN_SUIT, Empty.ANY, Lifts.RUN_BY_ROOM),
    foundations=built_foundations(8),
    waste=PLAIN_WASTE,
    stock=Stock(),
    table=Table(spreads_waste=True),
    tips=(
        mark("Empty a column before you are far into the stock, even if it means passing up other moves."),
        mark(
            "The waste is never turned over. Keep low cards out of it, and let kings and queens lie: "
            "you will dig back to them at the end."
        ),
        mark(
            "The whole waste is in view. Before you spend a gap on its top card, see how "
            "many more that would free."
        ),
    ),
)
FORTY_AND_EIGHT = replace(
    FORTY_THIEVES,
    game="forty-and-eight",
    name=mark("Forty and Eight"),
    summary=mark("Forty Thieves on eight columns, with a second pass."),
    columns=replace(FORTY_THIEVES.columns, dealt=(4,) * 8),
    stock=Stock(passes=2),
    tips=(
        mark(
            "Use the first pass to start the foundations and to open a gap. High cards "
            "can wait for the second."
        ),
        mark("Read the waste before you turn it over: the second pass comes in just that order."),
        mark(
            "With only eight columns, a gap is precious. Fill one only with a card that will "
            "soon leave it, or gather a long run."
        ),
    ),
)

GAMES = (FORTY_THIEVES, FORTY_AND_EIGHT)
