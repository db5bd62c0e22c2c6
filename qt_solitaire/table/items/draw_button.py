"""The button under a stock whose top card is played by a click."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from qt_solitaire.i18n import tr
from qt_solitaire.rules.legality import stock_move
from qt_solitaire.rules.moves import REDEAL
from qt_solitaire.table.geometry.arrangement import Arrangement
from qt_solitaire.table.items.label_places import wrappings
from qt_solitaire.table.skin import Skin

_PUSHED, _SPENT = 0.7, 0.35
"""Opacities."""


class DrawButton:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.item = QGraphicsPixmapItem()
        self.text = ""
        self._opacity = 1.0
        self.item.setZValue(-1)
        scene.addItem(self.item)

    def show(self, board: Arrangement, skin: Skin, font: QFont) -> None:
        turn, area = stock_move(board.position), board.draw_button
        self.text = tr("Turn over") if turn == REDEAL else tr("Draw")
        self._opacity = 1.0 if turn else _SPENT
        self.item.setPixmap(self._picture(area, skin, font, board.table.frame.pixel_ratio))
        self.item.setPos(area.topLeft())
        self.push(False)
        self.item.show()

    def push(self, down: bool) -> None:
        self.item.setOpacity(self._opacity * (_PUSHED if down else 1))

    def _picture(self, area: QRectF, skin: Skin, font: QFont, pixel_ratio: float) -> QPixmap:
        box, font = QRectF(0.5, 0.5, area.width() - 1, area.height() - 1), QFont(font)
        font.setBold(True)
        font.setPixelSize(100)

        def fitting_size(text: str) -> float:
            needed = QFontMetricsF(font).size(0, text)
            across, down = 0.88 * box.width() / needed.width(), box.height() / needed.height()
            return min(100 * min(across, down), 0.54 * box.height())

        text = max(wrappings(self.text), key=fitting_size)
        font.setPixelSize(max(1, int(fitting_size(text))))
        pixmap = QPixmap((area.size() * pixel_ratio).toSize())
        pixmap.setDevicePixelRatio(pixel_ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(skin.palette.accent_text, 1))
            painter.setBrush(skin.palette.accent)
            painter.drawRoundedRect(box, box.height() / 4, box.height() / 4)
            painter.setFont(font)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        return pixmap
