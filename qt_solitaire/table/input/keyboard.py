"""Playing by keys: a focus that moves between piles and along a fan."""

from PySide6.QtCore import QObject, Qt, Signal

from qt_solitaire.rules.legality import movable_size
from qt_solitaire.rules.moves import Kind, Pile
from qt_solitaire.rules.plans import Fan
from qt_solitaire.table.accessibility.speech import readable_depths
from qt_solitaire.table.geometry.fans import Spot
from qt_solitaire.table.input.selection import Selection
from qt_solitaire.table.items.card_item import MARKS
from qt_solitaire.table.marks.shapes import Mark, ring
from qt_solitaire.table.scene import TableScene

_Key = Qt.Key
_DIGITS = [ord(digit) for digit in "1234567890"]
_KIND_KEYS: dict[int, Kind] = {
    _Key.Key_W: Kind.WASTE,
    _Key.Key_F: Kind.FOUNDATION,
    _Key.Key_E: Kind.CELL,
    _Key.Key_V: Kind.RESERVE,
}
_READABLE = 0.85


class Keyboard(QObject):
    focus_moved = Signal()
    focus_gained = Signal()
    """The table has just become the widget that takes the keys."""

    def __init__(self, scene: TableScene, selection: Selection) -> None:
        super().__init__(scene)
        self._scene, self._selection = scene, selection
        self._position = scene.position
        self._pile: Pile = self._position.piles[0]
        self._depth: int | None = None
        """None follows the pile's top card."""
        self.ring = Mark(scene, MARKS + 2)
        scene.laid_out.connect(self._follow_layout)

    @property
    def focus(self) -> Spot:
        """Other receivers may get the layout signal first, and ask before the focus is updated."""
        self._follow_position()
        return self._scene.board.top(self._pile) if self._depth is None else Spot(self._pile, self._depth)

    def press(self, key: int, shift: bool = False) -> bool:
        """False if the key means nothing here."""
        if key == _Key.Key_Escape:
            held = self._selection.held is not None
            self._selection.cancel()
            return held
        if key in (_Key.Key_Left, _Key.Key_Right):
            self._sideways(1 if key == _Key.Key_Right else -1)
        elif key in (_Key.Key_Up, _Key.Key_Down):
            self._along(1 if key == _Key.Key_Down else -1)
        elif key in _DIGITS and (column := self._column_at(_DIGITS.index(key), shift)):
            self._column(column)
        elif key in _KIND_KEYS and self._position.rules.piles_of[_KIND_KEYS[key]]:
            self._next_of(_KIND_KEYS[key])
        elif key in (_Key.Key_Space, _Key.Key_Return, _Key.Key_Enter):
            self.act(pick=key == _Key.Key_Space)
        else:
            return False
        return True

    def act(self, pick: bool) -> None:
        self._selection.peek(None)
        self._selection.tap(self.focus, pick)
        self._draw()

    def focus_on(self, pile: Pile, depth: int | None = None) -> None:
        self._pile, self._depth = pile, depth
        self._draw()
        self._selection.peek(self.focus if self._is_squeezed() else None)
        self.focus_moved.emit()

    def _column_at(self, place: int, shift: bool) -> Pile | None:
        """Shift adds ten only where there is such a column, since some layouts need it for every digit."""
        columns = self._numbered_columns()
        if shift and place + len(_DIGITS) < len(columns):
            place += len(_DIGITS)
        return columns[place] if place < len(columns) else None

    def _numbered_columns(self) -> list[Pile]:
        """Where columns overlap, the digits count the free cards from the left."""
        board, rules = self._scene.board, self._position.rules
        if not rules.columns.covered_by:
            return list(rules.piles_of[Kind.COLUMN])
        return sorted(
            (pile for pile in board.free_piles if pile.kind is Kind.COLUMN), key=board.table.slots.__getitem__
        )

    def _sideways(self, step: int) -> None:
        """In reading order. Covered piles are passed over, unless the focus is among them."""
        board = self._scene.board
        piles = {self._pile, *(board.piles if self._position.is_covered(self._pile) else board.free_piles)}
        order = sorted(piles, key=lambda pile: board.table.slots[pile][::-1])
        self.focus_on(order[(order.index(self._pile) + step) % len(order)])

    def _along(self, step: int) -> None:
        board = self._scene.board
        slots, depth = board.table.slots, self.focus.depth + step
        in_fan = board.table.fans[self._pile].fan in (Fan.DOWN, Fan.RIGHT) and not self._selection.held
        if in_fan and depth in readable_depths(self._position, self._pile):
            self.focus_on(self._pile, depth)
            return
        x, y = slots[self._pile]
        beyond = [pile for pile in board.piles if (slots[pile][1] - y) * step > 0]
        nearest = min(beyond, key=lambda p: abs(slots[p][0] - x) + abs(slots[p][1] - y), default=None)
        self.focus_on(*(self.focus if nearest is None else (nearest, None)))

    def _column(self, pile: Pile) -> None:
        """Pressed again, it takes in one more card of the movable group, and then starts over."""
        size = self._scene.board.size_from(self.focus)
        again = pile == self._pile and self.ring.isVisible() and not self._selection.held
        grows = again and 0 < size < movable_size(self._position, pile)
        self.focus_on(pile, self.focus.depth - 1 if grows else None)

    def _next_of(self, kind: Kind) -> None:
        """With cards selected, only those piles that would take them, if any would."""
        piles = list(self._position.rules.piles_of[kind])
        if self._selection.held:
            takers = self._scene.board.targets(self._selection.held)
            piles = [pile for pile in piles if pile in takers] or piles
        following = piles.index(self._pile) + 1 if self._pile in piles else 0
        self.focus_on(piles[following % len(piles)])

    def _is_squeezed(self) -> bool:
        board, focus = self._scene.board, self.focus
        if board.size_from(focus) < 2:
            return False
        showing, table = board.showing_area(focus), board.table
        return (
            showing.height() < _READABLE * table.shape.top_strip * table.card_height
            or showing.width() < _READABLE * table.shape.left_strip * table.card_width
        )

    def _follow_position(self) -> None:
        board = self._scene.board
        if board.position is self._position:
            return
        self._position, self._depth = board.position, None
        if self._pile not in board.position.piles:
            self._pile = board.position.piles[0]
        elif self._pile not in board.piles:
            x, y = board.table.slots[self._pile]
            slots = board.table.slots
            self._pile = min(board.free_piles, key=lambda p: abs(slots[p][0] - x) + abs(slots[p][1] - y))

    def _follow_layout(self) -> None:
        self._follow_position()
        if self.ring.isVisible():
            self._draw()

    def _draw(self) -> None:
        board, skin = self._scene.board, self._scene.skin
        self.ring.draw([ring(board.group_area(self.focus), skin, board.table)], skin.palette.focus)
