"""Scales the bar, menus and panels up in a large window, as the cards are."""

from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QAbstractButton, QLabel, QMenuBar, QWidget

_PLAIN_WINDOW = QSize(1280, 800)
_STEPS = 10
_MOST = 2.2
_USUAL_POINTS = "usual_points"


def zoom_for(window: QSize) -> float:
    """The scale for a window size. It grows more slowly than the window, and in steps of a tenth."""
    larger = min(window.width() / _PLAIN_WINDOW.width(), window.height() / _PLAIN_WINDOW.height())
    return min(_MOST, max(1.0, round(_STEPS * (1 + 0.8 * (larger - 1))) / _STEPS))


class StripHeights(NamedTuple):
    menus: int
    bar: int
    foot: int
    """The strip of notices. Two lines fit, so that the table seldom has to make room for a notice."""


def strip_heights(widget: QWidget, zoom: float) -> StripHeights:
    """Computes the heights from the font alone, since the table is laid out before the strips exist."""
    font = widget.font()
    if zoom != 1:
        font.setPointSizeF(widget.fontInfo().pointSizeF() * zoom)
    line = QFontMetrics(font).height()
    button, figure = _icon_side(line) + 15, 2 * line + 2
    return StripHeights(line + 7, max(button, figure) + 6, max(38, round(2.4 * line)))


def _icon_side(line: int) -> int:
    return max(22, round(line * 1.25))


def icon_size(button: QWidget) -> QSize:
    side = _icon_side(button.fontMetrics().height())
    return QSize(side, side)


def _texts_in(parent: QWidget) -> list[QWidget]:
    return [*parent.findChildren(QLabel), *parent.findChildren(QAbstractButton)]


def enlarge(parent: QWidget, zoom: float) -> None:
    """Scales the texts and icons inside `parent` to `zoom` times their usual size."""
    for part in [parent] if isinstance(parent, QMenuBar) else _texts_in(parent):
        usual = part.property(_USUAL_POINTS)
        if usual is None and zoom == 1:
            continue
        if usual is None:
            part.setProperty(_USUAL_POINTS, usual := part.fontInfo().pointSizeF())
        font = part.font()
        font.setPointSizeF(usual * zoom)
        part.setFont(font)
        if isinstance(part, QAbstractButton):
            part.setIconSize(icon_size(part))
