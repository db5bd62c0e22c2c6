"""Spider and its kin: whole suits are put in order within the columns."""

from dataclasses import replace

from qt_solitaire.i18n import mark
from qt_solitaire.rules.description import Option, Rules, Variant
from qt_solitaire.rules.parts import (
    DOWN_IN_ANY_SUIT,
    DOWN_IN_SUIT,
    ONE_DECK,
    ONE_SUIT,
    TWO_DECKS,
    TWO_SUITS,
    Collects,
    Deals,
    Empty,
    Lifts,
    PileGroup,
    Points,
    Stock,
    all_but_last,
    collecting,
    staircase,
)
from qt_solitaire.rules.plans import USUAL_TABLE, Table

_SUITS = Option("spider_suits", mark("Suits"))
_DEALT = (6, 6, 6, 6, 5, 5, 5, 5, 5, 5)

SPIDER_1 = Rules(
    game="spider-1",
    name=mark("Spider"),
    family=mark("Spider family"),
    summary=mark("Sort eight runs from king to ace while the stock keeps dealing on top."),
    pack=ONE_SUIT,
    columns=PileGroup(_DEALT, all_but_last(_DEALT), DOWN_IN_ANY_SUIT, Empty.ANY, Lifts.RUN_IN_SUIT),
    foundations=collecting(Collects.WHOLE_RUNS, 8),
    stock=Stock(Deals.ROW_IF_FULL),
    points=Points(start=500, move=-1, whole_run=100),
    table=Table(dims=True),
    variant=Variant(_SUITS, 1, mark("1 suit"), mark("Spider, 1 suit")),
    tips=(
        mark(
            "The four columns at the left hide five cards each, and the others four. The first "
            "gap usually opens at the right."
        ),
        mark(
            "Start at the top: move a jack onto a queen before you cover a three with a two. "
            "Low cards soon close a column."
        ),
        mark(
            "A gap must be filled before you deal. Use it to put the columns in order, and then give "
            "it a king or a card that hides another."
        ),
    ),
)
SPIDER_2 = replace(
    SPIDER_1,
    game="spider-2",
    pack=TWO_SUITS,
    variant=Variant(_SUITS, 2, mark("2 suits"), mark("Spider, 2 suits")),
    tips=(
        *SPIDER_1.tips[1:],
        mark("Let one or two columns take the mixed cards, so that the rest stay in one suit and can move."),
    ),
)
SPIDER_4 = replace(
    SPIDER_1,
    game="spider-4",
    pack=TWO_DECKS,
    variant=Variant(_SUITS, 4, mark("4 suits"), mark("Spider, 4 suits")),
    tips=(
        *SPIDER_1.tips[1:],
        mark(
            "Work towards one suit whose thirteen ranks are all in view. The first run that "
            "leaves makes room for the rest."
        ),
        mark(
            "A move that you can take back costs only a point. Make those first, and join suits "
            "wherever two runs can change places."
        ),
    ),
)
SPIDERETTE = replace(
    SPIDER_1,
    game="spiderette",
    name=mark("Spiderette"),
    summary=mark("Spider with one deck, on Klondike's seven columns."),
    pack=ONE_DECK,
    columns=replace(SPIDER_1.columns, dealt=staircase(7), face_down=all_but_last(staircase(7))),
    foundations=collecting(Collects.WHOLE_RUNS, 4),
    variant=None,
    tips=(
        mark(
            "The first column is a single card, and the second two. Clear one of them "
            "early for a gap to work with."
        ),
        mark(
            "There is only one of each card, so a run waits for every one of its suit. Turning "
            "up cards comes before tidiness."
        ),
        mark(
            "The last deal is three cards, on the three columns at the left. Keep your "
            "best runs at the right by then."
        ),
    ),
)
SIMPLE_SIMON = replace(
    SPIDERETTE,
    game="simple-simon",
    name=mark("Simple Simon"),
    summary=mark("Spider with every card in view and no stock: a pure puzzle."),
    columns=replace(SPIDER_1.columns, dealt=(8, 8, 8, 7, 6, 5, 4, 3, 2, 1), face_down=()),
    stock=None,
    tips=(
        mark(
            "Nothing is hidden and nothing more will come. Work out the way to your first empty "
            "column before you touch a card."
        ),
        mark("Pick the suit whose cards lie nearest the ends of the columns, and finish it first."),
        mark(
            "A king moves only to an empty column, and then keeps it. Leave it where it is "
            "until you need what it covers."
        ),
    ),
)
SCORPION = replace(
    SPIDERETTE,
    game="scorpion",
    name=mark("Scorpion"),
    summary=mark("Move any face-up card with all that is on it, but only onto its own suit."),
    columns=PileGroup((7,) * 7, (3, 3, 3, 3, 0, 0, 0), DOWN_IN_SUIT, Empty.KING, Lifts.FACE_UP),
    stock=Stock(Deals.ROW),
    table=USUAL_TABLE,
    tips=(
        mark(
            "The twelve face-down cards decide the game. Work backwards from the card that "
            "lies on them to the one it needs."
        ),
        mark("Nothing goes on an ace, so a column that ends in one is closed until the ace is carried off."),
        mark(
            "Keep the three cards of the stock until you are stuck. They can reopen the "
            "three columns at the left."
        ),
    ),
)

GAMES = (SPIDER_1, SPIDER_2, SPIDER_4, SPIDERETTE, SIMPLE_SIMON, SCORPION)
