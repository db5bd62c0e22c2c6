"""The pictures for daily deals and challenges."""

from resources.generators.art.courts.paint import (
    BLUE,
    BLUSH,
    CORAL,
    GOLD,
    INK,
    IVORY,
    LEAF,
    NAVY,
    OCHRE,
    RED,
    SLATE,
    STEEL,
)
from resources.generators.art.geometry import around, both_sides, box, circle, ellipse, symmetric
from resources.generators.art.glyphs import glyph
from resources.generators.art.medals import paint
from resources.generators.art.medals.paint import (
    BARK,
    LIGHT,
    WOOD,
    Pictures,
    band,
    cloud,
    cut_star,
    shaded,
    shape,
    sparkle,
)
from resources.generators.art.suits import SPADES, sign
from resources.generators.art.svg import fill, group, line


def _calendar() -> str:
    page = (
        shape(box(-37, -34, 41, 48, 6), STEEL),
        shape(box(-40, -40, 38, 44, 6), IVORY),
        shape("M-40 -19V-34Q-40 -40 -34 -40H32Q38 -40 38 -34V-19Z", RED),
        band("M-22 -47V-33M20 -47V-33", GOLD, 4),
        fill(glyph("7", -1 - 12j, 38, 34), INK),
        *(shape(circle(x + 35j, 3.4), GOLD, 1) for x in range(-31, 30, 10)),
    )
    return group(*page, turn=-6)


def _sun() -> str:
    return (
        shape(around("M-8 -32C-12 -44 4 -48 0 -61C12 -50 4 -44 8 -32Z", 8, start=22.5), CORAL, 1.6)
        + shape(around("M-9 -32L0 -66L9 -32Z", 8), GOLD, 1.6)
        + shape(circle(0, 36), GOLD)
        + fill(circle(-2 - 2j, 30), LIGHT)
        + fill(both_sides(ellipse(20 + 8j, 6.5, 5)), BLUSH, 0.7)
        + line(both_sides("M7 -5Q13 -13 20 -5") + "M-12 13Q0 25 12 13M-3 6Q0 8 3 6", INK, 2.2)
    )


def _moon() -> str:
    crescent = (
        "M12 -53C-26 -60 -54 -30 -53 2C-52 42 -8 68 34 42C14 44 -2 36 -9 24L-3 19L-11 16L-12 11L-2 7L-15 -8"
        "C-16 -28 -6 -45 12 -53Z"
    )
    shade = "M12 -53C-26 -60 -54 -30 -53 2C-52 42 -8 68 34 42C-4 58 -44 38 -45 0C-46 -28 -22 -54 12 -53Z"
    return (
        shaded(crescent, GOLD, shade, OCHRE)
        + line("M-33 -9Q-27 -3 -21 -9M-22 14Q-18 20 -10 19", INK, 2.2)
        + fill(ellipse(-30 + 6j, 6, 5), BLUSH, 0.7)
        + cut_star(27 - 12j, 19)
        + sparkle(46 + 18j, 8)
        + sparkle(18 + 22j, 5)
        + sparkle(35 - 42j, 5)
    )


def _target() -> str:
    rings = ((47, IVORY), (38, RED), (28, IVORY), (19, RED), (9, GOLD))
    arrow = (
        shape(both_sides("M0 -42L10 -51V-70L0 -61Z"), BLUE, 1.6),
        band("M0 -2V-64", WOOD, 3),
    )
    board = "".join(shape(circle(0, radius), colour, 1.6) for radius, colour in rings)
    return group(shape(circle(0, 52), GOLD), board, group(*arrow, turn=45), at=-3 + 4j)


def _summit() -> str:
    peak = "M-56 46L-22 -6L-14 -2L2 -32L22 0L28 -3L57 45C43 63 23 72 0 72C-23 72 -43 62 -56 46Z"
    shade = "M2 -32L22 0L28 -3L57 45C45 60 30 69 12 71L20 40L4 20L9 2Z"
    return (
        cloud(-40 - 24j, 0.9)
        + band("M2 -30V-61", GOLD, 1.6)
        + shape("M4 -61Q12 -64 18 -59Q24 -55 33 -57L28 -50L33 -44Q24 -41 18 -46Q12 -50 4 -47Z", RED, 1.6)
        + shaded(peak, BLUE, shade, NAVY)
        + shaded(
            "M2 -32L22 0L28 -3L36 11L26 8L20 18L9 6L0 17L-8 7L-19 14L-23 7L-33 11L-22 -6L-14 -2Z",
            IVORY,
            "M2 -32L22 0L28 -3L36 11L26 8L20 18L9 6Z",
            SLATE,
        )
        + cloud(-22 + 43j, 1.0)
        + cloud(43 + 22j, 0.8)
    )


def _five_stars() -> str:
    ring = (group(cut_star(-40j, 24), turn=turn) for turn in range(0, 360, 72))
    return "".join(ring) + fill(sign(SPADES, 0, 24), IVORY) + fill(around(circle(56j, 3), 5), LIGHT)


def _castle() -> str:
    def tower(x: float, top: float, half: float) -> str:
        return group(
            shaded(box(-half, top, half, 44), IVORY, box(half / 2, top, half, 44), STEEL),
            shape(f"M{-half - 4} {top}L0 {top - 2.1 * half}L{half + 4} {top}Z", RED),
            fill(symmetric(f"M0 {top + 7}Q4 {top + 8} 4 {top + 13}L4 {top + 20}L0 {top + 20}"), INK),
            at=x,
        )

    wall = "M-26 46V4H-18V10H-11V4H-4V10H4V4H11V10H18V4H26V46Z"
    return (
        line("M0 -50V-66", INK, 2)
        + shape("M0 -66L17 -61L0 -56Z", GOLD, 1.4)
        + tower(0, -23, 14)
        + shape(wall, STEEL)
        + tower(-35, -8, 11)
        + tower(35, -8, 11)
        + shape(symmetric("M0 19Q12 20 12 33L12 46L0 46"), WOOD)
        + line("M0 20V46M-6 22V46M6 22V46", BARK, 1.2)
        + shape("M-56 46Q0 38 56 46C43 62 23 72 0 72C-23 72 -43 62 -56 46Z", LEAF, 1.6)
        + shape("M-10 43H10L20 69Q0 75 -20 69Z", LIGHT, 1.4)
    )


PICTURES: Pictures = {
    "a-good-week": (paint.SAPPHIRE, _calendar),
    "full-day": (paint.SKY, _sun),
    "golden-month": (paint.NIGHT, _moon),
    "on-target": (paint.EMERALD, _target),
    "summit": (paint.DAWN, _summit),
    "high-five": (paint.AMETHYST, _five_stars),
    "stalwart": (paint.SAPPHIRE, _castle),
}
