"""Buttons, switches and choices. All are Qt's own under a style sheet, except the switch."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QPaintEvent, QShortcut, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QLineEdit,
    QMenu,
    QProgressBar,
    QPushButton,
    QRadioButton,
    QSizePolicy,
    QSlider,
    QSpinBox,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionSlider,
    QWidget,
)

from qt_solitaire.window.widgets import sheets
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

_LISTED_AT_ONCE = 16


class _Styler(QObject):
    """Updates one control's style sheet when its window's colours change.

    One sheet on the whole dialog would stop its palette from reaching the parts that paint themselves.
    """

    _OCCASIONS = (QEvent.Type.Show, QEvent.Type.FocusIn, QEvent.Type.PaletteChange)

    def __init__(self, control: QWidget, sheet: Callable[[QWidget], str]) -> None:
        super().__init__(control)
        self._sheet = sheet
        control.setStyleSheet(sheet(control))
        control.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in self._OCCASIONS and isinstance(control := self.parent(), QWidget):
            if event.type() == QEvent.Type.Show and watched is control:
                control.window().installEventFilter(self)
            if (sheet := self._sheet(control)) != control.styleSheet():
                control.setStyleSheet(sheet)
        return False


class Button(QPushButton):
    def __init__(self, text: str, primary: bool = False) -> None:
        super().__init__(text)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        _Styler(self, partial(sheets.push_button, primary=primary))

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self.text()) + em(self, 1.6)
        return QSize(max(width, em(self, 4)) + 2 * RING, sheets.control_height(self))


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


class Radio(QRadioButton):
    """A base for radio buttons of any look. Tab stops only at the chosen one, and arrows move on."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._stop_tab(False)
        self.toggled.connect(self._stop_tab)

    def _stop_tab(self, stops: bool) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if stops else Qt.FocusPolicy.ClickFocus)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)


class Option(Radio):
    """A radio button shaped like a pill."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        _Styler(self, sheets.radio_button)


class Choices(Flow):
    """Options of which one is chosen. Each stands for a value."""

    picked = Signal(object)
    """The player chose this value. `select` does not emit it."""

    def __init__(self, name: str, labels: Iterable[tuple[object, str]] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.options: dict[object, Radio] = {}
        self.value: object = None
        self._group = QButtonGroup(self)
        self._group.buttonToggled.connect(self._toggled)
        for value, label in labels:
            self.offer(value, Option(label))

    def offer(self, value: object, option: Radio) -> None:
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


class Tabs(Choices):
    """Choices of a dialog's page, which the usual keys for tabs also turn."""

    def __init__(self, name: str, labels: Iterable[tuple[object, str]]) -> None:
        super().__init__(name, labels)
        # Qt's standard key for the previous tab never fires on X11.
        for key, step in (("Ctrl+Tab", 1), ("Ctrl+Shift+Tab", -1)):
            QShortcut(QKeySequence(key), self).activated.connect(partial(self._turn, step))

    def _turn(self, step: int) -> None:
        values = list(self.options)
        option = self.options[values[(values.index(self.value) + step) % len(values)]]
        option.setFocus()
        option.click()


class Menu(QComboBox):
    def __init__(self, name: str, labels: Iterable[tuple[object, str]]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
        self.setMaxVisibleItems(_LISTED_AT_ONCE)
        self.setItemDelegate(QStyledItemDelegate(self))  # The default delegate ignores style sheets.
        _Styler(self, sheets.combo_box)
        self.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        for value, label in labels:
            self.addItem(label, value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the page past it must not change the choice.

    def sizeHint(self) -> QSize:
        """Adds a gap between the longest text and the arrow."""
        return super().sizeHint() + QSize(em(self, 0.8), 0)


class PopupMenu(QMenu):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        _Styler(self, sheets.popup_menu)


class Field(QLineEdit):
    def __init__(self, name: str, text: str = "") -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        _Styler(self, sheets.line_edit)


class Spin(QSpinBox):
    def __init__(self, name: str, least: int, most: int) -> None:
        super().__init__(minimum=least, maximum=most)
        self.setKeyboardTracking(False)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        _Styler(self, sheets.spin_box)

    def show_value(self, value: int) -> None:
        """Unlike `setValue`, this does not signal a change."""
        if value != self.value():
            self.blockSignals(True)
            self.setValue(value)
            self.blockSignals(False)

    def sizeHint(self) -> QSize:
        texts = (self.specialValueText(), *map(self.textFromValue, (self.minimum(), self.maximum(), 10)))
        width = max(map(self.fontMetrics().horizontalAdvance, texts))
        return QSize(width + em(self, 1.4) + 16, em(self, 2.2))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the page past it must not change the number.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.accept()  # It ends the number, and must not also press the dialog's button.


class Progress(QProgressBar):
    def __init__(self) -> None:
        super().__init__(textVisible=False)
        _Styler(self, sheets.progress_bar)


class Slider(QSlider):
    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setMinimumHeight(sheets.control_height(self))
        _Styler(self, sheets.slider)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click moves the handle to the pointer and starts a drag. Qt would move it by a page."""
        if event.button() != Qt.MouseButton.LeftButton:
            return
        point, handle = event.position().toPoint(), self._area(QStyle.SubControl.SC_SliderHandle)
        if not handle.contains(point):
            groove = self._area(QStyle.SubControl.SC_SliderGroove)
            along, span = point.x() - groove.x() - handle.width() // 2, groove.width() - handle.width()
            self.setSliderDown(True)
            self.setValue(QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), along, span))
            point = self._area(QStyle.SubControl.SC_SliderHandle).center()
        keys = event.button(), event.buttons(), event.modifiers()
        super().mousePressEvent(QMouseEvent(event.type(), point, self.mapToGlobal(point), *keys))

    def _area(self, part: QStyle.SubControl) -> QRect:
        option = QStyleOptionSlider()
        self.initStyleOption(option)
        return self.style().subControlRect(QStyle.ComplexControl.CC_Slider, option, part, self)
