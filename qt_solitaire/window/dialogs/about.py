"""The version, the licences and where the log is."""

from pathlib import Path

import PySide6
from PySide6.QtCore import Qt, QUrl, qVersion
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialogButtonBox, QLabel, QWidget

from qt_solitaire import __version__, solver
from qt_solitaire.i18n import tr
from qt_solitaire.table.art.icons import app_icon
from qt_solitaire.window.widgets.buttons import Field
from qt_solitaire.window.widgets.dialog import Dialog
from qt_solitaire.window.widgets.layouts import Scroller, Section, column, row
from qt_solitaire.window.widgets.text import Note, Text, title

_ICON_SIDE = 88


def _facts() -> list[tuple[str, str]]:
    toolkit = tr(
        "Built with Qt {qt} and PySide6 {pyside}, which are used under the GNU Lesser General Public "
        "License (LGPL), version 3.",
        qt=qVersion(),
        pyside=PySide6.__version__,
    )
    missing = tr(
        "The coach is not installed, so hints are simpler and nothing can tell whether you can still win."
    )
    return [
        (tr("Games"), tr("Inquisitor and Quizzie are Thomas Warfield’s designs.")),
        (tr("Licence"), tr("Free software under the MIT licence, its art and sound included.")),
        (tr("Toolkit"), toolkit),
        (tr("Coach"), tr("The coach is installed.") if solver.available() else missing),
    ]


class AboutDialog(Dialog):
    def __init__(self, log_folder: Path, parent: QWidget | None = None) -> None:
        super().__init__(tr("About Qt Solitaire"), parent)
        self._log_folder = log_folder
        badge = QLabel()
        badge.setPixmap(app_icon().pixmap(_ICON_SIDE))
        version = Text(tr("Version {version}", version=__version__))
        version.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        motto = Note(tr("Never loses a move, and knows whether you can still win."))
        name = column(title("Qt Solitaire"), version, motto, gap=3)
        name.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        folder = Field(tr("Log folder"), str(log_folder))
        folder.setReadOnly(True)
        facts = [column(Text(heading, bold=True), Text(fact), gap=2) for heading, fact in _facts()]
        log = column(Text(tr("Log folder"), bold=True), folder, gap=4)
        body = column(row(badge, name, gap=16, grow=name), Section(*facts, log, gap=12), None, gap=14)
        opener = self.add_button(tr("Open the log folder"), QDialogButtonBox.ButtonRole.ActionRole)
        opener.setEnabled(log_folder.is_dir())
        opener.clicked.connect(self._open_log_folder)
        self.add_close()
        page = Scroller(body, self.windowTitle())
        page.setAccessibleDescription(" ".join([version.text(), *(fact for _, fact in _facts())]))
        self.fill(page, 36)
        page.setFocus()

    def _open_log_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._log_folder))
