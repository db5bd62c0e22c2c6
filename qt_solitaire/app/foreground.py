"""Raises the running window for a second launch. Desktops let only the newly started process take focus."""

import os
import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QWindow
from PySide6.QtWidgets import QWidget

from qt_solitaire.app.request import TOKEN

_ANY_PROCESS = -1


def allow_window_to_take_focus() -> None:
    """Lets the running window take the focus. Without this, Windows only flashes its taskbar button."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)


def end_startup_notification() -> None:
    """Stops X11's busy pointer, which spins until the launch shows a window, by showing one off screen."""
    if QGuiApplication.platformName() == "xcb":
        unseen = QWindow()
        unseen.setFlag(Qt.WindowType.BypassWindowManagerHint)
        unseen.setGeometry(-100, -100, 1, 1)
        unseen.show()
        QGuiApplication.sync()


def bring_forward(window: QWidget, token: str | None) -> None:
    _update_x11_time()
    if token:
        os.environ[TOKEN] = token  # Qt reads the token only from the environment.
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    os.environ.pop(TOKEN, None)


def _update_x11_time() -> None:
    """Refreshes Qt's X11 timestamp by creating a window, whose events carry the current time.

    Qt stamps a focus request with the time of its last event, and window managers refuse an old one.
    """
    if QGuiApplication.platformName() == "xcb":
        unseen = QWindow()
        unseen.create()
        QGuiApplication.sync()
