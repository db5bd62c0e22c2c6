"""Drawing the cards is most of the cost of opening a window, so the windows of a test run share them."""

from functools import lru_cache

import pytest
from PySide6.QtGui import QImage

from qt_solitaire.table.art.deck import Deck
from qt_solitaire.table.art.decks import _ShippedDeck, load_deck
from qt_solitaire.table.art.inks import FOUR_COLOUR


@lru_cache(maxsize=1000)
def _drawn(name, four_colour, face, size):
    return Deck.face(load_deck(name, four_colour), face, size)


@pytest.fixture(autouse=True)
def _keep_drawn_faces(monkeypatch):
    def face(deck, face, size):
        return QImage(_drawn(deck._name, deck._inks == FOUR_COLOUR, face, size))

    monkeypatch.setattr(_ShippedDeck, "face", face)
