"""Gives a squeezed card an index that fits, for as long as the next card really lies on it."""

from qt_solitaire.rules.cards import Card
from qt_solitaire.table.arrangement import Arrangement
from qt_solitaire.table.card_item import CardItem


def fit_indices(items: dict[Card, CardItem], board: Arrangement) -> None:
    for card, item in items.items():
        cover, strip = board.squeezed.get(card, (card, 0.0))
        item.set_strip(strip if strip and _lies_on(items[cover], item, board) else 0.0)


def _lies_on(cover: CardItem, item: CardItem, board: Arrangement) -> bool:
    """Not if it is in the hand, still on its way, or behind a card that has been raised."""
    table, way = board.table, cover.pos() - item.pos()
    near = abs(way.x()) < table.card_width / 4 and 0 < way.y() < table.shape.top_strip * table.card_height
    return near and cover.zValue() > item.zValue() and cover.lifted == item.lifted
