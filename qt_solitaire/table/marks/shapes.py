"""The rings and arrows that mark cards and moves."""

import math

from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPainterPathStroker, QPen, QPolygonF, QRegion
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene

from qt_solitaire.table.geometry.arrangement import Arrangement
from qt_solitaire.table.geometry.layout import Geometry
from qt_solitaire.table.items.card_item import MARKS
from qt_solitaire.table.skin import Skin

_SHAFT = 1.3
"""An arrow's thickness, as a multiple of a ring's."""
_RISES = (0.16, -0.16, 0.05, -0.05, 0.28, -0.28, -0.42)
"""The best-looking first."""
_SAMPLES = 40


def _edge_for(colour: QColor) -> QColor:
    """Sets a mark off from the white of a card as well as from the felt."""
    return QColor(20, 16, 4, 210) if colour.lightnessF() > 0.45 else QColor(255, 255, 255, 230)


class Mark(QGraphicsPathItem):
    """Any number of rings and arrows, in one colour."""

    def __init__(self, scene: QGraphicsScene, z: float = MARKS) -> None:
        super().__init__()
        self.setZValue(z)
        self.setCacheMode(QGraphicsPathItem.CacheMode.DeviceCoordinateCache)  # Cards pass over it.
        self.hide()
        scene.addItem(self)

    def draw(self, shapes: list[QPainterPath], colour: QColor) -> None:
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        for shape in shapes:
            path.addPath(shape)
        self.setPath(path)
        self.setBrush(colour)
        self.setPen(QPen(_edge_for(colour), 1))
        self.show()


def _thickness(skin: Skin, table: Geometry) -> float:
    return max(3.5, table.card_width / 26) * math.sqrt(skin.palette.line_weight)


def ring(area: QRectF, skin: Skin, table: Geometry, dashed: bool = False) -> QPainterPath:
    """A dashed ring marks where a card could go, a whole one the card: colour alone tells nothing."""
    thickness = _thickness(skin, table)
    grow = thickness / 2 - 0.5
    radius = skin.deck.corner * table.card_width + grow
    outline = QPainterPath()
    outline.addRoundedRect(area.adjusted(-grow, -grow, grow, grow), radius, radius)
    stroker = QPainterPathStroker()
    stroker.setWidth(thickness)
    if dashed:
        stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
        stroker.setDashPattern([2.6, 2.2])
    return stroker.createStroke(outline)


def _bend(start: QPointF, end: QPointF, rise: float) -> QPointF:
    line = QLineF(start, end)
    return line.center() + QPointF(line.dy(), -line.dx()) * (rise if line.dx() >= 0 else -rise)


def _points_along(start: QPointF, bend: QPointF, end: QPointF) -> list[QPoint]:
    """`QPainterPath.pointAtPercent` measures the curve at each call, which takes most of a frame."""
    first, middle, last = (complex(point.x(), point.y()) for point in (start, bend, end))
    shares = (step / _SAMPLES for step in range(_SAMPLES))
    points = ((1 - t) ** 2 * first + 2 * t * (1 - t) * middle + t**2 * last for t in shares)
    return [QPoint(round(point.real), round(point.imag)) for point in points]


def clearest_rise(start: QPointF, end: QPointF, board: Arrangement, skin: Skin) -> float:
    """The curvature at which an arrow stays on the table and hides the fewest card indices."""
    reach, frame = _thickness(skin, board.table) * _SHAFT / 2, board.table.frame
    avoided = QRegion()
    for index in board.index_areas():
        avoided += index.adjusted(-reach, -reach, reach, reach).toRect()
    table = QRectF(0, 0, frame.width, frame.height).adjusted(reach, reach, -reach, -reach).toRect()

    def harm(rise: float) -> tuple[bool, int]:
        points = _points_along(start, _bend(start, end, rise), end)
        return not all(map(table.contains, points)), sum(map(avoided.contains, points))

    return min(_RISES, key=harm)


def arrow(start: QPointF, end: QPointF, skin: Skin, table: Geometry, rise: float) -> QPainterPath:
    """`rise` is how far it bows upwards, for its length."""
    thickness = _thickness(skin, table) * _SHAFT
    bend = _bend(start, end, rise)
    heading = QLineF(end, bend).unitVector()
    back, across = QPointF(heading.dx(), heading.dy()), QPointF(heading.dy(), -heading.dx())
    neck = end + back * thickness * 3.4
    shaft = QPainterPath(start)
    shaft.quadTo(bend, neck)
    stroker = QPainterPathStroker()
    stroker.setWidth(thickness)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    head = QPainterPath()
    head.addPolygon(QPolygonF([end, neck + across * thickness * 2, neck - across * thickness * 2, end]))
    return stroker.createStroke(shaft).united(head)
