"""Changes the game on the table. It never asks: whatever it replaces can be taken back."""

from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from qt_solitaire.play.game import Game
from qt_solitaire.store.settings import Settings
from qt_solitaire.window import habits, new_games
from qt_solitaire.window.game_commands import number_after
from qt_solitaire.window.session import Change, Session

if TYPE_CHECKING:
    from qt_solitaire.store.exchange.importing import Imported


class GameSwitcher(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._store = session, session.store

    def new_deal(self) -> None:
        self.take(new_games.fresh(self._store, self._session.game.rules.game))

    def deal_number(self, number: int) -> None:
        self.take(new_games.by_number(self._store, self._session.game.rules.game, number))

    def next_number(self) -> None:
        if number := number_after(self._session.game.deal.number):
            self.deal_number(number)

    def daily(self, game_id: str, day: date) -> None:
        self.take(new_games.daily(self._store, game_id, day))

    def choose(self, game_id: str, grade: str, scoring: str = "", anew: bool = False) -> None:
        settings = self._session.settings
        graded = self._store.catalogue[game_id].standard.game
        grades = {other: kept for other, kept in settings.grades.items() if other != graded}
        self._session.change_settings(
            grades=grades | ({graded: grade} if grade else {}), scoring=scoring or settings.scoring
        )
        if anew:
            self.take(new_games.fresh(self._store, game_id))
        else:
            self.switch_to(game_id)

    def switch_to(self, game_id: str) -> None:
        """Resumes or deals a game of that id. The game that was on the table is suspended."""
        game = new_games.resumed(self._store, game_id)
        if not game or game.position.won or new_games.is_outdated(self._session.settings, game):
            game = new_games.fresh(self._store, game_id)
        self.take(new_games.rescored(self._store, game))

    def offer_or_resume(self, game: Game) -> None:
        self.take(new_games.unless_under_way(self._store, game))

    def take(self, game: Game) -> None:
        is_new = game.untouched and game.uid != self._session.game.uid
        self._session.begin(game, Change.DEALT if is_new else Change.RESUMED)

    def take_back(self, uid: str) -> None:
        """Continues an unfinished game. If it was given up, that loss is withdrawn."""
        if game := self._store.unfinished(uid):
            self.take(game)

    def beside_the_daily(self) -> Game | None:
        """The unfinished ordinary game, while a daily deal of its game is on the table."""
        game = self._session.game
        ordinary = self._store.resume(game.rules.game) if game.daily else None
        return ordinary if ordinary and ordinary.unfinished else None

    def follow_import(self, imported: "Imported") -> None:
        """Applies an import. Its latest game is resumed, unless the current one is unfinished."""
        session = self._session
        latest = self._store.current_place() if imported.unfinished and not session.game.unfinished else None
        if latest and (game := self._store.resume(*latest)):
            self.take(game)
        session.save()
        settings, variant = imported.settings_over(session.settings), session.game.rules.standard.variant
        if variant and session.game.unfinished:
            settings = replace(settings, **{variant.option.setting: variant.value})  # type: ignore[arg-type]
        session.set_settings(settings)

    def follow_settings(self, before: Settings) -> None:
        settings, game = self._session.settings, self._session.game
        game_id = game.rules.game
        wanted, was_wanted = (
            new_games.chosen_variant(self._store, game.rules, s) for s in (settings, before)
        )
        kind, old_kind = (
            (habits.wanted_grades(s, game.rules), habits.plays_runs(s, game.rules))
            for s in (settings, before)
        )
        if wanted.game not in (game_id, was_wanted.game):
            self.switch_to(self._store.own_games.known(wanted).game)
        elif kind != old_kind and new_games.is_outdated(settings, game):
            self.take(new_games.fresh(self._store, game_id))
        elif (
            settings.scoring != before.scoring
            and (rescored := new_games.rescored(self._store, game)) is not game
        ):
            self.take(rescored)

    def remember_variant(self) -> None:
        if variant := self._session.game.rules.standard.variant:
            self._session.change_settings(**{variant.option.setting: variant.value})
