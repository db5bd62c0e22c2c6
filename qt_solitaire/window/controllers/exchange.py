"""Games from and for other programs: a file that is opened or dropped on the window, and the clipboard."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.records.record import Record
from qt_solitaire.records.values import RecordError
from qt_solitaire.rules.description import Rules
from qt_solitaire.window import new_games
from qt_solitaire.window.controllers.game_switching import GameSwitcher
from qt_solitaire.window.session import Session

if TYPE_CHECKING:
    from qt_solitaire.records.files import Content


class Exchange(QObject):
    won_record_opened = Signal(object)
    remarked = Signal(str)

    def __init__(self, session: Session, window: QWidget, switcher: GameSwitcher) -> None:
        super().__init__(window)
        self._session, self._window, self._switcher = session, window, switcher

    def copy(self) -> None:
        import json

        QGuiApplication.clipboard().setText(json.dumps(self._session.shown.record().to_json()))
        self.remarked.emit(tr("This game is copied, ready to paste"))

    def copy_moves(self) -> None:
        from qt_solitaire.records.layouts.writing import in_standard_notation

        QGuiApplication.clipboard().setText(in_standard_notation(self._session.shown.record()))
        self.remarked.emit(tr("The deal and its moves are copied, ready to paste"))

    def paste(self) -> None:
        self.take_data(QGuiApplication.clipboard().mimeData())

    def take_data(self, data: QMimeData | None) -> None:
        """What is pasted or dropped: a file, or text."""
        from qt_solitaire.records.files import game_in_text

        if data and (files := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]):
            self.open_file(files[0])
            return
        text = data.text() if data else ""
        self._bring(
            partial(game_in_text, text, tr("The clipboard"), self._session.store.catalogue),
            tr("Nothing could be pasted."),
        )

    def open_file(self, name: str) -> None:
        from qt_solitaire.records.files import read_game

        self._bring(
            partial(read_game, name, self._session.store.catalogue),
            tr("{file} could not be opened.", file=Path(name).name),
        )

    def _bring(self, read: "Callable[[], tuple[Content, bool]]", failure: str) -> None:
        from qt_solitaire.records.layouts.readings import Reading
        from qt_solitaire.records.layouts.recognition import readings_in_any_game
        from qt_solitaire.window.dialogs.message import complain

        try:
            content, more = read()
            if isinstance(content, Rules):
                self._take_rules(content)
                return
            if isinstance(content, Record):
                found = [Reading(content)]
            else:
                found = readings_in_any_game(content, self._session.game.rules)
        except RecordError as error:
            complain(self._window, failure, str(error))
            return
        if len(found) > 1:
            from qt_solitaire.window.dialogs.which_game import WhichGame

            WhichGame(self._window, self._session.settings, found, self._take).open()
        else:
            self._take(found[0].record)
        if more:
            self.remarked.emit(tr("The file holds several games. This is the first."))

    def _take_rules(self, rules: Rules) -> None:
        listed = new_games.add_to_library(self._session.store, rules)
        self._session.follow_name()
        self._switcher.switch_to(listed.game)
        if listed.own_keys:
            self.remarked.emit(tr("{game} is now in All games, under Your own games.", game=listed.title))
        else:
            self.remarked.emit(tr("These are the rules of {game}.", game=listed.title))

    def _take(self, record: Record) -> None:
        record = new_games.known_record(self._session.store, record)
        game = new_games.from_record(record)
        if game.position.won:
            self.won_record_opened.emit(record)
        else:
            self._switcher.offer_or_resume(game)
