"""Small pictures of the table, drawn with the table's own art and layout."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.moves import DRAW
from qt_solitaire.rules.position import Position, opening
from qt_solitaire.store.settings import Settings
from qt_solitaire.table.art.backs import load_back
from qt_solitaire.table.art.deck import Deck
from qt_solitaire.table.art.decks import load_deck
from qt_solitaire.table.art.errors import ArtError
from qt_solitaire.table.art.felt import table_palette
from qt_solitaire.table.art.paper import Print
from qt_solitaire.table.geometry.arrangement import Arrangement
from qt_solitaire.table.geometry.layout import Frame, geometry, table_plan
from qt_solitaire.table.items.background import paint_background
from qt_solitaire.table.items.sprites import BACK, Sprites
from qt_solitaire.table.skin import Skin

_MARGIN = 0.035
"""The margin on every side, as a share of the height."""
_SHORTEST_COLUMN = 3
_MINIATURE_WIDTH = 96
_USUAL_TABLE = Frame(1280, 680)


def quick_skin(settings: Settings) -> Skin:
    """The player's look, with shipped art in place of files, which can take a second to read."""
    usual = Settings()
    if Path(settings.deck).is_absolute():
        settings = replace(settings, deck=usual.deck)
    if Path(settings.back).is_absolute():
        settings = replace(settings, back=usual.back)
    if Path(settings.table).is_absolute():
        settings = replace(settings, table=usual.table)
    try:
        deck = load_deck(settings.deck, settings.four_colour)
        back, palette = load_back(settings.back, deck), table_palette(settings.table)
    except ArtError:
        return quick_skin(usual)
    return Skin(deck, back, settings.table, palette, settings.left_handed, pace=0)


def first_draw(rules: Rules, deal: int) -> Position:
    position = opening(rules, numbered_deal(rules, deal))
    return apply(position, DRAW) if rules.waste.count and not position.waste else position


class Miniatures(Deck):
    """Draws each small face once and scales it, which is far quicker than drawing it at every game's size."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self.aspect, self.corner = deck.aspect, deck.corner
        self.top_strip, self.left_strip = deck.top_strip, deck.left_strip
        self._size = QSize(_MINIATURE_WIDTH, round(_MINIATURE_WIDTH * deck.aspect))
        self._faces: dict[int, QImage] = {}

    def face(self, face: int, size: QSize) -> QImage:
        if size.width() > self._size.width():
            return super().face(face, size)
        if face not in self._faces:
            self._faces[face] = super().face(face, self._size)
        return self._faces[face].scaled(size, mode=Qt.TransformationMode.SmoothTransformation)

    def _artwork(self, face: int) -> Print:
        return self._deck._artwork(face)


class Scenes:
    def __init__(self, skin: Skin) -> None:
        self.skin = skin
        self.table_frame = _USUAL_TABLE
        """The size of the table whose layout the pictures copy."""
        self._sprites: Sprites | None = None

    def release(self) -> None:
        self._sprites = None

    def arrange(self, position: Position, size: QSize) -> Arrangement:
        """Cards as large as this position allows, in the middle of the picture."""
        margin = round(size.height() * _MARGIN)
        width, height = size.width() - 2 * margin, size.height() - 2 * margin
        frame = Frame(width, height, label_height=height / 25, left_handed=self.skin.left_handed)
        longest = max(_SHORTEST_COLUMN, *map(len, position.columns))
        table = geometry(
            position.rules, frame, self.skin.shape, longest, table_plan(position.rules, self.table_frame)
        )
        board = Arrangement(position, table)
        areas = [board.pile_area(pile) for pile in position.piles]
        spare = height - max(area.bottom() for area in areas) - min(area.top() for area in areas)
        down = margin + max(0, round(spare * 0.45))
        slots = {pile: (x + margin, y + down) for pile, (x, y) in table.slots.items()}
        return Arrangement(position, table._replace(slots=slots, frame=frame._replace(height=height + down)))

    def image(self, position: Position, size: QSize) -> QImage:
        board = self.arrange(position, size)
        table = board.table
        if not (self._sprites and self._sprites.suit(self.skin, table)):
            self._sprites = Sprites(self.skin, table)
        whole = table.frame._replace(width=size.width(), height=size.height())
        image = QImage(size, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            paint_background(painter, self.skin, table._replace(frame=whole), position)
            # Cards that lie squarely on each other would pile up their shadows.
            showing = {(place.x, place.y): (card, place) for card, place in board.places.items()}
            for card, place in showing.values():
                pixmap = self._sprites.pixmap(FACE[card] if place.face_up else BACK)
                painter.drawPixmap(QPointF(place.x, place.y) + self._sprites.offset, pixmap)
        return image
