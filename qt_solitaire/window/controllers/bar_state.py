"""Keeps the bar, the title and the state of each action in step with the session."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow

from qt_solitaire.i18n import tr
from qt_solitaire.play.clock import clock_time
from qt_solitaire.play.game import Game
from qt_solitaire.rules.description import VEGAS, Rules
from qt_solitaire.window import formatting, game_commands
from qt_solitaire.window.actions import Actions
from qt_solitaire.window.chrome.bar import Bar
from qt_solitaire.window.chrome.notices import Notices
from qt_solitaire.window.session import Session

_NEED_A_GAME_IN_PLAY = ("draw", "safe", "finish", "hint", "compare", "winnable", "rewind", "show_me")


class BarState(QObject):
    def __init__(
        self, session: Session, window: QMainWindow, bar: Bar, notices: Notices, actions: Actions
    ) -> None:
        super().__init__(session)
        self._session, self._window, self._bar, self._actions = session, window, bar, actions
        self._notices = notices
        session.ticked.connect(self._tick)

    def refresh(self) -> None:
        self._offer(self._session.shown.rules)
        self.show()

    def show(self) -> None:
        """The part that can be seen with the menus closed."""
        game = self._session.shown
        self._enable(game)
        self._show_figures(game)

    def _show_figures(self, game: Game) -> None:
        session, bar, settings = self._session, self._bar, self._session.settings
        caption, score = self._score_of(game)
        bar.score.caption.setText(caption)
        bar.score.set_value(formatting.score(score, game.rules.scoring))
        bar.board.set_value(formatting.number(game.board.number) if game.board else "")
        bar.board.setVisible(bool(game.board))
        bar.score.updateGeometry()  # The caption's width may have changed.
        bar.moves.set_value(formatting.number(game.cursor))
        bar.score.setVisible(settings.show_score)
        bar.time.setVisible(settings.show_clock and not session.watching)
        self._window.setWindowTitle(formatting.window_title(game))
        self._notices.name_deal(formatting.window_title(game))
        bar.time.set_value(clock_time(session.game.clock.elapsed_ms))
        bar.fit()

    def _score_of(self, game: Game) -> tuple[str, int]:
        session = self._session
        if session.watching:
            return tr("Score"), game.position.score  # A replay has no clock.
        if game.board:
            return tr("Total"), game.board.total(game.score)
        if session.settings.vegas_balance and game.rules.scoring == VEGAS:
            return tr("Balance"), session.store.vegas_balance(game)
        return tr("Score"), game.score

    def _tick(self) -> None:
        if self._session.game.rules.points.timed:
            self._show_figures(self._session.shown)
        shown, now = self._bar.time.value.text(), clock_time(self._session.game.clock.elapsed_ms)
        self._bar.time.set_value(now)
        if len(now) != len(shown):
            self._bar.fit()

    def _offer(self, rules: Rules) -> None:
        """Hides the commands that this game does not use, which also disables their keys."""
        for name, is_offered in game_commands.offered(rules).items():
            self._actions[name].setVisible(is_offered)
        self._actions.rename("draw", game_commands.draw_name(rules))

    def _enable(self, game: Game) -> None:
        session, actions = self._session, self._actions
        for name in _NEED_A_GAME_IN_PLAY:
            actions[name].setEnabled(not session.blocked and not game.position.won)
        if side := session.side:
            for name in ("draw", "hint", *(("safe", "finish") if side.auto_plays else ())):
                actions[name].setEnabled(side.is_open and not game.position.won)
        steps = game if session.watching and not side else session
        actions["undo"].setEnabled(steps.can_undo and not session.paused)
        actions["redo"].setEnabled(steps.can_redo and not session.paused)
        if not session.settings.allow_undo:
            actions["rewind"].setEnabled(False)
        actions["restart"].setEnabled(steps is session and game.cursor > session.start)
        actions["next_number"].setEnabled(
            not side and bool(game_commands.number_after(session.game.deal.number))
        )
        actions["runs"].setChecked(session.settings.board_runs)
        has_game = session.game.cursor > session.start or session.previous is not None
        actions["review"].setEnabled(not side and has_game)
        for name in ("number", "runs"):
            actions[name].setEnabled(not side)
        actions["read"].setEnabled(not session.paused)
        actions["pause"].setEnabled(not session.watching and not game.position.won)
        actions["pause"].setChecked(session.paused)
        actions.rename("pause", tr("Resume") if session.paused else tr("Pause"))
        actions["mute"].setChecked(session.settings.muted)
        actions["live"].setChecked(session.settings.live_verdict)
