"""What is drawn over the cards: rings, the hint's arrow and floating points."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPainterPathStroker, QPen, QPolygonF
from PySide6.QtWidgets import (
    QGraphicsPathItem,
    QGraphicsScene,
)

from qt_solitaire.table.card_item import MARKS
from qt_solitaire.table.layout import Geometry
from qt_solitaire.table.look import Look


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


def _thickness(look: Look, table: Geometry) -> float:
    return max(3.5, table.card_width / 26) * math.sqrt(look.palette.line_weight)


def ring(area: QRectF, look: Look, table: Geometry, dashed: bool = False) -> QPainterPath:
    """A dashed ring marks where a card could go, a whole one the card: colour alone tells nothing."""
    thickness = _thickness(look, table)
    grow = thickness / 2 - 0.5
    radius = look.deck.corner * table.card_width + grow
    outline = QPainterPath()
    outline.addRoundedRect(area.adjusted(-grow, -grow, grow, grow), radius, radius)
    stroker = QPainterPathStroker()
    stroker.setWidth(thickness)
    if dashed:
        stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
        stroker.setDashPattern([2.6, 2.2])
    return stroker.createStroke(outline)


def arrow(start: QPointF, end: QPointF, look: Look, table: Geometry, rise: float = 0.16) -> QPainterPath:
    """`rise` is how far it bows upwards, for its length."""
    thickness = _thickness(look, table) * 1.3
    line = QLineF(start, end)
    sideways = QPointF(line.dy(), -line.dx()) * (rise if line.dx() >= 0 else -rise)
    bend = line.center() + sideways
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
