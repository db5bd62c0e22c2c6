"""Qt's controls under their style sheets."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QDialog, QVBoxLayout

from qt_solitaire.window.widgets.buttons import Button, Menu, Option, Slider
from qt_solitaire.window.widgets.style import colours
from tests.art.pixels import inked
from tests.dialogs.driving import press


def chosen_option():
    option = Option("Chosen")
    option.setChecked(True)
    return option


CONTROLS = {
    "button": (lambda: Button("Plain"), "control"),
    "primary button": (lambda: Button("Primary", primary=True), "accent"),
    "option": (chosen_option, "accent"),
    "menu": (lambda: Menu("Menu", [(1, "One")]), "control"),
    "slider": (lambda: Slider("Slider"), "accent"),
}


@pytest.fixture(params=CONTROLS)
def shown(show, request):
    """A dialog, its control, which is the next stop of Tab, and the name of the control's colour."""
    build, colour = CONTROLS[request.param]
    dialog, control = QDialog(), build()
    box = QVBoxLayout(dialog)
    box.setContentsMargins(40, 40, 40, 40)  # Away from the pointer, which would tint it.
    box.addWidget(Button("First"))
    box.addWidget(control)
    return show(dialog), control, colour


def test_a_control_follows_a_change_of_scheme(shown):
    dialog, control, colour = shown
    for window in ("#202020", "#f0e8e0"):
        dialog.setPalette(QPalette(QColor(window)))
        assert len(inked(control.grab().toImage(), getattr(colours(dialog), colour))) > 100


def test_the_keyboard_rings_a_control_and_moves_nothing(shown):
    dialog, control, _ = shown

    def ringed():
        return control.grab().toImage().pixelColor(control.width() // 2, 1) == colours(dialog).text

    place = control.geometry(), control.sizeHint()
    control.setFocus(Qt.FocusReason.MouseFocusReason)
    assert not ringed()
    press(Qt.Key.Key_Tab)
    press(Qt.Key.Key_Tab)
    assert control.hasFocus()
    assert ringed()
    assert (control.geometry(), control.sizeHint()) == place
