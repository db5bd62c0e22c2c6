"""Saves the game on a termination signal or at logout, as quitting does."""

import os
import signal
import sys

from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QApplication

from qt_solitaire.window import placement
from qt_solitaire.window.main_window import MainWindow


def save(window: MainWindow) -> None:
    """Saves the game, its clock and the window's geometry. Needs neither the player nor the display."""
    window.session.save()
    if window.isVisible():
        window.session.change_settings(**placement.remembered(window))


def save_and_flush(window: MainWindow) -> None:
    """Saves and waits for the disk, for when the process may be killed without further warning."""
    save(window)
    window.session.store.flush(insist=True)


class StopRequests:
    """Quits on SIGINT, SIGTERM or SIGHUP. A signal that comes before the event loop starts is kept for it."""

    def __init__(self, application: QApplication) -> None:
        self._application = application
        self._notifier: QSocketNotifier | None = None
        if sys.platform != "win32":
            # Python's signal handlers do not run while Qt idles, so a pipe wakes the event loop.
            reader, writer = os.pipe()
            os.set_blocking(writer, False)
            signal.set_wakeup_fd(writer)
            self._notifier = QSocketNotifier(reader, QSocketNotifier.Type.Read, application)
            signal.signal(signal.SIGTERM, lambda *_: None)
            if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup sets it to be ignored.
                signal.signal(signal.SIGHUP, lambda *_: None)
            # A second Ctrl+C ends the process at once.
            signal.signal(signal.SIGINT, lambda *_: signal.signal(signal.SIGINT, signal.SIG_DFL))

    def connect_to(self, window: MainWindow) -> None:
        def quit_now() -> None:
            if self._notifier:
                self._notifier.setEnabled(False)
            window.quit_now()
            self._application.exit(0)

        # Only save here, since the logout can still be cancelled.
        self._application.commitDataRequest.connect(lambda: save_and_flush(window))
        if self._notifier:
            self._notifier.activated.connect(quit_now)
