"""What every deck of card faces has."""

from abc import ABC, abstractmethod

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage

from qt_solitaire.table.art.inks import TWO_COLOUR
from qt_solitaire.table.art.paper import PAPER, Print, print_card

ENGLISH_SIGNS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
OTHER_LETTERS = "BDRVВДКТ"
"""Those that the shipped decks can show in place of A, J, Q and K."""


class Deck(ABC):
    aspect = 1.4
    """Height over width."""
    corner = 0.065
    """Corner radius over width."""
    top_strip: float
    """The share of the height that must show for rank and suit to read."""
    left_strip: float
    """The same share of the width."""
    own_back: Print | None = None
    paper = PAPER
    shade = QColor(10, 14, 24, 52)
    """Lies over a card that cannot move yet."""
    signs = ENGLISH_SIGNS
    """What the corners say, from ace to king."""
    inks = TWO_COLOUR

    def face(self, face: int, size: QSize) -> QImage:
        """The card `suit * 13 + rank - 1`, at `size` in device pixels."""
        return print_card(size, self.corner, self._artwork(face))

    def short_top(self, face: int, size: QSize, strip: int) -> QImage:
        """To lay over the card's top strip when only `strip` device pixels of it show."""
        from qt_solitaire.table.art.short_index import short_index

        suit, rank = divmod(face, 13)
        index = short_index(self.signs[rank], suit, self.inks[suit], strip)
        card = print_card(size, self.corner, self.on_paper(index))
        return card.copy(0, 0, size.width(), round(self.top_strip * size.height()))

    def recoloured(self, drawing: bytes) -> bytes:
        """A shipped face or back in this deck's colours, apart from the suits' inks."""
        return drawing

    def on_paper(self, artwork: Print) -> Print:
        return artwork

    @abstractmethod
    def _artwork(self, face: int) -> Print: ...


def face_file(deck: str, face: int) -> str:
    suit, rank = divmod(face, 13)
    return f"cards/{deck}/{'A23456789TJQK'[rank]}{'CDHS'[suit]}.svg"


def letters_file(deck: str) -> str:
    """Every letter, placed as in this deck's corners."""
    return f"cards/{deck}/letters.svg"


def sign_id(sign: str) -> str:
    return f"rank{sign.encode().hex()}"
