"""Asks for a file, starting in the folder of the last one."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import Rules
from qt_solitaire.window.dialogs.opening import open_once

Then = Callable[[str], None]

_LAST_FOLDER = "last folder"


def file_name(rules: Rules) -> str:
    """A name for a game's files that any system takes."""
    return "-".join(re.findall(r"\w+", rules.title.lower())) or "game" if rules.own_keys else rules.game


def ask_what_to_open(parent: QWidget, title: str, kinds: str, then: Then) -> None:
    dialog = _dialog(parent, title, kinds, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    open_once(dialog)


def ask_where_to_save(parent: QWidget, title: str, kinds: str, name: str, then: Then) -> None:
    dialog = _dialog(parent, title, kinds, then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    open_once(dialog)


def _dialog(parent: QWidget, title: str, kinds: str, then: Then) -> QFileDialog:
    window = parent
    while above := window.parentWidget():
        window = above

    def chosen(name: str) -> None:
        window.setProperty(_LAST_FOLDER, str(Path(name).parent))
        then(QDir.toNativeSeparators(name))

    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = window.property(_LAST_FOLDER) or (documents if Path(documents).is_dir() else str(Path.home()))
    dialog = QFileDialog(parent, title, folder)
    dialog.setNameFilters([kinds, tr("All files") + " (*)"])
    dialog.fileSelected.connect(chosen)
    return dialog
