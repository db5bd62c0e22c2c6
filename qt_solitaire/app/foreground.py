"""A desktop lets only the launch take the focus, so a second launch passes that right to the window."""

import os
import sys

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

TOKEN = "XDG_ACTIVATION_TOKEN"
_ANY_PROCESS = -1


def share_the_right() -> None:
    """Or Windows would only flash the window's button in the taskbar."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)


def bring_forward(window: QWidget, token: str | None) -> None:
    if token:
        os.environ[TOKEN] = token  # Qt takes it from nowhere else.
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    os.environ.pop(TOKEN, None)
