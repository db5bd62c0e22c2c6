"""Changes the game on the table, asking first wherever that would give one up."""

from datetime import date

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.play.game import Game
from qt_solitaire.rules.games import chosen_variant
from qt_solitaire.store.settings import Settings
from qt_solitaire.window import new_games
from qt_solitaire.window.session import Change, Session


class GameSwitcher(QObject):
    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._store, self._window = session, session.store, window
        self._question: QDialog | None = None

    def new_deal(self) -> None:
        self.offer(new_games.fresh(self._store, self._session.game.rules.game))

    def deal_number(self, number: int) -> None:
        game = self._session.game
        self.offer(new_games.by_number(self._store, game.rules.game, number, game))

    def daily(self, game_id: str, day: date) -> None:
        self.offer_or_resume(new_games.daily(game_id, day))

    def choose(self, game_id: str, grade: str, scoring: str = "", anew: bool = False) -> None:
        settings = self._session.settings
        grades = {other: kept for other, kept in settings.grades.items() if other != game_id}
        self._session.change_settings(
            grades=grades | ({game_id: grade} if grade else {}), scoring=scoring or settings.scoring
        )
        if anew:
            self.offer(new_games.fresh(self._store, game_id))
        else:
            self.switch_to(game_id)

    def switch_to(self, game_id: str) -> None:
        """The game left behind is suspended."""
        game = self.waiting(game_id)
        grade = self._session.settings.grades.get(game_id)
        if (
            not game
            or game.position.won
            or (new_games.is_untouched(game) and not game.daily and game.grade != grade)
        ):
            game = new_games.fresh(self._store, game_id)
        self.take(new_games.rescored(self._store, game))

    def offer_or_resume(self, game: Game) -> None:
        self.offer(new_games.unless_under_way(game, self.waiting(game.rules.game)))

    def offer(self, game: Game) -> None:
        old = self.waiting(game.rules.game)
        if not old or old.uid == game.uid or not old.in_progress:
            self.take(game)
            return
        from qt_solitaire.window.dialogs.message import confirm

        self._withdraw_question()
        self._question = confirm(
            self._window,
            tr("Give up the game in progress?"),
            tr("Your unfinished game of {game} will count as given up.", game=old.rules.title),
            accept=tr("Give up and deal"),
            reject=tr("Keep playing"),
            on_accept=lambda: self.take(game),
        )
        self._question.finished.connect(self._forget_question)

    def take(self, game: Game) -> None:
        """Without asking."""
        untouched = new_games.is_untouched(game) and game is not self._session.game
        self._session.begin(game, Change.DEALT if untouched else Change.RESUMED)

    def waiting(self, game_id: str) -> Game | None:
        game = self._session.game
        return game if game.rules.game == game_id else self._store.resume(game_id)

    def follow_settings(self, before: Settings) -> None:
        settings, game = self._session.settings, self._session.game
        game_id = game.rules.game
        wanted = chosen_variant(game.rules, settings).game
        if wanted not in (game_id, chosen_variant(game.rules, before).game):
            self.switch_to(wanted)
        elif settings.grades.get(game_id) != before.grades.get(game_id) and new_games.is_untouched(game):
            self.take(new_games.fresh(self._store, game_id))
        elif (
            settings.scoring != before.scoring
            and (rescored := new_games.rescored(self._store, game)) is not game
        ):
            self.take(rescored)

    def follow_game(self) -> None:
        # The question was about the game as it stood.
        self._withdraw_question()
        self.remember_variant()

    def _withdraw_question(self) -> None:
        if self._question and self._question.isVisible():
            self._question.reject()

    def _forget_question(self) -> None:
        if self.sender() is self._question:
            self._question = None

    def remember_variant(self) -> None:
        variant = self._session.game.rules.variant
        if variant:
            self._session.change_settings(**{variant.option.setting: variant.value})
