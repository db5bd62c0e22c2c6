"""Two-column lists: keys and what they do, moves and what they score."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from qt_solitaire.window.widgets.layouts import Flow, row
from qt_solitaire.window.widgets.style import colours, draw_box, em, smooth_painter
from qt_solitaire.window.widgets.text import Note, Text

BULLET = "•"


class _KeyCap(Text):
    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.setWordWrap(False)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setContentsMargins(em(self, 0.45), 2, em(self, 0.45), 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, area = colours(self), QRectF(self.rect())
        with smooth_painter(self) as painter:
            draw_box(painter, area, scheme.line, radius=5)
            draw_box(painter, area.adjusted(1, 1, -1, -3), scheme.control, radius=4)
        super().paintEvent(event)


def key_caps(keys: str) -> QWidget:
    """Draws each key of a list such as "U, Ctrl+Z" or "U / Ctrl+Z" as a key cap."""
    caps = Flow(gap=4)
    for key in re.split(r", | / ", keys):
        caps.add(_KeyCap(key))
    return caps


def bullets(sentences: Iterable[str]) -> list[QLayout]:
    lines: list[QLayout] = []
    for sentence in sentences:
        bullet, text = Note(BULLET), Text(sentence)
        bullet.setAlignment(Qt.AlignmentFlag.AlignTop)
        lines.append(row(bullet, text, gap=8, grow=text))
    return lines


def terms(rows: Iterable[tuple[QWidget, str]], share: int = 0) -> QGridLayout:
    """The first column takes `share` hundredths of the width, or just what it needs."""
    grid = QGridLayout()
    grid.setHorizontalSpacing(14)
    grid.setVerticalSpacing(7)
    grid.setColumnStretch(0, share)
    grid.setColumnStretch(1, 100 - share)
    for line, (term, meaning) in enumerate(rows):
        grid.addWidget(term, line, 0)
        grid.addWidget(Text(meaning), line, 1)
    return grid
