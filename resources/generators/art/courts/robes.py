"""Clothes. A robe is whole, the same either way up; collars and shoulders belong to the upper figure."""

from resources.generators.art.courts.paint import (
    GOLD,
    INK,
    IVORY,
    OCHRE,
    SLATE,
    STEEL,
    Livery,
    band,
    jewel,
    pearls,
    shape,
    stripes,
)
from resources.generators.art.geometry import (
    along,
    around,
    between,
    blend,
    both_sides,
    circle,
    contains,
    flatten,
    place,
    polar,
    star,
    stations,
    stretch,
    symmetric,
)
from resources.generators.art.suits import sign
from resources.generators.art.svg import both_ways, fill, group, line

LILY = symmetric("M0 -6C2.5 -3 2 -1.5 1 0.5C3.5 -3.5 7 0.5 3.5 2.5C3 1 2 1 1.2 2.5L0 6")
SPARK = star(0, 5.4, 1.7, 4)
BLOSSOM = around(circle(2.9, 1.8), 4)
ERMINE = "M0 -2C2 1 2.4 3 0 5.5C-2.4 3 -2 1 0 -2Z" + star(-3.4j, 1.9, 0.8, 3)
_LOZENGE = "M-3.6 0L0 -2.4L3.6 0L0 2.4Z"
_DOT = circle(0, 1.25)
_SIDE = "M-20 -66C-44 -62 -76 -60 -90 -42C-106 -22 -106 22 -90 42C-76 60 -44 62 -20 66"
_SLOPING_SIDE = "M-20 -60C-44 -58 -66 -55 -80 -36C-102 -8 -102 8 -80 36C-66 55 -44 58 -20 60"


def _strew(area: str, motif: str, step: float, margin: float = 3) -> str:
    """`motif` in staggered rows over the upper half of `area`."""
    outline = flatten(area)
    spots = (
        complex((column + row % 2 / 2) * step, (0.5 - row) * step * 0.62)
        for row in range(1, 16)
        for column in range(-12, 12)
    )
    inside = (at for at in spots if all(contains(outline, at + margin * 1j**turn) for turn in range(4)))
    return "".join(place(motif, at) for at in inside)


def _twice(name: str, *parts: str) -> str:
    return both_ways(name, *parts, about=0)


def _braid(path: str, ground: str, motif: str, colour: str, width: float = 7) -> str:
    return band(path, ground, width) + fill(along(path, motif, width * 1.15), colour)


def _cloth(colour: str, motif: str, hem: str, side: str = _SIDE) -> str:
    body = between(side, stretch(side, -1, 1))
    border = _braid(stretch(side, 0.975, 0.96), GOLD, _DOT, hem, 4.5)
    return (
        fill(body, colour) + _twice("cloth", fill(_strew(body, motif, 16), GOLD)) + _twice("border", border)
    )


def _medal(livery: Livery, suit: int) -> str:
    return "".join(
        (
            shape(around("M-4.5 -14Q0 -25 4.5 -14L0 0Z", 10), GOLD, 1),
            shape(circle(0, 15), GOLD, 1),
            shape(circle(0, 11.5), livery.deep, 0.9),
            fill(around(sign(suit, -5.6j, 8.5), 4), IVORY),
        )
    )


def _lattice(one: str, other: str, ground: str, motif: str) -> str:
    area = between(one, other)
    return fill(area, ground) + _twice("lining", fill(_strew(area, motif, 11, 0), GOLD))


def open_mantle(livery: Livery, suit: int, motif: str) -> str:
    """Edged with ermine, over a tunic."""
    inner, outer = "M-16 -64C-32 -30 -32 30 -16 64", "M-34 -63C-58 -30 -58 30 -34 63"
    spots = [at for at, _ in stations(blend(inner, outer, 0.5), (0.06, 0.185, 0.31, 0.435))]
    tails = both_sides("".join(place(ERMINE, at) for at in spots))
    return "".join(
        (
            _cloth(livery.main, motif, livery.deep),
            _lattice(inner, stretch(inner, -1, 1), livery.contrast, place(_LOZENGE, 0, 1, 90)),
            _twice(
                "edge",
                shape(between(inner, outer), IVORY),
                _braid(outer, GOLD, _LOZENGE, livery.deep),
                band(inner, GOLD, 2.4),
            ),
            _twice("tails", fill(tails, INK)),
            _medal(livery, suit),
        )
    )


def swept_mantle(livery: Livery, suit: int, motif: str) -> str:
    """Thrown from one figure's shoulder to the other's."""
    edge = "M-30 -63C-22 -24 62 -34 86 44"
    other = "M-86 -44C-62 34 22 24 30 63"
    spots = stations(blend(edge, other, 0.5), (0.08, 0.17, 0.26, 0.35))
    tails = "".join(place(ERMINE, at, 1.2) for at, _ in spots)
    chest = "M-30 -63C-22 -24 40 -30 62 -2C50 -24 46 -44 40 -62L0 -66Z"
    return "".join(
        (
            _cloth(livery.main, motif, livery.deep),
            _twice(
                "chest",
                shape(chest, livery.contrast),
                fill(_strew(chest, star(0, 3, 2.1, 2), 8, 1), GOLD),
                _braid("M40 -60C46 -44 50 -24 62 -2", GOLD, _DOT, livery.deep, 5),
            ),
            stripes(edge, other, livery.deep, IVORY, IVORY, livery.deep),
            fill(between(blend(edge, other, 0.27), blend(edge, other, 0.73)), IVORY),
            _twice("tails", fill(tails, INK)),
            _twice(
                "edge",
                fill(along(blend(edge, other, 0.15), place(SPARK, 0, 0.7), 9), GOLD),
                _braid(edge, GOLD, _LOZENGE, livery.main, 6),
            ),
            _medal(livery, suit),
        )
    )


def gown(livery: Livery, suit: int, motif: str) -> str:
    """A bodice that narrows to the waist, between pleats."""
    edge = "M-36 -55C-32 -28 -15 -16 -15 0C-15 16 -32 28 -36 55"
    outer = "M-56 -50C-58 -28 -46 -16 -46 0C-46 16 -58 28 -56 50"
    return "".join(
        (
            _cloth(livery.main, motif, livery.deep, _SLOPING_SIDE),
            _lattice(edge, stretch(edge, -1, 1), livery.contrast, place(BLOSSOM, 0, 0.7)),
            _twice(
                "edge",
                stripes(edge, outer, livery.deep, IVORY, livery.deep, IVORY, livery.deep),
                _braid(outer, GOLD, _LOZENGE, livery.main, 6),
                band(edge, GOLD, 5.5),
                pearls(edge, 2.1),
            ),
            _medal(livery, suit),
        )
    )


def doublet(livery: Livery, suit: int, motif: str) -> str:
    """Striped to a broad belt."""
    side = "M-52 -59C-60 -40 -54 -18 -46 0"
    colours = (livery.main, GOLD, livery.contrast, GOLD, livery.main)
    placket = "M-8 -64C-9 -40 -8 -18 -7 0"
    panel = stripes(side, placket, *colours)
    belt = "M-99 0H99"
    return "".join(
        (
            _cloth(livery.main, motif, livery.deep),
            _twice(
                "front",
                panel,
                group(panel, flip=True),
                shape(between(placket, stretch(placket, -1, 1)), livery.deep),
                shape(along("M0 -56V-14", circle(0, 2.6), 9), GOLD, 0.8),
                _braid(side, IVORY, _DOT, INK, 4),
                _braid(stretch(side, -1, 1), IVORY, _DOT, INK, 4),
            ),
            shape("M-102 -9Q-104 0 -102 9H102Q104 0 102 -9Z", GOLD),
            shape("M-102 -5.5H102V5.5H-102Z", livery.deep, 0.7),
            fill(along(belt, _LOZENGE, 10), IVORY),
            _medal(livery, suit),
        )
    )


def _shoulders(part: str) -> str:
    return part + group(part, flip=True)


def puffed_sleeves(livery: Livery) -> str:
    colours = (livery.main, IVORY, livery.main, IVORY, livery.main, IVORY, livery.main)
    puff = stripes("M-50 -56C-76 -68 -103 -50 -97 -23", "M-48 -51C-50 -42 -57 -30 -69 -20", *colours)
    return _shoulders(puff + _braid("M-96 -22Q-84 -15 -69 -19", GOLD, _DOT, livery.deep, 5))


def pauldrons(livery: Livery) -> str:
    plate = "M0 0C-14 -12 -42 -6 -48 18C-32 24 -8 18 0 0Z"
    rim = "M-47 17C-32 23 -8 17 -1 1"
    plates = (
        group(
            shape(plate, STEEL),
            fill("M-46 16C-32 21 -10 16 -2 1C-14 11 -30 14 -45 12Z", SLATE),
            _braid(rim, GOLD, circle(0, 0.9), INK, 3.4),
            at=at,
            turn=turn,
            scale=scale,
        )
        for at, turn, scale in ((-63 - 36j, -14, 0.82), (-54 - 49j, -6, 0.95), (-42 - 60j, 2, 1))
    )
    return _shoulders("".join(plates))


def ermine_cape(livery: Livery) -> str:
    cape = symmetric("M0 -68C30 -70 74 -66 92 -42C70 -34 40 -26 0 -30")
    hem = "M-91 -42C-70 -34 -40 -26 0 -30C40 -26 70 -34 91 -42"
    return (
        shape(cape, IVORY) + fill(_strew(cape, ERMINE, 17, 5), INK) + _braid(hem, GOLD, _DOT, livery.deep, 4)
    )


def chain(livery: Livery) -> str:
    path = "M-42 -62C-34 -26 34 -26 44 -62"
    return (
        band(path, GOLD, 2)
        + shape(along(path, circle(0, 4.4), 11), GOLD, 1)
        + fill(along(path, circle(0, 2.2), 11), livery.main)
    )


def high_collar(livery: Livery) -> str:
    collar = "M-12 -65C-4 -61 12 -62 23 -72L36 -61C20 -44 -18 -44 -31 -60Z"
    return shape(collar, livery.deep) + _braid("M-32 -60C-18 -45 20 -45 35 -61", GOLD, _DOT, livery.main, 4.5)


def ruff(livery: Livery) -> str:
    pleats = (
        group(
            shape("M-3.6 0L-4.6 13C-4.6 19 4.6 19 4.6 13L3.6 0Z", IVORY, 0.9),
            line("M0 5V14", SLATE, 0.9),
            at=complex(2 - step * 4.6, -62 - step * step * 0.42),
            turn=step * 15,
        )
        for step in (-4.5, 4.5, -3.5, 3.5, -2.5, 2.5, -1.5, 1.5, -0.5, 0.5)
    )
    return "".join(pleats)


def falling_collar(livery: Livery) -> str:
    wing = "M0 -58C8 -59 15 -64 19 -71L38 -61C34 -50 24 -42 13 -39Z"
    lace = along("M38 -61C34 -50 24 -42 13 -39", circle(0, 3), 5.6)
    return group(
        _shoulders(shape(lace, IVORY, 0.8) + shape(wing, IVORY, 1)), jewel(-57j, 3.4, livery.contrast), at=2
    )


def neckline(livery: Livery) -> str:
    edge = "M-30 -56C-24 -33 30 -33 36 -56"
    return (
        _braid(edge, GOLD, _LOZENGE, livery.deep, 6)
        + pearls("M-9 -62C-6 -50 12 -50 17 -63", 2)
        + jewel(3.5 - 49j, 3.3, livery.main)
    )


def lace_collar(livery: Livery) -> str:
    """Stands open behind a queen's head."""
    hub = 2 - 62j
    angles = range(-174, 0, 12)
    scallops = "".join(circle(hub + polar(55, angle), 6) for angle in angles)
    ribs = "".join(place("M20 0H52", hub, turn=angle + 6) for angle in angles[:-1])
    holes = "".join(circle(hub + polar(55, angle), 1.8) for angle in angles)
    return (
        shape(scallops, IVORY, 1)
        + fill(circle(hub, 55), IVORY)
        + line(ribs, SLATE, 0.9)
        + line(circle(hub, 49), OCHRE, 1.2)
        + fill(holes, livery.main)
    )
