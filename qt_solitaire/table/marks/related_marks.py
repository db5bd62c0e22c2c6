"""Marks and names the cards that are related to the one under the pointer or the keyboard's ring."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QAccessible, QMouseEvent
from PySide6.QtWidgets import QGraphicsView

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import card_name
from qt_solitaire.rules.pile_names import pile_name
from qt_solitaire.rules.position import Position
from qt_solitaire.table.accessibility.speech import spot_name
from qt_solitaire.table.geometry.fans import Spot
from qt_solitaire.table.input.keyboard import Keyboard
from qt_solitaire.table.input.selection import Selection
from qt_solitaire.table.marks.related_cards import Relation, related_cards
from qt_solitaire.table.scene import TableScene

if TYPE_CHECKING:
    from qt_solitaire.table.marks.tint import Tint

_DWELL_MS = 160
"""A pointer that only crosses the table, or a key that is held down, sets nothing flickering."""
_POINTING = (QEvent.Type.MouseMove, QEvent.Type.MouseButtonPress)
_LEAVING = (QEvent.Type.Leave, QEvent.Type.FocusOut)


class RelatedMarks(QObject):
    def __init__(
        self, view: QGraphicsView, scene: TableScene, selection: Selection, keyboard: Keyboard
    ) -> None:
        super().__init__(scene)
        self.marked: dict[Spot, Relation] = {}
        self._view, self._scene, self._selection, self._keyboard = view, scene, selection, keyboard
        self._enabled = False
        self._spot: Spot | None = None
        self._hovered: Spot | None = None
        """Kept apart, so that a resting mouse does not take the marks from the keys."""
        self._tints: list[Tint] = []
        self._dwell = QTimer(self, singleShot=True, interval=_DWELL_MS)
        self._dwell.timeout.connect(self._show)

    @property
    def waiting(self) -> bool:
        return self._dwell.isActive()

    def set_enabled(self, enabled: bool) -> None:
        """While it is off, it hears of nothing, and the pointer is not even tracked."""
        if enabled == self._enabled:
            return
        self._enabled = enabled
        self._view.viewport().setMouseTracking(enabled)
        for widget in (self._view, self._view.viewport()):
            (widget.installEventFilter if enabled else widget.removeEventFilter)(self)
        for signal, slot in (
            (self._scene.about_to_change, self.clear),
            (self._selection.held_changed, self.clear),
            (self._keyboard.focus_moved, self._follow_keys),
        ):
            (signal.connect if enabled else signal.disconnect)(slot)
        self.clear()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _LEAVING:
            self.clear()
        elif event.type() in _POINTING and isinstance(event, QMouseEvent):
            spot = self._scene.board.spot_at(event.position())
            # A finger cannot hover, so a press points too.
            if spot != self._hovered or event.type() == QEvent.Type.MouseButtonPress:
                self._hovered = spot
                self._point_at(spot)
        return False

    def clear(self) -> None:
        self._hovered = None
        self._point_at(None)

    def _follow_keys(self) -> None:
        self._point_at(self._keyboard.focus)

    def _point_at(self, spot: Spot | None) -> None:
        if spot == self._spot:
            return
        self._spot, self.marked = spot, {}
        for tint in self._tints:
            tint.hide()
        self._dwell.stop()
        if spot and self._scene.playable and not self._selection.held:
            self._dwell.start()

    def _show(self) -> None:
        from qt_solitaire.table.marks.tint import Tint

        scene, spot = self._scene, self._spot
        if not spot:
            return
        if any(map(scene.animator.moves, scene.cards.values())):
            self._dwell.start()
            return
        self.marked = related_cards(scene.position, spot)
        self._tints += [Tint(scene) for _ in range(len(self.marked) - len(self._tints))]
        for tint, (other, relation) in zip(self._tints, self.marked.items(), strict=False):
            tint.draw(scene.board, scene.skin, other, relation)
        if self.marked and QAccessible.isActive():
            # The reader has named the card that the keys are on, but not one under the pointer.
            subject = [spot_name(scene.position, spot)] if spot == self._hovered else []
            self._selection.told.emit(". ".join([*subject, *_sentences(scene.position, self.marked)]))


def _sentences(position: Position, related: dict[Spot, Relation]) -> list[str]:
    def names(relation: Relation) -> str:
        return "; ".join(_name(position, spot) for spot in related if related[spot] is relation)

    parents = names(Relation.PARENT)
    sentences = {
        Relation.TWIN: tr("Fits the same places: {cards}", cards=names(Relation.TWIN)),
        Relation.PARENT: tr("Follows: {cards}", cards=parents)
        if position.rules.sorts_through_gaps
        else tr("Could go on: {cards}", cards=parents),
        Relation.PARTNER: tr("Pairs with: {cards}", cards=names(Relation.PARTNER)),
        Relation.NEEDED: tr("Needs next: {cards}", cards=names(Relation.NEEDED)),
    }
    return [sentence for relation, sentence in sentences.items() if relation in related.values()]


def _name(position: Position, spot: Spot) -> str:
    cards = position.cards(spot.pile)
    if spot.depth < len(cards) - 1:
        return tr(
            "{card}, {pile}, covered",
            card=card_name(cards[spot.depth]),
            pile=pile_name(position.rules, spot.pile),
        )
    return spot_name(position, spot)
