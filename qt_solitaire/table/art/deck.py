"""What every deck of card faces has."""

from abc import ABC, abstractmethod

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from qt_solitaire.table.art.inks import TWO_COLOUR
from qt_solitaire.table.art.paper import Print, print_card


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
    _inks = TWO_COLOUR

    def face(self, face: int, size: QSize) -> QImage:
        """The card `suit * 13 + rank - 1`, at `size` in device pixels."""
        return print_card(size, self.corner, self._artwork(face))

    def short_top(self, face: int, size: QSize, strip: int) -> QImage:
        """To lay over the card's top strip when only `strip` device pixels of it show."""
        from qt_solitaire.table.art.short_index import short_index

        card = print_card(size, self.corner, short_index(face, self._inks[face // 13], strip))
        return card.copy(0, 0, size.width(), round(self.top_strip * size.height()))

    @abstractmethod
    def _artwork(self, face: int) -> Print: ...


def face_file(deck: str, face: int) -> str:
    suit, rank = divmod(face, 13)
    return f"cards/{deck}/{'A23456789TJQK'[rank]}{'CDHS'[suit]}.svg"
