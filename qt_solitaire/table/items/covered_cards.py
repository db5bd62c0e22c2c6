"""How a covered card is drawn, for as long as the next card really lies on it."""

from itertools import pairwise

from qt_solitaire.rules.cards import Card
from qt_solitaire.rules.moves import Kind
from qt_solitaire.table.geometry.arrangement import Arrangement
from qt_solitaire.table.items.card_item import CardItem


def fit_indices(items: dict[Card, CardItem], board: Arrangement) -> None:
    """A squeezed card gets an index that fits."""
    for card, item in items.items():
        cover, strip = board.squeezed.get(card, (card, 0.0))
        item.set_strip(strip if strip and _lies_on(items[cover], item, board) else 0.0)


def trim_backs(items: dict[Card, CardItem], board: Arrangement) -> None:
    """Of a face-down card in a column only the top is drawn, so that a frame paints each pixel few times."""
    shares = {}
    for pile in board.position.rules.piles_of[Kind.COLUMN]:
        column = board.position.cards(pile)[: board.position.face_down(pile) + 1]
        for card, next_card in pairwise(column):
            item, cover = items[card], items[next_card]
            if item.place.x == cover.place.x and item.lies_in_place() and cover.lies_in_place():
                shares[card] = (cover.place.y - item.place.y) / board.table.card_height
    for card, item in items.items():
        item.set_back_share(shares.get(card, 0.0))


def _lies_on(cover: CardItem, item: CardItem, board: Arrangement) -> bool:
    """Not if it is picked up, still on its way, or behind a card that has been raised."""
    table, way = board.table, cover.pos() - item.pos()
    near = abs(way.x()) < table.card_width / 4 and 0 < way.y() < table.shape.top_strip * table.card_height
    return near and cover.zValue() > item.zValue() and cover.lifted == item.lifted
