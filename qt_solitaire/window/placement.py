"""Saves and restores the window's geometry. Qt fits it to the current screens."""

from PySide6.QtCore import QByteArray, QMargins, QRect, QSize, Qt
from PySide6.QtWidgets import QWidget

from qt_solitaire.store.settings import Settings

_FIRST_SIZE = QSize(1280, 800)
_FRAME = QMargins(4, 36, 4, 8)
"""Room for the title bar and borders, whose size is not known before the window shows."""


def restore(window: QWidget, settings: Settings, fullscreen: bool) -> None:
    if not window.restoreGeometry(QByteArray.fromBase64(settings.geometry.encode(errors="replace"))):
        window.setGeometry(QRect(*settings.window) if settings.window else _first_place(window))
        window.restoreGeometry(window.saveGeometry())
    state = Qt.WindowState.WindowMaximized if settings.maximised else Qt.WindowState.WindowNoState
    if fullscreen or settings.fullscreen:
        state |= Qt.WindowState.WindowFullScreen
    window.setWindowState(state)


def fit_frame(window: QWidget) -> None:
    """Fits the shown window on the screen. Qt only guesses the title bar's height, and ignores borders."""
    handle = window.windowHandle()
    room = window.screen().availableGeometry().marginsRemoved(handle.frameMargins())
    place = window.geometry()
    if not (window.isMaximized() or window.isFullScreen() or room.contains(place)):
        # On the smallest screen the frame leaves less than the usual minimum.
        window.setMinimumSize(window.minimumSize().boundedTo(room.size()))
        place.setSize(place.size().boundedTo(room.size()))
        place.moveRight(min(place.right(), room.right()))
        place.moveBottom(min(place.bottom(), room.bottom()))
        place.moveTo(max(place.left(), room.left()), max(place.top(), room.top()))
        window.setGeometry(place)


def remembered(window: QWidget) -> dict[str, object]:
    """The window's state and geometry, as changes to the settings."""
    changes: dict[str, object] = {"fullscreen": window.isFullScreen(), "maximised": window.isMaximized()}
    if not any(changes.values()):
        changes |= {"geometry": window.saveGeometry().toBase64().toStdString(), "window": None}
    return changes


def _first_place(window: QWidget) -> QRect:
    room = window.screen().availableGeometry().marginsRemoved(_FRAME)
    place = QRect(room.topLeft(), _FIRST_SIZE.boundedTo(room.size()))
    place.moveCenter(room.center())
    return place
