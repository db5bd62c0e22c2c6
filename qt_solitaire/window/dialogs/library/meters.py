"""The small signs for a game's difficulty, length and share of skill."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from qt_solitaire.table.art.contrast import mix
from qt_solitaire.window.dialogs.library.scales import LEVELS
from qt_solitaire.window.widgets.style import colours, draw_box, em


def meter_width(widget: QWidget) -> int:
    """With the gap that follows it."""
    return 6 * _pitch(widget)


def _pitch(widget: QWidget) -> int:
    return max(4, em(widget, 0.25))


def draw_meter(painter: QPainter, widget: QWidget, foot: QPointF, scale: str, level: int) -> None:
    """Difficulty is rising bars, length a row of dashes, and skill a knob that slides away from luck."""
    scheme, unit, pitch = colours(widget), em(widget, 1), _pitch(widget)
    faint, middle = mix(scheme.panel, scheme.text, 0.2), foot.y() - 0.3 * unit
    if scale == "skill":
        draw_box(painter, QRectF(foot.x(), middle - 1.5, 5 * pitch - 1, 3), faint, radius=1.5)
        knob = QRectF(foot.x() + level * (3 * pitch - 1) / 4, middle - pitch, 2 * pitch, 2 * pitch)
        draw_box(painter, knob, scheme.accent, radius=pitch)
        return
    for step in range(len(LEVELS[scale])):
        if scale == "length":
            bar = QRectF(foot.x() + step * 1.7 * pitch, middle - 0.6 * pitch, 1.35 * pitch, 1.2 * pitch)
        else:
            height = round(unit * (0.25 + 0.11 * step))
            bar = QRectF(foot.x() + step * pitch, foot.y() - height, round(pitch * 0.7), height)
        draw_box(painter, bar, scheme.accent if step <= level else faint, radius=1)
