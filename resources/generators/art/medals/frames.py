"""The frame and the enamel of a medal, which is 200 units across."""

from collections.abc import Callable

from qt_solitaire.store.results.achievements import Group
from resources.generators.art.courts.paint import INK
from resources.generators.art.geometry import around, circle, place, polar, polyline, star, write
from resources.generators.art.medals.paint import Enamel
from resources.generators.art.svg import document, fill, glow, group, line

_SIDE, _FIELD = 200, 73
_SHADOW, _SHINE = "#7a4d12", "#fff3c4"


def _lobed(lobes: int, waist: float, reach: float, spread: float) -> str:
    """A ring of curves, each from `waist` out towards `reach` and back."""
    step = 360 / lobes
    curves = [
        ("C", [polar(reach, mid - spread), polar(reach, mid + spread), polar(waist, mid + step / 2)])
        for mid in (lobe * step - 90 for lobe in range(lobes))
    ]
    return write([("M", [polar(waist, -90 - step / 2)]), *curves, ("Z", [])])


_OUTLINES = {
    Group.WINNING: _lobed(24, 90, 100, 5),
    Group.SKILL: star(0, 98, 86, 12),
    Group.GAMES: polyline((polar(98, 22.5 + 45 * corner) for corner in range(8)), closed=True),
    Group.DAYS: star(0, 98, 88, 32),
    Group.LEARNING: _lobed(8, 85, 105, 13),
}


def _metal(name: str, *colours: str) -> str:
    stops = "".join(
        f'<stop offset="{step / (len(colours) - 1):g}" stop-color="{colour}"/>'
        for step, colour in enumerate(colours)
    )
    return f'<defs><linearGradient id="{name}" x2="0.6" y2="1">{stops}</linearGradient></defs>\n'


def _beads(at: complex, size: float, colour: str) -> str:
    """Each is a line too short to show more than its round ends."""
    return line(
        "".join(
            f"M{dot.real:.1f} {dot.imag:.1f}h0.1"
            for dot in (at + polar(81.8, 7.5 * bead) for bead in range(48))
        ),
        colour,
        size,
    )


def medal(of: Group, enamel: Enamel, picture: Callable[[], str]) -> str:
    outline = _OUTLINES[of]
    rays = around(polyline((0, polar(_FIELD, -94.5), polar(_FIELD, -85.5)), closed=True), 20)
    return document(
        _metal("gold", _SHINE, "#f6d070", "#e9b548", "#d89c33", "#b87c22"),
        _metal("bevel", "#9a6519", "#e3ae45", _SHINE),
        glow("enamel", -14j, 92, *enamel),
        group(
            line(outline, _SHADOW, 1.6, inside="url(#gold)"),
            line(place(outline, 0, 0.972), _SHINE, 1.1, 0.7),
            _beads(0.5j, 3.8, "#a9742a"),
            _beads(0, 2.8, _SHINE),
            fill(circle(0, _FIELD + 5), "url(#bevel)"),
            fill(circle(0, _FIELD), "url(#enamel)"),
            fill(rays, "#ffffff", 0.08),
            line(circle(0, _FIELD - 1.5), INK, 3, 0.22),
            line(circle(0, _FIELD), INK, 1.2),
            picture(),
            at=_SIDE * (0.5 + 0.5j),
        ),
        width=_SIDE,
        height=_SIDE,
    )
