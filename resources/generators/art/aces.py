"""The aces, centred on the origin: three in a ring of rays, and the spade in full dress."""

from qt_solitaire.table.art.inks import TWO_COLOUR
from qt_solitaire.table.art.paper import PAPER
from resources.generators.art.courts.paint import GOLD, OCHRE, brush
from resources.generators.art.geometry import along, around, both_sides, circle, place, polar, star, symmetric
from resources.generators.art.suits import CLUBS, HEARTS, SPADES, sign
from resources.generators.art.svg import fill, group, line

_LEAF = "M0 0C3 -5 10 -6 16 -4C13 1 6 3 0 0Z"


def _spade() -> str:
    ink = TWO_COLOUR[SPADES]
    inlay = "M0 -78C20 -46 68 -22 68 16C68 35 55 48 40 48C22 48 10 36 0 18"
    scrolls = (
        "M0 14C8 26 22 40 38 39C58 38 64 14 50 5C38 -2 26 10 32 20C36 26 45 23 44 16",
        "M2 4C8 -10 20 -8 30 -8C44 -9 44 -26 32 -29C24 -30 20 -21 27 -18",
        "M2 -22C4 -30 8 -34 14 -36C22 -40 18 -50 11 -47",
    )
    leaves = "".join(
        place(_LEAF, at, scale, turn)
        for at, scale, turn in (
            (14 + 28j, 1, -48),
            (24 + 35j, 0.7, -40),
            (40 - 10j, 0.85, 40),
            (12 - 7j, 0.9, -62),
            (12 - 4j, 0.9, 44),
        )
    )
    lily = symmetric("M0 -30C8 -20 7 -10 2.5 -2L6 2L2.5 5C5 10 3 14 0 18")
    bough = "M8 101C44 98 88 70 96 14"
    laurel = along(
        bough, place(_LEAF, 0, 0.95, -22) + place("M0 0C3 5 10 6 16 4C13 -1 6 -3 0 0Z", 0, 0.95, 22), 12
    )
    crown = symmetric("M0 -24Q3 -9 7 -10Q11 -10 13 -20Q14 -8 18 -8Q21 -8 25 -15L19 2L0 0")
    return group(
        line(both_sides(bough), OCHRE, 1.3),
        fill(both_sides(laurel), OCHRE),
        fill(star(101j, 8, 2.6, 4), ink),
        fill(sign(SPADES, 0, 178), ink),
        line(symmetric(inlay), GOLD, 1.8),
        brush(PAPER, 3, *scrolls),
        group(brush(PAPER, 3, *scrolls), flip=True),
        fill(
            both_sides(leaves + circle(43 + 15j, 3) + circle(28 - 19j, 2.6) + circle(11 - 46j, 2.2)) + lily,
            GOLD,
        ),
        fill(star(-58j, 7, 2, 4) + place(symmetric("M0 -22C1 -8 4 0 12 6L0 6"), 76j), GOLD),
        fill(
            place(crown, -104j)
            + both_sides(circle(13 - 126j, 2.4) + circle(26 - 121j, 2.4))
            + circle(-131j, 2.8),
            OCHRE,
        ),
        line("M-18 -98Q0 -101 18 -98", OCHRE, 2.2),
        at=2j,
        scale=0.94,
    )


def ace(suit: int) -> str:
    if suit == SPADES:
        return _spade()
    centre = 4j if suit == HEARTS else -3j if suit == CLUBS else 0
    return "".join(
        (
            line(circle(0, 76), OCHRE, 1.4),
            fill(around("".join(circle(polar(82, angle), 1.3) for angle in range(15, 76, 6)), 4), OCHRE),
            fill(around(star(-79j, 15, 4.2, 4), 4), OCHRE),
            fill(sign(suit, centre, 108), TWO_COLOUR[suit]),
        )
    )
