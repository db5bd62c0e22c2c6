"""Puts the window where it was, or on a screen that still exists."""

from PySide6.QtCore import QMargins, QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from qt_solitaire.store.settings import Settings

_FIRST_SIZE = QSize(1280, 800)
_FRAME = QMargins(4, 36, 4, 8)
"""Room for the title bar and borders, whose size is not known before the window shows."""


def on_screen(saved: tuple[int, int, int, int] | None, screens: list[QRect]) -> QRect:
    """The first screen is the primary one."""
    wanted = QRect(*saved) if saved else QRect()

    def overlap(screen: QRect) -> int:
        common = screen.intersected(wanted)
        return common.width() * common.height()

    screen = max(screens, key=overlap)
    area = QRect(wanted.topLeft(), (wanted.size() if saved else _FIRST_SIZE).boundedTo(screen.size()))
    if not overlap(screen):
        screen = screen.marginsRemoved(_FRAME)
        area.setSize(area.size().boundedTo(screen.size()))
        area.moveCenter(screen.center())
    area.moveLeft(max(screen.left(), min(area.left(), screen.right() - area.width() + 1)))
    area.moveTop(max(screen.top(), min(area.top(), screen.bottom() - area.height() + 1)))
    return area


def restore(window: QWidget, settings: Settings, fullscreen: bool) -> None:
    window.setGeometry(on_screen(settings.window, [s.availableGeometry() for s in QGuiApplication.screens()]))
    state = Qt.WindowState.WindowMaximized if settings.maximised else Qt.WindowState.WindowNoState
    if fullscreen or settings.fullscreen:
        state |= Qt.WindowState.WindowFullScreen
    window.setWindowState(state)


def remembered(window: QWidget) -> dict[str, object]:
    """As changes to the settings."""
    changes: dict[str, object] = {"fullscreen": window.isFullScreen(), "maximised": window.isMaximized()}
    if not any(changes.values()):
        area = window.geometry()
        changes["window"] = (area.x(), area.y(), area.width(), area.height())
    return changes
