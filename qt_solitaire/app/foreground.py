"""A desktop lets only the launch take the focus, so a second launch passes that right to the window."""

import os
import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QWindow
from PySide6.QtWidgets import QWidget

TOKEN = "XDG_ACTIVATION_TOKEN"
_ANY_PROCESS = -1


def share_the_right() -> None:
    """Or Windows would only flash the window's button in the taskbar."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)


def end_startup_notification() -> None:
    """On X11 the pointer spins until a launch shows a window. Qt reports that, even of one off the screen."""
    if QGuiApplication.platformName() == "xcb":
        unseen = QWindow()
        unseen.setFlag(Qt.WindowType.BypassWindowManagerHint)
        unseen.setGeometry(-100, -100, 1, 1)
        unseen.show()
        QGuiApplication.sync()


def bring_forward(window: QWidget, token: str | None) -> None:
    _update_x11_time()
    if token:
        os.environ[TOKEN] = token  # Qt takes it from nowhere else.
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    os.environ.pop(TOKEN, None)


def _update_x11_time() -> None:
    """Qt dates its request for the focus by its last event, and window managers refuse an old request.

    Creating a window brings events that carry the present time.
    """
    if QGuiApplication.platformName() == "xcb":
        unseen = QWindow()
        unseen.create()
        QGuiApplication.sync()
