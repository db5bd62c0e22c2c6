"""The table as a screen reader finds it: piles that hold their face-up cards.

An object stands for a place, not for a card. It is made when a screen reader first asks, reads the board
each time, and lasts as long as the view, so no deal or change of game can leave a reader with a dead one.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleInterface,
)
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from qt_solitaire.rules.moves import Pile
from qt_solitaire.table.accessibility.speech import readable_depths
from qt_solitaire.table.geometry.fans import Spot

if TYPE_CHECKING:
    from qt_solitaire.table.accessibility.parts import Part
    from qt_solitaire.table.view import TableView

_tables: set["AccessibleTable"] = set()
"""Qt deletes an interface with its widget, but holds no reference to the Python half."""


def expose(view: "TableView") -> None:
    """Registers the interface itself, since a factory would call into Python for every widget shown.

    Qt files it under the view's meta-object, which PySide replaces when a signal is connected to a method
    that is no declared Slot. So every method of the view that receives a signal must be one.
    """
    table = AccessibleTable(view)
    _tables.add(table)
    QAccessible.registerAccessibleInterface(table)
    # Connected after Qt's own handler, which deletes the table's interface.
    view.destroyed.connect(lambda: table.release())


def exposed(view: "TableView") -> "AccessibleTable":
    return next(table for table in _tables if table.view is view)


class AccessibleTable(QAccessibleWidget):
    def __init__(self, view: "TableView") -> None:
        super().__init__(view, QAccessible.Role.Grouping)
        self.view, self.scene = view, view.table
        self.alive = True
        self.parts: dict[Pile | Spot, Part] = {}
        self._ids: list[int] = []

    def release(self) -> None:
        self.alive = False
        while self._ids:
            QAccessible.deleteAccessibleInterface(self._ids.pop())
        self.parts.clear()
        _tables.remove(self)

    def part(self, key: Pile | Spot) -> "Part":
        if key not in self.parts:
            from qt_solitaire.table.accessibility.parts import CardPart, PilePart

            self.parts[key] = CardPart(self, key) if isinstance(key, Spot) else PilePart(self, key)
            self._ids.append(QAccessible.registerAccessibleInterface(self.parts[key]))
        return self.parts[key]

    def piles(self) -> tuple[Pile, ...]:
        return () if self.scene.concealed else tuple(self.scene.board.piles)

    def depths(self, pile: Pile) -> Sequence[int]:
        return readable_depths(self.scene.position, pile) if pile in self.piles() else range(0)

    def focused(self) -> "Part | None":
        spot = self.view.keyboard.focus
        if not self.view.hasFocus() or spot.pile not in self.piles():
            return None
        return self.part(spot if spot.depth in self.depths(spot.pile) else spot.pile)

    def spot_at(self, x: int, y: int) -> Spot | None:
        return self.scene.board.spot_at(self.view.viewport().mapFromGlobal(QPointF(x, y)))

    def childCount(self) -> int:
        return len(self.piles()) + len(self._overlays())

    def child(self, index: int) -> QAccessibleInterface | None:  # type: ignore[override]
        children = self._children()
        return children[index] if 0 <= index < len(children) else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return next((index for index, ours in enumerate(self._children()) if ours is child), -1)

    def childAt(self, x: int, y: int) -> QAccessibleInterface | None:  # type: ignore[override]
        return next((child for child in reversed(self._children()) if child.rect().contains(x, y)), None)

    def focusChild(self) -> QAccessibleInterface:
        return self.focused() or super().focusChild()

    def state(self) -> QAccessible.State:
        state = super().state()
        state.focused = self.view.hasFocus() and not self.focused()
        return state

    def _overlays(self) -> list[QWidget]:
        """Notices and panels."""
        children = self.view.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        return [child for child in children if child.isVisible() and child is not self.view.viewport()]

    def _children(self) -> list[QAccessibleInterface]:
        return [*map(self.part, self.piles()), *map(QAccessible.queryAccessibleInterface, self._overlays())]
