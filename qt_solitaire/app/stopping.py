"""Being told to stop, by a signal or at logout, is quitting."""

import os
import signal
import sys

from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QApplication

from qt_solitaire.window.main_window import MainWindow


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
        def save() -> None:
            """A logout can still be called off, or else end the process with no further word."""
            window.session.save()
            window.session.store.flush(insist=True)

        def quit_now() -> None:
            if self._notifier:
                self._notifier.setEnabled(False)
            window.close()
            self._application.exit(0)

        self._application.commitDataRequest.connect(save)
        if self._notifier:
            self._notifier.activated.connect(quit_now)
