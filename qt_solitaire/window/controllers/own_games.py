"""Makes, edits, shares and deletes a player's own games."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.rules import game_file
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.house_rules import HouseRules
from qt_solitaire.store.files import cause_of, writing
from qt_solitaire.window import new_games
from qt_solitaire.window.controllers.game_switching import GameSwitcher
from qt_solitaire.window.dialogs.file_choice import ask_where_to_save, file_name
from qt_solitaire.window.dialogs.message import ask, complain
from qt_solitaire.window.dialogs.opening import open_once
from qt_solitaire.window.session import Session


class OwnGames(QObject):
    library_changed = Signal(object)
    """Carries the Rules of the game that has joined it, or None."""
    remarked = Signal(str)

    def __init__(self, session: Session, switcher: GameSwitcher) -> None:
        super().__init__(session)
        self._session, self._store, self._switcher = session, session.store, switcher

    def carry_out(self, over: QWidget, command: str, rules: Rules) -> None:
        """One of the library's commands. Any dialog opens `over` that window."""
        match command:
            case "make" | "edit":
                self._edit(over, rules, is_copy=command == "make")
            case "file":
                self._save_file(over, rules)
            case "copy":
                QGuiApplication.clipboard().setText(game_file.encode(rules.own_keys or {}))
                self.remarked.emit(tr("The rules of {game} are copied, ready to paste", game=rules.title))
            case "keep":
                self._changed(new_games.add_to_library(self._store, rules))
            case "delete":
                question = tr("Delete {game}?", game=rules.title)
                kept = tr("Its results stay in the statistics, and a game in progress can still be finished.")
                ask(over, question, kept, [], (tr("Delete"), partial(self._delete, rules)))

    def keep_house_rules(self, house: HouseRules) -> None:
        self._store.own_games.known(house.rules)
        chosen = self._session.settings.house_rules | {house.standard.key: house.lines}
        self._session.change_settings(house_rules={game: lines for game, lines in chosen.items() if lines})

    def _edit(self, over: QWidget, start: Rules, is_copy: bool) -> None:
        from qt_solitaire.window.dialogs.editor.dialog import EditorDialog

        def save(rules: Rules, play: bool) -> None:
            listed = new_games.add_to_library(self._store, rules)
            if not is_copy and listed.game != start.game:
                self._store.own_games.set_listed(start, listed=False)
                self._carry_settings_over(start.game, listed.game)
            self._changed(listed)
            if play:
                if isinstance(over, QDialog):
                    over.reject()
                self._switcher.switch_to(listed.game)

        editor = EditorDialog(self._store.catalogue, self._session.settings, start, is_copy, over)
        editor.saved.connect(save)
        editor.file_requested.connect(partial(self._save_file, editor))
        open_once(editor)

    def _carry_settings_over(self, old: str, new: str) -> None:
        settings = self._session.settings
        self._session.change_settings(
            favourites=tuple(new if game == old else game for game in settings.favourites),
            auto_play=settings.auto_play
            | ({new: settings.auto_play[old]} if old in settings.auto_play else {}),
            grades=settings.grades | ({new: settings.grades[old]} if old in settings.grades else {}),
        )

    def _delete(self, rules: Rules) -> None:
        self._store.own_games.set_listed(rules, listed=False)
        self._changed(None)

    def _changed(self, listed: Rules | None) -> None:
        self._session.follow_name()
        self._session.report_storage()
        self.library_changed.emit(listed)

    def _save_file(self, over: QWidget, rules: Rules) -> None:
        def write(name: str) -> None:
            try:
                with writing(self._store.folders, Path(name)) as stream:
                    stream.write(game_file.encode(rules.own_keys or {}))
            except OSError as error:
                complain(over, tr("{file} could not be saved.", file=name), cause_of(error))
            else:
                self.remarked.emit(tr("Saved {file}", file=Path(name).name))

        kinds = tr("Game files") + f" (*.{game_file.EXTENSION})"
        name = f"{file_name(rules)}.{game_file.EXTENSION}"
        ask_where_to_save(over, tr("Save as a file…").rstrip("…"), kinds, name, write)
