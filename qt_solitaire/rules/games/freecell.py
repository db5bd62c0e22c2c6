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
    tips=(
        mark(
            "An empty column is worth more than a cell: it doubles the run that you can move, "
            "and holds a whole run itself."
        ),
        mark("Try to end each series of moves with as many free cells as you began it with."),
        mark(
            "Build long runs on kings, or on cards with nothing beneath them. There "
            "they are never in the way."
        ),
    ),
)
BAKERS_GAME = replace(
    FREECELL,
    game="bakers-game",
    name=mark("Baker's Game"),
    summary=mark("FreeCell's stern ancestor: columns build in suit."),
    columns=replace(FREECELL.columns, builds=DOWN_IN_SUIT),
    tips=(
        mark(
            "Each card has one parent, so a card in a cell may wait a long time. Park those "
            "whose parent is nearly free."
        ),
        mark("Send every card up as soon as it can go. No other suit has a use for it."),
        mark("A run longer than your room cannot be moved again. Do not build one on top of a low card."),
    ),
)
EIGHT_OFF = Rules(
    game="eight-off",
    name=mark("Eight Off"),
    family=FAMILY,
    summary=mark("Eight cells to work with, but build in suit, and only kings fill a gap."),
    columns=PileGroup((6,) * 8, (), DOWN_IN_SUIT, Empty.KING, Lifts.RUN_BY_ROOM),
    foundations=built_foundations(4),
    cells=cells(8, filled=4),
    tips=(
        mark(
            "Four cells start full. Look for homes for those cards first, and you will "
            "have eight to work with."
        ),
        mark(
            "Only cells lengthen the run that you can move. Do not fill three of them just to empty a column."
        ),
        mark(
            "A king in a cell stays until a column is empty. Once it is there, its whole "
            "suit has somewhere to go."
        ),
    ),
)
SEAHAVEN_TOWERS = replace(
    EIGHT_OFF,
    game="seahaven-towers",
    name=mark("Seahaven Towers"),
    summary=mark("Ten short columns built in suit, with two of the four cells already taken."),
    columns=replace(EIGHT_OFF.columns, dealt=(5,) * 10),
    cells=cells(4, filled=2),
    tips=(
        mark(
            "You start with two free cells. Count a plan through to where it gives them "
            "back, before you begin it."
        ),
        mark(
            "A run of five needs all four cells to move, and a longer one never moves whole. Build "
            "those only on kings with nothing beneath."
        ),
        mark("Send every card up as soon as it can go. No other suit has a use for it."),
    ),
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
    tips=(
        mark(
            "Choose the column that is easiest to empty, and aim every early move at it. Few "
            "deals are won without a gap."
        ),
        mark(
            "Keep the foundations level. A card that goes up early is one place fewer for the rank below it."
        ),
        mark(
            "Give a gap to a high card, and build a long run on it: that takes many "
            "cards off the other columns."
        ),
    ),
)
BAKERS_DOZEN = Rules(
    game="bakers-dozen",
    name=mark("Baker's Dozen"),
    family=FAMILY,
    summary=mark("Thirteen columns, one card at a time, and a gap is never filled."),
    columns=PileGroup((4,) * 13, (), DOWN_IN_ANY_SUIT, Empty.NOTHING, Lifts.TOP, kings_sink=True),
    foundations=built_foundations(4, come_back=True),
    tips=(
        mark(
            "Do not move the only card of a column without need. An empty column is lost for "
            "good, and that card could hold others."
        ),
        mark(
            "Kings never move but to a foundation, so uncovered kings are the best places for long sequences."
        ),
        mark("Never put a card over a lower one of its own suit unless you know how it will leave."),
    ),
)

GAMES = (FREECELL, BAKERS_GAME, EIGHT_OFF, SEAHAVEN_TOWERS, BELEAGUERED_CASTLE, BAKERS_DOZEN)
