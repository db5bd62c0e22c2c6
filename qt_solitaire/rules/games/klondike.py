"""Klondike and its kin: columns in alternating colours, fed from a stock."""

from dataclasses import replace

from qt_solitaire.i18n import mark
from qt_solitaire.rules.description import VEGAS, Option, Rules, Variant
from qt_solitaire.rules.parts import (
    DOWN_IN_COLOURS,
    PLAIN_WASTE,
    STANDARD_POINTS,
    TWO_DECKS,
    UP_IN_SUIT,
    Deals,
    Empty,
    Lifts,
    PileGroup,
    Points,
    Stock,
    all_but_last,
    built_foundations,
    staircase,
)

FAMILY = mark("Klondike family")
_DRAW_MODE = Option("draw_mode", mark("Draw mode"))
_VEGAS_POINTS = Points(start=-52, to_foundation=5, from_foundation=-5, floor=None)

DRAW_1 = Rules(
    game="klondike-1",
    name=mark("Klondike"),
    family=FAMILY,
    summary=mark("The classic: turn up the hidden cards, and build down in red and black."),
    columns=PileGroup(staircase(7), all_but_last(staircase(7)), DOWN_IN_COLOURS, Empty.KING, Lifts.RUN),
    foundations=built_foundations(4, come_back=True),
    waste=PLAIN_WASTE,
    stock=Stock(passes=None),
    points=STANDARD_POINTS._replace(redeal=-100),
    variant=Variant(_DRAW_MODE, 1, mark("Draw 1"), mark("Klondike, draw 1")),
    tips=(
        mark(
            "Before you fill an empty column, see which queens and jacks are waiting, and choose "
            "the king whose colour suits them."
        ),
        mark(
            "If a card from a column and one from the waste fit the same place, prefer the one from "
            "the column: it may turn up another."
        ),
        mark("Moving part of a run to its other parent can free the very card that a foundation needs."),
    ),
)
DRAW_3 = replace(
    DRAW_1,
    game="klondike-3",
    stock=Stock(draws=(3,), passes=None),
    points=STANDARD_POINTS._replace(redeal=-20, free_redeals=2),
    variant=Variant(_DRAW_MODE, 3, mark("Draw 3"), mark("Klondike, draw 3")),
    tips=(
        *DRAW_1.tips[:2],
        mark(
            "Go through the stock once before you play much from it. A card taken near its end "
            "leaves the earlier draws as they were."
        ),
    ),
)
VEGAS_1 = replace(DRAW_1, scoring=VEGAS, points=_VEGAS_POINTS, stock=Stock(passes=1))
VEGAS_3 = replace(DRAW_3, scoring=VEGAS, points=_VEGAS_POINTS, stock=Stock(draws=(3,), passes=3))

DOUBLE_KLONDIKE = replace(
    DRAW_1,
    game="double-klondike",
    name=mark("Double Klondike"),
    summary=mark("Klondike with two decks and nine columns: longer, and more forgiving."),
    pack=TWO_DECKS,
    columns=replace(DRAW_1.columns, dealt=staircase(9), face_down=all_but_last(staircase(9))),
    foundations=built_foundations(8, come_back=True),
    points=STANDARD_POINTS,
    variant=None,
    tips=(
        mark(
            "Redeals are free and every card of the stock comes round again, so take one only "
            "when it helps to turn up a card."
        ),
        mark(
            "Eight kings share nine columns. Keep red and black ones in balance, so that "
            "every queen finds a place."
        ),
        mark(
            "The two longest columns hide fifteen cards between them. Dig there first, while the "
            "stock still offers a wide choice."
        ),
    ),
)
EASTHAVEN = Rules(
    game="easthaven",
    name=mark("Easthaven"),
    family=FAMILY,
    summary=mark("Klondike's columns, but the stock deals a card onto every one."),
    columns=PileGroup((3,) * 7, (2,) * 7, DOWN_IN_COLOURS, Empty.ANY, Lifts.RUN),
    foundations=built_foundations(4, come_back=True),
    stock=Stock(Deals.ROW),
    tips=(
        mark(
            "Only fourteen cards start face down. Turn up all you can before the first "
            "row buries them deeper."
        ),
        mark(
            "The last deal is three cards, on the three columns at the left. Keep your "
            "best runs at the right by then."
        ),
        mark("Send low cards up before you deal. One that ends up under a king is very hard to reach again."),
    ),
)
GYPSY = replace(
    EASTHAVEN,
    game="gypsy",
    name=mark("Gypsy"),
    summary=mark("Two decks in red and black, with row after row dealt on top."),
    pack=TWO_DECKS,
    columns=replace(EASTHAVEN.columns, dealt=(3,) * 8, face_down=(2,) * 8),
    foundations=built_foundations(8, come_back=True),
    tips=(
        mark(
            "Ten rows will fall on your work. Gather runs into as few columns as you can, "
            "and leave the others short."
        ),
        mark(
            "The foundations are storage too. Bring a card back down when it lets you clear "
            "a card that was just dealt."
        ),
        mark(
            "A king can leave a column only for an empty one, or its foundation. Move it "
            "early, before it is covered."
        ),
    ),
)
CANFIELD = Rules(
    game="canfield",
    name=mark("Canfield"),
    family=FAMILY,
    summary=mark("Work off a reserve of thirteen, with foundations that start at any rank."),
    columns=PileGroup((1,) * 4, (), DOWN_IN_COLOURS._replace(wraps=True), Empty.ANY, Lifts.RUN, refills=True),
    foundations=replace(
        built_foundations(4),
        dealt=(1, 0, 0, 0),
        builds=UP_IN_SUIT._replace(wraps=True),
        empty_takes=Empty.FIRST_RANK,
    ),
    reserve=PileGroup((13,)),
    waste=PLAIN_WASTE,
    stock=Stock(draws=(3,), passes=None),
    tips=(
        mark(
            "The game turns on the reserve. Joining two columns is doubly good, because "
            "the gap draws a card from it."
        ),
        mark(
            "The rank just below the starting one goes up last. Such a card makes the "
            "best base for a long run."
        ),
        mark("Once the reserve is gone, keep an empty column for the waste card that frees the most."),
    ),
)

GAMES = (DRAW_1, DRAW_3, VEGAS_1, VEGAS_3, DOUBLE_KLONDIKE, EASTHAVEN, GYPSY, CANFIELD)
