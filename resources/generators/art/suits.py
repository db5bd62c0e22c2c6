"""The four suit signs, 100 high and centred on the origin."""

from resources.generators.art.geometry import Point, place, symmetric

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
SIGNS = (
    symmetric(
        "M0 -50C13 -50 22.5 -40.5 22.5 -28.5C22.5 -22 19.5 -16 14 -10.5C18 -12.5 22 -13.5 27 -13.5"
        "C39.5 -13.5 49 -3.5 49 9C49 22 39.5 32 27 32C17 32 9 27 3.5 18C4.5 33 9 42 19 47.5L19 50L0 50"
    ),
    symmetric("M0 -53C11 -34 25 -16 41 0C25 16 11 34 0 53"),
    symmetric("M0 -26C3 -39 12 -47 24 -47C38 -47 47.5 -36 47.5 -21C47.5 6 16 24 0 50"),
    symmetric(
        "M0 -52C13 -29 45 -14 45 10C45 23 36 32 25 32C16 32 8.5 27.5 3.5 19.5C4.5 33 9 42 19 47.5L19 50L0 50"
    ),
)


def sign(suit: int, at: Point, height: float, turn: float = 0) -> str:
    return place(SIGNS[suit], at, height / 100, turn)
