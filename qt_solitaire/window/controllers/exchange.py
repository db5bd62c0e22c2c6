"""Games from and for other programs: a file that is opened, and the clipboard."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.records.record import Record
from qt_solitaire.records.values import RecordError
from qt_solitaire.rules.description import Rules
from qt_solitaire.window import new_games
from qt_solitaire.window.controllers.game_switching import GameSwitcher
from qt_solitaire.window.session import Session


class Exchange(QObject):
    won_record_opened = Signal(object)
    remarked = Signal(str)

    def __init__(self, session: Session, window: QWidget, switcher: GameSwitcher) -> None:
        super().__init__(window)
        self._session, self._window, self._switcher = session, window, switcher

    def copy(self) -> None:
        import json

        QGuiApplication.clipboard().setText(json.dumps(self._session.shown.record().to_json()))
        self.remarked.emit(tr("The record of this game is on the clipboard"))

    def paste(self) -> None:
        from qt_solitaire.records.files import games_in_text

        text = QGuiApplication.clipboard().text()
        self._bring(partial(games_in_text, text, tr("The clipboard")), tr("Nothing could be pasted."))

    def open_file(self, name: str) -> None:
        from qt_solitaire.records.files import games_in_file

        self._bring(partial(games_in_file, name), tr("{file} could not be opened.", file=Path(name).name))

    def _bring(self, read: Callable[[Rules], tuple[list[Record], bool]], failure: str) -> None:
        from qt_solitaire.window.dialogs.message import complain
        from qt_solitaire.window.dialogs.which_game import ask_which_game

        try:
            records, more = read(self._session.game.rules)
        except RecordError as error:
            complain(self._window, failure, str(error))
            return
        if len(records) > 1:
            ask_which_game(self._window, records, self._take)
        else:
            self._take(records[0])
        if more:
            self.remarked.emit(tr("The file holds several records. This is the first."))

    def _take(self, record: Record) -> None:
        game = new_games.from_record(record)
        if game.position.won:
            self.won_record_opened.emit(record)
        else:
            self._switcher.offer_or_resume(game)
