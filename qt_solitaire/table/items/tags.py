"""What a pile needs next, where that changes with play: on a foundation's card, and in a gap of a row."""

from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from qt_solitaire.rules.cards import card_sign, rank_sign
from qt_solitaire.rules.moves import Pile
from qt_solitaire.rules.position import Position
from qt_solitaire.table.accessibility.speech import foundation_label, gap_card
from qt_solitaire.table.geometry.arrangement import Arrangement
from qt_solitaire.table.items.card_item import FLYING
from qt_solitaire.table.marks.badges import badge, inks
from qt_solitaire.table.skin import Skin

_ON_A_CARD, _IN_A_GAP, _SMALLEST = 0.24, 0.44, 17
"""A tag's height: in card widths, and at least in pixels."""


def tag_text(position: Position, pile: Pile) -> str:
    card = gap_card(position, pile)
    if card is None:
        return foundation_label(position, pile, rank_sign)
    return card_sign(card)


class Tags:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.shown: dict[Pile, str] = {}
        self._scene = scene
        self._items: list[QGraphicsPixmapItem] = []

    def hide(self) -> None:
        self.shown = {}
        for item in self._items:
            item.hide()

    def show(self, board: Arrangement, skin: Skin, font: QFont) -> None:
        position, table = board.position, board.table
        self.shown = {pile: text for pile in position.piles if (text := tag_text(position, pile))}
        self._items += [self._new_item() for _ in range(len(self.shown) - len(self._items))]
        for item, (pile, text) in zip(self._items, self.shown.items(), strict=False):
            card, is_gap = board.card_area(board.top(pile)), not position.cards(pile)
            draw = partial(
                badge, "", text, inks(skin.palette, False), font, pixel_ratio=table.frame.pixel_ratio
            )
            height = max(_SMALLEST, (_IN_A_GAP if is_gap else _ON_A_CARD) * card.width())
            pixmap = draw(height)
            if (excess := pixmap.deviceIndependentSize().width() / card.width()) > 1:
                pixmap = draw(height / excess)
            size = pixmap.deviceIndependentSize()
            centre = card.center() + QPointF(0, 0 if is_gap else (card.height() - size.height() * 0.8) / 2)
            item.setPixmap(pixmap)
            item.setPos(table.snap(centre.x() - size.width() / 2), table.snap(centre.y() - size.height() / 2))
            item.setZValue(-1 if is_gap else FLYING - 3)
            item.show()

    def _new_item(self) -> QGraphicsPixmapItem:
        self._scene.addItem(item := QGraphicsPixmapItem())
        return item
