"""The pictures for feats in one game, and for hard deals."""

from resources.generators.art.courts.paint import (
    BLUE,
    GOLD,
    INK,
    IVORY,
    OCHRE,
    RED,
    SLATE,
    STEEL,
    TEAL,
    brush,
    jewel,
)
from resources.generators.art.geometry import (
    Point,
    around,
    both_sides,
    box,
    circle,
    ellipse,
    place,
    polar,
    symmetric,
    write,
)
from resources.generators.art.medals import paint
from resources.generators.art.medals.paint import (
    BARK,
    GLASS,
    WOOD,
    Pictures,
    band,
    card,
    cloud,
    cut_star,
    pip,
    shaded,
    shape,
    sparkle,
)
from resources.generators.art.suits import CLUBS, DIAMONDS, HEARTS, SPADES, sign
from resources.generators.art.svg import fill, group, line


def _three_cards() -> str:
    fan = ((CLUBS, -24), (DIAMONDS, 0), (SPADES, 24))
    return "".join(card(suit, 58j + polar(62, turn - 90), turn, 1.15) for suit, turn in fan) + sparkle(52j, 8)


def _stopwatch() -> str:
    wing = "M26 -8C38 -12 50 -22 60 -32Q66 -18 55 -11Q62 -10 62 -6Q58 3 49 3Q54 5 53 9Q46 17 30 14Z"
    face = (
        shape(circle(0, 37), GOLD),
        shape(circle(0, 30), IVORY, 1.4),
        fill("M0 0V-28C15 -28 28 -15 28 0Z", RED, 0.3),
        line(around("M0 -26V-22", 12), INK, 1.8),
        line("M-6 0H22", RED, 3),
        line("M0 0V-18", INK, 3),
        jewel(0, 3.6, GOLD),
    )
    return (
        shape(both_sides(wing), IVORY)
        + line(both_sides("M55 -11L40 -3M49 3L38 5"), SLATE, 1.6)
        + band(circle(-45j, 8), GOLD, 3)
        + shape(box(-4, -36, 4, -24), OCHRE)
        + shape(box(-9, -41, 9, -33, 2), GOLD)
        + group(*face, at=10j)
    )


def _chips() -> str:
    def lying(at: Point, colour: str) -> str:
        side = shape("M-24 0V7C-24 18 24 18 24 7V0Z", colour, 1.6)
        marks = fill(both_sides("M13 7L19 5V12L13 14Z") + box(-4, 8, 4, 14.5), IVORY)
        return group(
            side, marks, shape(ellipse(0, 24, 8), colour, 1.6), line(ellipse(0, 15, 4.5), IVORY, 1.6), at=at
        )

    upright = (
        fill(circle(0, 30), RED),
        fill(around("M-5 -29.5H5L4 -21H-4Z", 8), IVORY),
        line(circle(0, 30), INK, 2),
        shape(circle(0, 17), IVORY, 1.2),
        pip(SPADES, 0, 21),
    )
    stacks = ((-25 + 22j, BLUE, 6), (18 - 2j, GOLD, 6))
    piles = (lying(at - 8j * level, colour) for at, colour, count in stacks[::-1] for level in range(count))
    return "".join(piles) + group(*upright, at=17 + 23j, turn=12) + sparkle(-30 - 43j, 8)


def _magnifier() -> str:
    lens = (
        band("M0 30V44", GOLD, 6),
        band("M0 46V70", BARK, 10),
        shape(box(-8, 40, 8, 46, 2), GOLD),
        shape(circle(0, 35), GOLD),
        shape(circle(0, 28), GLASS, 1.4),
    )
    return (
        card(HEARTS, -25 + 12j, -20, 1.05)
        + group(*lens, at=4 - 13j, turn=-36)
        + pip(HEARTS, 4 - 11j, 34)
        + brush(IVORY, 4, "M-19 -15Q-17 -34 2 -37")
    )


def _eye() -> str:
    almond = symmetric("M0 -29C26 -29 46 -14 58 0C46 14 26 29 0 29")
    rays = "".join(place("M0 -40L3.5 -45L0 -62L-3.5 -45Z", 0, turn=turn) for turn in (-44, -22, 0, 22, 44))
    return (
        fill(rays + place(rays, 0, turn=180), GOLD)
        + shaded(almond, IVORY, "M-58 0C-30 -39 30 -39 58 0C28 -26 -28 -26 -58 0Z", STEEL)
        + shape(circle(0, 25), TEAL)
        + line(around("M0 -16V-22", 20), GLASS, 1.2, 0.7)
        + fill(sign(SPADES, 0, 27), INK)
        + fill(circle(-10 - 11j, 5), IVORY)
        + band("M-58 0C-46 -14 -26 -29 0 -29C26 -29 46 -14 58 0", GOLD, 3)
    )


def _web() -> str:
    threads = "".join(
        around(write([("M", [polar(radius, 0)]), ("Q", [polar(radius * 0.82, 18), polar(radius, 36)])]), 10)
        for radius in (22, 37, 52, 67)
    )
    legs = both_sides("M5 -12L17 -25L13 -43M7 -8L29 -18L38 -33M7 -3L31 -1L43 14M6 2L26 16L27 39")
    return (
        line(around("M0 0H71", 10) + threads, IVORY, 1.3, 0.8)
        + band(legs, GOLD, 2.6)
        + shape(ellipse(17j, 17, 21), GOLD)
        + shape(circle(-10j, 11), GOLD)
        + pip(DIAMONDS, 17j, 23)
        + fill(both_sides(circle(4 - 13j, 2.2)), INK)
    )


def _chest() -> str:
    coins = (-24 - 4j, 24 - 4j, -13 - 11j, 12 - 12j, -1 - 16j, -10 - 1j, 3 - 3j, 15 + 0j)
    return (
        shape("M-38 -2L-43 -30C-43 -46 -30 -48 -24 -48H24C30 -48 43 -46 43 -30L38 -2Z", GOLD)
        + shape("M-32 -2L-36 -30Q-36 -41 -24 -41H24Q36 -41 36 -30L32 -2Z", BARK, 1.4)
        + "".join(shape(circle(at, 9), GOLD, 1.4) + line(circle(at, 5.5), OCHRE, 1.2) for at in coins)
        + jewel(-21 - 4j, 6, RED)
        + jewel(22 - 6j, 6, TEAL)
        + shape(box(-42, 2, 42, 44, 3), WOOD)
        + line("M-42 20H42M-42 32H42", BARK, 1.6)
        + shape(both_sides(box(25, 4, 34, 44)), GOLD, 1.6)
        + shape(box(-45, 0, 45, 9, 2), GOLD)
        + shape(symmetric("M0 5L11 5L11 22Q9 30 0 33"), GOLD)
        + pip(SPADES, 18j, 14)
        + sparkle(-16 - 28j, 9, IVORY)
        + sparkle(18 - 29j, 6, IVORY)
    )


def _ladder() -> str:
    rungs = "".join(f"M{-13 - y / 12:g} {y}H{13 + y / 12:g}" for y in range(-12, 50, 15))
    ladder = group(band(rungs, GOLD, 3.5), band(both_sides("M11 -22L18 57"), WOOD, 5), at=-6, turn=14)
    return (
        cloud(-37 - 8j, 1.0)
        + ladder
        + cut_star(7 - 41j, 23)
        + cloud(31 + 26j, 1.2)
        + sparkle(44 - 14j, 7)
        + sparkle(-31 - 39j, 6)
    )


def _ship() -> str:
    sea = "M-62 37Q-52 27 -41 35Q-31 27 -21 35Q-10 27 0 35Q10 27 21 35Q31 27 41 35Q52 27 62 37"
    return (
        band("M0 -56V20", WOOD, 2.5)
        + shape("M2 -60Q12 -62 26 -55Q12 -50 2 -51Z", RED, 1.4)
        + shape("M8 -44Q38 -22 50 8Q28 2 8 9Q18 -16 8 -44Z", IVORY)
        + shape("M-4 -46Q-2 -18 -4 9Q-24 3 -44 9Q-38 -26 -4 -46Z", IVORY)
        + pip(HEARTS, -19 - 10j, 18)
        + shape("M-50 12H-28L-25 17H34L56 10Q48 34 28 44H-32Q-46 34 -50 12Z", WOOD)
        + line("M-45 24H46", GOLD, 3)
        + shape(sea + "C49 59 26 72 0 72C-26 72 -49 59 -62 37Z", BLUE, 1.6)
        + line("M-36 50Q-28 44 -20 50Q-12 44 -4 50M6 58Q14 52 22 58M16 46Q24 40 32 46Q38 42 42 45", GLASS, 2)
    )


PICTURES: Pictures = {
    "three-at-a-time": (paint.EMERALD, _three_cards),
    "quick-hands": (paint.RUBY, _stopwatch),
    "beat-the-house": (paint.EMERALD, _chips),
    "case-closed": (paint.AMETHYST, _magnifier),
    "clear-sight": (paint.SAPPHIRE, _eye),
    "out-of-the-web": (paint.NIGHT, _web),
    "open-sesame": (paint.RUBY, _chest),
    "up-the-ladder": (paint.SAPPHIRE, _ladder),
    "no-way-back": (paint.DAWN, _ship),
}
