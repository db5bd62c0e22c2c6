"""Finds text that does not fit."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QWidget,
)

from qt_solitaire.table.view import TableView
from qt_solitaire.window.widgets.buttons import Menu


def clipped(window):
    """One line for each fault of a window that is showing."""
    faults = []
    # The widget itself may remember the borders that it had before it was maximised.
    size = window.windowHandle().frameGeometry().size()
    if not window.screen().geometry().contains(QRect(QPoint(), size)):
        faults.append(f"larger than the screen: {size.toTuple()}")
    for widget in window.findChildren(QWidget):
        if not widget.isVisible() or widget.window() is not window:
            continue
        if isinstance(widget, QScrollArea) and widget.horizontalScrollBar().maximum():
            faults.append("scrolls sideways")
        elif isinstance(widget, TableView):
            label = widget.table.signs.label
            if label.isVisible() and not widget.sceneRect().contains(label.sceneBoundingRect()):
                faults.append("the stock's label leaves the table")
        elif isinstance(widget.parentWidget(), QLineEdit):
            continue  # A button inside a field shows only its icon.
        elif isinstance(widget, QLabel | QAbstractButton | QComboBox):
            text = widget.currentText() if isinstance(widget, QComboBox) else widget.text()
            # A single sign needs none of a button's padding.
            if len(text) > 1 and (fault := _fault(widget)):
                faults.append(f"{text!r} {fault}")
    return faults


def _fault(widget):
    if isinstance(widget, Menu):
        if widget.fontMetrics().horizontalAdvance(widget.currentText()) > _text_width(widget):
            return "is shortened"
    elif widget.width() < widget.minimumSizeHint().width():
        return "is too narrow"
    wraps = widget.hasHeightForWidth()
    if widget.height() < (widget.heightForWidth(widget.width()) if wraps else widget.fontMetrics().height()):
        return "is too low"
    area = widget.rect()
    while not widget.isWindow() and not isinstance(widget.parentWidget().parentWidget(), QScrollArea):
        area.translate(widget.pos())
        widget = widget.parentWidget()
        if not widget.rect().contains(area):
            return "sticks out"
    return None


def _text_width(menu):
    option = QStyleOptionComboBox()
    menu.initStyleOption(option)
    field = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField
    return menu.style().subControlRect(*field, menu).width()
