"""Tells a double or right click on the bare felt from one that just missed a card."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent

from qt_solitaire.table.geometry.arrangement import Arrangement
from qt_solitaire.table.input.click_rhythm import ClickRhythm
from qt_solitaire.table.scene import TableScene

_REACTION_SECONDS = 1.0
"""For this long, a click may be aimed at a card that has just moved away."""
_NEAR_MISS = 0.15
"""In card widths."""


def _is_bare(board: Arrangement, point: QPointF) -> bool:
    miss = _NEAR_MISS * board.table.card_width
    areas = (*map(board.pile_area, board.piles), board.draw_button)
    return not any(area.adjusted(-miss, -miss, miss, miss).contains(point) for area in areas if area.width())


class FeltClicks:
    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._rhythms = {Qt.MouseButton.LeftButton: ClickRhythm(), Qt.MouseButton.RightButton: ClickRhythm()}
        self._began_on_felt = False
        self._deaf_until = 0.0
        self._lately: list[tuple[float, Arrangement]] = []
        """What the table has just stopped showing, and until when it counts."""
        scene.about_to_change.connect(self._note_change)

    def ignore_for_a_moment(self) -> None:
        self._deaf_until = self._scene.animator.now() + _REACTION_SECONDS

    def completes(self, press: QMouseEvent, nothing_held: bool) -> bool:
        """Notes a press, and says whether it is a lone right click or the second of two left ones."""
        rhythm, point = self._rhythms.get(press.button()), press.position()
        if not rhythm:
            return False
        rhythm.repeats(press.timestamp(), point)
        on_felt = nothing_held and self._is_felt(point)
        began_on_felt, self._began_on_felt = self._began_on_felt, on_felt and rhythm.presses == 1
        if press.button() == Qt.MouseButton.RightButton:
            return self._began_on_felt
        return on_felt and began_on_felt and rhythm.presses == 2

    def _is_felt(self, point: QPointF) -> bool:
        scene, now = self._scene, self._scene.animator.now()
        boards = [scene.board, *(board for until, board in self._lately if now < until)]
        in_the_air = (item for item in scene.cards.values() if item.lifted)
        return (
            now >= self._deaf_until
            and all(_is_bare(board, point) for board in boards)
            and not any(item.sceneBoundingRect().contains(point) for item in in_the_air)
        )

    def _note_change(self) -> None:
        now = self._scene.animator.now()
        self._lately = [entry for entry in self._lately if now < entry[0]]
        self._lately.append((now + _REACTION_SECONDS, self._scene.board))
