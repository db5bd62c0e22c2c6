"""The cards that the player has picked up, by pointer or by key, and the moves proposed with them."""

from PySide6.QtCore import QObject, QRectF, Signal

from qt_solitaire.i18n import tr
from qt_solitaire.play.click import asks_where, click_move, drop_move, stock_click, why_nowhere
from qt_solitaire.play.mixed_runs import is_mixed_run, steps_of, why_not_lifted, why_not_moved
from qt_solitaire.rules.cards import Card, card_name
from qt_solitaire.rules.legality import legal_moves, movable_sizes, pairs_with_cover, plays_pairs
from qt_solitaire.rules.moves import REDEAL, STOCK, Kind, Move, Pile
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.refusals import taking_rule
from qt_solitaire.table.geometry.fans import Spot
from qt_solitaire.table.items.card_item import FLYING, HELD, CardItem
from qt_solitaire.table.items.drag_picture import DragPicture
from qt_solitaire.table.marks.shapes import Mark, ring
from qt_solitaire.table.scene import TableScene


class Selection(QObject):
    proposed = Signal(object)
    """A Move. Whoever applies it shows the new position before this returns."""
    continued = Signal(object)
    """A further Move of the same gesture."""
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
        self.drag_picture = DragPicture(scene)
        self._targets: list[Pile] = []
        self._near_targets: list[tuple[float, float, float, float]] = []
        """For each, the left, top, right and bottom of the offsets at which the cards touch it."""
        self._peeked: CardItem | None = None
        self._last_click: tuple[Position, Card, list[Pile]] | None = None
        """What it led to, the card, and the piles that this card has left in a row of clicks."""
        self._target_mark = Mark(scene, FLYING - 1)
        scene.about_to_change.connect(self._let_go)

    def tap(self, spot: Spot, pick: bool = False) -> None:
        """A click or a key on a pile puts the selected cards there, or else plays or selects its own."""
        board, held = self._scene.board, self.held
        pairs = plays_pairs(board.position)
        # In pairing games, a click on another playable card selects that card instead.
        starts_over = pairs and held and spot.pile != held.pile and self._has_moves(spot)
        with_its_cover = [move for move in pairs_with_cover(board.position) if move.source == spot.pile]
        if held and spot.pile in self._targets:
            self.place(spot.pile)
        elif with_its_cover and not held:
            self.proposed.emit(with_its_cover[0])
        elif spot.pile == STOCK and not movable_sizes(board.position, STOCK):
            self.draw()
        elif held and not starts_over:
            self.place(spot.pile)
        elif board.position.rules.grid and spot.pile.kind is Kind.COLUMN and not board.size_from(spot):
            self._fill(spot)
        elif pick:
            self.pick(spot)
        elif self._can_lift(spot):
            self._send(spot)

    def draw(self) -> None:
        self.cancel()
        self.proposed.emit(stock_click(self._scene.position))

    def grab(self, spot: Spot) -> bool:
        """Starts a drag. False if the cards cannot be lifted."""
        self.cancel()
        if not self._can_lift(spot):
            return False
        board, items = self._scene.board, self._scene.items_from(spot)
        self.held, self._targets = spot, board.targets(spot)
        lead = board.card_area(spot)
        self._near_targets = [
            (
                area.left() - lead.right(),
                area.top() - lead.bottom(),
                area.right() - lead.left(),
                area.bottom() - lead.top(),
            )
            for area in map(board.drop_area, self._targets)
        ]
        for item in items:
            self._scene.animator.finish(item)
            item.lifted = True
            item.setZValue(HELD + item.place.z)
        self._scene.expose()
        self.drag_picture.take(items, board.group_area(spot))
        self.held_changed.emit()
        return True

    def pick(self, spot: Spot) -> None:
        """Lifts cards a little where they lie, and marks every pile that would take them."""
        if self.grab(spot):
            lift = 0.07 * self._scene.board.table.card_width
            self.drag_picture.carry(lift, lift)
            self._mark(self._targets, dashed=True)
            self.told.emit(tr("Picked up {card}", card=card_name(self.drag_picture.items[0].card)))

    def drag(self, across: float, down: float) -> None:
        self.drag_picture.carry(across, down)
        lit = None
        for left, top, right, bottom in self._near_targets:
            if left < across < right and top < down < bottom:
                lit = self._scene.board.most_covered(self._lead_area(), self._targets)
                break
        if lit != self.lit:
            self.lit = lit
            self._mark([lit] if lit else [])

    def drop(self) -> None:
        """Drops on the legal pile that the cards cover most, or else gets the nearest pile's refusal."""
        board = self._scene.board
        self.place(self.lit or board.most_covered(self._lead_area(), board.free_piles))

    def place(self, target: Pile | None) -> None:
        held, size = self.held, len(self.drag_picture.items)
        self._let_go()
        if (
            held
            and target
            and target != held.pile
            and not (target == STOCK and self._scene.position.rules.redeal)
        ):
            move = drop_move(self._scene.position, held.pile, size, target)
            if (
                move == REDEAL
            ):  # Waste to stock is the redeal move, but only a click on the stock may ask for it.
                self.refused.emit(taking_rule(self._scene.position, STOCK))
            else:
                self._propose(move)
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
        covered = len(items) > 1 or (spot is not None and self._scene.board.is_overlapped(spot.pile))
        if items and covered and items[0].place.face_up:
            self._peeked = items[0]
            self._peeked.setZValue(FLYING - 2)
        if self._peeked is not peeked_before:
            self._scene.expose()
        return self._peeked is not None

    def _send(self, spot: Spot) -> None:
        """To the best place. Another click on the same card tries the next best."""
        position, size = self._scene.position, self._scene.board.size_from(spot)
        card, last = position.cards(spot.pile)[spot.depth], self._last_click
        tried = last[2] if last and last[0] is position and last[1] == card else []
        if move := click_move(position, spot.pile, size, tried):
            self._propose(move)
            self._last_click = self._scene.position, card, [*tried, spot.pile]
        elif asks_where(position, spot.pile, size):
            self.pick(spot)
        else:
            self._refuse(spot, why_nowhere(position, spot.pile, size))

    def _propose(self, move: Move) -> None:
        position = self._scene.position
        if is_mixed_run(position, move.source, move.size) and (reason := why_not_moved(position, move)):
            self.refused.emit(reason)
            return
        first, *further = steps_of(position, move)
        self.proposed.emit(first)
        if self._scene.position is not position:
            for step in further:
                self.continued.emit(step)

    def _has_moves(self, spot: Spot) -> bool:
        board = self._scene.board
        return board.size_from(spot) in movable_sizes(board.position, spot.pile) and bool(board.targets(spot))

    def _fill(self, gap: Spot) -> None:
        """Brings the card that an empty place of a grid takes, if there is just one that is not yet home."""
        position = self._scene.position
        if position.won or not (position.rules.sorts_grid and position.rules.grid):
            return
        placed = position.rules.grid.placed(position.columns) or []
        fitting = [move for move in legal_moves(position) if move.target == gap.pile]
        moves = [move for move in fitting if not placed[move.source.slot]] or fitting
        if len(moves) == 1:
            self.proposed.emit(moves[0])
        elif moves:
            self.refused.emit(tr("Several cards fit here. Move the one that you want"))
        elif position.rules.sorts_through_gaps:
            self.refused.emit(taking_rule(position, gap.pile))
        else:
            self.refused.emit(tr("No card that you can move fits here"))

    def _can_lift(self, spot: Spot) -> bool:
        size = self._scene.board.size_from(spot)
        if not size or self._scene.position.won:
            return False
        reason = why_not_lifted(self._scene.position, spot.pile, size)
        if reason:
            self._refuse(spot, reason)
        return reason is None

    def _refuse(self, spot: Spot, reason: str) -> None:
        self._scene.shake(spot)
        self.refused.emit(reason)

    def _let_go(self) -> None:
        self.peek(None)
        self.held = self.lit = None
        self.drag_picture.let_go()
        self._target_mark.hide()
        self.held_changed.emit()

    def _lead_area(self) -> QRectF:
        lead, table = self.drag_picture.items[0].place, self._scene.board.table
        return QRectF(lead.x, lead.y, table.card_width, table.card_height).translated(self.drag_picture.pos())

    def _mark(self, piles: list[Pile], dashed: bool = False) -> None:
        board, skin = self._scene.board, self._scene.skin
        rings = [ring(board.card_area(board.top(pile)), skin, board.table, dashed) for pile in piles]
        self._target_mark.draw(rings, skin.palette.highlight)
