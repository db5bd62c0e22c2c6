"""A covered card shows its top left corner. A deck that has its ranks elsewhere gets ours printed there."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, qGray
from PySide6.QtSvg import QSvgRenderer

from qt_solitaire.table.art.paper import PAPER, Print, print_card, rounded

_SAMPLE, _CORNER = QSize(100, 140), QSize(24, 38)
_VISIBLE_STEP = 48
_FEWEST_PIXELS_OF_A_RANK = 15
# In the units of the Classic deck's drawings.
_CLASSIC_WIDTH = 250
_TAB = QRectF(-20, -20, 82, 123)
_TAB_RADIUS = 14
_SHRUNK = 0.9


def shows_rank_in_corner(six: Print, seven: Print) -> bool:
    """These two have the same pips there, so only a rank can tell their corners apart."""
    one, other = print_card(_SAMPLE, 0, six), print_card(_SAMPLE, 0, seven)
    points = ((x, y) for x in range(_CORNER.width()) for y in range(_CORNER.height()))
    differing = sum(abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > _VISIBLE_STEP for x, y in points)
    return differing >= _FEWEST_PIXELS_OF_A_RANK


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
