"""The chosen cards on the chosen table."""

from functools import lru_cache, partial

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QImage, QPainter

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import faces_named, parse_face
from qt_solitaire.store.settings import Settings
from qt_solitaire.table.art.backdrop import Backdrop, load_backdrop
from qt_solitaire.table.art.backs import Back, load_back
from qt_solitaire.table.art.deck import Deck
from qt_solitaire.table.art.decks import load_deck
from qt_solitaire.table.art.errors import ArtError
from qt_solitaire.table.art.felt import paint_felt
from qt_solitaire.table.items.sprites import soft_shadow
from qt_solitaire.window.dialogs.settings.form import Form
from qt_solitaire.window.widgets.picture import Picture, Render

# Each pile's left edge, in card widths, and its cards.
_PILES = ((0.0, "back"), (1.15, "3C 8D JS"), (3.1, "AS"), (4.25, "KH"), (5.4, "QC"), (6.55, "7D"))
_FAN, _SPAN = 0.3, 7.55


class Art:
    """Keeps the last deck, backs and table picture that it read, because a file can take a second."""

    def __init__(self) -> None:
        self.deck = lru_cache(maxsize=1)(load_deck)
        self.back = lru_cache(maxsize=3)(load_back)
        self._backdrop: tuple[str, Backdrop] | None = None

    def release(self) -> None:
        self.deck.cache_clear()
        self.back.cache_clear()
        self._backdrop = None

    def read_table(self, table: str) -> Backdrop | None:
        """Reloads the table's picture from its file, if it has one. Raises ArtError."""
        if backdrop := load_backdrop(table):
            self._backdrop = (table, backdrop)
        return backdrop

    def shown_table(self, table: str, size: QSize) -> QImage:
        try:
            kept = self._backdrop
            backdrop = kept[1] if kept and kept[0] == table else self.read_table(table)
            return backdrop.image(size) if backdrop else paint_felt(table, size)
        except ArtError:
            return paint_felt(Settings.table, size)

    def shown_deck(self, name: str, four_colour: bool) -> Deck:
        """This deck, or the usual one if its file has gone."""
        try:
            return self.deck(name, four_colour)
        except ArtError:
            return load_deck(Settings.deck, four_colour)

    def shown_back(self, name: str, deck: Deck) -> Back:
        try:
            return self.back(name, deck)
        except ArtError:
            return load_back(Settings.back, deck)


def shown_faces(deck: Deck) -> list[Render]:
    return [partial(deck.face, face) for face in faces_named(("AS", "7D", "QH"))]


def paint_hand(image: QImage, deck: Deck, cards: list[Render], share: float) -> None:
    """Fans the cards out in the middle of the picture, each `share` of its height."""
    height = round(image.height() * share)
    size = QSize(round(height / deck.aspect), height)
    step = min(0.5 * size.width(), (0.88 * image.width() - size.width()) / (len(cards) - 1))
    spread = max(2, size.width() // 25)
    shadow = soft_shadow(size, spread, deck.corner * size.width(), 130)
    corner = QPoint(-size.width() // 2, -height // 2)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        for place, card in enumerate(cards):
            off_middle = place - (len(cards) - 1) / 2
            painter.resetTransform()
            painter.translate(
                image.width() / 2 + off_middle * step, (image.height() + off_middle**2 * height / 25) / 2
            )
            painter.rotate(off_middle * 6)
            painter.drawImage(corner - QPoint(spread, spread // 2), shadow)
            painter.drawImage(
                QRect(corner, size), card(size * 2)
            )  # Twice the size, or turning would blur it.


class Preview(Picture):
    def __init__(self, form: Form, art: Art) -> None:
        super().__init__(self._scene, least_height=96)
        self._form, self._art = form, art
        self._shown: tuple[object, ...] = ()
        self.setMaximumHeight(230)
        self.setAccessibleName(tr("Preview of the cards on the table"))
        form.follow(self._follow)

    def _follow(self, settings: Settings) -> None:
        wanted = (settings.deck, settings.four_colour, settings.back, settings.table, settings.left_handed)
        if wanted != self._shown:
            self._shown = wanted
            self.redraw()

    def _scene(self, size: QSize) -> QImage:
        settings = self._form.settings
        deck = self._art.shown_deck(settings.deck, settings.four_colour)
        back = self._art.shown_back(settings.back, deck)
        width = min(size.width() / (_SPAN + 0.6), size.height() * 0.8 / deck.aspect)
        card = QSize(round(width), round(width * deck.aspect))
        spread = max(2, round(width / 25))
        shadow = soft_shadow(card, spread, deck.corner * width, 130)
        left, top = (size.width() - _SPAN * width) / 2, (size.height() - card.height()) // 2
        image = self._art.shown_table(settings.table, size)
        with QPainter(image) as painter:
            for start, codes in _PILES:
                faces = [parse_face(code) for code in codes.split()]
                if settings.left_handed:
                    start = _SPAN - start - 1 - (len(faces) - 1) * _FAN
                for depth, face in enumerate(faces):
                    x = round(left + (start + depth * _FAN) * width)
                    painter.drawImage(x - spread, top - spread // 2, shadow)
                    painter.drawImage(x, top, back.image(card) if face is None else deck.face(face, card))
        return image
