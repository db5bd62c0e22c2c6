"""The patterned backs."""

from collections.abc import Callable

from qt_solitaire.table.art.paper import PAPER
from resources.generators.art.geometry import (
    Point,
    along,
    around,
    both_sides,
    box,
    circle,
    ellipse,
    place,
    polar,
    polyline,
    star,
    symmetric,
)
from resources.generators.art.suits import sign
from resources.generators.art.svg import CENTRE, HEIGHT, WIDTH, both_ways, document, fill, glow, group, line

GOLD = "#e9c772"
CREAM = "#fbf1dc"
_CARD = box(0, 0, WIDTH, HEIGHT)
_PETAL = symmetric("M0 0C5 -3 7 -11 0 -20")


def _inset(margin: float, radius: float = 4) -> str:
    return box(margin, margin, WIDTH - margin, HEIGHT - margin, radius)


def _grid(across: float, down: float, staggered: bool = False) -> list[Point]:
    """Points over the whole card, symmetric about its centre."""
    columns, rows = int(CENTRE.real / across) + 2, int(CENTRE.imag / down) + 1
    points = (
        complex((column + staggered * (row % 2) / 2) * across, row * down)
        for row in range(-rows, rows + 1)
        for column in range(-columns, columns + 1)
    )
    return [CENTRE + point for point in points if abs(point.real) < CENTRE.real + across / 4]


def _repeat(motif: str, points: list[Point]) -> str:
    return "".join(place(motif, point) for point in points)


def _back(
    light: str,
    dark: str,
    trim: str,
    *pattern: str,
) -> str:
    """`pattern` on a lit ground, cut off by a ruled frame and the white margin."""
    return document(
        glow("ground", CENTRE, 210, light, dark),
        fill(_CARD, "url(#ground)"),
        *pattern,
        fill(_CARD + _inset(20), dark, holes=True),
        line(_inset(20), trim, 2),
        fill(_CARD + _inset(11, 8), PAPER, holes=True),
    )


def _rosette(ground: str, trim: str, petal: str, scale: float = 1) -> str:
    return group(
        line(around("M-9.750 -49Q0 -63 9.750 -49L0 0Z", 16), trim, 3, inside=trim),
        fill(around("M-9.750 -49Q0 -63 9.750 -49L0 0Z", 16) + circle(0, 48), ground),
        fill(around(circle(-51j, 1.7), 16), trim),
        line(circle(0, 45), trim, 2.2),
        fill(around(place(_PETAL, -19j, 1.05), 8, start=22.5), trim),
        line(around(place(_PETAL, -6j, 1.8), 8), ground, 2, inside=petal),
        line(around("M0 -14V-30", 8), ground, 1.3),
        line(circle(0, 10), ground, 2, inside=trim),
        fill(star(0, 7, 2.6, 4), ground),
        at=CENTRE,
        scale=scale,
    )


def _royal() -> str:
    dark = "#14296b"
    cells = [point for point in _grid(35, 25.8, staggered=True) if point.imag <= CENTRE.imag]
    lily = symmetric(
        "M0 -12C4.5 -7 3.5 -3 1.4 1C5 -8 13 -1 7.5 4C7 0 3.5 1 2.4 4L4 4.5V6.2L1.8 6.6Q2.5 9 0 12"
    )
    lilies = _repeat(place(lily, 0, 0.9), [point for point in cells if point.imag < CENTRE.imag])
    corner = line(circle(0, 27), GOLD, 2, inside=dark) + fill(
        around(place(_PETAL, -5j, 0.9), 12, start=15), GOLD
    )
    return _back(
        "#2a4fb0",
        dark,
        GOLD,
        both_ways(
            "trellis",
            line(_repeat("M-17.5 0L0 -25.8L17.5 0", cells), "#7f9de6", 1.3),
            fill(_repeat(star(-25.8j, 4, 1.6, 4), cells), CREAM),
            fill(lilies, GOLD),
            group(corner, at=20 + 20j),
            group(corner, at=230 + 20j),
        ),
        line(circle(CENTRE, 66), GOLD, 1.4, inside=dark),
        _rosette(dark, GOLD, CREAM, 1.06),
    )


def _crimson() -> str:
    dark = "#8f1226"
    rings = _repeat(circle(0, 21.2), _grid(30, 30))
    lace = "".join(place(ellipse(0, 68, 30), CENTRE, turn=turn) for turn in range(0, 180, 10))
    return _back(
        "#c4223a",
        dark,
        CREAM,
        line(rings, "#f6c9c0", 1.3),
        fill(_repeat(star(0, 6, 2, 4), _grid(30, 30)), CREAM),
        line(circle(CENTRE, 73), CREAM, 2.4, inside=dark),
        line(lace, CREAM, 0.9),
        fill(
            "".join(
                sign(suit % 2 + 1, CENTRE + polar(14, suit * 90 - 90), 19, suit * 90) for suit in range(4)
            ),
            CREAM,
        ),
    )


def _deco() -> str:
    dark = "#14161c"
    rays = "".join(
        polyline([CENTRE, CENTRE + polar(230, a - 2), CENTRE + polar(230, a + 2)], True)
        for a in range(0, 360, 10)
    )

    def lozenge(size: float) -> str:
        return place(symmetric("M0 -1.5L1 0L0 1.5"), CENTRE, size)

    fan = (
        "".join(line(circle(0, radius), GOLD, 1.8, inside=dark) for radius in (52, 45, 26))
        + line(around("M27 0H44", 24), GOLD, 1.4)
        + fill(circle(0, 18), GOLD)
    )
    return _back(
        "#2c303b",
        dark,
        GOLD,
        fill(rays, "#b8964a"),
        both_ways("fans", group(fan, at=20 + 20j), group(fan, at=230 + 20j)),
        line(lozenge(80), GOLD, 3, inside=dark),
        line(lozenge(70), GOLD, 1.2),
        fill(lozenge(58), "#146b66"),
        line(lozenge(58) + lozenge(42), GOLD, 1.8),
        fill(star(CENTRE, 34, 8, 4), GOLD),
        fill(place(star(0, 20, 6, 4), CENTRE, turn=45), CREAM),
    )


def _waves() -> str:
    dark = "#0d4a63"
    scale = line(circle(0, 26), CREAM, 1.8, inside="#11607c") + line(
        circle(0, 19), "#8fd3d6", 2, inside="#1c7f98"
    )
    scale += line(circle(0, 12), "#8fd3d6", 2, inside="#39a3b3") + fill(circle(0, 5), CREAM)
    rows = [
        f'<use xlink:href="#scale" x="{point.real:g}" y="{point.imag:g}"/>\n'
        for point in _grid(52, 15, staggered=True)
        if point.imag <= CENTRE.imag - 15
    ]
    belt = box(0, 166, WIDTH, 184)
    return _back(
        dark,
        dark,
        CREAM,
        f'<defs><g id="scale">{scale}</g></defs>\n',
        both_ways("sea", *rows),
        line(belt, CREAM, 2, inside=dark),
        fill(along("M20 175H230", circle(0, 2.4), 10), GOLD),
        line(circle(CENTRE, 44), CREAM, 2.4, inside=dark),
        line(circle(CENTRE, 30), GOLD, 1.4),
        fill(place(star(0, 29, 8, 4), CENTRE, turn=45), GOLD),
        fill(star(CENTRE, 41, 9, 4), CREAM),
        fill(around("M0 0V-41L6.4 -6.4Z", 4, CENTRE), "#39a3b3"),
    )


def _midnight() -> str:
    dark = "#171542"
    # The golden angle scatters stars evenly without rows.
    sky = [CENTRE + polar(15.5 * (index + 22) ** 0.5, index * 137.508) for index in range(160)]
    sky = [point for point in sky if point.imag < 170 and abs(point - 125 - 62j) > 30]
    moon = "M-17 -11C-25 4 -15 20 0 20C15 20 25 4 17 -11C18 1 10 9 0 9C-10 9 -18 1 -17 -11Z"
    return _back(
        "#3b3590",
        dark,
        GOLD,
        both_ways(
            "sky",
            fill("".join(star(point, 8, 2.1, 4) for point in sky[::5] + sky[2::5]), GOLD),
            fill("".join(circle(point, 1.7) for point in sky[1::5] + sky[3::5] + sky[4::5]), CREAM),
            fill(place(moon, 125 + 62j, 1.1, 55), CREAM),
        ),
        line(circle(CENTRE, 62), GOLD, 2, inside=dark),
        fill(around(circle(56, 1.3), 48, CENTRE), GOLD),
        fill(around("M-5 -24L0 -51L5 -24Z", 12, CENTRE), GOLD),
        fill(around("M-3.5 -24C-6 -33 3 -35 0 -45C7 -36 1 -32 3.5 -24Z", 12, CENTRE, 15), CREAM),
        line(circle(CENTRE, 23), dark, 3, inside=GOLD),
        line(circle(CENTRE, 16), dark, 1.2),
        fill(star(CENTRE, 12, 4.5, 8), dark),
    )


def _garden() -> str:
    dark = "#431a4a"
    flowers = _grid(70, 44, staggered=True)
    leaves = "".join(place(_PETAL, polar(15, a - 90), 0.95, a) for a in (40, 140, 220, 320))
    return _back(
        "#6d2d70",
        dark,
        GOLD,
        fill(_repeat(leaves, flowers), "#7fb58b"),
        line(
            _repeat(around("M0 0C-13 -9 -6 -19 0 -16C6 -19 13 -9 0 0Z", 6), flowers),
            dark,
            1.2,
            inside="#f7d3d4",
        ),
        fill(_repeat(circle(0, 7.5), flowers), "#d9718c"),
        fill(_repeat(circle(0, 4) + place(around(circle(4.2, 2.3), 4), 35), flowers), GOLD),
    )


def _mosaic() -> str:
    dark = "#7d2f16"
    tiles = _grid(52.5, 51.7)
    between = [point + complex(52.5, 51.7) / 2 for point in tiles]
    return _back(
        "#cf6a32",
        dark,
        CREAM,
        line(_repeat(star(0, 26, 19.9, 8), tiles), CREAM, 2.2, inside="#155a70"),
        fill(_repeat(around(place(_PETAL, -3j, 0.75), 8), tiles), CREAM),
        fill(_repeat(circle(0, 5), tiles) + _repeat(place(star(0, 11, 4, 4), 0, turn=45), between), GOLD),
    )


def _tartan() -> str:
    def stripes(period: float, offset: float, width: float) -> tuple[str, str]:
        steps = [step * period + offset for step in range(-3, 4)]
        return (
            place(
                both_sides("".join(box(s - width / 2, -175, s + width / 2, 175) for s in steps if s >= 0)),
                CENTRE,
            ),
            place(
                place(
                    both_sides(
                        "".join(box(s - width / 2, -125, s + width / 2, 125) for s in steps if s >= 0)
                    ),
                    0,
                    turn=90,
                ),
                CENTRE,
            ),
        )

    sett = (
        (0, 36, "#0c2e26", 0.62),
        (24, 4, "#0d1b40", 0.7),
        (52, 4, "#0d1b40", 0.7),
        (38, 2.4, CREAM, 0.8),
        (0, 2.4, GOLD, 0.9),
    )
    threads = (
        fill(path, colour, opacity)
        for offset, width, colour, opacity in sett
        for path in stripes(76, offset, width)
    )
    twill = "".join(f"M{x} 0L{x - HEIGHT} {HEIGHT}" for x in range(0, WIDTH + HEIGHT + 1, 5))
    return _back("#c52a33", "#7e1822", GOLD, *threads, line(twill, "#000", 1.2, 0.14))


DESIGNS: dict[str, Callable[[], str]] = {
    "royal": _royal,
    "crimson": _crimson,
    "deco": _deco,
    "waves": _waves,
    "midnight": _midnight,
    "garden": _garden,
    "mosaic": _mosaic,
    "tartan": _tartan,
}
