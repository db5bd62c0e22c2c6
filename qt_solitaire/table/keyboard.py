"""Playing by keys: a focus that moves between piles and along a column."""

from PySide6.QtCore import QObject, Qt, Signal

from qt_solitaire.rules.legality import movable_size
from qt_solitaire.rules.moves import COLUMNS, STOCK, WASTE, Kind, Pile
from qt_solitaire.table.card_item import MARKS
from qt_solitaire.table.hand import Hand
from qt_solitaire.table.layout import Spot
from qt_solitaire.table.marks import Mark, ring
from qt_solitaire.table.scene import TableScene
from qt_solitaire.table.speech import readable_depths

_Key = Qt.Key
_COLUMN_KEYS = {ord(digit): pile for digit, pile in zip("1234567890", COLUMNS, strict=True)}


class Keyboard(QObject):
    focus_moved = Signal()

    def __init__(self, scene: TableScene, hand: Hand) -> None:
        super().__init__(scene)
        self._scene, self._hand = scene, hand
        self._pile: Pile = STOCK
        self._depth: int | None = None
        """None follows the pile's top card."""
        self._position = scene.position
        self.ring = Mark(scene, MARKS + 2)
        scene.laid_out.connect(self._follow_layout)

    @property
    def focus(self) -> Spot:
        return self._scene.board.top(self._pile) if self._depth is None else Spot(self._pile, self._depth)

    def press(self, key: int) -> bool:
        """False if the key means nothing here."""
        if key == _Key.Key_Escape:
            held = self._hand.held is not None
            self._hand.cancel()
            return held
        if key in (_Key.Key_Left, _Key.Key_Right):
            self._sideways(1 if key == _Key.Key_Right else -1)
        elif key in (_Key.Key_Up, _Key.Key_Down):
            self._along(1 if key == _Key.Key_Down else -1)
        elif key in _COLUMN_KEYS and _COLUMN_KEYS[key] in self._scene.position.piles:
            self._column(_COLUMN_KEYS[key])
        elif key == _Key.Key_W:
            self.focus_on(WASTE)
        elif key == _Key.Key_F:
            self._next_foundation()
        elif key in (_Key.Key_Space, _Key.Key_Return, _Key.Key_Enter):
            self.act(pick=key == _Key.Key_Space)
        else:
            return False
        return True

    def act(self, pick: bool) -> None:
        self._hand.peek(None)
        if self._hand.held and self._pile != STOCK:
            self._hand.place(self._pile)
        elif pick:
            self._hand.pick(self.focus)
        else:
            self._hand.click(self.focus)
        self._draw()

    def focus_on(self, pile: Pile, depth: int | None = None) -> None:
        self._pile, self._depth = pile, depth
        self._draw()
        self._hand.peek(self.focus if self._is_squeezed() else None)
        self.focus_moved.emit()

    def _sideways(self, step: int) -> None:
        """Through every pile in reading order, whatever the layout."""
        slots = self._scene.board.table.slots
        order = sorted(slots, key=lambda pile: slots[pile][::-1])
        self.focus_on(order[(order.index(self._pile) + step) % len(order)])

    def _along(self, step: int) -> None:
        position, slots = self._scene.position, self._scene.board.table.slots
        depth = self.focus.depth + step
        in_column = self._pile.kind is Kind.COLUMN and not self._hand.held
        if in_column and depth in readable_depths(position, self._pile):
            self.focus_on(self._pile, depth)
            return
        x, y = slots[self._pile]
        beyond = [pile for pile in slots if (slots[pile][1] - y) * step > 0]
        nearest = min(beyond, key=lambda p: abs(slots[p][0] - x) + abs(slots[p][1] - y) / 10, default=None)
        self.focus_on(*(self.focus if nearest is None else (nearest, None)))

    def _column(self, pile: Pile) -> None:
        """Pressed again, it takes in one more card of the movable group, and then starts over."""
        size = self._scene.board.size_from(self.focus)
        again = pile == self._pile and self.ring.isVisible() and not self._hand.held
        grows = again and 0 < size < movable_size(self._scene.position, pile)
        self.focus_on(pile, self.focus.depth - 1 if grows else None)

    def _next_foundation(self) -> None:
        foundations = [pile for pile in self._scene.position.piles if pile.kind is Kind.FOUNDATION]
        if self._hand.held:
            takers = self._scene.board.targets(self._hand.held)
            foundations = [pile for pile in foundations if pile in takers] or foundations
        following = foundations.index(self._pile) + 1 if self._pile in foundations else 0
        self.focus_on(foundations[following % len(foundations)])

    def _is_squeezed(self) -> bool:
        board, focus = self._scene.board, self.focus
        if board.size_from(focus) < 2:
            return False
        step = board.card_area(Spot(focus.pile, focus.depth + 1)).top() - board.card_area(focus).top()
        return step < 0.85 * board.table.shape.top_strip * board.table.card_height

    def _follow_layout(self) -> None:
        if self._scene.position is not self._position:
            self._position, self._depth = self._scene.position, None
            if self._pile not in self._position.piles:
                self._pile = STOCK
        if self.ring.isVisible():
            self._draw()

    def _draw(self) -> None:
        board, look = self._scene.board, self._scene.look
        self.ring.draw([ring(board.group_area(self.focus), look, board.table)], look.palette.focus)
