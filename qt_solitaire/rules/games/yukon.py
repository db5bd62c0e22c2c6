"""Yukon and its kin: any face-up card moves, with all that lies on it."""

from dataclasses import replace

from qt_solitaire.i18n import mark
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.parts import DOWN_IN_COLOURS, DOWN_IN_SUIT, Empty, Lifts, PileGroup, built_foundations

YUKON = Rules(
    game="yukon",
    name=mark("Yukon"),
    family=mark("Yukon family"),
    summary=mark("Klondike with no stock: move any face-up card with all that is on it."),
    columns=PileGroup((1, 6, 7, 8, 9, 10, 11), tuple(range(7)), DOWN_IN_COLOURS, Empty.KING, Lifts.FACE_UP),
    foundations=built_foundations(4),
    tips=(
        mark(
            "Look at the card that lies on the face-down ones, not at the end of the column. "
            "Its whole load moves with it."
        ),
        mark("To free a card in the middle of a column, find a place for the card that lies directly on it."),
        mark(
            "Cards do not come back from the foundations. Above the twos, keep one down "
            "while it could still take a load."
        ),
    ),
)
RUSSIAN = replace(
    YUKON,
    game="russian",
    name=mark("Russian Solitaire"),
    summary=mark("Yukon built in suit, so each card has just one place to go."),
    columns=replace(YUKON.columns, builds=DOWN_IN_SUIT),
    tips=(
        mark(
            "Each move changes which card ends a column, and so which move comes next. Follow the "
            "chain in your head before you start it."
        ),
        mark("A card cannot move onto a parent in its own column. Split the two while you still can."),
        mark("The first column is a single card. Clear it early for a king that lies on face-down cards."),
    ),
)

GAMES = (YUKON, RUSSIAN)
