"""The pictures for winning many different games, and one's own."""

from resources.generators.art.courts.paint import (
    BLUE,
    CORAL,
    GOLD,
    INK,
    IVORY,
    LEAF,
    NAVY,
    OCHRE,
    RED,
    SLATE,
    VIOLET,
    jewel,
    plume,
)
from resources.generators.art.geometry import (
    around,
    both_sides,
    box,
    circle,
    ellipse,
    polar,
    stretch,
    symmetric,
)
from resources.generators.art.medals import paint
from resources.generators.art.medals.paint import (
    BARK,
    WOOD,
    Pictures,
    band,
    cloud,
    pip,
    shape,
    sparkle,
)
from resources.generators.art.suits import CLUBS, DIAMONDS, HEARTS, SPADES, sign
from resources.generators.art.svg import fill, group, line


def _tree() -> str:
    boughs = [-14j + complex(polar(34, turn).real, polar(25, turn).imag) for turn in range(-90, 270, 40)]
    leaves = "".join(circle(at, 18) for at in boughs)
    fruit = (-14j, -34 - 6j, 34 - 6j, -26 - 32j, 26 - 32j, -42j)
    trunk = symmetric("M0 14L12 2L17 6Q7 18 7 30Q7 48 24 54L0 54")
    return (
        shape("M-46 55Q0 38 46 55Q26 72 0 72Q-26 72 -46 55Z", LEAF, 1.6)
        + line(leaves, INK, 4)
        + fill(leaves + circle(-14j, 26), LEAF)
        + fill("".join(circle(at - 3 - 4j, 11) for at in boughs), "#7cc273")
        + shape(trunk, WOOD)
        + line("M-1 26Q0 40 -5 49", BARK, 1.6)
        + "".join(
            shape(circle(at, 10), IVORY, 1.4) + pip(suit, at, 12)
            for at, suit in zip(fruit, (HEARTS, DIAMONDS, CLUBS, SPADES, DIAMONDS, CLUBS), strict=True)
        )
    )


def _compass() -> str:
    def points(length: float, start: float, light: str, dark: str) -> str:
        halves = (f"M0 0L0 {-length}L{side * length / 5} {-length / 5}Z" for side in (-1, 1))
        return "".join(
            shape(around(half, 4, start=start), colour, 1.4)
            for half, colour in zip(halves, (light, dark), strict=True)
        )

    return (
        shape(circle(0, 49), GOLD)
        + shape(circle(0, 42), IVORY, 1.4)
        + line(around("M0 -41V-36", 32), INK, 1.1)
        + line(circle(0, 29), SLATE, 1.2)
        + points(40, 45, GOLD, OCHRE)
        + points(64, 0, IVORY, NAVY)
        + shape("M0 0V-64L12.8 -12.8Z", RED, 1.4)
        + jewel(0, 6, GOLD)
    )


def _butterfly() -> str:
    def wings(flip: bool) -> str:
        return group(
            shape("M2 2C22 -2 44 8 42 28C40 46 22 50 14 40C8 32 3 18 2 2Z", CORAL),
            shape("M2 -6C10 -30 34 -46 51 -39C60 -28 52 0 38 5C26 9 12 6 2 2Z", GOLD),
            shape(circle(33 - 18j, 13), IVORY, 1.2),
            pip(HEARTS if flip else DIAMONDS, 33 - 17.5j, 16, 20),
            shape(circle(25 + 26j, 10), IVORY, 1.2),
            pip(CLUBS if flip else SPADES, 25 + 26j, 12, -20),
            line("M5 -3L19 -11M5 6L17 18", INK, 1.2),
            line("M1 -22Q4 -38 13 -45", IVORY, 1.8),
            fill(circle(13 - 45j, 3), IVORY),
            flip=flip,
        )

    return wings(False) + wings(True) + shape(ellipse(8j, 5, 25), NAVY) + shape(circle(-19j, 6), NAVY)


def _books() -> str:
    def book(x: float, height: float, colour: str, suit: int, turn: float = 0) -> str:
        return group(
            shape(box(-10, -height, 10, 0, 2.5), colour),
            line(f"M-8 -7H8M-8 -12H8M-8 {7 - height}H8M-8 {12 - height}H8", GOLD, 2),
            fill(sign(suit, -height / 2 * 1j, 14), IVORY),
            at=x + 36j,
            turn=turn,
        )

    return (
        book(-36, 66, RED, HEARTS)
        + book(-16, 82, NAVY, SPADES)
        + book(4, 74, CORAL, DIAMONDS)
        + book(39, 70, VIOLET, CLUBS, -12)
        + shape(box(-52, 36, 54, 45, 2), WOOD)
        + sparkle(22 - 50j, 7)
    )


def _balloon() -> str:
    silk = symmetric("M0 -60C26 -60 41 -42 41 -22C41 0 20 12 12 26L0 26")
    gores = ((1, RED), (0.72, IVORY), (0.3, RED))
    return (
        cloud(-42 + 22j, 0.95)
        + cloud(41 + 31j, 0.8)
        + line(both_sides("M11 26L9 43M4 26L3 43"), INK, 1.4)
        + "".join(shape(stretch(silk, across, 1), colour, 1.7) for across, colour in gores)
        + band("M-39 -16Q0 -4 39 -16", GOLD, 4)
        + shape(box(-14, 23, 14, 29, 2), GOLD)
        + shape("M-11 43H11L9 58H-9Z", WOOD)
        + line("M-10 51H10M-3 44V57M3 44V57", BARK, 1.2)
        + shape(box(-13, 40, 13, 45, 2), GOLD, 1.6)
    )


def _quill() -> str:
    sheet = (
        shape(box(-30, -42, 30, 42, 5), IVORY),
        pip(HEARTS, -20 - 31j, 11),
        line(sign(HEARTS, 3j, 38), RED, 2.6),
    )
    return (
        group(*sheet, at=-15 + 3j, turn=-12)
        + band("M-3 21L16 -2", GOLD, 2)
        + plume("M8 8C20 -10 30 -28 44 -50", GOLD, OCHRE, 27)
        + shape("M26 25H40V30Q48 32 48 40V47H18V40Q18 32 26 30Z", BLUE)
        + shape(box(24, 20, 42, 26, 2), GOLD, 1.6)
        + line("M23 41Q23 36 27 35", IVORY, 2)
    )


PICTURES: Pictures = {
    "family-album": (paint.DAWN, _tree),
    "explorer": (paint.SAPPHIRE, _compass),
    "collector": (paint.AMETHYST, _butterfly),
    "librarian": (paint.EMERALD, _books),
    "grand-tour": (paint.SKY, _balloon),
    "inventor": (paint.RUBY, _quill),
}
