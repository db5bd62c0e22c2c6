"""WCAG contrast, and colours adjusted to reach it."""

from PySide6.QtGui import QColor

_STEPS = 20


def luminance(colour: QColor) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (colour.redF(), colour.greenF(), colour.blueF())
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: QColor, other: QColor) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def mix(start: QColor, end: QColor, share: float) -> QColor:
    return QColor(
        round(start.red() + (end.red() - start.red()) * share),
        round(start.green() + (end.green() - start.green()) * share),
        round(start.blue() + (end.blue() - start.blue()) * share),
    )


def readable(wish: QColor, fallback: QColor, against: QColor, ratio: float) -> QColor:
    """The colour nearest `wish`, on the way to `fallback`, that has `ratio` against `against`."""
    candidates = (mix(wish, fallback, step / _STEPS) for step in range(_STEPS))
    return next((colour for colour in candidates if contrast(colour, against) >= ratio), fallback)
