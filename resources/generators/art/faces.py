"""Lays out the faces of both decks."""

from collections.abc import Callable

from qt_solitaire.table.art.deck import ENGLISH_SIGNS, sign_id
from qt_solitaire.table.art.inks import BLACK, TWO_COLOUR
from qt_solitaire.table.art.short_index import SIGN_HEIGHT
from resources.generators.art.aces import ace
from resources.generators.art.courts.figures import JACK, figure
from resources.generators.art.geometry import Point
from resources.generators.art.glyphs import OUTLINES, glyph
from resources.generators.art.suits import SPADES, sign
from resources.generators.art.svg import CENTRE, both_ways, document, fill, group

_COLUMN, _ROW = 45, 94
_LARGE_PRINT_HEIGHT = 320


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
    height = 64 if rank < 4 else 54 if rank < 9 else 49
    signs = (sign(suit, CENTRE + at, height, 180 if at.imag > 0 else 0) for at in _PIPS[rank])
    return fill("".join(signs), TWO_COLOUR[suit])


def classic_corner(rank: str, ink: str) -> str:
    outline = glyph(rank, complex(33 if rank == "10" else 29, 12), 44, 46 if rank == "10" else 38)
    return fill(outline, ink, holes=True, name=sign_id(rank))


def large_corner(rank: str, ink: str) -> str:
    return fill(glyph(rank, complex(44, 13), 78, 70), ink, holes=True, name=sign_id(rank))


def letters(corner: Callable[[str, str], str]) -> str:
    """One on top of the other. The game puts an outline from here in place of a face's own."""
    return document(*(corner(rank, BLACK) for rank in OUTLINES if rank.isalpha()))


def classic(suit: int, rank: int) -> str:
    ink = TWO_COLOUR[suit]
    if rank in _PIPS:
        picture = _pips(suit, rank)
    else:
        picture = (
            group(figure(suit, rank), at=CENTRE, scale=0.975) if rank >= JACK else group(ace(suit), at=CENTRE)
        )
    index = classic_corner(ENGLISH_SIGNS[rank - 1], ink)
    signs = sign(suit, 28 + 81j, 27) + sign(suit, 221 + 32j, 36)
    return document(picture, both_ways("index", index + fill(signs, ink)))


def large_print(suit: int, rank: int) -> str:
    ink = TWO_COLOUR[suit]
    index = large_corner(ENGLISH_SIGNS[rank - 1], ink)
    signs = sign(suit, 198 + 52j, 76) + sign(suit, 40 + 150j, 46)
    if rank >= JACK:
        picture = group(figure(suit, rank, double_headed=False), at=142 + 309j, scale=1.14)
    elif (suit, rank) == (SPADES, 1):
        picture = group(ace(suit), at=142 + 214j, scale=0.76)
    else:
        picture = fill(sign(suit, 146 + 222j, 140), ink)
    return document(picture, index + fill(signs, ink), height=_LARGE_PRINT_HEIGHT)


def indices() -> str:
    """Every rank and suit sign by itself, side by side, for the game to set at any size."""
    pitch = 1.2 * SIGN_HEIGHT
    outlines = {
        sign_id(rank): glyph(rank, (place + 0.5) * pitch, SIGN_HEIGHT, pitch)
        for place, rank in enumerate(OUTLINES)
    }
    for suit in range(4):
        outlines[f"suit{suit}"] = sign(
            suit, complex((len(outlines) + 0.5) * pitch, SIGN_HEIGHT / 2), SIGN_HEIGHT
        )
    parts = (f'<g id="{name}">{fill(path, BLACK, holes=True)}</g>\n' for name, path in outlines.items())
    return document(*parts, width=round(len(outlines) * pitch), height=round(pitch))
