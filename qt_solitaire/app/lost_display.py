"""Saves when the display server goes away.

Qt or Xlib then ends the process in the middle of a call. Qt's warning is the only notice of that.
"""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from PySide6.QtCore import (
    QLoggingCategory,
    QMessageLogContext,
    QtMsgType,
    qFormatLogMessage,
    qInstallMessageHandler,
)

_FATAL_WARNINGS = ("The Wayland connection ", "The X11 connection broke")
_RECONNECTS_AFTER = "The Wayland connection broke."


@contextmanager
def saving_if_display_is_lost(save: Callable[[], None], save_and_close: Callable[[], None]) -> Iterator[None]:
    """When the display is lost, calls `save` if Qt will reconnect, or else `save_and_close` and exits."""

    def listen(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        with suppress(OSError):  # The terminal may have gone with the display.
            print(qFormatLogMessage(kind, context, message), file=sys.stderr, flush=True)
        if message.startswith(_RECONNECTS_AFTER) and _will_reconnect():
            save()
        elif message.startswith(_FATAL_WARNINGS):
            save_and_close()
            os._exit(1)

    if sys.platform == "linux":
        # QT_LOGGING_RULES could silence the warning.
        QLoggingCategory.defaultCategory().setEnabled(QtMsgType.QtWarningMsg, True)
        qInstallMessageHandler(listen)
    try:
        yield
    finally:
        qInstallMessageHandler(None)


def _will_reconnect() -> bool:
    """Whether the compositor is only restarting. Plasma then keeps its socket open, and sets the variable."""
    if sys.platform != "linux" or "QT_WAYLAND_RECONNECT" not in os.environ:
        return False
    import socket

    path = os.path.join(os.environ.get("XDG_RUNTIME_DIR", ""), os.environ.get("WAYLAND_DISPLAY", "wayland-0"))
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(path) == 0
