import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.window.drawn_art import _keep_drawn_art

__all__ = ["_keep_drawn_art"]


@pytest.fixture(autouse=True)
def _qt_own_file_dialogs(qapp):
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)


@pytest.fixture
def show(qtbot):
    def shown(dialog):
        qtbot.addWidget(dialog)
        with qtbot.waitActive(dialog):
            dialog.show()
        return dialog

    return shown
