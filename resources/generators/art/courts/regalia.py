"""What the figures hold, upright, with the grip at the origin; and the hand that holds it."""

from resources.generators.art.courts.paint import (
    CORAL,
    GOLD,
    INK,
    IVORY,
    LEAF,
    OCHRE,
    RED,
    SKIN,
    SLATE,
    STEEL,
    WINE,
    Livery,
    band,
    brush,
    jewel,
    leaf,
    pearls,
    shape,
    stripes,
)
from resources.generators.art.geometry import (
    along,
    around,
    both_sides,
    circle,
    ellipse,
    place,
    star,
    symmetric,
)
from resources.generators.art.suits import HEARTS, sign
from resources.generators.art.svg import fill, group, line

_WOOD = "#9a5a30"


def hand(livery: Livery) -> str:
    fist = (
        "M20 3C17 -3 13 -10 6 -11.5L-5 -12C-9.5 -12 -9.5 -6.8 -6 -6.4C-11 -6.4 -11 -0.6 -6.5 -0.6"
        "C-10.5 0 -10 5 -5.5 5C-8 6 -7.5 10 -3.5 10C1 10.5 6 10.5 11 15Z"
    )
    return "".join(
        (
            stripes(
                "M20 0C32 4 42 12 44 26",
                "M9 17C14 28 20 40 34 44",
                livery.deep,
                GOLD,
                livery.main,
                GOLD,
                livery.deep,
            ),
            band("M44 25Q44 38 34 43", GOLD, 2.5),
            shape("M11 -8C9 -14 3 -18 -3 -17.5C-7 -17 -6.5 -13 -3 -11Z", SKIN, 1.1),
            shape(fist, SKIN, 1.1),
            line("M-6 -6.4L3 -5.8M-6.5 -0.6L3 -0.3M-5.5 5L2 5.2", INK, 0.8),
            shape("M19 -2Q17 10 6 16L11 24Q24 17 27 2Z", IVORY),
            fill(along("M23 0Q20.5 13.5 8.5 20", circle(0, 1.2), 5), livery.main),
        )
    )


def _staff(top: float, colour: str, winding: str, width: float = 4.2) -> str:
    path = f"M0 26V{top}"
    return band(path, colour, width) + line(along(path, "M-1.5 -1.8L1.5 1.8", 7), winding, 1.5)


def _knop(y: float) -> str:
    return shape(ellipse(y * 1j, 5.4, 3.2), GOLD, 1)


def sword(livery: Livery) -> str:
    return "".join(
        (
            shape(symmetric("M0 -138L6.5 -122L6 -24L0 -24"), STEEL),
            fill("M0 -136L5.8 -122L5.3 -24H0Z", SLATE),
            band("M0 -20V16", livery.deep, 5),
            shape(
                symmetric("M0 -32L5 -27C10 -25 15 -26 18 -31C24 -31 23 -22 16 -20C10 -18 5 -20 0 -17"), GOLD
            ),
            jewel(-24j, 3, livery.contrast),
            shape(circle(18j, 5.6), GOLD),
            jewel(18j, 2.6, livery.contrast),
        )
    )


def heart_sceptre(livery: Livery) -> str:
    return "".join(
        (
            _staff(-100, GOLD, OCHRE, 5),
            shape(symmetric("M0 -104L12 -110C12 -100 5 -98 3 -90L0 -90"), GOLD),
            shape(sign(HEARTS, -116j, 27), GOLD),
            shape(sign(HEARTS, -116.5j, 17), livery.main, 0.8),
            jewel(-129j, 3, IVORY),
            _knop(-88) + _knop(-52) + _knop(26),
        )
    )


def axe(livery: Livery) -> str:
    blade = "M3 -85C9 -85 15 -88 17 -96C30 -84 30 -64 17 -52C15 -61 9 -66 3 -66Z"
    return "".join(
        (
            _staff(-100, livery.deep, GOLD),
            shape(blade + "M-3 -81L-13 -75L-3 -69Z", STEEL),
            fill("M17.5 -94C29 -83 29 -65 17.5 -54C22 -66 22 -82 17.5 -94Z", SLATE),
            shape(symmetric("M0 -122L5 -104L2 -96L4.5 -89L4.5 -62L0 -62"), GOLD),
            jewel(-75j, 2.6, livery.contrast),
            _knop(26),
        )
    )


def orb(livery: Livery) -> str:
    cross = symmetric("M0 -9L4.5 -9L1.8 -1.8L9 -4.5L9 4.5L1.8 1.8L4 11L0 11")
    return "".join(
        (
            band("M0 -20V14", GOLD, 5),
            shape(place(cross, -66j), GOLD, 1.1),
            shape(circle(-38j, 18), livery.contrast),
            brush(IVORY, 2.2, "M-13.5 -43Q-12 -50 -6 -52"),
            band("M0 -54V-36M-16.5 -38Q0 -31 16.5 -38", GOLD, 4.4),
            fill(along("M-16.5 -38Q0 -31 16.5 -38", circle(0, 1.2), 5.5), INK),
            _knop(16),
        )
    )


def lily_sceptre(livery: Livery) -> str:
    lily = "M0 -24C7 -16 6 -9 2.5 -3C7 -16 19 -8 12 -1C11 -6 6 -4 4 2L6 8L0 6"
    return (
        _staff(-92, GOLD, OCHRE, 3.4)
        + shape(place(symmetric(lily), -98j), GOLD, 1.1)
        + jewel(-96j, 3.2, livery.contrast)
        + _knop(-56)
        + _knop(26)
    )


def _stem(path: str) -> str:
    return band(path, LEAF, 2)


def rose(livery: Livery) -> str:
    petal = "M0 0C-15 -6 -10 -19 0 -15.5C10 -19 15 -6 0 0Z"
    bloom = group(
        shape(around("M-4 -12L0 -19.5L4 -12Z", 5, start=36), LEAF, 0.9),
        shape(around(petal, 5), RED, 1),
        line(around(place(petal, 0, 0.62), 5, start=36), WINE, 0.9, inside="#f08c94"),
        shape(circle(0, 4), GOLD, 0.9),
        at=3 - 72j,
    )
    return _stem("M1 22C-2 0 -3 -30 3 -62") + leaf(-1 - 28j, 21, 52) + leaf(-1 - 38j, 18, -48) + bloom


def fan(livery: Livery) -> str:
    eye = shape("M0 0C-5 -16 -12 -34 -7 -44C-4 -50 4 -50 7 -44C12 -34 5 -16 0 0Z", IVORY, 1)
    eye += (
        shape(ellipse(-39j, 4.6, 6), livery.contrast, 0.7)
        + fill(ellipse(-38j, 2.2, 3), GOLD)
        + line("M0 0V-32", OCHRE, 0.9)
    )
    feathers = (group(eye, at=-22j, turn=turn + 6) for turn in (-34, 34, -17, 17, 0))
    return (
        "".join(feathers)
        + band("M0 -20V20", GOLD, 3.4)
        + shape(circle(-25j, 6.5), GOLD)
        + jewel(-25j, 3.4, CORAL)
    )


def daisies(livery: Livery) -> str:
    def head(at: complex, scale: float) -> str:
        petals = shape(around("M0 0C-6 -8 -4 -13 0 -13C4 -13 6 -8 0 0Z", 9), IVORY, 0.9)
        return group(petals, shape(circle(0, 4), GOLD, 0.9), at=at, scale=scale)

    stems = _stem("M0 22C0 -10 -3 -50 0 -86M0 -14C1 -36 8 -46 14 -60")
    return stems + leaf(-1 - 24j, 22, -36) + leaf(2 - 24j, 20, 62) + head(-88j, 1.1) + head(15 - 62j, 0.9)


def spear(livery: Livery) -> str:
    return "".join(
        (
            _staff(-100, _WOOD, GOLD),
            shape(
                symmetric(
                    "M0 -138C2 -128 8 -120 7 -113L3 -107C7 -107 10 -109 12 -113C12.5 -105 8 -100 3 -99L0 -99"
                ),
                STEEL,
            ),
            fill("M0 -135C2 -127 7 -120 6.3 -113L2 -107V-100H0Z", SLATE),
            shape(symmetric("M0 -96L4 -96C7 -90 8 -85 8 -80L0 -79"), livery.contrast),
            line(both_sides("M1.5 -93L2.6 -81"), GOLD, 0.9),
            _knop(-97) + _knop(26),
        )
    )


def laurel(livery: Livery) -> str:
    pairs = (
        leaf(complex(x, y), 19, x * 2 + side * 40)
        for x, y in ((3, -74), (1, -60), (0, -46), (-1, -32))
        for side in (-1, 1)
    )
    return (
        _stem("M1 22C-2 -10 -3 -50 5 -84")
        + leaf(4 - 80j, 22, 12)
        + "".join(pairs)
        + jewel(1 - 58j, 2.6, RED)
        + jewel(-44j, 2.6, RED)
    )


def pennant(livery: Livery) -> str:
    flag = "M2 -89C14 -93 24 -81 44 -85L33 -73L45 -62C26 -57 14 -69 2 -64Z"
    return "".join(
        (
            shape(flag, livery.contrast),
            fill(star(17 - 76j, 8, 3, 4), GOLD),
            _staff(-112, IVORY, livery.main),
            shape(symmetric("M0 -136L6 -119L0 -109"), GOLD),
            _knop(-109) + _knop(26),
        )
    )


def arrow(livery: Livery) -> str:
    return "".join(
        (
            shape(both_sides("M0 16L8 24V42L0 35Z"), livery.contrast, 1),
            band("M0 38V-104", GOLD, 2.6),
            shape(symmetric("M0 -128C3 -118 8 -108 10 -98L2 -104L0 -102"), STEEL),
            fill("M0 -125C3 -116 7 -108 8.5 -100.5L0 -105Z", SLATE),
            pearls("M0 -98V-86", 2.6, livery.contrast),
        )
    )
