"""The points that a move has just won or lost, on a chip that floats up from its pile."""

from PySide6.QtCore import QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene, QGraphicsSimpleTextItem

from qt_solitaire.table.art.felt import TablePalette
from qt_solitaire.table.items.animator import Animator, Motion
from qt_solitaire.table.items.card_item import MARKS

_SECONDS = 1.1


class FloatingPoints:
    """There is one chip. The next move reuses it, so that chips do not pile up."""

    def __init__(self, scene: QGraphicsScene, animator: Animator) -> None:
        self._scene, self._animator = scene, animator
        self.chip = QGraphicsPathItem()
        self.label = QGraphicsSimpleTextItem(self.chip)
        self.chip.setZValue(MARKS)
        self.chip.hide()
        scene.addItem(self.chip)

    def show(self, points: int, card: QRectF, palette: TablePalette) -> None:
        goes_on = self._animator.moves(self)
        self._write(("+" if points > 0 else "−") + QLocale().toString(abs(points)), card, palette)

        def step(share: float) -> None:
            self.chip.setVisible(share < 1)
            self.chip.setPos(card.center() + QPointF(0, card.height() * (0.22 - 0.3 * share)))
            self.chip.setOpacity(min(1.0, 1.0 if goes_on else share * 8, (1 - share) * 4))

        step(0.0)
        self._animator.start(self, Motion(_SECONDS, step))

    def _write(self, text: str, card: QRectF, palette: TablePalette) -> None:
        font = QFont(self._scene.font())
        font.setBold(True)
        font.setPixelSize(max(15, round(card.width() * 0.24)))
        self.label.setFont(font)
        self.label.setText(text)
        self.label.setBrush(palette.panel_text)
        letters = self.label.boundingRect()
        self.label.setPos(-letters.center())
        room = letters.height() / 2.5
        area = letters.translated(-letters.center()).adjusted(-room, -1, room, 1)
        outline = QPainterPath()
        outline.addRoundedRect(area, area.height() / 2, area.height() / 2, Qt.SizeMode.AbsoluteSize)
        self.chip.setPath(outline)
        self.chip.setBrush(palette.panel)
        self.chip.setPen(QPen(palette.highlight, max(1.5, card.width() / 70)))
