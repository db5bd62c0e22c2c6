"""The mark on a related card: a wash and a badge. Both lie on the card's paper, so they suit every felt."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform
from PySide6.QtWidgets import (
    QGraphicsEllipseItem,
    QGraphicsPathItem,
    QGraphicsScene,
    QStyleOptionGraphicsItem,
    QWidget,
)

from qt_solitaire.table.art.paper import PAPER, rounded
from qt_solitaire.table.geometry.arrangement import Arrangement
from qt_solitaire.table.geometry.fans import Spot
from qt_solitaire.table.marks.related_cards import Relation
from qt_solitaire.table.skin import Skin

# A line's colour and the wash's.
_VIOLET, _GREEN = ("#6b2fc4", "#e6d2ff"), ("#00705a", "#c6f7df")
# Strokes in a box from -1 to 1: colour alone tells nothing.
_EQUALS = (((-1, -0.5), (1, -0.5)), ((-1, 0.5), (1, 0.5)))
_PLUS = (((-1, 0), (1, 0)), ((0, -1), (0, 1)))
_DOWN = (((-0.9, 0.1), (0, 1), (0.9, 0.1)), ((0, -1), (0, 1)))
_UP = (((-0.9, -0.1), (0, -1), (0.9, -0.1)), ((0, 1), (0, -1)))
_STYLES = {
    Relation.TWIN: (_VIOLET, _EQUALS),
    Relation.PARENT: (_GREEN, _DOWN),
    Relation.PARTNER: (_GREEN, _PLUS),
    Relation.NEEDED: (_GREEN, _UP),
}
_BADGE, _SMALLEST_BADGE = 0.21, 10
"""Its diameter: in card widths, and at least in pixels."""


class Tint(QGraphicsPathItem):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__()
        self._badge = QGraphicsEllipseItem(self)
        self._badge.setPen(Qt.PenStyle.NoPen)
        self._sign = QGraphicsPathItem(self._badge)
        scene.addItem(self)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        """Dyes the paper. A translucent wash would also fade the ink and muddy its colour."""
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        super().paint(painter, option, widget)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)

    def draw(self, board: Arrangement, skin: Skin, spot: Spot, relation: Relation) -> None:
        (ink, wash), strokes = _STYLES[relation]
        width = board.table.card_width
        line = max(1.5, width / 60) * skin.palette.line_weight
        inside = board.card_area(spot).adjusted(line / 2, line / 2, -line / 2, -line / 2)
        self.setPath(rounded(inside, skin.deck.corner * width - line / 2))
        self.setPen(QPen(QColor(ink if QColor(skin.deck.paper).lightnessF() > 0.5 else wash), line))
        self.setBrush(QColor(wash))
        # Just above its card, so that whatever covers the one covers the other.
        self.setZValue(board.places[board.position.cards(spot.pile)[spot.depth]].z + 0.5)

        centre, radius = _badge_place(board, spot)
        self._badge.setRect(QRectF(-radius, -radius, 2 * radius, 2 * radius))
        self._badge.setPos(centre)
        self._badge.setBrush(QColor(ink))
        sign = QPainterPath()
        for first, *rest in strokes:
            sign.moveTo(*first)
            for point in rest:
                sign.lineTo(*point)
        self._sign.setPath(QTransform.fromScale(radius / 2, radius / 2).map(sign))
        pen = QPen(QColor(PAPER), radius / 4, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        self._sign.setPen(pen)
        self.show()


def _badge_place(board: Arrangement, spot: Spot) -> tuple[QPointF, float]:
    """Between the rank and the suit, or below them if only the card's side shows."""
    showing, table = board.showing_area(spot), board.table
    diameter = max(_SMALLEST_BADGE, min(_BADGE * table.card_width, 0.85 * min(showing.size().toTuple())))
    if showing.width() < table.card_width - 1:
        return QPointF(showing.center().x(), showing.top() + 0.68 * table.card_height), diameter / 2
    strip = min(showing.height(), table.shape.top_strip * table.card_height)
    return QPointF(showing.center().x(), showing.top() + strip / 2), diameter / 2
