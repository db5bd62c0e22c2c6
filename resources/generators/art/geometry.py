"""SVG path data as numbers: moved, turned, measured and walked along."""

import math
import re
from collections.abc import Callable, Iterable
from itertools import pairwise

Point = complex
"""x + yj, with y downwards."""
Segment = tuple[str, list[Point]]

_POINTS = {"M": 1, "L": 1, "Q": 2, "C": 3}
_CIRCLE_HANDLE = 0.5523


def parse(path: str) -> list[Segment]:
    """Absolute M, L, H, V, Q, C and Z."""
    segments: list[Segment] = []
    here = 0j
    for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        values = [float(value) for value in re.findall(r"-?\d*\.?\d+", text)]
        if command == "Z":
            segments.append(("Z", []))
            continue
        if command in "HV":
            values = [values[0], here.imag] if command == "H" else [here.real, values[0]]
            command = "L"
        points = [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
        for start in range(0, len(points), _POINTS[command]):
            segments.append((command, points[start : start + _POINTS[command]]))
            command = command.replace("M", "L")
        here = points[-1]
    return segments


def number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


def write(segments: Iterable[Segment]) -> str:
    return "".join(
        command + " ".join(f"{number(point.real)} {number(point.imag)}" for point in points)
        for command, points in segments
    )


def warp(path: str, change: Callable[[Point], Point]) -> str:
    return write((command, [change(point) for point in points]) for command, points in parse(path))


def polar(radius: float, degrees: float) -> Point:
    return radius * complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))


def place(path: str, at: Point, scale: float = 1, turn: float = 0) -> str:
    factor = polar(scale, turn)
    return warp(path, lambda point: at + point * factor)


def stretch(path: str, across: float, down: float) -> str:
    return warp(path, lambda point: complex(point.real * across, point.imag * down))


def both_sides(path: str) -> str:
    """`path` and its mirror image in x = 0."""
    return path + stretch(path, -1, 1)


def _backwards(segments: list[Segment]) -> list[Segment]:
    """The way back from the end of an open path to its start."""
    steps = [
        (command, [*points[-2::-1], before[-1]]) for (_, before), (command, points) in pairwise(segments)
    ]
    return steps[::-1]


def symmetric(half: str) -> str:
    """One closed outline from its right half, which starts and ends on x = 0."""
    return write([*parse(half), *_backwards(parse(stretch(half, -1, 1))), ("Z", [])])


def polyline(points: Iterable[Point], closed: bool = False) -> str:
    return write(("L" if index else "M", [point]) for index, point in enumerate(points)) + "Z" * closed


def circle(at: Point, radius: float) -> str:
    quarter = [1 + _CIRCLE_HANDLE * 1j, _CIRCLE_HANDLE + 1j, 1j]
    arcs = [("C", [at + radius * point * 1j**turn for point in quarter]) for turn in range(4)]
    return write([("M", [at + radius]), *arcs, ("Z", [])])


def ellipse(at: Point, across: float, down: float) -> str:
    return place(stretch(circle(0, 100), across / 100, down / 100), at)


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> str:
    corners = (complex(right, top), complex(right, bottom), complex(left, bottom), complex(left, top))
    if not radius:
        return polyline(corners, closed=True)
    segments: list[Segment] = []
    for turn, corner in enumerate(corners):
        step, handle = radius * 1j**turn, 1 - _CIRCLE_HANDLE
        segments.append(("L" if turn else "M", [corner - step]))
        segments.append(("C", [corner - step * handle, corner + step * 1j * handle, corner + step * 1j]))
    return write(segments) + "Z"


def star(at: Point, outer: float, inner: float, points: int) -> str:
    tips = (at + polar(inner if tip % 2 else outer, tip * 180 / points - 90) for tip in range(2 * points))
    return polyline(tips, closed=True)


def around(path: str, count: int, at: Point = 0, start: float = 0) -> str:
    """Copies of `path` turned about the origin, which then moves to `at`."""
    return "".join(place(path, at, turn=start + 360 * copy / count) for copy in range(count))


def flatten(path: str, steps: int = 16) -> list[Point]:
    """Points along a path of one piece."""
    result: list[Point] = []
    for command, points in parse(path):
        if command in "MLZ":
            result.append(points[0] if points else result[0])
            continue
        controls = [result[-1], *points]
        for step in range(1, steps + 1):
            level = controls
            while len(level) > 1:
                level = [a + (b - a) * step / steps for a, b in pairwise(level)]
            result.append(level[0])
    return result


def stations(path: str, shares: Iterable[float]) -> list[tuple[Point, Point]]:
    """The point and unit direction at each share of the path's length."""
    pieces = [(a, b - a) for a, b in pairwise(flatten(path, 48)) if abs(b - a) > 1e-9]
    total = math.fsum(abs(step) for _, step in pieces)
    result = []
    for share in shares:
        left = min(share, 1 - 1e-9) * total
        for start, step in pieces:
            if left <= abs(step):
                result.append((start + step * left / abs(step), step / abs(step)))
                break
            left -= abs(step)
    return result


def along(path: str, motif: str, spacing: float) -> str:
    """Evenly spaced copies of `motif`, its x axis following the path."""
    count = max(1, round(math.fsum(abs(b - a) for a, b in pairwise(flatten(path))) / spacing))
    stops = stations(path, ((index + 0.5) / count for index in range(count)))
    return "".join(place(motif, at, turn=math.degrees(math.atan2(way.imag, way.real))) for at, way in stops)


def contains(outline: list[Point], point: Point) -> bool:
    crossings = sum(
        (a.imag > point.imag) != (b.imag > point.imag)
        and point.real < a.real + (b.real - a.real) * (point.imag - a.imag) / (b.imag - a.imag)
        for a, b in pairwise([*outline, outline[0]])
    )
    return crossings % 2 == 1


def blend(one: str, other: str, share: float) -> str:
    """The path `share` of the way between two that have the same commands."""
    return write(
        (command, [a + (b - a) * share for a, b in zip(starts, ends, strict=True)])
        for (command, starts), (_, ends) in zip(parse(one), parse(other), strict=True)
    )


def between(one: str, other: str) -> str:
    """The outline of the area between two open paths that run the same way."""
    return write([*parse(one), ("L", parse(other)[-1][1][-1:]), *_backwards(parse(other)), ("Z", [])])


def taper(path: str, width: float) -> str:
    """A brush stroke along `path`: `width` in the middle and pointed at both ends."""
    controls = [point for _, points in parse(path) for point in points]

    def edge(side: float) -> str:
        moved = [controls[0]]
        for index in range(1, len(controls) - 1):
            way = controls[index + 1] - controls[index - 1]
            swell = math.sin(math.pi * index / (len(controls) - 1)) ** 0.5
            moved.append(controls[index] + way / abs(way) * 1j * side * swell)
        rest = iter([*moved, controls[-1]])
        return warp(path, lambda _: next(rest))

    return between(edge(width * 0.6), edge(-width * 0.6))
