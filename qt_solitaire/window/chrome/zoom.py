"""The bar and its kin grow with a large window, as the cards do."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QAbstractButton, QLabel, QMenuBar, QWidget

_PLAIN_WINDOW = QSize(1280, 800)
_STEPS = 10
_MOST = 2.2
_USUAL_POINTS = "usual_points"


def zoom_for(window: QSize) -> float:
    """More slowly than the window, and in steps, so that a resize seldom changes it."""
    larger = min(window.width() / _PLAIN_WINDOW.width(), window.height() / _PLAIN_WINDOW.height())
    return min(_MOST, max(1.0, round(_STEPS * (1 + 0.8 * (larger - 1))) / _STEPS))


def icon_size(button: QWidget) -> QSize:
    side = max(22, round(button.fontMetrics().height() * 1.25))
    return QSize(side, side)


def _texts_in(parent: QWidget) -> list[QWidget]:
    return [*parent.findChildren(QLabel), *parent.findChildren(QAbstractButton)]


def enlarge(parent: QWidget, zoom: float) -> None:
    """Sets the texts and icons within to so many times their usual size."""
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
