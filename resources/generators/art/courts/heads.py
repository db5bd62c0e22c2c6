"""Faces. Each looks to the left, with the origin at eye level and the chin at y = 34."""

from resources.generators.art.courts.paint import BLUSH, INK, IVORY, SKIN, SKIN_SHADE, brush, shape
from resources.generators.art.geometry import circle, ellipse
from resources.generators.art.svg import fill, group, line

_LIP = "#c9303f"
_SOFT_LIP = "#d9786c"
_CREASE = "#b9765c"


def _eye(iris: str, lashes: bool, gaze: float) -> str:
    """The nearer eye, its inner corner on the left."""
    lid = "M-6 1C-4 -3.600 3 -4.400 6.500 0"
    return "".join(
        (
            fill("M-6.500 0C-5 -7 5 -7.500 7.500 -1Z", SKIN_SHADE),
            fill(lid + "C3.500 3 -2 3.200 -6 1Z", IVORY),
            fill(circle(gaze - 0.2j, 2.75), iris),
            fill(circle(gaze - 0.3j, 1.5), INK),
            fill(circle(gaze + 0.9 - 1j, 0.65), IVORY),
            brush(_CREASE, 0.7, "M-6 1C-2 3.400 3.500 3.200 6.500 0"),
            brush(INK, 1.7, "M-6.400 1.400C-4 -3.800 3 -4.600 7.400 0.500"),
            brush(INK, 1.3, "M2 -2.800C5 -1.500 7 -1 9.200 -3") if lashes else "",
        )
    )


def _eyes(iris: str, lashes: bool) -> str:
    far = f'<g transform="translate(-14 0) scale(-0.76 0.96)">\n{_eye(iris, lashes, 0.2)}</g>\n'
    return far + group(_eye(iris, lashes, -0.4), at=5.5)


def _blush(path: str, strength: float) -> str:
    return fill(path, BLUSH, strength)


def _neck(front: float, back: float) -> str:
    outline = f"M{front} 24C{front + 2} 36 {front + 1} 42 {front - 6} 47Q3 62 {back + 8} 45C{back} 40 {back - 1} 30 {back} 12Z"
    shade = f"M{front + 1} 30L{front + 1.6} 37Q7 41 {back - 0.8} 25V14Z"
    return shape(outline, SKIN) + fill(shade, SKIN_SHADE)


def man(iris: str, brows: str, brow_weight: float) -> str:
    face = "M-19 -24C-21 -15 -22 -9 -20.600 -2C-22 4 -22 9 -20 16C-18.500 23 -16 33 -8 34C3 35.500 16 28 21 17L24 -24Z"
    return "".join(
        (
            _neck(-9, 17),
            shape(face, SKIN),
            fill("M15 -22C18 -4 17 20 1 33C10 31 17 25 20.500 16.500L23 -22Z", SKIN_SHADE),
            _blush(ellipse(8 + 11j, 7, 5) + ellipse(-17 + 11j, 3.2, 4.2), 0.25),
            fill(
                "M-7.500 -4C-7 3 -11 9 -11 12C-9 16 -4 15.500 -1.500 13.500C-7 14 -8.500 12 -7.500 9C-6 4 -5 0 -7.500 -4Z",
                SKIN_SHADE,
            ),
            _eyes(iris, lashes=False),
            brush(
                brows,
                brow_weight,
                "M-2.500 -6C3 -9 9 -10 14.500 -5.500",
                "M-8 -6C-12 -8.500 -17 -9.500 -20.500 -6",
            ),
            brush(INK, 1.15, "M-8 -5C-6.500 1 -9.500 6 -11.400 10.500C-12.400 13.500 -9 14.600 -6 14.600"),
            brush(INK, 1, "M-5.500 13.600C-3.500 12.600 -2.500 14 -0.600 12.400"),
            fill(
                "M-12.500 21C-10 19.500 -8 19 -6.500 19.800C-4 19 -1 20 2.500 20.600C-1 25.500 -10 26 -12.500 21Z",
                _SOFT_LIP,
            ),
            brush(INK, 1.05, "M-13.500 20.400C-9 22.600 -2 22.600 3.800 19.800"),
            brush(_CREASE, 0.8, "M-9.500 28Q-6 27 -2.500 28"),
        )
    )


def woman(iris: str, brows: str) -> str:
    face = "M-18 -24C-20.500 -15 -21.500 -9 -20.400 -2C-22 4 -21.500 10 -19 16C-16 23 -12 32 -6 32.500C2 33 15 25 19.500 14L23 -24Z"
    lips = "M-11.500 20.300C-9.500 19 -8 17.600 -6 18.800C-3.500 17.400 -1.500 19.200 1.800 20C-0.500 26 -9.500 26.200 -11.500 20.300Z"
    return "".join(
        (
            shape(face, SKIN),
            fill("M15 -22C18 -4 16 18 2 30.500C10 27 16 21 19 14L22 -22Z", SKIN_SHADE, 0.7),
            _blush(ellipse(8 + 11j, 7, 5.4) + ellipse(-16.6 + 11j, 3.2, 4.4), 0.36),
            _eyes(iris, lashes=True),
            brush(
                brows,
                1.4,
                "M-2 -7C3 -10.500 9 -11 14 -6.500",
                "M-8.500 -7C-12 -9.800 -16.500 -10.500 -19.800 -7",
            ),
            brush(_CREASE, 1.1, "M-8.200 -5C-6.500 1 -8.500 6 -10 10C-10.800 12.600 -8 13.600 -5.500 13.500"),
            brush(INK, 0.9, "M-5.600 12.900C-4 12 -3.200 13 -1.800 12"),
            fill(lips, _LIP),
            brush(INK, 0.8, "M-12.400 19.800C-8 22 -2.500 22 2.800 19.500"),
            brush(IVORY, 0.7, "M-7.500 23Q-5.500 23.700 -3.500 23"),
        )
    )


def bare_neck() -> str:
    """A queen's neck and neckline, which her necklace and hair lie on."""
    outline = "M-7 24C-5 36 -7 40 -27 45C-22 66 26 66 33 44C16 40 12 34 14 12Z"
    return shape(outline, SKIN) + fill("M-6 29L-6 35Q5 37 12.800 25L13 16Z", SKIN_SHADE)


def profile(iris: str, brows: str, brow_weight: float) -> str:
    face = (
        "M-16 -24C-19 -16 -20.500 -10 -20.300 -6C-20 -4 -19.300 -3 -19.800 -1C-21.500 3 -24.500 7.500 -26 10.500"
        "C-27 13.200 -23.500 14.200 -21 14.800C-21 17 -22 18 -22 19.200L-20.300 21.200C-21.800 22.600 -21 24.200 -19.200 25.400"
        "C-19 28 -20.500 32.500 -15.500 34C-8 35.500 6 29 12 18L22 -24Z"
    )
    lid = "M-14.800 -1.800C-12 -4 -8 -3 -4.500 0.600"
    return "".join(
        (
            _neck(-8, 17),
            shape(face, SKIN),
            fill("M5 -22C8 -4 8 18 -8 33C1 30 8 24 11.500 17.500L20 -22Z", SKIN_SHADE),
            _blush(ellipse(-6 + 11.5j, 7, 5.2), 0.28),
            fill("M-16 -2C-14 -7 -6 -6.500 -3.500 0Z", SKIN_SHADE),
            fill(lid + "C-8 2.400 -11 3 -14 2.400Z", IVORY),
            fill(ellipse(-12.2 - 0.1j, 2.1, 2.7), iris),
            fill(ellipse(-12.8 - 0.2j, 1.2, 1.7), INK),
            brush(INK, 1.7, "M-16 -1.600C-12 -4.200 -8 -3 -3.500 1"),
            brush(_CREASE, 0.7, "M-14.500 2.400C-11 3.200 -8 2.400 -4.500 0.600"),
            brush(brows, brow_weight, "M-18.500 -6.500C-13 -9.500 -6 -9.500 -1 -4.800"),
            brush(INK, 1, "M-22.500 12.600C-20 11.500 -18 14 -16.800 10.500"),
            fill("M-21.400 18.600L-14 20.800C-16 23 -18 24.800 -20 24L-19.800 21.200Z", _SOFT_LIP),
            line("M-20.300 21.200Q-16 21.800 -13 20", INK, 0.9),
        )
    )
