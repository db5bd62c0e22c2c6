"""A covered card shows its top left corner. A deck that has its ranks elsewhere gets ours printed there."""

from collections.abc import Callable
from statistics import median

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, qGray
from PySide6.QtSvg import QSvgRenderer

from qt_solitaire.table.art.paper import PAPER, Print, rounded

_SAMPLE, _CORNER = QRectF(0, 0, 100, 140), QSize(24, 38)
_VISIBLE_STEP = 48
_FEWEST_PIXELS_OF_A_RANK = 4
_SIX, _COURTS = 5, {10, 11, 12}
_COMPARED_WITH = {0: (_SIX,), _SIX: (6,), 10: (11, 12), 11: (10, 12), 12: (10, 11)}
"""Ranks, counted from 0, and others whose corners have the same pips or the same frame."""
# In the units of the Classic deck's drawings.
_CLASSIC_WIDTH = 250
_TAB = QRectF(-20, -20, 82, 123)
_TAB_RADIUS = 14
_SHRUNK = 0.9


def ranks_without_index(artwork: Callable[[int], Print]) -> set[int]:
    """A rank is ink that lies in the same place in all four suits, and where other ranks have none.

    Only the six is tested among the number cards, and the courts get one verdict.
    """
    ranks = set(_COMPARED_WITH).union(*_COMPARED_WITH.values())
    greys = {rank: [_corner(artwork(13 * suit + rank)) for suit in range(4)] for rank in ranks}
    papers = [median(corner) for corner in greys[_SIX]]
    inks = {rank: list(map(_inked, corners, papers)) for rank, corners in greys.items()}
    missing = {
        rank
        for rank, others in _COMPARED_WITH.items()
        if sum(len(set.intersection(*inks[rank]).difference(*inks[other])) for other in others)
        < _FEWEST_PIXELS_OF_A_RANK
    }
    if _SIX in missing:
        return set(range(13))
    return missing | _COURTS if missing & _COURTS else missing


def _corner(artwork: Print) -> list[int]:
    image = QImage(_CORNER, QImage.Format.Format_RGB32)
    image.fill(QColor(PAPER))
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        artwork(painter, _SAMPLE)
    return [qGray(image.pixel(x, y)) for x in range(image.width()) for y in range(image.height())]


def _inked(greys: list[int], paper: float) -> set[int]:
    return {place for place, grey in enumerate(greys) if abs(grey - paper) > _VISIBLE_STEP}


def with_corner_index(artwork: Print, classic_face: bytes) -> Print:
    def indexed(painter: QPainter, area: QRectF) -> None:
        artwork(painter, area)
        drawing = QSvgRenderer(classic_face)
        scale = _SHRUNK * area.width() / _CLASSIC_WIDTH
        painter.save()
        painter.scale(scale, scale)
        painter.fillPath(rounded(_TAB, _TAB_RADIUS), QColor(PAPER))
        painter.setClipRect(_TAB)
        drawing.render(painter, "index", drawing.boundsOnElement("index"))
        painter.restore()

    return indexed
