"""A label that lies on the cards: a number on a disc, some words, or both."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap

from qt_solitaire.table.art.felt import TablePalette

TICK = "✓"
"""This sign is drawn with lines, since fonts make it too thin or lack it."""
_TICK_CORNERS = ((0.04, 0.52), (0.18, 0.68), (0.44, 0.32))
_SHADOW = 2


class Inks(NamedTuple):
    ground: QColor
    text: QColor


def inks(palette: TablePalette, is_chosen: bool) -> Inks:
    """Each pair has its own contrast, so it reads on a card as on any felt."""
    if palette.high_contrast:
        return Inks(palette.accent if is_chosen else palette.focus, palette.accent_text)
    if palette.is_pale:  # Its panel is too like the paper of a card.
        return Inks(palette.accent.lighter(160) if is_chosen else palette.panel_text, QColor("white"))
    return Inks(palette.accent, palette.accent_text) if is_chosen else Inks(palette.panel, palette.panel_text)


def badge(number: str, text: str, colours: Inks, font: QFont, height: float, pixel_ratio: float) -> QPixmap:
    font = QFont(font)
    font.setBold(True)
    font.setPixelSize(round(height * 0.56))
    left = height if number else height * 0.4
    text_width = height * 0.42 if text == TICK else QFontMetricsF(font).horizontalAdvance(text)
    width = left + text_width + height * 0.4 if text else height
    pixmap = QPixmap(*(math.ceil((side + 2 * _SHADOW) * pixel_ratio) for side in (width, height)))
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    pill, radius = QRectF(_SHADOW, _SHADOW, width, height), height / 2
    with QPainter(pixmap) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        painter.setFont(font)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 70))
        painter.drawRoundedRect(pill.adjusted(-1, 0, 1, _SHADOW), radius + 1, radius + 1)
        painter.setPen(QPen(colours.text, 1.2))
        painter.setBrush(colours.ground)
        painter.drawRoundedRect(pill, radius, radius)
        words = pill.adjusted(left, 0, 0, 0)
        if text == TICK:
            painter.setPen(
                QPen(colours.text, height / 9, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
            )
            painter.drawPolyline([words.topLeft() + QPointF(*corner) * height for corner in _TICK_CORNERS])
        else:
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, text)
        if number:
            if text:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colours.text)
                painter.drawEllipse(pill.topLeft() + QPointF(radius, radius), radius * 0.76, radius * 0.76)
                painter.setPen(colours.ground)
            painter.drawText(QRectF(_SHADOW, _SHADOW, height, height), Qt.AlignmentFlag.AlignCenter, number)
    return pixmap
