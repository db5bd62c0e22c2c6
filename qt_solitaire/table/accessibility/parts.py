"""The piles and cards as a screen reader finds them, and the reports of their changes."""

from typing import NamedTuple

from PySide6.QtCore import QObject, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleActionInterface,
    QAccessibleEvent,
    QAccessibleInterface,
    QWindow,
)
from shiboken6 import VoidPtr, getCppPointer

from qt_solitaire.rules.moves import STOCK, Pile
from qt_solitaire.table.accessibility.accessible import AccessibleTable
from qt_solitaire.table.accessibility.speech import pile_summary, spot_name
from qt_solitaire.table.geometry.fans import Spot
from qt_solitaire.table.input.keyboard import Keyboard
from qt_solitaire.table.input.selection import Selection


class _Actions(QAccessibleActionInterface):
    """Press is Enter, and toggle is Space."""

    def __init__(self, part: "Part") -> None:
        super().__init__()
        self._part = part

    def actionNames(self) -> list[str]:
        if not (self._part.shown and self._part.scene.playable):
            return []
        return [self.pressAction(), self.toggleAction(), self.setFocusAction()]

    def doAction(self, name: str) -> None:
        if name in self.actionNames():
            table = self._part.table
            table.view.setFocus()
            table.view.keyboard.focus_on(*self._part.spot)
            if name != self.setFocusAction():
                table.view.keyboard.act(pick=name == self.toggleAction())

    def keyBindingsForAction(self, name: str) -> list[str]:
        return {self.pressAction(): ["Return"], self.toggleAction(): ["Space"]}.get(name, [])


class _Seen(NamedTuple):
    name: str = ""
    """Empty while the place holds nothing to be seen."""
    held: bool = False


class Part(QAccessibleInterface):
    def __init__(self, table: AccessibleTable) -> None:
        super().__init__()
        self.table, self.view, self.scene = table, table.view, table.scene
        self._actions = _Actions(self)
        self._description = ""
        self.reported = self.seen()

    @property
    def spot(self) -> Spot:
        raise NotImplementedError

    @property
    def shown(self) -> bool:
        return bool(self.seen().name)

    def seen(self) -> _Seen:
        raise NotImplementedError

    def area(self) -> QRectF:
        raise NotImplementedError

    def isValid(self) -> bool:
        return self.table.alive

    def object(self) -> None:  # type: ignore[override]
        return None

    def window(self) -> QWindow:
        return self.view.window().windowHandle()

    def text(self, kind: QAccessible.Text) -> str:
        if kind == QAccessible.Text.Description:
            return self._description
        return self.seen().name if kind == QAccessible.Text.Name else ""

    def setText(self, kind: QAccessible.Text, text: str) -> None:
        if kind == QAccessible.Text.Description:
            self._description = text
            _raise(self, QAccessible.Event.DescriptionChanged)

    def rect(self) -> QRect:
        if not self.shown:
            return QRect()
        return self.area().toRect().translated(self.view.viewport().mapToGlobal(QPoint()))

    def state(self) -> QAccessible.State:
        state, shown = QAccessible.State(), self.shown
        state.invisible = not (shown and self.view.isVisible())
        state.focusable = shown
        state.focused = self.table.focused() is self
        state.selectable = shown and isinstance(self, CardPart)
        state.selected = self.seen().held
        return state

    def interface_cast(self, kind: QAccessible.InterfaceType) -> VoidPtr:  # type: ignore[override]
        """PySide crashes on anything but a VoidPtr, None included."""
        wanted = kind == QAccessible.InterfaceType.ActionInterface
        return VoidPtr(getCppPointer(self._actions)[0] if wanted else 0)


class PilePart(Part):
    def __init__(self, table: AccessibleTable, pile: Pile) -> None:
        self._pile = pile
        super().__init__(table)

    @property
    def spot(self) -> Spot:
        return self.scene.board.top(self._pile)

    def seen(self) -> _Seen:
        if self._pile not in self.table.piles():
            return _Seen()
        return _Seen(pile_summary(self.scene.position, self._pile))

    def area(self) -> QRectF:
        return self.scene.board.pile_area(self._pile)

    def role(self) -> QAccessible.Role:
        return (
            QAccessible.Role.Button
            if self._pile == STOCK and not self.childCount()
            else QAccessible.Role.List
        )

    def parent(self) -> QAccessibleInterface:
        return self.table

    def childCount(self) -> int:
        return len(self.table.depths(self._pile))

    def child(self, index: int) -> QAccessibleInterface | None:  # type: ignore[override]
        depths = self.table.depths(self._pile)
        return self.table.part(Spot(self._pile, depths[index])) if 0 <= index < len(depths) else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return next((index for index in range(self.childCount()) if self.child(index) is child), -1)

    def childAt(self, x: int, y: int) -> QAccessibleInterface | None:  # type: ignore[override]
        spot = self.table.spot_at(x, y)
        named = spot and spot.pile == self._pile and spot.depth in self.table.depths(self._pile)
        return self.table.part(spot) if spot and named else None


class CardPart(Part):
    def __init__(self, table: AccessibleTable, spot: Spot) -> None:
        self._spot = spot
        super().__init__(table)

    @property
    def spot(self) -> Spot:
        return self._spot

    def seen(self) -> _Seen:
        spot, held = self._spot, self.table.view.selection.held
        if spot.depth not in self.table.depths(spot.pile):
            return _Seen()
        is_held = held is not None and held.pile == spot.pile and held.depth <= spot.depth
        return _Seen(spot_name(self.scene.position, spot), is_held)

    def area(self) -> QRectF:
        """What shows of the card, so that a click in the middle of it lands on this one."""
        return self.scene.board.showing_area(self._spot)

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.ListItem

    def parent(self) -> QAccessibleInterface:
        return self.table.part(self._spot.pile)

    def childCount(self) -> int:
        return 0

    def child(self, index: int) -> None:  # type: ignore[override]
        return None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return -1

    def childAt(self, x: int, y: int) -> None:  # type: ignore[override]
        return None


class Reporter(QObject):
    """A screen reader keeps what it has read, so it must be told of every change."""

    def __init__(self, table: AccessibleTable, selection: Selection, keyboard: Keyboard) -> None:
        super().__init__(table.view)
        self._table = table
        self._focused: Part | None = None
        selection.held_changed.connect(self._report_changes)
        table.scene.laid_out.connect(self._report_changes)
        table.scene.laid_out.connect(self._report_focus)
        keyboard.focus_moved.connect(self._report_focus)
        keyboard.focus_gained.connect(self._report_focus_afresh, Qt.ConnectionType.QueuedConnection)

    def _report_changes(self) -> None:
        if QAccessible.isActive():
            for part in list(self._table.parts.values()):
                self._report_part(part)

    def _report_part(self, part: Part) -> None:
        old, new = part.reported, part.seen()
        part.reported = new
        if bool(old.name) != bool(new.name):
            _raise(part, QAccessible.Event.ObjectShow if new.name else QAccessible.Event.ObjectHide)
        if old.name != new.name:
            _raise(part, QAccessible.Event.NameChanged)
        if old.held != new.held:
            _raise(part, QAccessible.Event.SelectionAdd if new.held else QAccessible.Event.SelectionRemove)

    def _report_focus(self) -> None:
        if QAccessible.isActive():
            before, self._focused = self._focused, self._table.focused()
            if self._focused and self._focused is not before:
                _raise(self._focused, QAccessible.Event.Focus)

    def _report_focus_afresh(self) -> None:
        """Qt has just given the focus to the table as a whole."""
        self._focused = None
        self._report_focus()


def _raise(part: Part, event: QAccessible.Event) -> None:
    QAccessible.updateAccessibility(QAccessibleEvent(part, event))
