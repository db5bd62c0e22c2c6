"""Drawing the cards is most of the cost of opening a window, so the windows of a test run share them."""

from functools import lru_cache

import pytest
from PySide6.QtGui import QImage

from qt_solitaire.table.art.deck import Deck
from qt_solitaire.table.art.decks import _ShippedDeck, load_deck
from qt_solitaire.table.art.inks import FOUR_COLOUR
from qt_solitaire.window.dialogs.scenes import Miniatures

_draw = Deck.face


@lru_cache(maxsize=1000)
def _drawn(name, four_colour, face, size):
    return _draw(load_deck(name, four_colour), face, size)


@pytest.fixture(autouse=True)
def _keep_drawn_faces(monkeypatch):
    def face(deck, face, size):
        source = deck._deck if isinstance(deck, Miniatures) else deck
        if not isinstance(source, _ShippedDeck):
            return _draw(deck, face, size)
        return QImage(_drawn(source._name, source._inks == FOUR_COLOUR, face, size))

    monkeypatch.setattr(Deck, "face", face)
