"""The dragged cards and their shadow as one picture, so that each frame of a drag moves only one item."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem

from qt_solitaire.table.items.card_item import HELD, CardItem
from qt_solitaire.table.items.sprites import soft_shadow
from qt_solitaire.table.scene import TableScene

_SHADOW_COARSENESS = 3
"""It is drawn small and enlarged, which is quick and blurs it further."""
_UNSEEN = 0.3


class DragPicture(QGraphicsPixmapItem):
    """Its position is how far the cards are from their places."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__()
        self.items: list[CardItem] = []
        self._scene = scene
        self._ratio = 1.0
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setZValue(HELD)
        self.hide()
        scene.addItem(self)

    def take(self, items: list[CardItem], area: QRectF) -> None:
        """Stands in for the items, which lie at rest in that area."""
        self.items = items
        table = self._scene.board.table
        width, ratio = table.card_width, table.frame.pixel_ratio
        self._ratio = ratio
        spread = max(2, round(width * 0.11 / _SHADOW_COARSENESS))
        shadow = soft_shadow((area.size() / _SHADOW_COARSENESS).toSize(), spread, spread / 2, 140)
        corner = area.topLeft() + QPointF(0.04, 0.1) * width - QPointF(1, 1) * spread * _SHADOW_COARSENESS
        shaded = QRectF(corner, shadow.size().toSizeF() * _SHADOW_COARSENESS)
        # The shadow's outer ring is too faint to see, and would be repainted in every frame.
        ring = spread * _SHADOW_COARSENESS * _UNSEEN
        whole = shaded.adjusted(ring, ring, -ring, -ring).united(items[0].sceneBoundingRect())
        origin = QPointF(table.snap(whole.left()), table.snap(whole.top()))
        picture = QImage((whole.size() * ratio).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.translate(-origin)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(shaded, shadow)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
            for item in items:
                item.draw_on(painter)
                item.setOpacity(0)
        self.setPixmap(QPixmap.fromImage(picture))
        self.setOffset(origin)
        self.setPos(0, 0)
        self.show()

    def carry(self, across: float, down: float) -> None:
        """By whole device pixels, which keeps the cards crisp."""
        ratio = self._ratio
        self.setPos(round(across * ratio) / ratio, round(down * ratio) / ratio)

    def let_go(self) -> None:
        """The items show again, where they were carried to."""
        for item in self.items:
            item.setPos(item.place.x + self.x(), item.place.y + self.y())
            item.setOpacity(1)
        self.items = []
        self.hide()
