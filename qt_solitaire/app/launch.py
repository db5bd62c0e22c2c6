"""Runs the application: opens the window, or passes the request to one that is already open."""

import gc
import linecache
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from qt_solitaire import __version__
from qt_solitaire.app.crash_log import CrashLog
from qt_solitaire.app.lost_display import saving_if_display_is_lost
from qt_solitaire.app.opening import answer, open_window
from qt_solitaire.app.request import TOKEN, Request
from qt_solitaire.app.single_instance import Claim, SingleInstance
from qt_solitaire.app.stopping import StopRequests, save, save_and_flush
from qt_solitaire.app.translation import install_language
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.store.folders import APP_NAME, folders
from qt_solitaire.store.rescue import Rescue
from qt_solitaire.store.settings.settings_file import RESCUE_SUFFIX, stored_language
from qt_solitaire.store.store import Store

DESKTOP_ID = "io.github.qt_solitaire.QtSolitaire"


def launch(catalogue: Catalogue, request: Request, data_dir: Path | None) -> int:
    # Until there is something to save, Ctrl+C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    linecache.clearcache()  # PySide has read the source of every module, and left megabytes of it there.
    places = folders(data_dir)
    crash_log = sys.excepthook = CrashLog(places.log, _complain)
    request = request._replace(activation_token=os.environ.get(TOKEN))
    application = _start_qt()
    instance = SingleInstance(catalogue, places.data)
    claim = instance.claim(request)
    if claim is not Claim.OURS:
        from qt_solitaire.app.foreground import end_startup_notification

        end_startup_notification()
        if claim is Claim.UNANSWERED:
            _complain("it is already running with this data folder, and does not answer")
        elif claim is Claim.UNREACHABLE:
            _complain("it is already running with this data folder, and no disk has room for a message to it")
        return int(claim is not Claim.HANDED_OVER)

    stop = StopRequests(application)
    install_language(application, stored_language(places.settings, *Rescue(places, RESCUE_SUFFIX).found()))
    store = Store(catalogue, data_dir)
    window = open_window(store, request)
    crash_log.report = lambda text: window.wiring.tell_once(text)
    instance.requested.connect(lambda later: answer(window, later))
    window.started.connect(instance.listen)
    window.started.connect(linecache.clearcache)
    stop.connect_to(window)
    gc.freeze()
    gc.enable()

    def save_and_close() -> None:
        try:
            save(window)
        finally:
            store.close()
        window.view.table.cache_shown_cards()
        instance.release()

    with saving_if_display_is_lost(lambda: save_and_flush(window), save_and_close):
        status = application.exec()
    save_and_close()
    if store.at_risk:
        _complain(f"the last moves are lost. {store.database.trouble}")
        return 1
    if window.reopens:
        from qt_solitaire.app.reopening import reopen

        try:
            reopen(data_dir)
        except OSError as error:
            _complain(f"it could not start again: {error.strerror}")
            return 1
    return status


def _complain(message: str) -> None:
    print(f"qt-solitaire: {message}", file=sys.stderr, flush=True)


def _start_qt() -> QApplication:
    said: list[str] = []

    def listen(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        said.append(message)
        if kind == QtMsgType.QtFatalMsg:
            from PySide6.QtCore import QLibraryInfo

            from qt_solitaire.app.diagnosis import platform_failure

            _complain(platform_failure(Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)), said))
            os._exit(1)

    QApplication.setApplicationName(APP_NAME)
    QApplication.setApplicationDisplayName("Qt Solitaire")
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName(DESKTOP_ID)
    qInstallMessageHandler(listen)
    application = QApplication([APP_NAME, "-style", "fusion"])
    qInstallMessageHandler(None)
    return application
