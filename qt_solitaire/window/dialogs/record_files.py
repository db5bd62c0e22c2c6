"""Open a record and Save a record."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDir, QObject, QStandardPaths, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.records.record import EXTENSION
from qt_solitaire.store.files import cause_of, write_record
from qt_solitaire.window.controllers.dialog_launcher import open_once
from qt_solitaire.window.session import Session


class RecordDialogs(QObject):
    chosen_to_open = Signal(str)
    remarked = Signal(str)

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._window = session, window
        self._folder = ""

    def open(self) -> None:
        self._file_dialog(tr("Open a record or layout"), self.chosen_to_open.emit, saved_as=None)

    def save(self) -> None:
        game = self._session.shown
        name = f"{game.rules.game}-{game.deal.number or 'game'}.{EXTENSION}"
        self._file_dialog(tr("Save a record"), self._write, saved_as=name)

    def _write(self, name: str) -> None:
        from qt_solitaire.window.dialogs.message import complain

        try:
            write_record(self._session.store.folders, Path(name), self._session.shown.record())
        except OSError as error:
            complain(self._window, tr("{file} could not be saved.", file=name), cause_of(error))
        else:
            self.remarked.emit(tr("Saved {file}", file=Path(name).name))

    def _file_dialog(self, title: str, then: Callable[[str], None], saved_as: str | None) -> None:
        def chosen(name: str) -> None:
            self._folder = str(Path(name).parent)
            then(QDir.toNativeSeparators(name))

        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        folder = self._folder or (documents if Path(documents).is_dir() else str(Path.home()))
        dialog = QFileDialog(self._window, title, folder)
        kinds = (
            tr("Game records") + f" (*.{EXTENSION} *.json *.jsonl)"
            if saved_as
            else tr("Records and layouts") + f" (*.{EXTENSION} *.json *.jsonl *.txt)"
        )
        dialog.setNameFilters([kinds, tr("All files") + " (*)"])
        if saved_as:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix(EXTENSION)
            dialog.selectFile(saved_as)
        else:
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(chosen)
        open_once(dialog)
