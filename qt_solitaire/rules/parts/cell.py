"""Free cells, which hold one card each."""

from collections.abc import Iterable

from qt_solitaire.i18n import tr
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.keys import Key, Number, Values, flag
from qt_solitaire.rules.moves import CELLS, Kind
from qt_solitaire.rules.parts.gap import Empty
from qt_solitaire.rules.parts.lift import Lifts

COUNT = Key("cells.count", Number(0, len(CELLS)), 0)
FILLED = Key("cells.filled", Number(0, len(CELLS)), 0)
POCKET = Key("cells.pocket", flag, False)
SOURCES = (Kind.COLUMN, Kind.WASTE, Kind.RESERVE)
"""The kinds of pile from which a cell takes a card."""


def cells(count: int, *, filled: int = 0) -> PileGroup:
    return PileGroup(
        (1,) * filled + (0,) * (count - filled), empty_takes=Empty.ANY, capacity=1, kind=Kind.CELL
    )


def read(values: Values) -> PileGroup:
    if values[POCKET]:
        values.rule_out(tr("a game with a pocket has no free cells"), COUNT, FILLED)
        return PileGroup((0,), empty_takes=Empty.ANY, lifts=Lifts.FACE_UP, kind=Kind.CELL, is_pocket=True)
    if values[FILLED] > values[COUNT]:
        FILLED.refuse(tr("more cells are dealt a card than the game has ({count})", count=values[COUNT]))
    if not values[COUNT]:
        values.ignore(FILLED)
    return cells(values[COUNT], filled=values[FILLED])


def _only_columns_give(groups: Iterable[PileGroup]) -> bool:
    return {group.kind for group in groups if group.gives and group.kind in SOURCES} == {Kind.COLUMN}


def sources(group: PileGroup) -> tuple[Kind, ...]:
    return (Kind.COLUMN,) if group.is_pocket else SOURCES


def pocket_rule(stock_left: bool) -> str:
    if stock_left:
        return tr("The pocket can be used once the stock is empty")
    return tr("The pocket takes cards from a column, and only while it is empty")


def sentences(groups: Iterable[PileGroup]) -> list[str]:
    if any(group.is_pocket for group in groups):
        return [
            tr(
                "Once the stock is empty, the pocket takes a card from a column, or cards that move together."
            ),
            tr("You can play them from there, together or in parts. Until then it takes no others."),
        ]
    if _only_columns_give(groups):
        takes = tr("A free cell takes the last card of any column.")
    else:
        takes = tr("A free cell takes any free card, but not from the stock, a foundation or another cell.")
    return [takes, tr("From there it can be played like any other free card.")]


def source_refusal(groups: Iterable[PileGroup]) -> str:
    if _only_columns_give(groups):
        return tr("Only a card from a column can go to a cell")
    return tr("A cell takes no card from the stock, a foundation or another cell")
