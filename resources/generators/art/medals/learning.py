"""The pictures for practice and puzzles."""

from resources.generators.art.courts.paint import (
    CORAL,
    GOLD,
    INK,
    IVORY,
    OCHRE,
    RED,
    SLATE,
    STEEL,
    brush,
    jewel,
)
from resources.generators.art.geometry import both_sides, box, circle, ellipse, place, symmetric
from resources.generators.art.medals import paint
from resources.generators.art.medals.paint import BARK, LIGHT, WOOD, Pictures, band, pip, shape, sparkle
from resources.generators.art.suits import HEARTS, SPADES
from resources.generators.art.svg import fill, group, line


def _bulb() -> str:
    glass = symmetric("M0 -45C20 -45 32 -31 32 -14C32 4 16 10 15 28L0 28")
    rays = "".join(place("M0 -41V-51", -13j, turn=turn) for turn in range(-108, 109, 36))
    return (
        line(rays, GOLD, 4.5)
        + shape(glass, LIGHT)
        + brush(IVORY, 6, "M-24 -12Q-25 -35 -3 -38")
        + line(both_sides("M5 28L3 2"), OCHRE, 2)
        + pip(HEARTS, -9j, 27)
        + shape(ellipse(50j, 8, 7), SLATE)
        + "".join(shape(box(-half, y, half, y + 8, 4), STEEL) for half, y in ((13, 42), (15, 35), (17, 27)))
    )


def _owl() -> str:
    body = symmetric("M0 -42Q16 -43 22 -40L35 -52Q39 -38 35 -26C44 4 36 46 0 47")
    feathers = "".join(
        place("M-4 0Q0 6 4 0", x + y * 1j)
        for x, y in ((-10, 14), (0, 14), (10, 14), (-5, 24), (5, 24), (0, 33))
    )
    return (
        band("M-48 46Q0 42 48 46", BARK, 5)
        + shape(body, WOOD)
        + shape(ellipse(20j, 22, 25), LIGHT, 1.4)
        + line(feathers, WOOD, 1.8)
        + shape(both_sides("M35 -8C48 8 42 30 26 41C20 26 20 4 35 -8Z"), BARK)
        + shape(both_sides(circle(16 - 19j, 16)), IVORY, 1.6)
        + shape(both_sides(circle(15 - 19j, 10)), GOLD, 1.2)
        + fill(both_sides(circle(15 - 19j, 6)), INK)
        + fill(circle(13 - 22j, 2.2) + circle(-17 - 22j, 2.2), IVORY)
        + shape(symmetric("M0 -14L6 -8L0 4"), CORAL, 1.6)
        + band(both_sides("M7 43V49M13 42V49"), GOLD, 2)
    )


def _jigsaw() -> str:
    piece = (
        "M-32 -32H-7C-2 -32 -13 -40 -10 -47C-7 -55 7 -55 10 -47C13 -40 2 -32 7 -32H32"
        "V-7C32 -2 40 -13 47 -10C55 -7 55 7 47 10C40 13 32 2 32 7V32"
        "H7C2 32 13 26 10 19C7 11 -7 11 -10 19C-13 26 -2 32 -7 32H-32"
        "V7C-32 2 -40 13 -47 10C-55 7 -55 -7 -47 -10C-40 -13 -32 -2 -32 -7Z"
    )
    parts = shape(place(piece, 2 + 5j), OCHRE), shape(piece, IVORY), pip(SPADES, -10j, 32)
    return group(*parts, at=7j, turn=-14, scale=1.08) + sparkle(38 - 42j, 8) + sparkle(-44 - 30j, 6)


def _key() -> str:
    loops = "".join(circle(at, 10) for at in (-47j, -13 - 29j, 13 - 29j))
    key = (
        shape("M3 28H25V37H17V43H25V52H3Z", GOLD),
        band("M0 -20V57", GOLD, 7),
        line("M-1.5 4V55", LIGHT, 1.8),
        band(loops, GOLD, 6),
        jewel(-34j, 6, RED),
        shape(box(-9, -14, 9, -7, 3), GOLD),
        shape(box(-7, -7, 7, -1, 3), OCHRE),
    )
    return group(*key, turn=-42) + sparkle(32 - 32j, 13) + sparkle(-30 + 36j, 9) + sparkle(50 - 8j, 5)


PICTURES: Pictures = {
    "lesson-learned": (paint.NIGHT, _bulb),
    "wise-owl": (paint.SAPPHIRE, _owl),
    "puzzler": (paint.RUBY, _jigsaw),
    "master-key": (paint.EMERALD, _key),
}
