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
)
FORTY_AND_EIGHT = replace(
    FORTY_THIEVES,
    game="forty-and-eight",
    name=mark("Forty and Eight"),
    summary=mark("Forty Thieves on eight columns, with a second pass."),
    columns=replace(FORTY_THIEVES.columns, dealt=(4,) * 8),
    stock=Stock(passes=2),
)

GAMES = (FORTY_THIEVES, FORTY_AND_EIGHT)
