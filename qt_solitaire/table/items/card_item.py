"""One card on the table."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from qt_solitaire.rules.cards import FACE, Card
from qt_solitaire.table.geometry.fans import Placement
from qt_solitaire.table.geometry.layout import Geometry
from qt_solitaire.table.items.sprites import BACK, Sprites

# Added to the z of a card's place to give its z value.
FLYING, HELD, MARKS = 200, 400, 600


class CardItem(QGraphicsPixmapItem):
    """A plain pixmap item: a Python `paint` would cost ten times as much."""

    def __init__(self, card: Card, place: Placement, sprites: Sprites, table: Geometry) -> None:
        super().__init__()
        self.card = card
        self.place = place
        """Where the model has it, wherever it is now."""
        self.turn = 0.0
        """0 face down, 1 face up, and between during a flip."""
        self.lifted = False
        """Flying or picked up, so that it covers nothing for long."""
        self.shown_face: int | None = None
        self.dimmed = False
        self.strip = 0.0
        """The share of its height that shows, while that is too little for its own index."""
        self.back_share = 0.0
        """The share of its back that shows, while the rest need not be drawn."""
        self.short_top: QGraphicsPixmapItem | None = None
        self._tilt = 0.0
        self._exposed = False
        self._sprites, self._table = sprites, table
        self._transformed = False
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.hide()

    def dress(self, sprites: Sprites, table: Geometry) -> None:
        """Sprites of another size are scaled to fit, as they are during a resize."""
        if sprites is not self._sprites:
            self.shown_face = None
        self._sprites, self._table = sprites, table
        self._refresh()

    def expose(self, exposed: bool) -> None:
        """A card under another is hidden, so its face need not be drawn and shadows do not add up."""
        if exposed != self._exposed:
            self._exposed = exposed
            self._refresh()
            self.setVisible(exposed)

    def set_dimmed(self, dimmed: bool) -> None:
        if dimmed != self.dimmed:
            self.dimmed, self.shown_face = dimmed, None
            self._refresh()

    def set_strip(self, strip: float) -> None:
        if strip != self.strip:
            self.strip, self.shown_face = strip, None
            self._refresh()

    def set_back_share(self, share: float) -> None:
        if share != self.back_share:
            self.back_share, self.shown_face = share, None
            self._refresh()

    def lies_in_place(self) -> bool:
        place = self.place
        there = abs(self.x() - place.x) + abs(self.y() - place.y) < 0.01
        return there and self.turn == place.face_up and not (self.lifted or self._tilt)

    def set_turn(self, turn: float) -> None:
        if turn != self.turn:
            self.turn = turn
            self._refresh()

    def set_tilt(self, degrees: float) -> None:
        if degrees != self._tilt:
            self._tilt = degrees
            self._refresh()

    def draw_on(self, painter: QPainter) -> None:
        """As it shows now, in the scene's coordinates."""
        for part in (self, self.short_top):
            if part and part.isVisible():
                painter.save()
                painter.setTransform(part.sceneTransform(), combine=True)
                painter.drawPixmap(part.offset(), part.pixmap())
                painter.restore()

    def _refresh(self) -> None:
        if not self._exposed:
            return
        face = FACE[self.card] if self.turn > 0.5 else BACK
        if face != self.shown_face:
            self.shown_face = face
            if face == BACK and self.back_share:
                self.setPixmap(self._sprites.top_of_back(self.back_share))
            else:
                self.setPixmap(self._sprites.pixmap(face, self.dimmed and face != BACK))
            self.setOffset(self._sprites.offset)
            self._fit_index(face)
        scale = self._table.card_width / self._sprites.width
        transformed = scale != 1 or 0 < self.turn < 1 or self._tilt != 0
        if transformed or self._transformed:
            self._transformed = transformed
            self.setTransform(self._transform(scale) if transformed else QTransform())
            # Smoothing would blur a card at rest on a fractional scale.
            mode = Qt.TransformationMode
            self.setTransformationMode(mode.SmoothTransformation if transformed else mode.FastTransformation)

    def _fit_index(self, face: int) -> None:
        if self.strip and face != BACK:
            self.short_top = self.short_top or QGraphicsPixmapItem(self)
            self.short_top.setPixmap(self._sprites.short_top(face, self.strip, self.dimmed))
            self.short_top.show()
        elif self.short_top:
            self.short_top.hide()

    def _transform(self, scale: float) -> QTransform:
        across, down = self._table.card_width / 2, self._table.card_height / 2
        angle = math.pi * self.turn
        rise = math.sin(angle)
        transform = QTransform.fromTranslate(across, down).rotate(self._tilt)
        transform.shear(0, 0.09 * math.sin(2 * angle))
        transform.scale(max(abs(math.cos(angle)), 0.02), 1 + 0.07 * rise)
        return transform.translate(-across, -down).scale(scale, scale)
