"""Playing by keys: a focus that moves between piles and along a fan."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Qt, Signal

from qt_solitaire.play.mixed_runs import sizes_in_reach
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
_SAME_LINE = 0.46
"""In card heights: a pile that lies less far above or below its neighbour is in one line with it."""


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
            self._next_of(_KIND_KEYS[key], -1 if shift else 1)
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
        """On a grid the digits count along the row. Where columns overlap, they count the free cards."""
        board, rules = self._scene.board, self._position.rules
        if rules.grid:
            places = [pile for pile in board.piles if pile.kind is Kind.COLUMN]
            rows = self._lines(places)
            return next((row for row in rows if self._pile in row), rows[0])
        if not rules.columns.covered_by:
            return list(rules.piles_of[Kind.COLUMN])
        return sorted(
            (pile for pile in board.free_piles if pile.kind is Kind.COLUMN), key=board.table.slots.__getitem__
        )

    def _sideways(self, step: int) -> None:
        """In reading order. Covered piles are passed over, unless the focus is among them."""
        board = self._scene.board
        piles = {self._pile, *(board.piles if self._position.is_covered(self._pile) else board.free_piles)}
        order = [pile for line in self._lines(piles) for pile in line]
        self.focus_on(order[(order.index(self._pile) + step) % len(order)])

    def _lines(self, piles: Iterable[Pile]) -> list[list[Pile]]:
        """From the top, each from the left. A line may bend, as an arc or a wing does."""
        table, lines = self._scene.board.table, list[list[Pile]]()
        for pile in sorted(piles, key=table.slots.__getitem__):
            rises = [abs(table.slots[line[-1]][1] - table.slots[pile][1]) for line in lines]
            if rises and min(rises) < _SAME_LINE * table.card_height:
                lines[rises.index(min(rises))].append(pile)
            else:
                lines.append([pile])
        return sorted(lines, key=lambda line: min(table.slots[pile][1] for pile in line))

    def _along(self, step: int) -> None:
        board = self._scene.board
        slots, fan = board.table.slots, board.table.fans[self._pile].fan
        depths = readable_depths(self._position, self._pile)[::step]
        further = [depth for depth in depths if (depth - self.focus.depth) * step > 0]
        in_fan = fan is Fan.DOWN or (fan is Fan.RIGHT and not self._position.rules.grid)
        if in_fan and further and not self._selection.held:
            self.focus_on(self._pile, further[0])
            return
        (x, y), least = slots[self._pile], _SAME_LINE * board.table.card_height
        beyond = [pile for pile in board.piles if (slots[pile][1] - y) * step > least]
        nearest = min(beyond, key=lambda p: abs(slots[p][0] - x) + abs(slots[p][1] - y), default=None)
        self.focus_on(*(self.focus if nearest is None else (nearest, None)))

    def _column(self, pile: Pile) -> None:
        """Pressed again, it takes in one more card of the movable group, and then starts over."""
        size = self._scene.board.size_from(self.focus)
        again = pile == self._pile and self.ring.isVisible() and not self._selection.held
        larger = [more for more in sizes_in_reach(self._position, pile) if again and more > size]
        self.focus_on(pile, len(self._position.cards(pile)) - larger[0] if larger else None)

    def _next_of(self, kind: Kind, step: int) -> None:
        """With cards selected, only those piles that would take them, if any would."""
        piles = [pile for pile in self._scene.board.piles if pile.kind is kind][::step]
        if self._selection.held:
            takers = self._scene.board.targets(self._selection.held)
            piles = [pile for pile in piles if pile in takers] or piles
        if piles:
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
            slots = board.table.slots
            x, y = slots[self._pile]
            self._pile = min(board.free_piles, key=lambda p: abs(slots[p][0] - x) + abs(slots[p][1] - y))

    def _follow_layout(self) -> None:
        self._follow_position()
        if self.ring.isVisible():
            self._draw()

    def _draw(self) -> None:
        board, skin = self._scene.board, self._scene.skin
        self.ring.draw([ring(board.marked_area(self.focus), skin, board.table)], skin.palette.focus)
