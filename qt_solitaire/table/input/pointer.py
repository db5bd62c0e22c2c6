"""Turns presses, drags and releases into selections and moves. Qt delivers touch as mouse events."""

from PySide6.QtCore import QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QCursor, QGuiApplication, QMouseEvent

from qt_solitaire.rules.legality import movable_size
from qt_solitaire.rules.moves import STOCK
from qt_solitaire.table.geometry.fans import Spot
from qt_solitaire.table.input.click_rhythm import ClickRhythm, could_be_double_click
from qt_solitaire.table.input.felt_clicks import FeltClicks
from qt_solitaire.table.input.selection import Selection
from qt_solitaire.table.scene import TableScene

_LONG_PRESS_MS = 500
_SLIP = 0.15
"""A drag shorter than this share of a card's width was meant as a click."""


class _Press:
    def __init__(
        self, point: QPointF, spot: Spot | None, repeated: bool, picked: Spot | None, on_felt: bool
    ) -> None:
        self._x, self._y = point.x(), point.y()
        self.point, self.spot = point, spot
        self.repeated = repeated
        """The second or third press of a double or triple click."""
        self.picked = picked
        """What an earlier click had picked up."""
        self.on_felt = on_felt
        """The second press of a double click on the bare felt."""
        self.dragging = self.peeking = self.on_button = False
        self.reach = 0.0

    def offset_of(self, event: QMouseEvent) -> tuple[float, float]:
        now = event.position()
        return now.x() - self._x, now.y() - self._y


class Pointer(QObject):
    felt_clicked = Signal()
    """Twice, or with the right button."""

    def __init__(self, scene: TableScene, selection: Selection) -> None:
        super().__init__(scene)
        self.pick_then_place = False
        self._scene, self._selection = scene, selection
        self._press: _Press | None = None
        self._rhythm = ClickRhythm()
        self._felt = FeltClicks(scene)
        self._uncovered: tuple[float, QPointF] | None = None
        self._long_press = QTimer(self, singleShot=True, interval=_LONG_PRESS_MS)
        self._long_press.timeout.connect(self._peek)
        scene.about_to_change.connect(self._forget)

    @property
    def pressed(self) -> bool:
        return self._press is not None

    def press(self, event: QMouseEvent) -> None:
        if self._press:
            self.cancel()
            return
        point = event.position()
        spot = self._scene.board.spot_at(point)
        on_felt = self._felt.completes(event, nothing_held=not self._selection.held)
        if event.button() == Qt.MouseButton.RightButton:
            self._selection.peek(spot)
            if on_felt:
                self.felt_clicked.emit()
        elif event.button() == Qt.MouseButton.LeftButton:
            repeated = self._rhythm.repeats(event.timestamp(), point) or self._is_stray(event)
            self._press = _Press(point, spot, repeated, self._selection.held, on_felt)
            self._press.on_button = self._scene.board.draw_button.contains(point)
            self._scene.signs.push_button(self._press.on_button)
            self._long_press.start()

    def move(self, event: QMouseEvent) -> None:
        press = self._press
        if not press or not press.spot or self.pick_then_place:
            return
        across, down = press.offset_of(event)
        press.reach = max(press.reach, abs(across) + abs(down))
        if not press.dragging:
            self._start_drag(press, press.spot)
        if press.dragging and self._selection.held:
            self._selection.drag(across, down)

    def release(self, event: QMouseEvent) -> None:
        self._selection.peek(None)
        press = self._press
        if not press or event.button() != Qt.MouseButton.LeftButton:
            return
        self._forget()
        if press.dragging:
            if not self._selection.held:
                return
            if press.reach > _SLIP * self._scene.board.table.card_width:
                self._rhythm.forget()
                self._selection.drag(*press.offset_of(event))
                self._selection.drop()
                return
            self._selection.cancel()
            if press.picked:
                self._selection.pick(press.picked)
        if press.on_button:
            if self._scene.board.draw_button.contains(event.position()):
                self._selection.draw()
        elif press.on_felt:
            self.felt_clicked.emit()
        elif not press.peeking:
            self._click(press)

    def expect_stray_click(self) -> None:
        """A button over the table has just gone, and the second half of a double click may fall through."""
        self._uncovered = (self._scene.animator.now(), QCursor.pos().toPointF())
        self._felt.ignore_for_a_moment()

    def cancel(self) -> None:
        self._forget()
        self._selection.peek(None)
        self._selection.cancel()

    def _start_drag(self, press: _Press, spot: Spot) -> None:
        stays = spot.pile == STOCK and not movable_size(self._scene.position, STOCK)
        if not stays and press.reach >= QGuiApplication.styleHints().startDragDistance() / 2:
            self._long_press.stop()
            press.dragging = self._selection.grab(spot)
            if not press.dragging:
                self._forget()

    def _click(self, press: _Press) -> None:
        board = self._scene.board
        draws = press.spot and press.spot.pile == STOCK and not board.position.rules.stock_plays
        if press.repeated and not draws:
            return
        if press.spot:
            self._selection.tap(press.spot, self.pick_then_place)
        elif self._selection.held:
            self._selection.place(board.pile_near(press.point))

    def _is_stray(self, event: QMouseEvent) -> bool:
        if not self._uncovered:
            return False
        since, where = self._uncovered
        return could_be_double_click(
            1000 * (self._scene.animator.now() - since), event.globalPosition() - where
        )

    def _peek(self) -> None:
        if self._press:
            self._press.peeking = self._selection.peek(self._press.spot)

    def _forget(self) -> None:
        self._press = None
        self._scene.signs.push_button(False)
        self._long_press.stop()
