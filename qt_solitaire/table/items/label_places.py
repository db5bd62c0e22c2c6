"""Finds a label a place beside its pile, where no card will cover it."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QGraphicsSimpleTextItem

from qt_solitaire.rules.moves import STOCK, Kind, Pile
from qt_solitaire.rules.plans import Fan
from qt_solitaire.table.geometry.arrangement import Arrangement
from qt_solitaire.table.geometry.layout import Geometry

_SHRINKING = (1.0, 0.88, 0.76)
_GAP = 0.035
"""In card heights."""


def slot_area(table: Geometry, pile: Pile) -> QRectF:
    return QRectF(*table.slots[pile], table.card_width, table.card_height)


def put_by(label: QGraphicsSimpleTextItem, board: Arrangement, pile: Pile, texts: Sequence[str]) -> None:
    """The first of the texts that finds room under the pile, or else beside it, or else in smaller print."""
    table, font = board.table, label.font()
    anchor = slot_area(table, pile) | (board.draw_button if pile == STOCK else QRectF())
    if pile.kind is Kind.FOUNDATION:  # A lone one has a rim.
        anchor.adjust(0, 0, 0, 2 * _GAP * table.card_height)
    taken = [_room_of(table, other) for other in table.slots]
    whole = QRectF(0, 0, table.frame.width, table.frame.height)
    for scale in _SHRINKING:
        label.setFont(_scaled(font, scale))
        for side in range(3):
            for text in texts:
                label.setText(text)
                for area in _places(label.boundingRect(), anchor, table, side):
                    if whole.contains(area) and not any(map(area.adjusted(-2, 2, 2, -2).intersects, taken)):
                        label.setPos(area.topLeft())
                        return
    label.setPos(next(_places(label.boundingRect(), anchor, table, 0)).topLeft())


def wrappings(text: str) -> list[str]:
    """On one line, and then on more: a line for each of its parts, or for each half."""
    parts = text.split(" · ")
    halved = [_halved(part) for part in parts]
    lines = [parts, [parts[0], *halved[1:]], halved]
    return list(dict.fromkeys([text, *map("\n".join, lines)]))


def _halved(text: str) -> str:
    spaces = [at for at, sign in enumerate(text) if sign == " "]
    middle = min(spaces, key=lambda at: abs(at + 0.5 - len(text) / 2), default=None)
    return text if middle is None else f"{text[:middle]}\n{text[middle + 1 :]}"


def _scaled(font: QFont, scale: float) -> QFont:
    font = QFont(font)
    if font.pointSizeF() > 0:
        font.setPointSizeF(font.pointSizeF() * scale)
    return font


def _room_of(table: Geometry, pile: Pile) -> QRectF:
    """As far as its cards may ever spread."""
    area, (fan, reach, _) = slot_area(table, pile), table.fans[pile]
    if fan is Fan.DOWN:
        return area.adjusted(0, 0, 0, min(reach, table.frame.height))
    return area.adjusted(min(0, reach), 0, max(0, reach), 0)


def _places(size: QRectF, anchor: QRectF, table: Geometry, side: int) -> Iterator[QRectF]:
    """Under the anchor, to its left or to its right. A long label first runs towards the table's middle."""
    gap, spare = _GAP * table.card_height, anchor.width() - size.width()
    if side:
        left = anchor.left() - 4 * gap - size.width() if side == 1 else anchor.right() + 4 * gap
        yield size.translated(round(left), round(anchor.center().y() - size.height() / 2))
        return
    inwards, outwards = (spare, 0.0) if 2 * anchor.center().x() > table.frame.width else (0.0, spare)
    for indent in (spare / 2,) if spare > 0 else (inwards, spare / 2, outwards):
        yield size.translated(round(anchor.left() + indent), round(anchor.bottom() + gap))
