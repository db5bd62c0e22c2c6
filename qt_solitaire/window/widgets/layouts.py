"""Rows, columns, panels and scrolling."""

from functools import reduce
from math import ceil

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QScrollBar,
    QSizePolicy,
    QStyle,
    QStyleOptionSlider,
    QVBoxLayout,
    QWidget,
)

from qt_solitaire.window.widgets.style import colours, draw_box, smooth_painter
from qt_solitaire.window.widgets.text import Note

Part = QWidget | QLayout | None
"""None is a stretch."""


def row(*parts: Part, gap: int = 10, margin: int = 0, grow: Part = None) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, margin, grow)


def column(*parts: Part, gap: int = 10, margin: int = 0, grow: Part = None) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margin, grow)


def _filled(box: QBoxLayout, parts: tuple[Part, ...], gap: int, margin: int, grow: Part) -> QBoxLayout:
    box.setSpacing(gap)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part, int(part is grow))
        else:
            box.addWidget(part, int(part is grow))
    return box


class Flow(QWidget):
    """Sets its widgets side by side, in as many lines as they need."""

    def __init__(self, gap: int = 0) -> None:
        super().__init__()
        self._gap = gap
        self._widgets: list[QWidget] = []
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def add(self, widget: QWidget) -> None:
        widget.setParent(self)
        widget.show()
        self._widgets.append(widget)

    def reflow(self) -> None:
        """Lays the widgets out again. Call it after one has been shown, hidden or given another text."""
        self.updateGeometry()
        self._arrange()

    def _arrange(self) -> None:
        for widget, place in self._places(self.width()):
            widget.setGeometry(place)

    def _sizes(self) -> dict[QWidget, QSize]:
        shown = (widget for widget in self._widgets if not widget.isHidden())
        return {widget: widget.sizeHint().expandedTo(widget.minimumSize()) for widget in shown}

    def _places(self, width: int) -> list[tuple[QWidget, QRect]]:
        lines: list[list[tuple[QWidget, QRect]]] = []
        left = 0
        for widget, size in self._sizes().items():
            if not lines or left + size.width() > width:
                lines.append([])
                left = 0
            lines[-1].append((widget, QRect(QPoint(left, 0), size)))
            left += size.width() + self._gap
        top = 0
        for line in lines:
            height = max(place.height() for _, place in line)
            for _, place in line:
                place.moveTop(top + (height - place.height()) // 2)
            top += height + self._gap
        return [placed for line in lines for placed in line]

    def _extent(self, width: int) -> QSize:
        extent = QRect()
        for _, place in self._places(width):
            extent |= place
        return extent.size()

    def sizeHint(self) -> QSize:
        return self._extent(1_000_000)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._extent(0).width(), self.sizeHint().height())

    def heightForWidth(self, width: int) -> int:
        return self._extent(width).height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()


class EvenFlow(Flow):
    """A flow of equal cells, spread evenly over its lines so that the last is not nearly empty."""

    def _places(self, width: int) -> list[tuple[QWidget, QRect]]:
        sizes = self._sizes()
        if not sizes:
            return []
        cell = reduce(QSize.expandedTo, sizes.values()) + QSize(self._gap, self._gap)
        lines = ceil(len(sizes) / max(1, (width + self._gap) // cell.width()))
        across = ceil(len(sizes) / lines)
        pitch = min(max(cell.width(), (width + self._gap) // across), 2 * cell.width())
        size = QSize(pitch - self._gap, cell.height() - self._gap)
        return [
            (widget, QRect(QPoint(place % across * pitch, place // across * cell.height()), size))
            for place, widget in enumerate(sizes)
        ]


class Section(QWidget):
    """A panel with rounded corners."""

    def __init__(self, *parts: Part, gap: int = 14) -> None:
        super().__init__()
        self.setLayout(column(*parts, gap=gap, margin=14))

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme = colours(self)
        with smooth_painter(self) as painter:
            draw_box(painter, QRectF(self.rect()), scheme.panel, scheme.line)


def section(heading: str, *parts: Part, gap: int = 14) -> QBoxLayout:
    panel = Section(*parts, gap=gap)
    panel.setAccessibleName(heading)
    return column(Note(heading, bold=True), panel, gap=6)


class SlimScrollBar(QScrollBar):
    """A scroll bar that draws only a slim thumb."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, False)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.maximum():
            return
        option = QStyleOptionSlider()
        self.initStyleOption(option)
        thumb = self.style().subControlRect(
            QStyle.ComplexControl.CC_ScrollBar, option, QStyle.SubControl.SC_ScrollBarSlider, self
        )
        scheme, middle = colours(self), self.width() / 2
        ink = scheme.text if self.underMouse() or self.isSliderDown() else scheme.muted
        with smooth_painter(self) as painter:
            painter.setOpacity(0.7)
            draw_box(painter, QRectF(middle - 3, thumb.top(), 6, thumb.height()), ink, radius=3)


class Scroller(QScrollArea):
    """Scrolls when a small screen or a large font leaves too little room."""

    def __init__(self, content: QLayout, spoken: str = "") -> None:
        """`spoken` is an accessible name. With one, the area takes the focus, so that keys can scroll it."""
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setWidgetResizable(True)
        self.setVerticalScrollBar(SlimScrollBar())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if spoken else Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(spoken)
        self.content = content
        page = QWidget()
        page.setLayout(content)
        self.setWidget(page)

    def reveal(self, widget: QWidget) -> None:
        """Scrolls to the widget, once the layout has made room for it."""
        QTimer.singleShot(1, self, lambda: self.ensureWidgetVisible(widget))
