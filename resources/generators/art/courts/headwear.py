"""Crowns and caps, in the heads' coordinates."""

from resources.generators.art.courts.paint import (
    GOLD,
    INK,
    IVORY,
    OCHRE,
    SLATE,
    STEEL,
    WINE,
    Livery,
    band,
    brush,
    jewel,
    pearls,
    plume,
    shape,
    stripes,
)
from resources.generators.art.geometry import Point, along, both_sides, circle, place, stations, symmetric
from resources.generators.art.suits import sign
from resources.generators.art.svg import fill, group, line

_TREFOIL = symmetric("M0 -9C3.5 -6 3.5 -3 2 -1C8 -5 9 4 2.5 2.5L2 6L0 6")
_CROSS = symmetric("M0 -6L3 -6L1.3 -1.3L6 -3L6 3L1.3 1.3L3 6L0 6")


def _circlet(livery: Livery, half_width: float, height: float) -> str:
    top = half_width + 1
    hoop = symmetric(f"M0 {-height - 2}Q16 {-height - 2} {top} {1 - height}L{half_width} 1Q16 -2 0 -2")
    middle = f"M{-half_width} {0.5 - height / 2}Q0 {-4.5 - height / 2} {half_width} {0.5 - height / 2}"
    stops = [at for at, _ in stations(middle, (0.1, 0.3, 0.5, 0.7, 0.9))]
    gems = (jewel(at, height * 0.3, livery.contrast if n % 2 else livery.main) for n, at in enumerate(stops))
    return shape(hoop, GOLD) + "".join(gems)


def _worn(*parts: str, lift: float = 0) -> str:
    return group(*parts, at=complex(2, -17 - lift))


def _beads(radius: float, top: Point, *sides: Point) -> str:
    return shape(circle(top, radius) + both_sides("".join(circle(tip, radius) for tip in sides)), IVORY, 0.9)


def spiked_crown(livery: Livery, suit: int) -> str:
    points = (
        "M0 -36C2 -26 5 -20 9 -19C13 -20 16 -25 18 -32C19 -24 21 -19 25 -18C29 -19 32 -22 35 -27L28 -6L0 -8"
    )
    return _worn(
        shape(symmetric("M0 -30C14 -30 26 -26 28 -10L0 -10"), livery.deep),
        shape(symmetric(points), GOLD),
        fill(
            "M0 -34C2 -25 5 -19 9 -18L7 -10H0ZM18 -29C19 -23 21 -18 25 -17L22 -8L15 -9ZM-18 -29"
            "C-16 -24 -13 -19 -9 -18L-8 -10L-15 -9Z",
            OCHRE,
        ),
        _beads(2.8, -36j, 18 - 32j, 35 - 27j),
        _circlet(livery, 27, 9),
    )


def arched_crown(livery: Livery, suit: int) -> str:
    arch = "M27 -9C40 -28 16 -34 0 -27"
    return _worn(
        shape(symmetric("M0 -27C16 -34 40 -28 27 -8L0 -8"), livery.main),
        band(both_sides(arch + "M12 -10C17 -22 10 -27 0 -27"), GOLD, 3.6),
        fill(both_sides(along(arch, circle(0, 1.1), 4.5)), INK),
        shape(place(_CROSS, -34j, 0.95), GOLD, 1),
        shape(place(_TREFOIL, -16j, 1.05), GOLD, 1),
        shape("M-29 1Q0 -4 29 1C33 -1 33 -7 29 -9Q0 -14 -29 -9C-33 -7 -33 -1 -29 1Z", IVORY),
        fill(along("M-29 -4Q0 -9 29 -4", "M0 -3C3 3 -3 3 0 -3Z" + circle(1.2j, 1.4), 9.5), INK),
    )


def leafy_crown(livery: Livery, suit: int) -> str:
    tips = ((-30j, 0), (17 - 27j, 12), (-17 - 27j, -12), (31 - 22j, 26), (-31 - 22j, -26))
    return _worn(
        shape(symmetric("M0 -27C14 -27 26 -22 27 -8L0 -8"), livery.main),
        shape(
            symmetric("M0 -26L2 -26C3 -13 13 -13 14.5 -24L18 -23C17 -12 25 -11 28 -20L31 -18L27 -6L0 -8"),
            GOLD,
        ),
        shape("".join(place(_TREFOIL, at, 1, turn) for at, turn in tips), GOLD, 1.1),
        _circlet(livery, 27, 9),
    )


def battlement_crown(livery: Livery, suit: int) -> str:
    outline = "M0 -37L8 -28L13 -25L21 -33L25 -23L35 -28L27 -6L0 -8"
    return _worn(
        shape(symmetric(outline), GOLD),
        fill(both_sides("M13 -24L10.5 -10H12.5ZM25 -22L20.5 -8H22.5Z"), OCHRE),
        shape(sign(suit, -21j, 16) + both_sides(sign(suit, 18 - 19j, 11, 12)), livery.main, 0.8),
        _beads(2.4, -37j, 21 - 33j, 35 - 28j),
        _circlet(livery, 26, 9),
    )


def pearl_tiara(livery: Livery, suit: int) -> str:
    points = "M0 -30Q3 -13 7 -14Q11 -14 14 -26Q15 -12 19 -12Q23 -12 28 -20L22 -4L0 -6"
    return _worn(
        shape(symmetric(points), GOLD), _beads(2.9, -30j, 14 - 26j, 28 - 20j), _circlet(livery, 22, 7), lift=7
    )


def suit_tiara(livery: Livery, suit: int) -> str:
    scrolls = "M0 -31C8 -30 13 -24 12 -16C17 -23 25 -22 28 -18C24 -14 23 -9 22 -4L0 -6"
    return _worn(
        shape(symmetric(scrolls), GOLD),
        shape(sign(suit, -19j, 14), livery.main, 0.8),
        _beads(2.2, -33j, 18.5 - 14j, 29 - 20j),
        _circlet(livery, 22, 7),
        lift=7,
    )


def lily_tiara(livery: Livery, suit: int) -> str:
    tips = ((-22j, 0, 1.3), (20 - 16j, 20, 1), (-20 - 16j, -20, 1))
    return _worn(
        shape(symmetric("M0 -16L2 -16Q7 -8 11 -16Q14 -8 19 -12L22 -10L22 -4L0 -6"), GOLD),
        shape("".join(place(_TREFOIL, at, scale, turn) for at, turn, scale in tips), GOLD, 1.1),
        _beads(2.1, -22j, 11 - 18j),
        _circlet(livery, 22, 7),
        lift=7,
    )


def halo_tiara(livery: Livery, suit: int) -> str:
    rim = "M-27 -6C-29 -22 -12 -24 0 -31C12 -24 29 -22 27 -6"
    return _worn(
        shape(rim + "L22 -3H-22Z", livery.deep),
        line(both_sides("M4 -8L8 -24M10 -7L17 -20M16 -6L24 -14"), GOLD, 1.3),
        band(rim, GOLD, 2.2),
        pearls(place(rim, -3.4j, 1.03), 2),
        shape(sign(suit, -19j, 13), GOLD, 0.8),
        _circlet(livery, 22, 7),
        lift=6,
    )


def beret(livery: Livery, suit: int) -> str:
    folds = ("M-18 -24C-24 -28 -24 -34 -20 -38", "M-5 -25C-8 -31 -7 -37 -3 -42", "M9 -25C9 -31 12 -37 17 -41")
    return "".join(
        (
            plume("M12 -30C14 -54 44 -56 43 -12", IVORY, SLATE, 15),
            shape("M-22 -20C-42 -24 -34 -42 -4 -44C26 -46 46 -32 28 -17Z", livery.main),
            brush(GOLD, 3.4, *folds),
            band("M-21 -20Q2 -25 27 -18", livery.deep, 5.5),
            fill(along("M-21 -20Q2 -25 27 -18", circle(0, 1.4), 6), GOLD),
            shape(circle(19 - 25j, 6.2), GOLD),
            jewel(19 - 25j, 3.4, livery.contrast),
        )
    )


def hunting_cap(livery: Livery, suit: int) -> str:
    return "".join(
        (
            shape("M-22 -22C-12 -38 2 -49 14 -47C24 -44 28 -32 29 -18Z", livery.main),
            brush(livery.deep, 2.4, "M-6 -28C0 -37 6 -42 14 -44"),
            plume("M6 -24C12 -40 24 -49 42 -52", IVORY, SLATE, 13),
            shape("M-37 -17C-16 -25 10 -27 32 -36C35 -28 34 -20 29 -14C8 -19 -14 -18 -37 -17Z", GOLD),
            fill(along("M-14 -20.5C2 -22 16 -23 31 -25", circle(0, 1.6), 7), livery.deep),
        )
    )


def helmet(livery: Livery, suit: int) -> str:
    return "".join(
        (
            plume("M4 -40C20 -60 46 -48 41 -2", livery.contrast, WINE, 14),
            shape("M-17 -34C-12 -54 20 -54 25 -32Z", GOLD),
            shape("M-21 -18C-22 -48 28 -50 29 -16Z", STEEL),
            fill("M8 -40C22 -37 28 -28 28 -17H16C18 -26 15 -35 8 -40Z", SLATE),
            shape(
                "M-34 -22C-18 -20 -14 -26 4 -25C20 -24 28 -16 39 -15C30 -8 18 -17 3 -17"
                "C-12 -17 -22 -11 -34 -22Z",
                GOLD,
            ),
            fill(along("M-22 -18C-8 -21 10 -24 28 -15", circle(0, 1.1), 6.5), INK),
        )
    )


def tall_cap(livery: Livery, suit: int) -> str:
    colours = (livery.main, GOLD) * 3 + (livery.main,)
    return "".join(
        (
            plume("M20 -24C26 -52 46 -46 41 -4", IVORY, SLATE, 12),
            stripes("M-21 -22C-30 -32 -28 -42 -14 -46", "M26 -21C35 -32 32 -43 17 -47", *colours),
            shape("M-16 -45C-8 -51 10 -52 19 -46C10 -42 -6 -42 -16 -45Z", livery.contrast),
            shape("M-25 -17Q2 -22 29 -15L31 -25Q2 -32 -27 -27Z", livery.contrast),
            fill(along("M-25 -22Q2 -27 29 -20", sign(suit, 0, 7), 9), GOLD),
        )
    )
