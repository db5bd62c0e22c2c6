"""A position laid out: what lies at a point, and the area that each thing takes.

Input asks this and never the items, so a click means the same while cards are still in the air.
"""

from functools import cached_property
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF

from qt_solitaire.play.mixed_runs import moves_in_reach
from qt_solitaire.rules.cards import Card
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import RESERVE, STOCK, Kind, Move, Pile
from qt_solitaire.rules.plans import Fan
from qt_solitaire.rules.position import Position
from qt_solitaire.table.geometry.fans import Placement, Spot, places
from qt_solitaire.table.geometry.layout import BUTTON_LINES, Geometry

_INDEX_ENDS = 0.88
"""Of a deck's top strip."""
_ABOVE_THE_BUTTON = 0.4
"""In lines of a label."""


def has_outline(rules: Rules, pile: Pile) -> bool:
    """A pile that no card can be moved or dealt to is gone with its last card. Finished runs share one."""
    if rules.group_of[pile].takes_runs:
        return not pile.slot
    if pile in rules.row_targets:
        return True
    if pile.kind is Kind.COLUMN:
        return not rules.jumps if rules.grid else not rules.columns.stays_empty
    return pile.kind is not Kind.RESERVE or pile == RESERVE


def piles_in_view(position: Position) -> list[Pile]:
    return [pile for pile in position.piles if position.cards(pile) or has_outline(position.rules, pile)]


class Arrangement:
    def __init__(self, position: Position, table: Geometry, last: "Arrangement | None" = None) -> None:
        self.position = position
        self.table = table
        earlier = (last.position, last.places) if last and last.table is table else None
        self.places: dict[Card, Placement] = places(position, table, earlier)
        self.piles = piles_in_view(position)

    @property
    def free_piles(self) -> list[Pile]:
        """In view, and under no other."""
        return [pile for pile in self.piles if not self.position.is_covered(pile)]

    @cached_property
    def squeezed(self) -> dict[Card, tuple[Card, float]]:
        """Each face-up card whose index the next cuts off: that card, and the share of the height left."""
        found, height = {}, self.table.card_height
        for pile, cards in zip(self.position.piles, self.position.contents, strict=True):
            for card, cover in pairwise(cards if self.table.fans[pile].fan is Fan.DOWN else ()):
                strip = (self.places[cover].y - self.places[card].y) / height
                if 0 < strip < _INDEX_ENDS * self.table.shape.top_strip and self.places[card].face_up:
                    found[card] = (cover, strip)
        return found

    @property
    def draw_button(self) -> QRectF:
        """Where a click on the stock plays its card, a button under it draws. Elsewhere this is empty."""
        if not self.position.rules.stock_plays or self.position.won:
            return QRectF()
        (x, y), line = self.table.slots[STOCK], self.table.frame.label_height
        top = y + self.table.card_height + round(_ABOVE_THE_BUTTON * line)
        return QRectF(x, top, self.table.card_width, round((BUTTON_LINES - _ABOVE_THE_BUTTON) * line))

    @property
    def turning_area(self) -> QRectF:
        """What to click for a draw or a redeal."""
        return self.draw_button if self.draw_button.width() else self.card_area(self.top(STOCK))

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

    def showing_area(self, spot: Spot) -> QRectF:
        """A part of the card that no other covers."""
        area = self.card_area(spot)
        if self.size_from(spot) > 1:
            cover = self.card_area(Spot(spot.pile, spot.depth + 1))
            area.setBottomRight(cover.topRight() if cover.top() > area.top() else cover.bottomLeft())
        elif self.position.is_covered(spot.pile):
            area.setBottom(min(y for _, y in self.table.slots.values() if y > area.top()))
        return self._clear_of_later_piles(spot.pile, area)

    def is_overlapped(self, pile: Pile) -> bool:
        """By another pile."""
        top = self.top(pile)
        return self.position.is_covered(pile) or self.marked_area(top) != self.card_area(top)

    def marked_area(self, spot: Spot) -> QRectF:
        """What a ring goes round: the card and those on it, but none of a pile that overlaps them."""
        return self._clear_of_later_piles(spot.pile, self.group_area(spot))

    def _clear_of_later_piles(self, pile: Pile, area: QRectF) -> QRectF:
        """Reserves and finished runs may overlap others of their kind."""
        fan, reach, _ = self.table.fans[pile]
        if pile.kind is Kind.RESERVE or fan is Fan.FINISHED:
            later = (other for other in self.piles if other.kind is pile.kind and other.slot > pile.slot)
            covers = [cover for cover in map(self.pile_area, later) if cover.intersects(area)]
            if fan is Fan.FINISHED and not reach:
                area.setBottom(min(map(QRectF.top, covers), default=area.bottom()))
            else:
                area.setRight(min(map(QRectF.left, covers), default=area.right()))
        return area

    def index_areas(self) -> list[QRectF]:
        """The top left corner of each face-up card."""
        table = self.table
        size = table.shape.left_strip * table.card_width, table.shape.top_strip * table.card_height
        return [QRectF(place.x, place.y, *size) for place in self.places.values() if place.face_up]

    def spot_at(self, point: QPointF) -> Spot | None:
        # A later pile lies on an earlier one.
        for pile in reversed(self.piles):
            if self.pile_area(pile).contains(point):
                for depth in range(self.top(pile).depth, -1, -1):
                    if self.card_area(Spot(pile, depth)).contains(point):
                        return self.top(pile) if pile == STOCK else Spot(pile, depth)
        return None

    def pile_near(self, point: QPointF) -> Pile | None:
        """Cards can be put down just below a column too."""
        return next((pile for pile in self.piles if self.drop_area(pile).contains(point)), None)

    def drop_area(self, pile: Pile) -> QRectF:
        below = self.table.card_height / 2 if self.table.fans[pile].fan is Fan.DOWN else 0
        return self.pile_area(pile).adjusted(0, 0, 0, below)

    def targets(self, spot: Spot) -> list[Pile]:
        """The piles that would take a group that can be lifted, or that hold its partner."""
        moves = moves_in_reach(self.position, spot.pile, self.size_from(spot))
        return [move.source if move.target == spot.pile else move.target for move in moves]

    def most_covered(self, area: QRectF, piles: list[Pile]) -> Pile | None:
        def overlap(pile: Pile) -> float:
            common = self.drop_area(pile).intersected(area)
            return common.width() * common.height()

        best = max(piles, key=overlap, default=None)
        return best if best is not None and overlap(best) > 0 else None
