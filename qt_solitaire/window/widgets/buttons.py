"""Buttons, switches and sets of choices. They are Qt's own in all but their looks."""

from collections.abc import Iterable

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QPushButton,
    QRadioButton,
    QSizePolicy,
    QSlider,
    QStyle,
    QStyleOptionSlider,
    QWidget,
)

from qt_solitaire.table.art.contrast import mix
from qt_solitaire.window.widgets.layouts import Flow
from qt_solitaire.window.widgets.style import (
    RING,
    colours,
    draw_box,
    draw_focus,
    draw_tick,
    em,
    inset,
    smooth_painter,
)

_CORNER = 6


def _lozenge_height(widget: QWidget) -> int:
    return em(widget, 1) + 12 + 2 * RING


def _lozenge_size(button: QAbstractButton) -> QSize:
    width = button.fontMetrics().horizontalAdvance(button.text()) + em(button, 1.6)
    return QSize(max(width, em(button, 4)) + 2 * RING, _lozenge_height(button))


def _paint_lozenge(button: QAbstractButton, filled: bool, radius: float) -> None:
    scheme = colours(button)
    fill, ink = (scheme.accent, scheme.accent_text) if filled else (scheme.control, scheme.text)
    if button.isEnabled() and (button.isDown() or button.underMouse()):
        fill = mix(fill, scheme.text, 0.18 if button.isDown() else 0.08)
    area = inset(QRectF(button.rect()), RING)
    with smooth_painter(button) as painter:
        draw_box(painter, area, fill, mix(fill, scheme.text, 0.16), radius)
        painter.setPen(ink)
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, button.text())
        draw_focus(painter, button, radius)


class Button(QPushButton):
    def __init__(self, text: str, primary: bool = False) -> None:
        super().__init__(text)
        self._primary = primary
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return _lozenge_size(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        _paint_lozenge(self, self._primary, _CORNER)


class Switch(QCheckBox):
    def sizeHint(self) -> QSize:
        return QSize(em(self, 2.5) + 2 * RING, em(self, 1.4) + 2 * RING)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, track = colours(self), inset(QRectF(self.rect()), RING)
        side = track.height()
        left = track.right() - side if self.isChecked() else track.left()
        knob = QRectF(left, track.top(), side, side)
        with smooth_painter(self) as painter:
            if self.isChecked():
                draw_box(painter, track, scheme.accent, radius=side / 2)
                draw_tick(painter, inset(knob, 2.5), scheme.accent_text, scheme.accent)
            else:
                draw_box(painter, track, scheme.control, scheme.muted, side / 2)
                draw_box(painter, inset(knob, 5), scheme.muted, radius=side / 2 - 5)
            draw_focus(painter, self, side / 2)


class Option(QRadioButton):
    """One of several, shown as a lozenge. Tab stops at the chosen one, and the arrows go on from there."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._stop_tab(False)
        self.toggled.connect(self._stop_tab)

    def _stop_tab(self, stops: bool) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if stops else Qt.FocusPolicy.ClickFocus)

    def sizeHint(self) -> QSize:
        return _lozenge_size(self)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        _paint_lozenge(self, self.isChecked(), self.height() / 2 - RING)


class Choices(Flow):
    """Options of which one is chosen. Each stands for a value."""

    picked = Signal(object)
    """By the player, never by `select`."""

    def __init__(self, name: str, labels: Iterable[tuple[object, str]] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.options: dict[object, Option] = {}
        self.value: object = None
        self._group = QButtonGroup(self)
        self._group.buttonToggled.connect(self._toggled)
        for value, label in labels:
            self.offer(value, Option(label))

    def offer(self, value: object, option: Option) -> None:
        self.options[value] = option
        self._group.addButton(option)
        self.add(option)

    def select(self, value: object) -> None:
        if value in self.options:
            self.value = value
            self.options[value].setChecked(True)
        elif self.value is None:
            # An edited settings file can hold a value that is not on offer. Tab must still get here.
            self._group.buttons()[0].setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def _toggled(self, button: QAbstractButton, checked: bool) -> None:
        value = next(value for value, option in self.options.items() if option is button)
        if checked and value != self.value:
            self.value = value
            self.picked.emit(value)


class Menu(QComboBox):
    def __init__(self, name: str, labels: Iterable[tuple[object, str]]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(10)
        self.setMinimumHeight(_lozenge_height(self))
        for value, label in labels:
            self.addItem(label, value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the page past it must not change the choice.

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width() + em(self, 1.8) + 2 * RING, _lozenge_height(self))

    def text_area(self) -> QRectF:
        return inset(QRectF(self.rect()), RING).adjusted(em(self, 0.7), 0, -em(self, 1.8), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, area, unit = colours(self), inset(QRectF(self.rect()), RING), em(self, 1)
        words = self.text_area()
        text = self.fontMetrics().elidedText(
            self.currentText(), Qt.TextElideMode.ElideMiddle, int(words.width())
        )
        tip = QPointF(area.right() - unit, area.center().y() + unit / 7)
        with smooth_painter(self) as painter:
            draw_box(painter, area, scheme.control, mix(scheme.control, scheme.text, 0.16), _CORNER)
            painter.setPen(QPen(scheme.text, unit / 10, c=Qt.PenCapStyle.RoundCap))
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, text)
            painter.drawPolyline([tip + QPointF(side, -abs(side)) * unit / 4 for side in (-1, 0, 1)])
            draw_focus(painter, self, _CORNER)


class Slider(QSlider):
    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setMinimumHeight(_lozenge_height(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionSlider()
        self.initStyleOption(option)
        handle = self.style().subControlRect(
            QStyle.ComplexControl.CC_Slider, option, QStyle.SubControl.SC_SliderHandle, self
        )
        scheme, side = colours(self), handle.width()
        knob = QRectF(handle.left(), (self.height() - side) / 2, side, side)
        track = QRectF(RING, self.height() / 2 - 2, self.width() - 2 * RING, 4)
        with smooth_painter(self) as painter:
            draw_box(painter, track, scheme.line, radius=2)
            track.setRight(knob.center().x())
            draw_box(painter, track, scheme.accent, radius=2)
            draw_box(painter, knob, scheme.accent, radius=side / 2)
            draw_focus(painter, self, _CORNER)
