"""Open a record and Save a record."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.records.record import EXTENSION
from qt_solitaire.store.files import cause_of, write_record
from qt_solitaire.window.session import Session


class RecordDialogs(QObject):
    chosen_to_open = Signal(str)
    remarked = Signal(str)

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._window = session, window

    def open(self) -> None:
        from qt_solitaire.window.dialogs.file_choice import ask_what_to_open

        kinds = tr("Saved games, deals and rules") + f" (*.{EXTENSION} *.json *.jsonl *.txt *.toml)"
        ask_what_to_open(self._window, tr("Open game"), kinds, self.chosen_to_open.emit)

    def save(self) -> None:
        from qt_solitaire.window.dialogs.file_choice import ask_where_to_save, file_name

        game, kinds = self._session.shown, tr("Saved games") + f" (*.{EXTENSION} *.json *.jsonl)"
        name = f"{file_name(game.rules)}-{game.deal.number or 'game'}.{EXTENSION}"
        ask_where_to_save(self._window, tr("Save game"), kinds, name, self._write)

    def _write(self, name: str) -> None:
        from qt_solitaire.window.dialogs.message import complain

        try:
            write_record(self._session.store.folders, Path(name), self._session.shown.record())
        except OSError as error:
            complain(self._window, tr("{file} could not be saved.", file=name), cause_of(error))
        else:
            self.remarked.emit(tr("Saved {file}", file=Path(name).name))
