"""Small pictures of the table, drawn with the table's own art and layout."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QImage, QPainter

from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.moves import DRAW
from qt_solitaire.rules.position import Position, opening
from qt_solitaire.store.settings import Settings
from qt_solitaire.table.art.backs import load_back
from qt_solitaire.table.art.decks import load_deck
from qt_solitaire.table.art.errors import ArtError
from qt_solitaire.table.art.felt import table_palette
from qt_solitaire.table.cloth import paint_cloth
from qt_solitaire.table.fans import places
from qt_solitaire.table.layout import Frame, Geometry, geometry
from qt_solitaire.table.look import Look
from qt_solitaire.table.sprites import BACK, Sprites

_WIDEST = 2.2  # Any wider, and the table would move its stock and foundations to the sides.


def quick_look(settings: Settings) -> Look:
    """The player's look, with shipped art in place of files, which can take a second to read."""
    usual = Settings()
    if Path(settings.deck).is_absolute():
        settings = replace(settings, deck=usual.deck)
    if Path(settings.back).is_absolute():
        settings = replace(settings, back=usual.back)
    try:
        deck = load_deck(settings.deck, settings.four_colour)
        back, palette = load_back(settings.back, deck), table_palette(settings.table)
    except ArtError:
        return quick_look(usual)
    return Look(deck, back, settings.table, palette, settings.left_handed, pace=0)


def first_draw(rules: Rules, deal: int) -> Position:
    position = opening(rules, numbered_deal(rules, deal))
    return apply(position, DRAW) if rules.waste.count else position


class Scenes:
    def __init__(self, look: Look) -> None:
        self.look = look
        self._sprites: Sprites | None = None

    def release(self) -> None:
        self._sprites = None

    def geometry(self, rules: Rules, size: QSize) -> Geometry:
        """A picture too low for the table shows its upper part."""
        height = max(size.height(), size.width() / _WIDEST)
        frame = Frame(size.width(), height, label_height=height / 25, left_handed=self.look.left_handed)
        return geometry(rules, frame, self.look.shape, longest=max(7, *rules.columns.dealt))

    def image(self, position: Position, size: QSize) -> QImage:
        table = self.geometry(position.rules, size)
        if not (self._sprites and self._sprites.suit(self.look, table)):
            self._sprites = Sprites(self.look, table)
        image = QImage(size, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            paint_cloth(painter, self.look, table, position)
            # Cards that lie squarely on each other would pile up their shadows.
            showing = {(place.x, place.y): (card, place) for card, place in places(position, table).items()}
            for card, place in showing.values():
                pixmap = self._sprites.pixmap(FACE[card] if place.face_up else BACK)
                painter.drawPixmap(QPointF(place.x, place.y) + self._sprites.offset, pixmap)
        return image
