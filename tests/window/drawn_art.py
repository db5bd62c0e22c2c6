"""Drawing cards and icons is most of the cost of opening a window, so a test run's windows share them."""

from functools import lru_cache

import pytest
from PySide6.QtGui import QColor, QImage, QPixmap

from qt_solitaire.table.art import icons
from qt_solitaire.table.art.deck import Deck
from qt_solitaire.table.art.decks import ShippedDeck
from qt_solitaire.window.dialogs.scenes import Miniatures

_draw, _render = Deck.face, icons._render


@lru_cache(maxsize=1000)
def _drawn(kind, drawings, inks, signs, face, size):
    deck = kind(drawings, False)
    deck.inks, deck.signs = inks, signs
    return _draw(deck, face, size)


@lru_cache(maxsize=1000)
def _rendered(path, side, tint):
    return _render(path, side, tint and QColor.fromRgba64(*tint)).toImage()


def _icon(path, side, tint=None):
    parts = tint and tuple(round(65535 * part) for part in tint.getRgbF())
    return QPixmap.fromImage(_rendered(path, side, parts))


@pytest.fixture(autouse=True)
def _keep_drawn_art(monkeypatch):
    def face(deck, face, size):
        source = deck._deck if isinstance(deck, Miniatures) else deck
        if not isinstance(source, ShippedDeck):
            return _draw(deck, face, size)
        return QImage(_drawn(type(source), source._drawings, source.inks, source.signs, face, size))

    monkeypatch.setattr(Deck, "face", face)
    monkeypatch.setattr(icons, "_render", _icon)
