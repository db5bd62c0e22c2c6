"""Shows several moves at once, each with its label. The chosen one stands out, and shows what it leads to."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.engine import apply_all
from qt_solitaire.rules.moves import DRAW, REDEAL, Move
from qt_solitaire.table.items.card_item import MARKS
from qt_solitaire.table.marks.badges import badge, inks
from qt_solitaire.table.marks.shapes import Mark, arrow, ring
from qt_solitaire.table.scene import TableScene

_RINGS, _GOAL, _ARROWS, _BADGES = range(MARKS, MARKS + 8, 2)
_BADGE, _SMALLEST_BADGE = 0.25, 21
"""Its height: in card widths, and at least in pixels."""
_GOAL_SCALE, _GOAL_TILT = 0.52, -7
_RISE = -0.1
"""Arrows sag, which keeps them off the indices of the columns that they cross."""


class Option(NamedTuple):
    plan: tuple[Move, ...]
    """The move, and those that it leads up to."""
    number: str
    text: str


class OptionMarks:
    """They go with the position that they were shown for."""

    def __init__(self, scene: TableScene) -> None:
        self.options: Sequence[Option] = ()
        self.badges: list[QRectF] = []
        self.goal: QRectF | None = None
        self._scene, self._position = scene, scene.position
        self._chosen: int | None = None
        self._items: list[QGraphicsItem] = []
        scene.laid_out.connect(self._follow_layout)

    def show(self, options: Sequence[Option], chosen: int | None = 0) -> None:
        self.clear()
        self.options, self._chosen, self._position = options, chosen, self._scene.position
        for index, option in enumerate(options):
            self._mark(option.plan[0], index == chosen)
            self._label(option, index == chosen)
        if chosen is not None:
            self._show_goal(options[chosen].plan)

    def clear(self) -> None:
        for item in self._items:
            self._scene.removeItem(item)
        self.options, self.badges, self.goal, self._items = (), [], None, []

    def _follow_layout(self) -> None:
        if self.options and self._scene.position is self._position:
            self.show(self.options, self._chosen)
        else:
            self.clear()

    def _ends(self, move: Move) -> list[QRectF]:
        """The cards at which the move starts and ends. A draw has only the stock."""
        board = self._scene.board
        if move in (DRAW, REDEAL):
            return [board.turning_area]
        return [board.card_area(board.top(pile)) for pile in (move.source, move.target)]

    def _mark(self, move: Move, is_chosen: bool) -> None:
        board, skin = self._scene.board, self._scene.skin
        start, *ends = self._ends(move)
        rings = [ring(board.marked_area(board.lead(move)) if ends else start, skin, board.table)]
        rings += [ring(end, skin, board.table, dashed=not move.is_pair) for end in ends]
        self._draw(rings, is_chosen, _RINGS)
        if ends and not move.is_pair:
            self._draw(
                [arrow(start.center(), ends[0].center(), skin, board.table, _RISE)], is_chosen, _ARROWS
            )

    def _draw(self, shapes: list[QPainterPath], is_chosen: bool, z: int) -> None:
        mark = Mark(self._scene, z + is_chosen)
        mark.draw(shapes, inks(self._scene.skin.palette, is_chosen).ground)
        self._items.append(mark)

    def _label(self, option: Option, is_chosen: bool) -> None:
        """Where the move starts, and on both cards of a pair."""
        scene, move = self._scene, option.plan[0]
        table, colours = scene.board.table, inks(scene.skin.palette, is_chosen)
        height = max(_SMALLEST_BADGE, _BADGE * table.card_width)
        for end in self._ends(move)[: 1 + move.is_pair]:
            pixmap = badge(option.number, option.text, colours, scene.font(), height, table.frame.pixel_ratio)
            area = self._free_place(QRectF(QPointF(), pixmap.deviceIndependentSize()), end.center())
            self.badges.append(area)
            item = scene.addPixmap(pixmap)
            item.setPos(table.snap(area.left()), table.snap(area.top()))
            item.setZValue(_BADGES)
            self._items.append(item)

    def _free_place(self, area: QRectF, wish: QPointF) -> QRectF:
        """On the table, and clear of the other badges: below them, or else above."""
        table = self._scene.sceneRect()
        area.moveCenter(wish)
        area.moveLeft(max(0, min(area.left(), table.right() - area.width())))
        tries = (area.translated(0, rows * area.height()) for rows in (0, 1, -1, 2, -2, 3, -3))
        free = (at for at in tries if table.contains(at) and not any(map(at.intersects, self.badges)))
        return next(free, area)

    def _show_goal(self, plan: tuple[Move, ...]) -> None:
        """The card that the plan's last move plays, on the pile where it goes.

        It is small and askew, so that it hides no index and passes for no real card.
        """
        scene, last = self._scene, plan[-1]
        if len(plan) == 1 or last in (DRAW, REDEAL):
            return
        table, card = scene.board.table, apply_all(scene.position, plan[:-1]).moved_cards(last)[0]
        width = table.card_width
        area = QRectF(0, 0, width, table.card_height)
        frame = Mark(scene, _GOAL)
        bold = table._replace(card_width=width / _GOAL_SCALE)  # So that the ring keeps its weight.
        frame.draw([ring(area, scene.skin, bold)], inks(scene.skin.palette, is_chosen=True).ground)
        face = QGraphicsPixmapItem(scene.sprites.pixmap(FACE[card]), frame)
        face.setOffset(scene.sprites.offset)
        face.setScale(
            width / scene.sprites.width
        )  # The pixmaps may still have the size from before a resize.
        face.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        face.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
        frame.setScale(_GOAL_SCALE)
        frame.setRotation(_GOAL_TILT)
        frame.setPos(self._ends(last)[1].topLeft() + QPointF(0.03 * width, 0.48 * table.card_height))
        self.goal = frame.sceneBoundingRect()
        self._items.append(frame)
