"""The enamels, and the strokes that the medals' pictures share. A picture is centred on the origin."""

from collections.abc import Callable

from resources.generators.art.courts.paint import GOLD, INK, IVORY, OCHRE, RED
from resources.generators.art.geometry import Point, around, box, place, polar, polyline, star
from resources.generators.art.suits import DIAMONDS, HEARTS, sign
from resources.generators.art.svg import fill, group, line

Enamel = tuple[str, str]
"""The colours at its middle and at its edge."""
Pictures = dict[str, tuple[Enamel, Callable[[], str]]]

RUBY: Enamel = ("#dc4050", "#7c1229")
SAPPHIRE: Enamel = ("#4a86dc", "#1b2f70")
EMERALD: Enamel = ("#33ab88", "#0e4a47")
AMETHYST: Enamel = ("#8a6ad4", "#35236e")
NIGHT: Enamel = ("#3c4c94", "#141735")
SKY: Enamel = ("#b4e2f7", "#3f8fd0")
DAWN: Enamel = ("#ffd9a0", "#e2622f")

LIGHT, WOOD, BARK, GLASS = "#ffe9a3", "#a8622d", "#6f3b1c", "#d5effa"
_WEIGHT = 2.0


def shape(path: str, colour: str, weight: float = _WEIGHT) -> str:
    return line(path, INK, weight, inside=colour)


def shaded(path: str, colour: str, shade: str, shade_colour: str) -> str:
    """`shade` lies within `path`."""
    return fill(path, colour) + fill(shade, shade_colour) + line(path, INK, _WEIGHT)


def band(path: str, colour: str, width: float) -> str:
    return line(path, INK, width + 2 * _WEIGHT) + line(path, colour, width)


def sparkle(at: Point, size: float, colour: str = LIGHT) -> str:
    return fill(place("M0 -10Q1 -1 10 0Q1 1 0 10Q-1 1 -10 0Q-1 -1 0 -10Z", at, size / 10), colour)


def cut_star(at: Point, size: float, points: int = 5, waist: float = 0.46) -> str:
    """A gold star with facets."""
    facet = polyline((0, -size * 1j, polar(size * waist, 180 / points - 90)), closed=True)
    outline = star(at, size, size * waist, points)
    return fill(outline, GOLD) + fill(around(facet, points, at), OCHRE) + line(outline, INK, 1.6)


def pip(suit: int, at: Point, height: float, turn: float = 0) -> str:
    return fill(sign(suit, at, height, turn), RED if suit in (DIAMONDS, HEARTS) else INK)


def card(suit: int, at: Point, turn: float, scale: float = 1) -> str:
    pips = pip(suit, 0, 22), pip(suit, -14 - 22j, 8), pip(suit, 14 + 22j, 8, 180)
    return group(shape(box(-21, -30, 21, 30, 4), IVORY), *pips, at=at, scale=scale, turn=turn)


def cloud(at: Point, scale: float) -> str:
    outline = "M-16 6C-24 6 -23 -4 -15 -3C-15 -13 -1 -15 2 -7C7 -11 14 -8 14 -2C22 -3 22 6 15 6Z"
    return shape(place(outline, at, scale), IVORY, 1.6)
