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
)
RUSSIAN = replace(
    YUKON,
    game="russian",
    name=mark("Russian Solitaire"),
    summary=mark("Yukon built in suit, so each card has just one place to go."),
    columns=replace(YUKON.columns, builds=DOWN_IN_SUIT),
)

GAMES = (YUKON, RUSSIAN)
