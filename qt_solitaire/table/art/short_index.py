"""A rank and suit sign as large as fits the little that shows of a card in a long column."""

from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from qt_solitaire.assets import asset
from qt_solitaire.table.art.deck import sign_id
from qt_solitaire.table.art.inks import BLACK
from qt_solitaire.table.art.paper import Print

SHEET = "cards/indices.svg"
SIGN_HEIGHT = 100
"""Of each rank and suit sign in the sheet, where all start at y = 0."""
_FILLED, _ABOVE = 0.76, 0.15
"""Shares of the strip: the signs, and the paper above them. The next card's shadow falls on the rest."""
_SIDE = 0.055
"""Of the card's width."""
_BROADENED = 1.12
"""A rank has width to spare, and reads better for using some."""


@cache
def _sheet(ink: str) -> QSvgRenderer:
    return QSvgRenderer(asset(SHEET).read_bytes().replace(BLACK.encode(), ink.encode()))


def short_index(sign: str, suit: int, ink: str, strip: int) -> Print:
    """For the top `strip` device pixels of the card: the rank at the left, the suit at the right."""

    def artwork(painter: QPainter, area: QRectF) -> None:
        sheet, scale, side = _sheet(ink), strip * _FILLED / SIGN_HEIGHT, area.width() * _SIDE
        for name, is_rank in ((sign_id(sign), True), (f"suit{suit}", False)):
            drawn = sheet.boundsOnElement(name)
            width = drawn.width() * scale * (_BROADENED if is_rank else 1)
            left = side if is_rank else area.width() - side - width
            top = strip * _ABOVE + drawn.top() * scale
            sheet.render(painter, name, QRectF(left, top, width, drawn.height() * scale))

    return artwork
