"""Tells a double or triple click, which is one gesture, from a run of single clicks."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QGuiApplication

_STEADY = 0.6
"""A gap is no longer part of a run if it is shorter than this share of the one before."""
_UNHURRIED = 0.6
"""Of the system's double-click time. A triple click is quicker."""


def could_be_double_click(milliseconds: float, offset: QPointF) -> bool:
    hints = QGuiApplication.styleHints()
    near = offset.manhattanLength() <= 2 * hints.startDragDistance()
    return near and 0 <= milliseconds < hints.mouseDoubleClickInterval()


class ClickRhythm:
    """Qt reports a double click but not a triple one, so this goes by time and place."""

    def __init__(self) -> None:
        self._last: tuple[int, QPointF] | None = None
        self._gaps: list[int] = []
        """Between the latest presses, while each could be a double click with the one before."""

    @property
    def presses(self) -> int:
        """In the run that the latest press belongs to, counted as far as four."""
        return len(self._gaps) + 1

    def forget(self) -> None:
        self._last = None

    def repeats(self, timestamp: int, point: QPointF) -> bool:
        """Notes a press, and says whether it only continues the last gesture.

        A second press always counts as that. A later one in a steady rhythm is a click of its own.
        """
        last, self._last = self._last, (timestamp, point)
        if not last or not could_be_double_click(timestamp - last[0], point - last[1]):
            self._gaps = []
            return False
        gaps = self._gaps = [*self._gaps[-2:], timestamp - last[0]]
        if len(gaps) == 1 or gaps[-1] < _STEADY * gaps[-2]:
            return True
        return (
            len(gaps) == 2 and gaps[-1] < _UNHURRIED * QGuiApplication.styleHints().mouseDoubleClickInterval()
        )
