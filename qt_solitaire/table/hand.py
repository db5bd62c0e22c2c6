"""The cards that the player has picked up, by pointer or by key, and the moves proposed with them."""

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem

from qt_solitaire.i18n import tr
from qt_solitaire.play.click import click_move, drop_move, stock_click, why_nowhere
from qt_solitaire.rules.cards import card_name
from qt_solitaire.rules.legality import movable_size, plays_pairs
from qt_solitaire.rules.moves import REDEAL, STOCK, Pile
from qt_solitaire.rules.refusals import lift_refusal, taking_rule
from qt_solitaire.table.card_item import FLYING, HELD, CardItem
from qt_solitaire.table.fans import Spot
from qt_solitaire.table.marks import Mark, ring
from qt_solitaire.table.scene import TableScene
from qt_solitaire.table.sprites import soft_shadow

_SHADOW_COARSENESS = 3


class Hand(QObject):
    proposed = Signal(object)
    """A Move. Whoever applies it shows the new position before this returns."""
    refused = Signal(str)
    told = Signal(str)
    """For a screen reader only."""
    held_changed = Signal()

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.held: Spot | None = None
        self.lit: Pile | None = None
        """The pile that would take the cards if they were let go now."""
        self._scene = scene
        self._items: list[CardItem] = []
        self._targets: list[Pile] = []
        self._peeked: CardItem | None = None
        self._target_mark = Mark(scene, FLYING - 1)
        self._shadow = QGraphicsPixmapItem()
        self._shadow.setZValue(HELD - 1)
        self._shadow.hide()
        scene.addItem(self._shadow)
        scene.about_to_change.connect(self._let_go)

    def tap(self, spot: Spot, pick: bool = False) -> None:
        """A click or a key on a pile: it takes the cards in hand, or else its own are played or picked up."""
        board, held = self._scene.board, self.held
        pairs = plays_pairs(board.position)
        # Where cards leave in pairs, a click on one that has a move of its own chooses it instead.
        starts_over = pairs and held and spot.pile != held.pile and self._has_moves(spot)
        if held and spot.pile in self._targets:
            self.place(spot.pile)
        elif spot.pile == STOCK and ((held and held.pile == STOCK) or not self._has_moves(board.top(STOCK))):
            self.cancel()
            self.proposed.emit(stock_click(board.position))
        elif held and not starts_over:
            self.place(spot.pile)
        elif pick:
            self.pick(spot)
        elif self._can_lift(spot):
            move = click_move(board.position, spot.pile, board.size_from(spot))
            if move:
                self.proposed.emit(move)
            elif pairs and self._has_moves(spot):
                self.pick(spot)
            else:
                self._refuse(spot, why_nowhere(board.position, spot.pile, board.size_from(spot)))

    def grab(self, spot: Spot) -> bool:
        """Starts a drag. False if the cards cannot be lifted."""
        self.cancel()
        if not self._can_lift(spot):
            return False
        self.held, self._items = spot, self._scene.items_from(spot)
        self._targets = self._scene.board.targets(spot)
        for item in self._items:
            self._scene.animator.finish(item)
            item.lifted = True
            item.setZValue(HELD + item.place.z)
        self._scene.expose()
        self._cast_shadow(self._scene.board.group_area(spot))
        self.held_changed.emit()
        return True

    def pick(self, spot: Spot) -> None:
        """Lifts cards a little where they lie, and marks every pile that would take them."""
        if self.grab(spot):
            self._carry(QPointF(0.07, 0.07) * self._scene.board.table.card_width)
            self._mark(self._targets, dashed=True)
            self.told.emit(tr("Picked up {card}", card=card_name(self._items[0].card)))

    def drag(self, offset: QPointF) -> None:
        self._carry(offset)
        lit = self._scene.board.most_covered(self._lead_area(), self._targets)
        if lit != self.lit:
            self.lit = lit
            self._mark([lit] if lit else [])

    def drop(self) -> None:
        """On the legal pile most covered; failing that, the model says what is wrong with the nearest."""
        board = self._scene.board
        self.place(self.lit or board.most_covered(self._lead_area(), board.free_piles))

    def place(self, target: Pile | None) -> None:
        held, size = self.held, len(self._items)
        self._let_go()
        if held and target and target != held.pile:
            move = drop_move(self._scene.position, held.pile, size, target)
            if move == REDEAL:  # That is how a redeal is spelled, but only a click on the stock asks for one.
                self.refused.emit(taking_rule(self._scene.position, STOCK))
            else:
                self.proposed.emit(move)
        elif held:
            self.told.emit(tr("Put back"))
        self._scene.settle()

    def cancel(self) -> None:
        if self.held:
            self.place(None)

    def peek(self, spot: Spot | None) -> bool:
        """Raises a covered face-up card above the others; None puts it back."""
        peeked_before = self._peeked
        if self._peeked and not self._peeked.lifted:
            self._peeked.setZValue(self._peeked.place.z)
        self._peeked = None
        items = self._scene.items_from(spot) if spot and not self.held else []
        covered = len(items) > 1 or (spot is not None and self._scene.position.is_covered(spot.pile))
        if items and covered and items[0].place.face_up:
            self._peeked = items[0]
            self._peeked.setZValue(FLYING - 2)
        if self._peeked is not peeked_before:
            self._scene.expose()
        return self._peeked is not None

    def _has_moves(self, spot: Spot) -> bool:
        board = self._scene.board
        return 0 < board.size_from(spot) <= movable_size(board.position, spot.pile) and bool(
            board.targets(spot)
        )

    def _can_lift(self, spot: Spot) -> bool:
        size = self._scene.board.size_from(spot)
        if not size or self._scene.position.won:
            return False
        reason = lift_refusal(self._scene.position, spot.pile, size)
        if reason:
            self._refuse(spot, reason)
        return reason is None

    def _refuse(self, spot: Spot, reason: str) -> None:
        self._scene.shake(spot)
        self.refused.emit(reason)

    def _let_go(self) -> None:
        self.peek(None)
        self.held, self.lit, self._items = None, None, []
        self._shadow.hide()
        self._target_mark.hide()
        self.held_changed.emit()

    def _carry(self, offset: QPointF) -> None:
        snap = self._scene.board.table.snap
        dx, dy = snap(offset.x()), snap(offset.y())
        for item in self._items:
            item.setPos(item.place.x + dx, item.place.y + dy)
        self._shadow.setPos(self._items[0].pos())

    def _lead_area(self) -> QRectF:
        lead, table = self._items[0], self._scene.board.table
        return QRectF(lead.x(), lead.y(), table.card_width, table.card_height)

    def _mark(self, piles: list[Pile], dashed: bool = False) -> None:
        board, look = self._scene.board, self._scene.look
        rings = [ring(board.card_area(board.top(pile)), look, board.table, dashed) for pile in piles]
        self._target_mark.draw(rings, look.palette.highlight)

    def _cast_shadow(self, area: QRectF) -> None:
        """Drawn small and enlarged, which is quick and blurs it further."""
        width = area.width()
        spread = max(2, round(width * 0.11 / _SHADOW_COARSENESS))
        small = soft_shadow((area.size() / _SHADOW_COARSENESS).toSize(), spread, spread / 2, 140)
        shadow = small.scaled(
            small.size() * _SHADOW_COARSENESS, mode=Qt.TransformationMode.SmoothTransformation
        )
        self._shadow.setPixmap(QPixmap.fromImage(shadow))
        margin = spread * _SHADOW_COARSENESS
        self._shadow.setOffset(round(width * 0.04) - margin, round(width * 0.1) - margin)
        self._shadow.setPos(area.topLeft())
        self._shadow.show()
