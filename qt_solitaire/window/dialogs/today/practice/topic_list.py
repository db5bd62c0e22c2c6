"""A list of topics, each with a dot for each of its positions."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.window.dialogs.today.badge import GOLD, INK_ON_METAL
from qt_solitaire.window.dialogs.today.practice.topics import Topic
from qt_solitaire.window.dialogs.today.row_option import RowOption
from qt_solitaire.window.widgets.layouts import Scroller, column, row
from qt_solitaire.window.widgets.style import colours, draw_box, draw_tick, em, inset, smooth_painter
from qt_solitaire.window.widgets.text import Note, Text

_MOST_DOTS, _DOT, _GAP = 6, 0.85, 2


class _Dots(QWidget):
    """A tick for a position that was got right, a ring round one that was missed, and else a small dot."""

    def __init__(self, marks: Sequence[bool | None]) -> None:
        super().__init__()
        self._marks, self._side = marks[:_MOST_DOTS], em(self, _DOT)
        self.setFixedSize(len(self._marks) * (self._side + _GAP), self._side)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, side = colours(self), self._side
        with smooth_painter(self) as painter:
            for place, mark in enumerate(self._marks):
                area = QRectF(place * (side + _GAP), 0, side, side)
                if mark:
                    draw_tick(painter, area, GOLD, INK_ON_METAL)
                elif mark is None:
                    draw_box(painter, inset(area, 1), None, scheme.muted, side / 2 - 1)
                else:
                    draw_box(painter, inset(area, 1), None, scheme.accent, side / 2 - 1, weight=2)
                    draw_box(painter, inset(area, side * 0.36), scheme.accent, radius=side * 0.14)


class TopicRow(RowOption):
    def __init__(self, topic: Topic) -> None:
        title, about = Text(topic.title, bold=True), Note(topic.about)
        words = column(row(title, _Dots(topic.marks), grow=title), about, gap=2)
        super().__init__(words, grow=words, margin=8)
        self.topic, self.about = topic, about
        policy = self.sizePolicy()
        policy.setVerticalPolicy(QSizePolicy.Policy.Preferred)
        self.setSizePolicy(policy)
        done = tr("{done} of {total} done", done=topic.marks.count(True), total=len(topic.marks))
        self.setAccessibleName(topic.title)
        self.setAccessibleDescription(f"{done}. {topic.about}")


class TopicList(Scroller):
    changed = Signal()
    opened = Signal()

    def __init__(self, topics: Sequence[Topic]) -> None:
        self.rows = [TopicRow(topic) for topic in topics]
        super().__init__(column(*self.rows, None, gap=0))
        self._group, self._is_roomy = QButtonGroup(self), True
        for each in self.rows:
            self._group.addButton(each)
            each.opened.connect(self.opened)
        min(self.rows, key=lambda each: all(each.topic.marks)).setChecked(True)
        self._group.buttonToggled.connect(self._fold)
        self._group.buttonToggled.connect(self.changed)

    @property
    def chosen(self) -> TopicRow:
        return self.rows[[each.isChecked() for each in self.rows].index(True)]

    def set_roomy(self, is_roomy: bool) -> None:
        """Without room, only the chosen row says what it is about."""
        self._is_roomy = is_roomy
        self._fold()

    def _fold(self) -> None:
        for each in self.rows:
            each.about.setVisible(self._is_roomy or each.isChecked())
        self.reveal(self.chosen)
