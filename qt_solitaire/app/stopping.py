"""Being told to stop, by a signal or at logout, is quitting."""

import os
import signal
import sys

from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QApplication

from qt_solitaire.window import placement
from qt_solitaire.window.main_window import MainWindow


def save(window: MainWindow) -> None:
    """The game with its clock, and the window's place. It asks nothing of the player or the display."""
    window.session.save()
    if window.isVisible():
        window.session.change_settings(**placement.remembered(window))


def save_and_flush(window: MainWindow) -> None:
    """For when the game may go on, or may be ended with no further word."""
    save(window)
    window.session.store.flush(insist=True)


class StopRequests:
    """A signal that comes before the event loop runs waits for it."""

    def __init__(self, application: QApplication) -> None:
        self._application = application
        self._notifier: QSocketNotifier | None = None
        if sys.platform != "win32":
            # Python runs a handler only once it runs at all, and an idle window stays inside Qt.
            reader, writer = os.pipe()
            os.set_blocking(writer, False)
            signal.set_wakeup_fd(writer)
            self._notifier = QSocketNotifier(reader, QSocketNotifier.Type.Read, application)
            signal.signal(signal.SIGTERM, lambda *_: None)
            if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # As under nohup.
                signal.signal(signal.SIGHUP, lambda *_: None)
            # A second Ctrl+C ends the process at once.
            signal.signal(signal.SIGINT, lambda *_: signal.signal(signal.SIGINT, signal.SIG_DFL))

    def connect_to(self, window: MainWindow) -> None:
        def quit_now() -> None:
            if self._notifier:
                self._notifier.setEnabled(False)
            window.quit_now()
            self._application.exit(0)

        # A logout can still be called off.
        self._application.commitDataRequest.connect(lambda: save_and_flush(window))
        if self._notifier:
            self._notifier.activated.connect(quit_now)
