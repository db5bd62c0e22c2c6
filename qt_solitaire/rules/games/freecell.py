"""FreeCell and its kin: every card is in view from the start."""

from dataclasses import replace

from qt_solitaire.i18n import mark
from qt_solitaire.rules.cards import KING
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.parts import (
    DOWN_IN_ANY_SUIT,
    DOWN_IN_COLOURS,
    DOWN_IN_SUIT,
    ONE_DECK,
    Empty,
    Lifts,
    PileGroup,
    Shuffle,
    built_foundations,
    cells,
)

FAMILY = mark("FreeCell family")

FREECELL = Rules(
    game="freecell",
    name=mark("FreeCell"),
    family=FAMILY,
    summary=mark("Every card in view and four cells to park in. Almost every deal can be won."),
    columns=PileGroup((7, 7, 7, 7, 6, 6, 6, 6), (), DOWN_IN_COLOURS, Empty.ANY, Lifts.RUN_BY_ROOM),
    foundations=built_foundations(4),
    cells=cells(4),
    shuffle=Shuffle.MICROSOFT,
)
BAKERS_GAME = replace(
    FREECELL,
    game="bakers-game",
    name=mark("Baker's Game"),
    summary=mark("FreeCell's stern ancestor: columns build in suit."),
    columns=replace(FREECELL.columns, builds=DOWN_IN_SUIT),
)
EIGHT_OFF = Rules(
    game="eight-off",
    name=mark("Eight Off"),
    family=FAMILY,
    summary=mark("Eight cells to work with, but build in suit, and only kings fill a gap."),
    columns=PileGroup((6,) * 8, (), DOWN_IN_SUIT, Empty.KING, Lifts.RUN_BY_ROOM),
    foundations=built_foundations(4),
    cells=cells(8, filled=4),
)
SEAHAVEN_TOWERS = replace(
    EIGHT_OFF,
    game="seahaven-towers",
    name=mark("Seahaven Towers"),
    summary=mark("Ten short columns built in suit, with two of the four cells already taken."),
    columns=replace(EIGHT_OFF.columns, dealt=(5,) * 10),
    cells=cells(4, filled=2),
)
BELEAGUERED_CASTLE = Rules(
    game="beleaguered-castle",
    name=mark("Beleaguered Castle"),
    family=FAMILY,
    summary=mark("No cells at all: an empty column is the only room you get."),
    columns=PileGroup((6,) * 8, (), DOWN_IN_ANY_SUIT, Empty.ANY, Lifts.RUN_BY_ROOM),
    foundations=replace(
        built_foundations(4), dealt=(1,) * 4, starts_with=tuple(suit * KING for suit in ONE_DECK)
    ),
)
BAKERS_DOZEN = Rules(
    game="bakers-dozen",
    name=mark("Baker's Dozen"),
    family=FAMILY,
    summary=mark("Thirteen columns, one card at a time, and a gap is never filled."),
    columns=PileGroup((4,) * 13, (), DOWN_IN_ANY_SUIT, Empty.NOTHING, Lifts.TOP, kings_sink=True),
    foundations=built_foundations(4, come_back=True),
)

GAMES = (FREECELL, BAKERS_GAME, EIGHT_OFF, SEAHAVEN_TOWERS, BELEAGUERED_CASTLE, BAKERS_DOZEN)
