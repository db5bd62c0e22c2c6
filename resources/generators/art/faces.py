"""Lays out the faces of both decks."""

from qt_solitaire.table.art.inks import TWO_COLOUR
from resources.generators.art.geometry import Point
from resources.generators.art.glyphs import glyph
from resources.generators.art.suits import sign
from resources.generators.art.svg import CENTRE, both_ways, document, fill

_COLUMN, _ROW = 43, 90


def _pairs(*rows: float) -> list[Point]:
    return [complex(side * _COLUMN, row * _ROW) for row in rows for side in (-1, 1)]


def _middle(*rows: float) -> list[Point]:
    return [row * _ROW * 1j for row in rows]


_PIPS = {
    2: _middle(-1, 1),
    3: _middle(-1, 0, 1),
    4: _pairs(-1, 1),
    5: _pairs(-1, 1) + _middle(0),
    6: _pairs(-1, 0, 1),
    7: _pairs(-1, 0, 1) + _middle(-1 / 2),
    8: _pairs(-1, 0, 1) + _middle(-1 / 2, 1 / 2),
    9: _pairs(-1, -1 / 3, 1 / 3, 1) + _middle(0),
    10: _pairs(-1, -1 / 3, 1 / 3, 1) + _middle(-2 / 3, 2 / 3),
}


def _pips(suit: int, rank: int) -> str:
    height = 62 if rank < 4 else 56 if rank < 9 else 51
    signs = (sign(suit, CENTRE + at, height, 180 if at.imag > 0 else 0) for at in _PIPS[rank])
    return fill("".join(signs), TWO_COLOUR[suit])


def classic(suit: int, rank: int) -> str:
    ink = TWO_COLOUR[suit]
    picture = _pips(suit, rank) if rank in _PIPS else fill(sign(suit, CENTRE, 120), ink)
    index = glyph(rank, complex(34 if rank == 10 else 30, 13), 44, 46 if rank == 10 else 38)
    signs = sign(suit, 30 + 82j, 29) + sign(suit, 220 + 34j, 37)
    return document(picture, both_ways("index", fill(index + signs, ink, holes=True)))


def large_print(suit: int, rank: int) -> str:
    ink = TWO_COLOUR[suit]
    index = glyph(rank, complex(57 if rank == 10 else 52, 15), 78, 86)
    signs = sign(suit, 196 + 54j, 76) + sign(suit, 38 + 138j, 46)
    return document(fill(sign(suit, 140 + 240j, 160), ink), fill(index + signs, ink, holes=True))
