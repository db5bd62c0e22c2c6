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
)
SPIDER_2 = replace(
    SPIDER_1,
    game="spider-2",
    pack=TWO_SUITS,
    variant=Variant(_SUITS, 2, mark("2 suits"), mark("Spider, 2 suits")),
)
SPIDER_4 = replace(
    SPIDER_1,
    game="spider-4",
    pack=TWO_DECKS,
    variant=Variant(_SUITS, 4, mark("4 suits"), mark("Spider, 4 suits")),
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
)
SIMPLE_SIMON = replace(
    SPIDERETTE,
    game="simple-simon",
    name=mark("Simple Simon"),
    summary=mark("Spider with every card in view and no stock: a pure puzzle."),
    columns=replace(SPIDER_1.columns, dealt=(8, 8, 8, 7, 6, 5, 4, 3, 2, 1), face_down=()),
    stock=None,
)
SCORPION = replace(
    SPIDERETTE,
    game="scorpion",
    name=mark("Scorpion"),
    summary=mark("Move any face-up card with all that is on it, but only onto its own suit."),
    columns=PileGroup((7,) * 7, (3, 3, 3, 3, 0, 0, 0), DOWN_IN_SUIT, Empty.KING, Lifts.FACE_UP),
    stock=Stock(Deals.ROW),
    table=USUAL_TABLE,
)

GAMES = (SPIDER_1, SPIDER_2, SPIDER_4, SPIDERETTE, SIMPLE_SIMON, SCORPION)
