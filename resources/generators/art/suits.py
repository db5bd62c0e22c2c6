"""The four suit signs, 100 high and centred on the origin."""

from resources.generators.art.geometry import Point, place, symmetric

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
SIGNS = (
    symmetric(
        "M0 -50C13 -50 22.500 -40.500 22.500 -28.500C22.500 -22 19.500 -16 14 -10.500C18 -12.500 22 -13.500 27 -13.500"
        "C39.500 -13.500 49 -3.500 49 9C49 22 39.500 32 27 32C17 32 9 27 3.500 18C4.500 33 9 42 19 47.500L19 50L0 50"
    ),
    symmetric("M0 -53C11 -34 25 -16 41 0C25 16 11 34 0 53"),
    symmetric("M0 -26C3 -39 12 -47 24 -47C38 -47 47.500 -36 47.500 -21C47.500 6 16 24 0 50"),
    symmetric(
        "M0 -52C13 -29 45 -14 45 10C45 23 36 32 25 32C16 32 8.500 27.500 3.500 19.500C4.500 33 9 42 19 47.500L19 50L0 50"
    ),
)


def sign(suit: int, at: Point, height: float, turn: float = 0) -> str:
    return place(SIGNS[suit], at, height / 100, turn)
