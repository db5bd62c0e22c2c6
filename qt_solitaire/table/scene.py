"""Shows a position, and moves the cards from wherever they are to the next one."""

import random
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QTimer, Signal
from PySide6.QtGui import QFont, QFontMetricsF, QPainter
from PySide6.QtWidgets import QGraphicsScene

from qt_solitaire.play.mixed_runs import sizes_in_reach
from qt_solitaire.rules.cards import FACE, Card
from qt_solitaire.rules.events import Covered, Event, RunLeft
from qt_solitaire.rules.moves import STOCK, Kind, Pile
from qt_solitaire.rules.position import Position
from qt_solitaire.table.geometry.arrangement import Arrangement
from qt_solitaire.table.geometry.fans import Placement, Spot, places
from qt_solitaire.table.geometry.layout import Frame, Geometry, geometry, longest_column
from qt_solitaire.table.items import motions
from qt_solitaire.table.items.animator import Animator
from qt_solitaire.table.items.background import background_signs, paint_background
from qt_solitaire.table.items.card_item import CardItem
from qt_solitaire.table.items.covered_cards import fit_indices, trim_backs
from qt_solitaire.table.items.signs import Signs
from qt_solitaire.table.items.sprites import BACK, Sprites
from qt_solitaire.table.skin import Skin

if TYPE_CHECKING:
    from qt_solitaire.table.items.points import FloatingPoints

_RESIZE_REST_MS = 120
_DEAL_SECONDS = 0.9
_RUN_GAP = 0.045
_last_geometry = lru_cache(maxsize=1)(geometry)
"""Hardly any move changes it."""


class TableScene(QGraphicsScene):
    about_to_change = Signal()
    """The cards are about to change, so any selection or mark must be dropped."""
    laid_out = Signal()

    def __init__(self, position: Position, skin: Skin, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.skin = skin
        self.animator = Animator(self)
        self.animator.pace = skin.pace
        self.animator.stepped.connect(self.expose)
        self.animator.rested.connect(self.end_celebration)
        self.cards: dict[Card, CardItem] = {}
        self.signs = Signs(self)
        self.celebrating = False
        self.show = ""
        """The name of the latest celebration."""
        self.concealed = False
        self.playable = True
        self._size: tuple[float, float, float, float] | None = None
        self._longest = longest_column(position)
        self.board = Arrangement(position, self._geometry(position))
        self.sprites = self._next_sprites = Sprites(skin, self.board.table)
        self._deal_pending = False
        self._sharpen_timer = QTimer(self, singleShot=True)
        self._sharpen_timer.timeout.connect(self._prepare_sprites)

    @cached_property
    def points(self) -> "FloatingPoints":
        from qt_solitaire.table.items.points import FloatingPoints

        return FloatingPoints(self, self.animator)

    @property
    def position(self) -> Position:
        return self.board.position

    @property
    def resting(self) -> bool:
        return self.animator.resting and not self._sharpen_timer.isActive()

    def set_size(self, width: float, height: float, pixel_ratio: float, strip_height: float = 0) -> None:
        """The first size draws the cards. Later ones scale them until the resizing rests."""
        old, self._size = self._size, (width, height, pixel_ratio, strip_height)
        if old == self._size:
            return
        self.setSceneRect(0, 0, width, height)
        if old and (old[0], old[1] + old[3], old[2]) == (width, height + strip_height, pixel_ratio):
            self.move_to(self.position)  # Only a strip has come or gone, so cards in the air fly on.
            return
        self.put(self.position, same_deal=True, sharp=not old)
        if not old and self._deal_pending:
            self.deal(self.position)

    def set_skin(self, skin: Skin) -> None:
        self.skin = skin
        self.animator.pace = skin.pace
        self.put(self.position, same_deal=True)
        self.invalidate(self.sceneRect(), QGraphicsScene.SceneLayer.BackgroundLayer)

    def conceal(self, concealed: bool) -> None:
        if concealed != self.concealed:
            self.concealed = concealed
            self.put(self.position, same_deal=True)

    def put(self, position: Position, same_deal: bool = False, sharp: bool = True) -> None:
        """Shows the position at once."""
        self._lay_out(position, same_deal, sharp)
        self.animator.finish_all()
        for card, item in self.cards.items():
            item.place = self.board.places[card]
            motions.land(item)
        self.expose()

    def move_to(self, position: Position, events: Sequence[Event] = ()) -> None:
        """Another position of the same deal, and the events that led to it if it is the next."""
        self._lay_out(position, same_deal=True, sharp=False)
        for event in events:
            if isinstance(event, RunLeft):
                self._fly_off(event)
            elif isinstance(event, Covered):  # It waits until the other has landed on it.
                item = self.cards[event.card]
                stop, item.place = item.place._replace(z=-1), self.board.places[event.card]
                self.animator.start(item, motions.leave_by_way_of(item, stop, 0))
        self.settle()

    def deal(self, position: Position) -> None:
        self._deal_pending = self._size is None
        self.put(position)
        table = self.board.table
        dealt = [item for item in self.cards.values() if item.place.spot.pile != STOCK]
        dealt.sort(
            key=lambda item: (
                item.place.spot.pile.kind is not Kind.COLUMN,
                item.place.z,
                item.place.spot.pile,
            )
        )
        start = QPointF(
            (table.frame.width - table.card_width) / 2, table.frame.height + table.card_height / 8
        )
        if position.rules.stock:
            start = self.board.card_area(self.board.top(STOCK)).topLeft()
        for order, item in enumerate(dealt):
            item.setPos(start)
            item.set_turn(0.0)
            item.setZValue(len(position.stock))
            self.animator.start(
                item, motions.glide(item, table, fly=True, delay=_DEAL_SECONDS * order / len(dealt))
            )
        self.expose()

    def settle(self) -> None:
        """Sends every card that is not at its place, or on its way there, towards it."""
        turned: list[CardItem] = []
        for card, item in self.cards.items():
            old, item.place = item.place, self.board.places[card]
            if old == item.place and (self.animator.moves(item) or not item.lifted):
                continue
            if STOCK in (old.spot.pile, item.place.spot.pile) and old.spot.pile != item.place.spot.pile:
                turned.append(item)
            else:
                fly = item.lifted or old.spot.pile != item.place.spot.pile
                self.animator.start(item, motions.glide(item, self.board.table, fly))
        # To and from the stock, cards go one by one.
        for order, item in enumerate(sorted(turned, key=lambda item: item.place.spot)):
            delay = order * min(0.05, 0.35 / len(turned))
            self.animator.start(item, motions.glide(item, self.board.table, fly=True, delay=delay))
        self.expose()

    def _fly_off(self, run: RunLeft) -> None:
        """The run is seen whole for a moment, and then leaves card by card."""
        whole = self.position.with_piles(
            {run.source: self.position.cards(run.source) + run.cards, run.target: ()}
        )
        stops = places(whole, self.board.table)
        for order, card in enumerate(reversed(run.cards)):
            item = self.cards[card]
            item.place = self.board.places[card]
            self.animator.start(item, motions.leave_by_way_of(item, stops[card], 0.1 + order * _RUN_GAP))

    def items_from(self, spot: Spot) -> list[CardItem]:
        return [self.cards[card] for card in self.position.cards(spot.pile)[spot.depth :]]

    def shake(self, spot: Spot) -> None:
        for item in self.items_from(spot):
            self.animator.start(item, motions.shake(item, self.board.table))

    def float_points(self, points: int, pile: Pile) -> None:
        if points and self.skin.pace:
            self.points.show(points, self.board.card_area(self.board.top(pile)), self.skin.palette)

    def celebrate(self, show: str | None = None) -> None:
        """Starts once the last card has landed. With no name, picks a show other than the previous one."""
        from qt_solitaire.table.items.celebrations import SHOWS

        if not self.skin.pace:
            return
        self.animator.finish_all()
        self.celebrating = True
        self.show = show or random.choice([name for name in SHOWS if name != self.show])
        leaving = sorted(self.cards.values(), key=lambda item: (-item.place.spot.depth, item.place.spot.pile))
        for item, motion in SHOWS[self.show](leaving, self.board.table, random.Random(self.position.score)):
            item.set_dimmed(False)
            self.sprites.pixmap(FACE[item.card])
            self.animator.start(item, motion)

    def end_celebration(self) -> None:
        if self.celebrating:
            self.celebrating = False
            for item in self.cards.values():
                self.animator.drop(item)
                motions.land(item)
            self._dim()
            self.expose()

    def expose(self) -> None:
        """Of cards that lie squarely on one another, only the top one is drawn."""
        fit_indices(self.cards, self.board)
        trim_backs(self.cards, self.board)
        hidden = self.concealed or self._size is None
        covered: set[tuple[float, float]] = set()
        for item in sorted(self.cards.values(), key=CardItem.zValue, reverse=True):
            # Qt ignores a move too small to matter, so a card can come to rest a hair short of its place.
            point = (round(item.x(), 3), round(item.y(), 3))
            item.expose(not hidden and (item.lifted or point not in covered))
            if not item.lifted and item.turn in (0, 1):
                covered.add(point)

    def cache_shown_cards(self) -> None:
        shown = [item for item in self.cards.values() if item.isVisible() and item.turn > 0.5]
        self.sprites.write_cache([(BACK, False), *((FACE[item.card], item.dimmed) for item in shown)])

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        paint_background(painter, self.skin, self.board.table, self.position)

    def _geometry(self, position: Position) -> Geometry:
        width, height, ratio, strip = self._size or (100, 100, 1, 0)
        frame = Frame(
            width, height, ratio, QFontMetricsF(self._label_font()).height(), self.skin.left_handed, strip
        )
        return _last_geometry(position.rules, frame, self.skin.shape, self._longest)

    def _label_font(self) -> QFont:
        """The system's font, grown with a large window."""
        font = QFont(self.font())
        if self._size and font.pointSizeF() > 0:
            font.setPointSizeF(
                max(font.pointSizeF(), min(self._size[0] / 125, (self._size[1] + self._size[3]) / 72))
            )
        return font

    def _lay_out(self, position: Position, same_deal: bool, sharp: bool) -> None:
        self.about_to_change.emit()
        self.end_celebration()
        # Within a deal the cards never grow again, or undo and redo would keep resizing them.
        self._longest = max(longest_column(position), self._longest if same_deal else 0)
        old, self.board = self.board, Arrangement(position, self._geometry(position), self.board)
        self._match_items(self.board.places)
        self._dim()
        background, old_background = ((b.table, background_signs(b.position)) for b in (self.board, old))
        if background != old_background:
            self.invalidate(self.sceneRect(), QGraphicsScene.SceneLayer.BackgroundLayer)
        if sharp:
            self._sharpen()
        elif old.table != self.board.table:
            self._dress()
            self._sharpen_timer.start(_RESIZE_REST_MS)
        self.signs.show(self.board, self.skin, self._label_font(), self.concealed)
        self.laid_out.emit()

    def _match_items(self, placed: dict[Card, Placement]) -> None:
        for card in self.cards.keys() - placed.keys():
            item = self.cards.pop(card)
            self.animator.drop(item)
            self.removeItem(item)
        for card in placed.keys() - self.cards.keys():
            self.cards[card] = CardItem(card, placed[card], self.sprites, self.board.table)
            self.addItem(self.cards[card])

    def _dim(self) -> None:
        position, blocked = self.position, set[Card]()
        if self.skin.dims(position.rules):
            for pile in position.rules.piles_of[Kind.COLUMN]:
                cards = position.cards(pile)
                blocked.update(cards[: len(cards) - max(sizes_in_reach(position, pile), default=0)])
        for card, item in self.cards.items():
            item.set_dimmed(card in blocked)

    def _prepare_sprites(self) -> None:
        """One face in each turn of the event loop, as all of them would stall it for a tenth of a second."""
        if self._fitting_sprites().catch_up_with(self.sprites):
            self._sharpen_timer.start(0)
        else:
            self._sharpen()

    def _fitting_sprites(self) -> Sprites:
        if self.sprites.suit(self.skin, self.board.table):
            self._next_sprites = self.sprites
        elif not self._next_sprites.suit(self.skin, self.board.table):
            self._next_sprites = Sprites(self.skin, self.board.table)
        return self._next_sprites

    def _sharpen(self) -> None:
        self._sharpen_timer.stop()
        self.sprites = self._fitting_sprites()
        self._dress()

    def _dress(self) -> None:
        for item in self.cards.values():
            item.dress(self.sprites, self.board.table)
