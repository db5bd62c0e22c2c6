"""Shows a move: a ring on the cards, a dashed one on their destination, and the way between."""

from PySide6.QtCore import QEasingCurve, QPointF
from PySide6.QtWidgets import QGraphicsPixmapItem

from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.moves import DRAW, REDEAL, Move
from qt_solitaire.table.geometry.fans import places
from qt_solitaire.table.items.animator import Motion
from qt_solitaire.table.items.card_item import HELD, MARKS
from qt_solitaire.table.marks.shapes import Mark, arrow, clearest_rise, ring
from qt_solitaire.table.scene import TableScene

_EASING = QEasingCurve(QEasingCurve.Type.InOutCubic)


class HintMarks:
    def __init__(self, scene: TableScene) -> None:
        self.move: Move | None = None
        self._scene = scene
        self._position = scene.position
        self._rings = Mark(scene)
        self._arrow = Mark(scene, MARKS + 1)
        self._ghost = QGraphicsPixmapItem()
        self._ghost.setZValue(HELD)
        self._ghost.hide()
        scene.addItem(self._ghost)
        scene.laid_out.connect(self._follow_layout)

    def show(self, move: Move) -> None:
        self.clear()
        self.move, self._position = move, self._scene.position
        self._draw(move)
        if move not in (DRAW, REDEAL) and not move.is_pair and self._scene.skin.pace:
            self._scene.animator.start(self._ghost, self._ghost_flight(move))

    def clear(self) -> None:
        self.move = None
        self._scene.animator.finish(self._ghost)
        self._rings.hide()
        self._arrow.hide()

    def _follow_layout(self) -> None:
        if self.move and self._scene.position is self._position:
            self._draw(self.move)
        else:
            self.clear()

    def _draw(self, move: Move) -> None:
        board, skin = self._scene.board, self._scene.skin
        table, colour = board.table, skin.palette.highlight
        if move in (DRAW, REDEAL):
            self._rings.draw([ring(board.turning_area, skin, table)], colour)
            return
        source, target = board.marked_area(board.lead(move)), board.card_area(board.top(move.target))
        self._rings.draw(
            [ring(source, skin, table), ring(target, skin, table, dashed=not move.is_pair)], colour
        )
        if not move.is_pair:
            ends = source.center(), target.center()
            self._arrow.draw([arrow(*ends, skin, table, clearest_rise(*ends, board, skin))], colour)

    def _ghost_flight(self, move: Move) -> Motion:
        board, sprites = self._scene.board, self._scene.sprites
        card = board.position.moved_cards(move)[0]
        start = QPointF(*board.places[card][:2])
        cards = board.position.moved_cards(move)
        left = board.position.cards(move.source)[: -move.size]
        landed = board.position.with_piles(
            {move.source: left, move.target: board.position.cards(move.target) + cards}
        )
        way = QPointF(*places(landed, board.table)[card][:2]) - start
        self._ghost.setPixmap(sprites.pixmap(FACE[card]))
        self._ghost.setOffset(sprites.offset)

        def step(share: float) -> None:
            self._ghost.setVisible(share < 1)
            self._ghost.setPos(start + way * _EASING.valueForProgress(min(1.0, share * 1.5)))
            self._ghost.setOpacity(min(0.8, share * 6, (1 - share) * 4))

        return Motion(1.1, step)
