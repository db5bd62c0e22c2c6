"""The boards of a wooden table. They only darken it, so pale text keeps its contrast."""

import math
import random
from functools import cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, qRgba

_ENDS, _SIDES = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
_BOARDS = ((0, Qt.Orientation(0)), (1, _ENDS), (0, _ENDS | _SIDES), (1, _SIDES), (0, _ENDS))
"""Two cuts, laid different ways round, since each takes time at the start."""
_ALONG, _ACROSS = 48, 150
"""Samples of one board. The grain changes slowly along it, so few are enough."""
_SEAM = QColor(20, 8, 0, 130)


@cache
def _board(cut: int) -> QImage:
    """A cut through the rings of a trunk that tapers and bends."""
    noise = random.Random(cut + 3)
    heart, taper, phase, tone = (noise.random() for _ in range(4))
    streaks = [noise.random() * 60 + tone * 60 for _ in range(_ACROSS)]
    places = [step / _ALONG for step in range(_ALONG)]
    bends = [heart + 0.06 * math.sin(7 * (x + phase)) + 0.02 * math.sin(17 * x) for x in places]
    depths = [0.12 + 0.3 * (x if taper > 0.5 else 1 - x) for x in places]
    levels = bytes(
        int(streak + 110 * math.sin(42 * math.hypot(y / _ACROSS - bend, depth)) ** 4)
        for y, streak in enumerate(streaks)
        for bend, depth in zip(bends, depths, strict=True)
    )
    board = QImage(levels, _ALONG, _ACROSS, QImage.Format.Format_Indexed8)
    board.setColorTable([qRgba(34, 12, 0, level * 2 // 5) for level in range(256)])
    return board.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def lay_boards(painter: QPainter, size: QSize) -> None:
    height = size.height() / len(_BOARDS)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for number, (cut, turn) in enumerate(_BOARDS):
        painter.drawImage(QRectF(0, number * height, size.width(), height), _board(cut).flipped(turn))
        painter.fillRect(QRectF(0, number * height, size.width(), max(1, height / 110)), _SEAM)
    painter.restore()
