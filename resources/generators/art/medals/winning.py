"""The pictures for wins and streaks."""

from resources.generators.art.courts.paint import (
    BLUE,
    CORAL,
    GOLD,
    IVORY,
    OCHRE,
    RED,
    SLATE,
    STEEL,
    TEAL,
    brush,
    jewel,
    pearls,
)
from resources.generators.art.geometry import both_sides, box, ellipse, place, symmetric
from resources.generators.art.medals import paint
from resources.generators.art.medals.paint import BARK, LIGHT, Pictures, band, pip, shaded, shape, sparkle
from resources.generators.art.suits import CLUBS, HEARTS, SPADES
from resources.generators.art.svg import fill, group, line


def _cup() -> str:
    bowl = symmetric("M0 -42L30 -42C30 -10 22 6 6 12C4 22 7 28 16 33L0 33")
    shade = "M19 -42H30C30 -10 22 6 6 12C4 22 7 28 16 33H6C1 27 0 20 1 11C14 3 19 -14 19 -42Z"
    return (
        band(both_sides("M28 -32C52 -38 50 -4 19 0"), GOLD, 5)
        + shaded(bowl, GOLD, shade, OCHRE)
        + brush(LIGHT, 4, "M-22 -34Q-21 -12 -12 -2")
        + shape(box(-34, -48, 34, -40, 4), GOLD)
        + shape(box(-10, 11, 10, 17, 3), GOLD)
        + shape(box(-22, 32, 22, 45, 2), BARK)
        + shape(box(-28, 44, 28, 52, 2), BARK)
        + fill(box(-11, 36, 11, 41, 1), GOLD)
        + pip(SPADES, -18j, 27)
        + sparkle(-46 + 20j, 8)
        + sparkle(46 + 18j, 6)
    )


def _glove() -> str:
    hand = (
        "M-17 34C-22 24 -32 16 -42 -1C-46 -9 -37 -14 -32 -7L-22 5L-28 -38C-29 -47 -17 -48 -16 -40L-11 -14"
        "L-10 -49C-10 -58 2 -58 2 -49L3 -15L10 -44C12 -52 23 -50 21 -41L16 -10L27 -28C31 -35 41 -30 37 -23"
        "L27 0C25 14 23 24 19 34Z"
    )
    shade = "M37 -23L27 0C25 14 23 24 19 34H8C18 22 20 6 23 -3L36 -29Z"
    glove = (
        shaded(hand, IVORY, shade, STEEL),
        line("M-9 0L-6 19M1 -1V19M11 1L8 19", SLATE, 2),
        shape("M-20 32H22L26 50Q1 57 -24 50Z", RED),
        line("M-21 38H23", GOLD, 2),
        jewel(1 + 46j, 3.6, GOLD),
    )
    return group(*glove, turn=-8) + sparkle(46 + 8j, 10) + sparkle(-47 - 25j, 8) + sparkle(-42 + 30j, 6)


def _teacup() -> str:
    cup = symmetric("M0 -10L36 -10C36 18 27 32 14 37L0 37")
    return (
        brush(IVORY, 6, "M-18 -20C-32 -32 -8 -36 -18 -50", "M0 -22C-16 -36 12 -42 0 -60")
        + brush(IVORY, 6, "M18 -20C4 -32 28 -36 18 -50")
        + shape(ellipse(37j, 48, 10), IVORY)
        + line(ellipse(36j, 37, 6), BLUE, 2)
        + band("M33 -1C58 -8 54 24 26 23", IVORY, 5)
        + shaded(cup, IVORY, "M26 -10H36C36 18 27 32 14 37H2C20 30 26 12 26 -10Z", STEEL)
        + line("M-34 0Q0 12 34 0", GOLD, 3)
        + shape(ellipse(-10j, 36, 8), IVORY)
        + fill(ellipse(-9j, 30, 5), paint.WOOD)
        + pip(HEARTS, 21j, 19)
    )


def _crown() -> str:
    points = symmetric("M0 -36Q5 -10 15 -8Q24 -12 26 -28Q28 -4 37 -4Q44 -6 49 -18L38 26L0 26")
    return (
        shape(symmetric("M0 -30C26 -34 44 -18 36 10L0 10"), RED)
        + shaded(points, GOLD, "M49 -18L38 26H27Q36 10 37 -4Q44 -6 49 -18Z", OCHRE)
        + "".join(jewel(at, 5, IVORY) for at in (-49 - 21j, -26 - 31j, 26 - 31j, 49 - 21j))
        + shape(place(symmetric("M0 -12L8 0L0 12"), -45j), GOLD)
        + shape("M0 -9L8 3L0 15L-8 3Z", RED, 1.4)
        + jewel(-23 + 7j, 5, TEAL)
        + jewel(23 + 7j, 5, TEAL)
        + shape("M-40 23Q0 15 40 23Q45 32 39 40Q0 32 -39 40Q-45 32 -40 23Z", IVORY)
        + "".join(pip(SPADES, x + (27.5 + x * x / 400) * 1j, 8) for x in range(-30, 31, 15))
        + pearls("M-26 47Q0 43 26 47", 3, GOLD)
    )


def _flame() -> str:
    fire = (
        "M2 -60C-2 -40 24 -32 23 -10C29 -14 32 -20 32 -28C52 0 46 52 0 54C-40 53 -50 14 -33 -14"
        "C-32 -6 -28 -1 -24 1C-30 -26 -16 -46 2 -60Z"
    )
    core = "M-3 -30C-2 -12 16 -8 14 10C19 8 22 4 24 -1C34 22 26 48 0 49C-24 48 -32 28 -26 10Q-22 18 -16 18"
    return (
        shape(fire, CORAL)
        + fill(core + "C-20 -2 -14 -18 -3 -30Z", GOLD)
        + fill(symmetric("M0 2C6 14 17 22 16 34C15 44 8 48 0 48"), IVORY)
        + pip(CLUBS, 32j, 19)
        + sparkle(-36 - 38j, 6)
        + sparkle(30 - 45j, 5)
    )


def _chain() -> str:
    def link(x: float, colour: str, shine: str) -> str:
        ring = box(x - 22, -15, x + 22, 15, 15)
        return band(ring, colour, 8) + line(f"M{x - 21} -7Q{x - 17} -16 {x - 6} -16H{x + 6}", shine, 2.4)

    joint = band("M-20 0H20", STEEL, 10) + line("M-18 -2H18", IVORY, 3) + line("M-18 3.5H18", SLATE, 2)
    chain = group(link(-34, GOLD, IVORY), link(34, GOLD, IVORY), joint, turn=-40)
    return (
        chain + sparkle(-30 - 32j, 13) + sparkle(32 + 34j, 10) + sparkle(-9 - 50j, 5) + sparkle(11 + 50j, 5)
    )


PICTURES: Pictures = {
    "first-win": (paint.RUBY, _cup),
    "clean-hands": (paint.SAPPHIRE, _glove),
    "regular": (paint.EMERALD, _teacup),
    "old-hand": (paint.AMETHYST, _crown),
    "on-a-run": (paint.NIGHT, _flame),
    "unbroken": (paint.RUBY, _chain),
}
