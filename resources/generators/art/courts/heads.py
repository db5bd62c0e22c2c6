"""Faces. Each looks to the left, with the origin at eye level and the chin at y = 34."""

from resources.generators.art.courts.paint import BLUSH, INK, IVORY, SKIN, SKIN_SHADE, brush, shape
from resources.generators.art.geometry import Point, circle, ellipse
from resources.generators.art.svg import fill, group, line

_SOFT_LIP = "#d9786c"
_CREASE = "#b9765c"
_SQUARE_JAW = "C-18.5 22 -16 33 -8 34C3 35.5 16 28 21 17"
YOUNG_JAW = "C-18 22 -13 32.5 -6.5 33C3 33.5 16 26 21 15"


def _eye(iris: str, lashes: bool, gaze: float) -> str:
    """The nearer eye, its inner corner on the left."""
    lid = "M-6 1C-4 -3.6 3 -4.4 6.5 0"
    return "".join(
        (
            fill("M-6.5 0C-5 -7 5 -7.5 7.5 -1Z", SKIN_SHADE),
            fill(lid + "C3.5 3 -2 3.2 -6 1Z", IVORY),
            fill(circle(gaze - 0.2j, 2.75), iris),
            fill(circle(gaze - 0.3j, 1.5), INK),
            fill(circle(gaze + 0.9 - 1j, 0.65), IVORY),
            brush(_CREASE, 0.7, "M-6 1C-2 3.4 3.5 3.2 6.5 0"),
            brush(INK, 1.7, "M-6.4 1.4C-4 -3.8 3 -4.6 7.4 0.5"),
            brush(INK, 1.3, "M2 -2.8C5 -1.5 7 -1 9.2 -3") if lashes else "",
        )
    )


def _eyes(iris: str, lashes: bool) -> str:
    far = f'<g transform="translate(-14 0) scale(-0.76 0.96)">\n{_eye(iris, lashes, 0.2)}</g>\n'
    return far + group(_eye(iris, lashes, -0.4), at=5.5)


def _blush(strength: float, *cheeks: tuple[Point, float, float]) -> str:
    """Three faint layers, so that it fades at the edge."""
    layers = (
        "".join(ellipse(at, wide * size, tall * size) for at, wide, tall in cheeks)
        for size in (1.15, 0.9, 0.62)
    )
    return "".join(fill(layer, BLUSH, strength) for layer in layers)


def _neck(front: float, back: float) -> str:
    outline = (
        f"M{front} 24C{front + 2} 36 {front + 1} 42 {front - 6} 47Q3 62 {back + 8} 45"
        f"C{back} 40 {back - 1} 30 {back} 12Z"
    )
    shade = f"M{front + 1} 30L{front + 1.6} 37Q7 41 {back - 0.8} 25V14Z"
    return shape(outline, SKIN) + fill(shade, SKIN_SHADE)


def man(iris: str, brows: str, brow_weight: float, jaw: str = _SQUARE_JAW) -> str:
    face = f"M-19 -24C-21 -15 -22 -9 -20.6 -2C-22 4 -22 9 -20 15{jaw}L24 -24Z"
    return "".join(
        (
            _neck(-9, 17),
            shape(face, SKIN),
            fill("M15 -22C18 -4 16 20 2 31C10 28 17 22 20.3 15L23 -22Z", SKIN_SHADE),
            _blush(0.09, (8 + 11j, 7, 5), (-17 + 10j, 3, 4.2)),
            fill(
                "M-7.5 -4C-7 3 -11 9 -11 12C-9 16 -4 15.5 -1.5 13.5C-7 14 -8.5 12 -7.5 9C-6 4 -5 0 -7.5 -4Z",
                SKIN_SHADE,
            ),
            _eyes(iris, lashes=False),
            brush(
                brows,
                brow_weight,
                "M-2.5 -6.5C3 -9.2 9 -9.8 14.5 -5.5",
                "M-8.5 -6.5C-12 -8.6 -17 -9.2 -20.2 -6",
            ),
            brush(INK, 1.15, "M-8 -5C-6.5 1 -9.5 6 -11.4 10.5C-12.4 13.5 -9 14.6 -6 14.6"),
            brush(INK, 1, "M-5.5 13.6C-3.5 12.6 -2.5 14 -0.6 12.4"),
            fill(
                "M-11.5 20.4C-9.5 19.6 -8 19 -6.5 19.8C-4 19 -1 19.8 1.8 20C-1 25.2 -9.5 25.6 -11.5 20.4Z",
                _SOFT_LIP,
            ),
            brush(INK, 1.05, "M-12.8 19.4C-9 22.6 -2 22.8 3.4 18.6"),
            brush(_CREASE, 0.8, "M-9.5 28Q-6 27 -2.5 28"),
        )
    )


def woman(iris: str, brows: str, lip: str) -> str:
    face = (
        "M-18 -24C-20.5 -15 -21.5 -9 -20.4 -2C-22 4 -21.5 10 -19 16C-16 23 -12 32 -6 32.5"
        "C2 33 15 25 19.5 14L23 -24Z"
    )
    lips = "M-11.5 20.3C-9.5 19 -8 17.6 -6 18.8C-3.5 17.4 -1.5 19.2 1.8 20C-0.5 26 -9.5 26.2 -11.5 20.3Z"
    return "".join(
        (
            shape(face, SKIN),
            fill("M15 -22C18 -4 16 18 2 30.5C10 27 16 21 19 14L22 -22Z", SKIN_SHADE, 0.7),
            _blush(0.13, (8 + 11j, 7, 5.4), (-16.6 + 10j, 3, 4.4)),
            _eyes(iris, lashes=True),
            brush(
                brows,
                1.4,
                "M-2 -7C3 -10.5 9 -11 14 -6.5",
                "M-8.5 -7C-12 -9.8 -16.5 -10.5 -19.8 -7",
            ),
            brush(_CREASE, 1.1, "M-8.2 -5C-6.5 1 -8.5 6 -10 10C-10.8 12.6 -8 13.6 -5.5 13.5"),
            brush(INK, 0.9, "M-5.6 12.9C-4 12 -3.2 13 -1.8 12"),
            fill(lips, lip),
            brush(INK, 0.8, "M-12.4 19.3C-8 22.2 -2.5 22.3 3 18.8"),
            brush(IVORY, 0.7, "M-7.5 23Q-5.5 23.7 -3.5 23"),
        )
    )


def bare_neck() -> str:
    """A queen's neck and neckline, which her necklace and hair lie on."""
    outline = "M-7 24C-5 36 -7 39 -27 42C-22 66 26 66 33 41C16 39 12 34 14 12Z"
    return shape(outline, SKIN) + fill("M-6 29L-6 35Q5 37 12.8 25L13 16Z", SKIN_SHADE)


def profile(iris: str, brows: str, brow_weight: float) -> str:
    face = (
        "M-16 -24C-19 -16 -20.5 -10 -20.3 -6C-20 -4 -19.3 -3 -19.8 -1C-21.5 3 -24.5 7.5 -26 10.5"
        "C-27 13.2 -23.5 14.2 -21 14.8C-21 17 -22 18 -22 19.2L-20.3 21.2C-21.8 22.6 -21 24.2 -19.2 25.4"
        "C-19 28 -20.5 32.5 -15.5 34C-8 35.5 6 29 12 18L22 -24Z"
    )
    lid = "M-14.8 -1.8C-12 -4 -8 -3 -4.5 0.6"
    return "".join(
        (
            _neck(-8, 17),
            shape(face, SKIN),
            fill("M5 -22C8 -4 8 18 -8 33C1 30 8 24 11.5 17.5L20 -22Z", SKIN_SHADE),
            _blush(0.1, (-6 + 11.5j, 7, 5.2)),
            fill("M-16 -2C-14 -7 -6 -6.5 -3.5 0Z", SKIN_SHADE),
            fill(lid + "C-8 2.4 -11 3 -14 2.4Z", IVORY),
            fill(ellipse(-12.2 - 0.1j, 2.1, 2.7), iris),
            fill(ellipse(-12.8 - 0.2j, 1.2, 1.7), INK),
            brush(INK, 1.7, "M-16 -1.6C-12 -4.2 -8 -3 -3.5 1"),
            brush(_CREASE, 0.7, "M-14.5 2.4C-11 3.2 -8 2.4 -4.5 0.6"),
            brush(brows, brow_weight, "M-18.5 -6.5C-13 -9.5 -6 -9.5 -1 -4.8"),
            brush(INK, 1, "M-22.5 12.6C-20 11.5 -18 14 -16.8 10.5"),
            fill("M-21.4 18.6L-14 20.8C-16 23 -18 24.8 -20 24L-19.8 21.2Z", _SOFT_LIP),
            line("M-20.3 21.2Q-16 21.8 -13 20", INK, 0.9),
        )
    )
