"""Hair and beards, in the heads' coordinates."""

from dataclasses import dataclass

from resources.generators.art.courts.paint import (
    GOLD,
    INK,
    IVORY,
    OCHRE,
    band,
    brush,
    jewel,
    pearls,
    shape,
)
from resources.generators.art.geometry import Point, between, blend, circle, place, stations
from resources.generators.art.svg import fill, line


@dataclass(frozen=True)
class Hair:
    body: str
    strand: str
    brow: str


WHITE = Hair("#f4f3f4", "#a3a8bd", "#7d8299")
GREY = Hair("#b9bfce", "#6c7390", "#4b506b")
BLOND = Hair("#f0c36a", "#b87a2a", "#96601f")
AUBURN = Hair("#c4622f", "#7c3018", "#6e2a16")
BROWN = Hair("#87502f", "#4a2718", "#4a2718")
RAVEN = Hair("#35304a", "#7d7ea6", INK)


def _strands(hair: Hair, one: str, other: str, count: int) -> str:
    return brush(hair.strand, 1, *(blend(one, other, (step + 1) / (count + 1)) for step in range(count)))


def _lock(hair: Hair, one: str, other: str, count: int = 4) -> str:
    return shape(between(one, other), hair.body) + _strands(hair, one, other, count)


def _curls(hair: Hair, radius: float, *centres: Point) -> str:
    spiral = "M-7.5 3C-9 -7 5 -9.5 6 -1C6.5 5 -2.5 6.5 -3 1.5C-3 -1.5 1 -2.5 1.5 0"
    return "".join(
        shape(circle(at, radius), hair.body, 1.1) + line(place(spiral, at, radius / 10), hair.strand, 0.9)
        for at in centres
    )


def far_side(hair: Hair) -> str:
    """What shows beyond the far cheek."""
    lock = _lock(
        hair, "M-23 -22C-31 -12 -26 0 -31 12C-34 19 -33 24 -30 28", "M0 -22C0 -12 0 0 0 12C0 19 0 24 0 28", 7
    )
    return lock + _curls(hair, 6.5, -26 + 27j)


def mane(hair: Hair) -> str:
    inner, outer = (
        "M11 -22C20 -12 14 2 18 12C21 20 17 24 19 30",
        "M27 -22C36 -12 31 0 37 11C41 18 42 24 39 29",
    )
    return _lock(hair, inner, outer, 5) + _curls(hair, 6.8, 35 + 29j, 23.5 + 31j)


def profile_mane(hair: Hair) -> str:
    inner, outer = "M-5 -22C7 -14 1 0 6 10C9 17 7 23 9 29", "M26 -22C35 -12 31 0 34 10C37 17 40 22 37 28"
    return _lock(hair, inner, outer, 7) + _curls(hair, 6.6, 34 + 28j, 23.5 + 31j, 12.5 + 30j)


def fringe(hair: Hair) -> str:
    return _lock(hair, "M18 -20C8 -10 -10 -11 -23 -16", "M18 -27C8 -27 -10 -27 -21 -27", 3)


def bob(hair: Hair) -> str:
    inner, outer = "M8 -22C18 -12 18 2 17 12C17 19 14 23 10 24", "M26 -23C35 -14 38 2 37 13C36 29 20 32 10 24"
    return _lock(hair, inner, outer, 5)


def far_bob(hair: Hair) -> str:
    return _lock(
        hair, "M-22 -23C-30 -12 -32 4 -30 14C-28 25 -20 28 -12 25", "M0 -23C0 -12 0 4 0 14C0 20 0 22 0 25", 7
    )


def ringlets(hair: Hair, *centres: Point) -> str:
    return _curls(hair, 6.8, *centres)


def _beard(hair: Hair, far: str, near: str, hem: str = "") -> str:
    """`far` and `near` fall from the cheeks; the top edge dips round the mouth."""
    area = between(far, near).removesuffix("Z") + "C16 14 9 17 3 19Q-6 27 -14 19C-17 17 -20 13 -21 8Z"
    strands = (blend(far, near, share / 8) for share in range(1, 8))
    drops = (8, 12, 18, 19, 14, 11, 7)
    lowered = [_from_lower(strand, drop) for strand, drop in zip(strands, drops, strict=True)]
    return shape(area, hair.body) + brush(hair.strand, 1, *lowered) + hem


def _from_lower(path: str, drop: float) -> str:
    start, rest = path.removeprefix("M").split("C", 1)
    x, y = map(float, start.split())
    return f"M{x} {y + drop:.2f}C{rest}"


def moustache(hair: Hair) -> str:
    near = "M-6 15.5C0 13.5 4 17.5 8 19.5C11 21 14 20 15.5 17C15.5 25 6 26 1 22.5C-2 20.5 -5 20.5 -6 18.5Z"
    far = (
        "M-6 15.5C-11 13.5 -14 17 -17 19C-19.5 20.5 -22 20 -23.5 17.5"
        "C-24 24 -17 25.5 -13 22.5C-10 20.5 -7 20.5 -6 18.5Z"
    )
    return shape(near + far, hair.body, 1) + brush(
        hair.strand, 0.8, "M-3 17C2 18 5 24 12 22", "M-8 17C-13 18 -15 23 -21 22"
    )


def thin_moustache(hair: Hair) -> str:
    whiskers = (
        "M-5 16.6C0 15.5 5 21.5 10.5 15",
        "M-7 16.6C-11 15.5 -14 21 -18.5 15.5",
        "M-6.5 26.5Q-6.3 30 -7 36",
    )
    return brush(hair.body, 3, *whiskers)


def _lower_lip() -> str:
    return shape("M-11.5 21Q-6 19 0 21C-1 27.5 -10.5 27.5 -11.5 21Z", "#d9786c", 0.8)


def long_beard(hair: Hair) -> str:
    beard = _beard(
        hair, "M-21 8C-26 26 -22 34 -19 44C-16 54 -9 56 -7 68", "M19 5C23 24 20 34 13 44C7 53 0 57 -7 68"
    )
    return beard + _lower_lip() + moustache(hair)


def forked_beard(hair: Hair) -> str:
    cleft = fill("M-6 40C-5 48 -3 52 -2 57H-9C-8 52 -6 48 -6 40Z", hair.strand)
    beard = _beard(
        hair, "M-21 8C-25 26 -23 34 -19 42C-17 47 -17 50 -17 53", "M19 5C22 24 19 34 13 42C9 47 7 50 6 53"
    )
    return beard + cleft + _curls(hair, 6.4, -12.5 + 54j, 1 + 54j) + _lower_lip() + moustache(hair)


def curly_beard(hair: Hair) -> str:
    hem = _curls(hair, 5.6, 16 + 27j, -20 + 29j, 11 + 35j, -16 + 38j, 3.5 + 41j, -7 + 43j)
    beard = _beard(
        hair,
        "M-21 8C-23 24 -22 28 -20 32C-18 36 -16 38 -14 42",
        "M19 5C21 22 19 26 17 30C14 35 10 38 6 42",
        hem,
    )
    return beard + _lower_lip() + moustache(hair)


def profile_beard(hair: Hair) -> str:
    front, back = "M-19.5 26C-23 32 -21 42 -27 53", "M6 4C13 24 4 48 -27 53"
    area = between(front, back).removesuffix("Z") + "C2 14 -5 16 -10 20Q-13 26 -19.5 26Z"
    strands = (_from_lower(blend(front, back, share / 6), 4) for share in range(1, 6))
    whisker = (
        "M-21.5 15C-14 13.5 -11 19 -6 20.5C-3 21.5 -1 20 0 18C0.5 26 -8 27 -13 22.5"
        "C-16 20 -20 20.5 -23.5 19.5Z"
    )
    return shape(area, hair.body) + brush(hair.strand, 1, *strands) + shape(whisker, hair.body, 1)


def parting(hair: Hair) -> str:
    """A queen's hair, swept from the middle of the brow to each ear."""
    far = _lock(
        hair,
        "M-6 -21C-10 -14 -18 -13 -20.5 -5C-22 0 -21.5 4 -21.5 9",
        "M-6 -31C-16 -31 -25 -24 -27.5 -13C-30 -4 -27 5 -21.5 9",
        2,
    )
    near = _lock(
        hair,
        "M-6 -21C0 -13 12 -14 16 -5C18.5 1 17 7 20 13",
        "M-6 -31C12 -35 27 -27 30.5 -13C33 -2 30 10 20 13",
        4,
    )
    return far + near


def far_tresses(hair: Hair) -> str:
    outer = "M-25 -16C-34 -2 -27 8 -33 19C-39 30 -31 36 -36 48"
    return _lock(hair, outer, "M10 -16C10 -2 10 8 10 19C10 30 10 36 10 48", 9)


def tresses(hair: Hair) -> str:
    inner = "M19 0C20 12 12 20 16 31C20 42 12 48 17 57C19 62 23 65 22 72"
    outer = "M29 -16C39 0 31 10 38 22C45 35 34 42 37 52C39 61 32 69 22 72"
    return _lock(hair, inner, outer, 5)


def plait(hair: Hair, path: str, ribbon: str) -> str:
    link = "M0 5C-8 3 -8 -4 -5.5 -7C-2 -5 1 -1 0 5ZM0 8C8 5 8 -1 5.5 -4C2 -2 -1 2 0 8Z"
    stops = [at for at, _ in stations(path, (step / 7 for step in range(8)))]
    tuft = shape(place("M0 4C-7 10 -5 16 0 21C5 16 7 10 0 4Z", stops[-1]), hair.body, 1)
    links = "".join(shape(place(link, at), hair.body, 1) for at in reversed(stops))
    return tuft + links + jewel(stops[-1] + 8j, 2.8, ribbon)


def coil(hair: Hair, at: Point, radius: float, gem: str) -> str:
    """Hair wound over the ear in a net of gold."""
    net = "M-9 -4L4 9M-4 -9L9 4M-7 -7L7 7M9 -4L-4 9M4 -9L-9 4M7 -7L-7 7"
    ring = pearls(circle(at, radius), 1.9)
    return (
        shape(circle(at, radius), hair.body)
        + line(place(net, at, radius / 10), GOLD, 1.1)
        + ring
        + jewel(at, 3, gem)
    )


def veil(colour: str, lining: str) -> str:
    far, near = "M-19 -29C-40 -14 -34 20 -50 52", "M23 -29C44 -14 38 20 54 52"
    folds = (blend(far, near, share) for share in (0.12, 0.2, 0.86, 0.92))
    hems = far + near
    return shape(between(far, near), colour) + brush(lining, 2.4, *folds) + band(hems, GOLD, 2.2)


def earring() -> str:
    return shape(circle(19 + 14j, 1.7), OCHRE, 0.7) + shape("M19 15.5C14 23 24 23 19 15.5Z", IVORY, 0.7)
