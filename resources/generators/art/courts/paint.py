"""The courts' palette, and the strokes that all figures share."""

import math
from dataclasses import dataclass
from itertools import pairwise

from resources.generators.art.geometry import (
    Point,
    along,
    between,
    blend,
    circle,
    place,
    polyline,
    stations,
    taper,
    write,
)
from resources.generators.art.svg import fill, line

INK = "#262038"
RED = "#c52a3c"
WINE = "#88172f"
CORAL = "#e2622f"
BLUE = "#2d5cae"
NAVY = "#1e2c5c"
VIOLET = "#54409a"
TEAL = "#1c8576"
PINE = "#12504f"
LEAF = "#4a9a58"
GOLD = "#f3c354"
OCHRE = "#cd902b"
IVORY = "#fffaf0"
STEEL = "#dfe7f0"
SLATE = "#9fb0c8"
SKIN = "#fde3cb"
SKIN_SHADE = "#f1bf9f"
BLUSH = "#f08a7e"
OUTLINE = 1.25
_BARBS = 11


@dataclass(frozen=True)
class Livery:
    """The colours that the three figures of a suit wear."""

    main: str
    deep: str
    contrast: str
    niche: str
    rays: str


def shape(path: str, colour: str, outline: float = OUTLINE) -> str:
    return line(path, INK, outline, inside=colour)


def brush(colour: str, width: float, *paths: str) -> str:
    return fill("".join(taper(path, width) for path in paths), colour)


def band(path: str, colour: str, width: float) -> str:
    """An outlined stroke."""
    return line(path, INK, width + 2 * OUTLINE) + line(path, colour, width)


def pearls(path: str, radius: float = 2.1, colour: str = IVORY) -> str:
    rims, beads = (along(path, circle(0, radius + rim), radius * 2.2) for rim in (0.4, -0.35))
    return fill(rims, INK) + fill(beads, colour)


def jewel(at: Point, radius: float, colour: str) -> str:
    return shape(circle(at, radius), colour, 0.9) + fill(
        circle(at - radius * (0.3 + 0.35j), radius * 0.3), IVORY
    )


def stripes(one: str, other: str, *colours: str) -> str:
    """Bands of equal width that flow between two edges."""
    edges = [blend(one, other, step / len(colours)) for step in range(len(colours) + 1)]
    bands = (fill(between(edges[index], edges[-1]), colour) for index, colour in enumerate(colours))
    return "".join(bands) + line("".join(edges[1:-1]), INK, 0.7) + line(between(one, other), INK, OUTLINE)


def leaf(at: Point, length: float, turn: float, colour: str = LEAF) -> str:
    blade = place("M0 0C-8 -5 -6 -14 0 -20C6 -14 8 -5 0 0Z", at, length / 20, turn)
    return shape(blade, colour, 1) + line(place("M0 0V-14", at, length / 20, turn), INK, 0.7)


def plume(spine: str, colour: str, shade: str, width: float) -> str:
    """A feather along `spine`, fullest towards its tip, with a notched edge."""
    stops = stations(spine, (step / _BARBS for step in range(_BARBS + 1)))
    reach = [width * 0.5 * math.sin(math.pi * (step / _BARBS) ** 1.25) ** 0.6 for step in range(_BARBS)] + [0]
    sides, barbs = [], []
    for side in (1j, -1j):
        edge = [at + way * side * out for (at, way), out in zip(stops, reach, strict=True)]
        lobes = [("Q", [(a + b) / 2 + (b - a) * (0.3 + side * 0.3), b]) for a, b in pairwise(edge)]
        sides.append(write([("M", edge[:1]), *lobes]))
        barbs += [polyline([at, tip]) for (at, _), tip in zip(stops, edge[1:-1], strict=False)]
    return shape(between(*sides), colour, 1.1) + line("".join(barbs), shade, 0.8) + brush(INK, 1.1, spine)
