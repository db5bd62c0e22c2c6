"""Colours and shapes, worked out at each paint so that they follow a change of scheme."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPalette, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from qt_solitaire.table.art.contrast import contrast, luminance, mix, readable

RADIUS = 8
RING = 3
"""The room that a control keeps round itself for its focus ring."""
_TEXT_RATIO = 4.5
_STARK_RATIO = 20
"""A palette whose text has this contrast, nearly black on white, is treated as high contrast."""
_Role, _ACTIVE = QPalette.ColorRole, QPalette.ColorGroup.Active
_ROLES = (_Role.Window, _Role.WindowText, _Role.Base, _Role.Highlight)
_MOST_KEYS = 256
_keys: dict[int, tuple[int, ...]] = {}


class Colours(NamedTuple):
    text: QColor
    muted: QColor
    panel: QColor
    line: QColor
    control: QColor
    accent: QColor
    accent_text: QColor
    alarm: QColor
    edge: QColor
    """The border of a control."""


def colours(widget: QWidget) -> Colours:
    return palette_colours(widget.palette())


def is_dark(palette: QPalette) -> bool:
    return luminance(palette.window().color()) < luminance(palette.windowText().color())


def palette_colours(palette: QPalette) -> Colours:
    return colours_from(palette_key(palette))


def palette_key(palette: QPalette) -> tuple[int, ...]:
    """All of it that the colours depend on, in a form that can key a cache."""
    serial = palette.cacheKey()  # Far quicker to ask for than four colours.
    if serial not in _keys:
        if len(_keys) >= _MOST_KEYS:
            _keys.clear()
        _keys[serial] = tuple(palette.color(_ACTIVE, role).rgba() for role in _ROLES)
    return _keys[serial]


@lru_cache(maxsize=16)
def colours_from(rgba: tuple[int, ...]) -> Colours:
    """Cached, because every paint needs the colours and finding readable ones is slow."""
    window, text, base, highlight = map(QColor.fromRgba, rgba)
    dark = luminance(window) < luminance(text)
    panel = mix(window, text, 0.06) if dark else base
    control = mix(panel, text, 0.07) if dark else mix(mix(panel, window, 0.6), text, 0.035)
    worst = min(window, control, key=lambda ground: contrast(ground, text))
    stark = contrast(window, text) >= _STARK_RATIO
    return Colours(
        text=text,
        muted=readable(mix(window, text, 0.9 if stark else 0.68), text, worst, _TEXT_RATIO),
        panel=panel,
        line=mix(window, text, 0.45 if stark else 0.15),
        control=control,
        accent=readable(highlight, text, panel, _TEXT_RATIO),
        accent_text=window if dark else panel,
        alarm=readable(QColor("#e0443a"), text, worst, _TEXT_RATIO),
        edge=text if stark else mix(control, text, 0.18),
    )


def em(widget: QWidget, lines: float) -> int:
    return round(widget.fontMetrics().height() * lines)


def smooth_painter(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setOpacity(1.0 if widget.isEnabled() else 0.45)
    return painter


def inset(area: QRectF, by: float) -> QRectF:
    return area.adjusted(by, by, -by, -by)


def draw_box(
    painter: QPainter,
    area: QRectF,
    fill: QColor | None,
    line: QColor | None = None,
    radius: float = RADIUS,
    weight: float = 1,
) -> None:
    painter.setBrush(fill or Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(line, weight) if line else Qt.PenStyle.NoPen)
    painter.drawRoundedRect(inset(area, weight / 2 if line else 0), radius, radius)


def draw_focus(painter: QPainter, widget: QWidget, radius: float = RADIUS) -> None:
    """Draws the focus ring, once the player has used the keyboard."""
    if widget.hasFocus() and widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
        draw_box(painter, QRectF(widget.rect()), None, colours(widget).text, radius + RING - 1, 2)


def draw_tick(painter: QPainter, area: QRectF, ground: QColor, ink: QColor) -> None:
    """A tick on a disc, so that a choice does not show by colour alone."""
    side = area.width()
    draw_box(painter, area, ground, radius=side / 2)
    painter.setPen(QPen(ink, side / 8, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    corners = ((0.29, 0.52), (0.44, 0.67), (0.71, 0.36))
    painter.drawPolyline([area.topLeft() + QPointF(x, y) * side for x, y in corners])


def draw_cross(painter: QPainter, area: QRectF, ground: QColor | None, ink: QColor) -> None:
    side = area.width()
    draw_box(painter, area, ground, radius=side / 2)
    painter.setPen(QPen(ink, side / 8, c=Qt.PenCapStyle.RoundCap))
    arms = inset(area, side * 0.34)
    painter.drawLine(arms.topLeft(), arms.bottomRight())
    painter.drawLine(arms.topRight(), arms.bottomLeft())


def paint_option_box(option: QAbstractButton) -> None:
    scheme, area = colours(option), inset(QRectF(option.rect()), RING)
    with smooth_painter(option) as painter:
        draw_box(painter, area, scheme.control if option.underMouse() else scheme.panel, scheme.line)
        if option.isChecked():
            draw_box(painter, area, None, scheme.accent, weight=2.5)
        draw_focus(painter, option)
