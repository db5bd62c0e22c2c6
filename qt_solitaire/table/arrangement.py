"""A position laid out: what lies at a point, and the area that each thing takes.

Input asks this and never the items, so a click means the same while cards are still in the air.
"""

from PySide6.QtCore import QPointF, QRectF

from qt_solitaire.rules.legality import moves_from
from qt_solitaire.rules.moves import Kind, Move, Pile
from qt_solitaire.rules.position import Position
from qt_solitaire.table.layout import Geometry, Spot, places


class Arrangement:
    def __init__(self, position: Position, table: Geometry) -> None:
        self.position = position
        self.table = table
        self.places = places(position, table)

    def top(self, pile: Pile) -> Spot:
        return Spot(pile, max(0, len(self.position.cards(pile)) - 1))

    def size_from(self, spot: Spot) -> int:
        """How many cards lifting this one would lift."""
        return len(self.position.cards(spot.pile)) - spot.depth

    def lead(self, move: Move) -> Spot:
        return Spot(move.source, max(0, len(self.position.cards(move.source)) - move.size))

    def card_area(self, spot: Spot) -> QRectF:
        """The whole card, or the outline of an empty pile."""
        cards = self.position.cards(spot.pile)
        x, y = self.places[cards[spot.depth]][:2] if cards else self.table.slots[spot.pile]
        return QRectF(x, y, self.table.card_width, self.table.card_height)

    def group_area(self, spot: Spot) -> QRectF:
        return self.card_area(spot).united(self.card_area(self.top(spot.pile)))

    def pile_area(self, pile: Pile) -> QRectF:
        return self.group_area(Spot(pile, 0))

    def spot_at(self, point: QPointF) -> Spot | None:
        for pile in self.position.piles:
            if self.pile_area(pile).contains(point):
                for depth in range(self.top(pile).depth, -1, -1):
                    if self.card_area(Spot(pile, depth)).contains(point):
                        return Spot(pile, depth)
        return None

    def drop_area(self, pile: Pile) -> QRectF:
        below = self.table.card_height / 2 if pile.kind is Kind.COLUMN else 0
        return self.pile_area(pile).adjusted(0, 0, 0, below)

    def targets(self, spot: Spot) -> list[Pile]:
        """The piles that would take a group that can be lifted."""
        return [move.target for move in moves_from(self.position, spot.pile, self.size_from(spot))]

    def most_covered(self, area: QRectF, piles: list[Pile]) -> Pile | None:
        def overlap(pile: Pile) -> float:
            common = self.drop_area(pile).intersected(area)
            return common.width() * common.height()

        best = max(piles, key=overlap, default=None)
        return best if best is not None and overlap(best) > 0 else None
