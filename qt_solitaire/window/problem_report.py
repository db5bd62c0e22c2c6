"""Copies the details for a bug report to the clipboard. Nothing is sent anywhere."""

import json
import platform

import PySide6
from PySide6.QtCore import QSysInfo, qVersion
from PySide6.QtGui import QGuiApplication

from qt_solitaire import __version__, solver
from qt_solitaire.i18n import tr
from qt_solitaire.store.folders import LOG_NAME
from qt_solitaire.window.session import Session


def copy_report(session: Session) -> str:
    """Returns what to tell the player. The report is in English, as records are."""
    log = session.store.folders.log / LOG_NAME
    lines = (
        f"Qt Solitaire {__version__}" + ("" if solver.available() else ", without the solver"),
        f"Qt {qVersion()}, PySide6 {PySide6.__version__}, Python {platform.python_version()}",
        f"{QSysInfo.prettyProductName()}, {platform.machine()}, {QGuiApplication.platformName()}",
        f"Log: {log}",
        "Record:",
        json.dumps(session.shown.record().to_json()),
    )
    QGuiApplication.clipboard().setText("\n".join(lines) + "\n")
    return tr(
        "Details of the program and this game are copied. Paste them into your report. Nothing was sent."
    )
