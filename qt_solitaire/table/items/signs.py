"""What is written on the felt: counts, the streak, what cards are worth, and the stock's sign and button."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsScene, QGraphicsSimpleTextItem

from qt_solitaire.i18n import tr
from qt_solitaire.rules.legality import stock_move
from qt_solitaire.rules.moves import FOUNDATIONS, RESERVE, STOCK, WASTE
from qt_solitaire.table.accessibility.speech import card_count, card_values, next_points, stock_label
from qt_solitaire.table.geometry.arrangement import Arrangement
from qt_solitaire.table.items.label_places import put_by, slot_area, wrappings
from qt_solitaire.table.skin import Skin

if TYPE_CHECKING:
    from qt_solitaire.table.items.draw_button import DrawButton
    from qt_solitaire.table.items.tags import Tags


class Signs:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.label, self.reserve_label = QGraphicsSimpleTextItem(), QGraphicsSimpleTextItem()
        self.streak, self.next_points = QGraphicsSimpleTextItem(), QGraphicsSimpleTextItem()
        self.values = QGraphicsSimpleTextItem()
        self.sign_name = ""
        self._scene = scene
        self._sign = QGraphicsPixmapItem()
        self._drawn: object = None
        self._items: list[QGraphicsItem] = [
            self.label,
            self.reserve_label,
            self.streak,
            self.next_points,
            self.values,
            self._sign,
        ]
        for item in self._items:
            item.setZValue(-1)
            scene.addItem(item)

    @cached_property
    def tags(self) -> "Tags":
        from qt_solitaire.table.items.tags import Tags

        return Tags(self._scene)

    @cached_property
    def button(self) -> "DrawButton":
        from qt_solitaire.table.items.draw_button import DrawButton

        button = DrawButton(self._scene)
        self._items.append(button.item)
        return button

    def push_button(self, down: bool) -> None:
        if "button" in vars(self):
            self.button.push(down)

    def show(self, board: Arrangement, skin: Skin, font: QFont, concealed: bool) -> None:
        position = board.position
        for item in self._items:
            item.hide()
        if "tags" in vars(self):
            self.tags.hide()
        if position.won:
            return
        if (position.rules.foundations.is_set or position.rules.sorts_through_gaps) and not concealed:
            self.tags.show(board, skin, font)
        if STOCK in position.rules.index:
            _write(self.label, stock_label(position), font, skin)
            put_by(self.label, board, STOCK, wrappings(self.label.text()))
            self._show_sign(board, skin)
        if position.rules.stock_plays:
            self.button.show(board, skin, font)
        if values := card_values(position.rules):
            _write(self.values, "", font, skin)
            put_by(self.values, board, FOUNDATIONS[0], ["\n".join(values)])
        if position.reserve:
            _write(self.reserve_label, card_count(len(position.reserve)), font, skin)
            put_by(self.reserve_label, board, RESERVE, wrappings(self.reserve_label.text()))
        if position.rules.points.streak:
            self._show_streak(board, skin, font)

    def _show_sign(self, board: Arrangement, skin: Skin) -> None:
        table, position = board.table, board.position
        lasts = (
            position.redeals_left != 0 if position.rules.redeal else position.stock or stock_move(position)
        )
        self.sign_name = "first" if position.rules.closes_up else "redeal" if lasts else "spent"
        if position.stock:
            return
        from qt_solitaire.table.art.icons import icon

        side = round(table.card_width * 0.5)
        wanted = (self.sign_name, side, skin.palette.muted_text.rgba(), table.frame.pixel_ratio)
        if wanted != self._drawn:
            self._drawn = wanted
            sign = icon(self.sign_name, skin.palette.muted_text)
            pixmap = sign.pixmap(QSize(side, side) * table.frame.pixel_ratio, 1.0)
            pixmap.setDevicePixelRatio(table.frame.pixel_ratio)
            self._sign.setPixmap(pixmap)
        centre = slot_area(table, STOCK).center()
        self._sign.setPos(table.snap(centre.x() - side / 2), table.snap(centre.y() - side / 2))
        self._sign.show()

    def _show_streak(self, board: Arrangement, skin: Skin, font: QFont) -> None:
        """Beside the waste, on the side away from the stock."""
        table, streak = board.table, board.position.streak
        large = QFont(font)
        large.setBold(True)
        large.setPixelSize(max(14, round(table.card_width * 0.26)))
        _write(self.streak, tr("Streak {count}", count=streak), large, skin)
        _write(self.next_points, next_points(board.position), font, skin)
        if streak > 1:
            self.streak.setBrush(skin.palette.highlight)
        waste, gap = slot_area(table, WASTE), table.card_width * 0.3
        top = waste.center().y() - (self.streak.boundingRect().height() + table.frame.label_height) / 2
        for line in (self.streak, self.next_points):
            size = line.boundingRect()
            left = waste.left() - gap - size.width() if skin.left_handed else waste.right() + gap
            line.setPos(round(left), round(top))
            top += size.height()


def _write(item: QGraphicsSimpleTextItem, text: str, font: QFont, skin: Skin) -> None:
    item.setFont(font)
    item.setBrush(skin.palette.text)
    item.setText(text)
    item.show()
