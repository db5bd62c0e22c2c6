"""Changes the game on the table, asking first wherever that would give one up."""

from datetime import date

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.play.game import Game
from qt_solitaire.rules.games import chosen_variant
from qt_solitaire.store.settings import Settings
from qt_solitaire.window import new_games
from qt_solitaire.window.formatting import deal_name
from qt_solitaire.window.session import Change, Session


class GameSwitcher(QObject):
    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._store, self._window = session, session.store, window
        self._question: QDialog | None = None

    def new_deal(self) -> None:
        self.offer(new_games.fresh(self._store, self._session.game.rules.game))

    def deal_number(self, number: int) -> None:
        game_id = self._session.game.rules.game
        self.offer(new_games.by_number(self._store, game_id, number, *self.both_waiting(game_id)))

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
        self.offer(new_games.unless_under_way(game, *self.both_waiting(game.rules.game)))

    def offer(self, game: Game) -> None:
        from qt_solitaire.play.dead_end import is_stuck

        slot = self._session.slot_for(game)
        old = self.waiting(*slot)
        in_view = old is self._session.game
        if not old or old.uid == game.uid or not old.in_progress or (in_view and is_stuck(old.position)):
            self.take(game)
        else:
            self._ask(game, _question_about(old, in_view, slot.is_daily), enter_accepts=in_view)

    def _ask(self, game: Game, words: tuple[str, str, str, str], enter_accepts: bool) -> None:
        from qt_solitaire.window.dialogs.message import confirm

        self._withdraw_question()
        self._question = confirm(self._window, *words, lambda: self.take(game), enter_accepts)
        self._question.finished.connect(self._forget_question)

    def take(self, game: Game) -> None:
        """Without asking."""
        untouched = new_games.is_untouched(game) and game is not self._session.game
        self._session.begin(game, Change.DEALT if untouched else Change.RESUMED)

    def waiting(self, game_id: str, daily_slot: bool = False) -> Game | None:
        game = self._session.game
        on_table = self._session.slot_for(game) == (game_id, daily_slot)
        return game if on_table else self._store.resume(game_id, daily_slot)

    def both_waiting(self, game_id: str) -> list[Game | None]:
        """The ordinary game and the daily one."""
        return [self.waiting(game_id), self.waiting(game_id, daily_slot=True)]

    def beside_the_daily(self) -> Game | None:
        """The ordinary game in progress, while the daily deal of its game is on the table."""
        game = self._session.game
        ordinary = self.waiting(game.rules.game)
        return ordinary if ordinary and ordinary is not game and ordinary.in_progress else None

    def follow_settings(self, before: Settings) -> None:
        settings, game = self._session.settings, self._session.game
        game_id = game.rules.game
        wanted = chosen_variant(game.rules, settings).game
        replaceable = new_games.is_untouched(game) and not game.daily
        if wanted not in (game_id, chosen_variant(game.rules, before).game):
            self.switch_to(wanted)
        elif settings.grades.get(game_id) != before.grades.get(game_id) and replaceable:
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


def _question_about(old: Game, in_view: bool, is_daily: bool) -> tuple[str, str, str, str]:
    """The question, its detail and the two answers. A game that is not in view is named by its deal."""
    names = {"game": old.rules.title, "deal": deal_name(old)}
    keep = tr("Keep playing") if in_view else tr("Keep it")
    if is_daily:
        detail = tr(
            "Your unfinished game of {game} ({deal}) is no loss, but its moves will not be kept.", **names
        )
        return tr("Leave the other daily deal?"), detail, tr("Leave it and deal"), keep
    if in_view:
        detail = tr("Your unfinished game of {game} will count as given up.", game=old.rules.title)
        return tr("Give up the game in progress?"), detail, tr("Give up and deal"), keep
    detail = tr(
        "A game of {game} ({deal}) is waiting, off the table. A new deal would count it as given up.", **names
    )
    return tr("Give up your other game?"), detail, tr("Give up and deal"), keep
