"""Shows the panels for a win, a dead end and a pause, and the offer to finish."""

from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.play.boards import has_runs
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import available as solver_is_installed
from qt_solitaire.store.database.games import Place
from qt_solitaire.store.store import Win
from qt_solitaire.table.view import TableView
from qt_solitaire.window import formatting, game_commands, new_games
from qt_solitaire.window.actions import Actions
from qt_solitaire.window.chrome.notices import Notices, Offer, take_down
from qt_solitaire.window.coach.dead_ends import DeadEnd, DeadEndWatch
from qt_solitaire.window.controllers.auto_moves import AutoMoves
from qt_solitaire.window.controllers.game_switching import GameSwitcher
from qt_solitaire.window.session import Change, Session

if TYPE_CHECKING:
    from qt_solitaire.window.chrome.ending import Report

FINISH, RESTARTED, KEPT = "finish", "restarted", "kept"


class Overlays(QObject):
    ending_made = Signal(object)
    """An Ending, for the window to put under the table."""

    def __init__(
        self,
        session: Session,
        view: TableView,
        notices: Notices,
        actions: Actions,
        auto_moves: AutoMoves,
        switcher: GameSwitcher,
        dead_ends: DeadEndWatch,
    ) -> None:
        super().__init__(session)
        self._session, self._view, self._notices = session, view, notices
        self._actions, self._auto_moves, self._switcher = actions, auto_moves, switcher
        self.panel: QWidget | None = None
        self._last_game = session.game
        self._win: Win | None = None
        self._offered_at: Position | None = None
        self._told_settled = False
        self._dead_ends = dead_ends
        self._dead_end: DeadEnd | None = None
        """The dead end whose panel is shown."""
        auto_moves.stopped.connect(self.refresh)
        dead_ends.changed.connect(self.refresh)

    def follow(self, change: Change) -> None:
        self._win = None
        self._notices.clear(RESTARTED, KEPT)
        if change in (Change.DEALT, Change.RESUMED):
            self._dead_ends.follow(in_play=False)
            self._dead_end, self._told_settled = None, False
            self.tell_what_is_kept()
        # A move that wins is followed by `show_win`.
        if not (change in (Change.MOVED, Change.REDONE) and self._session.game.position.won):
            self.refresh(may_finish=change is Change.MOVED)

    def refresh(self, restyle: bool = False, may_finish: bool = False) -> None:
        session, position = self._session, self._session.game.position
        in_play = not (session.blocked or position.won or self._auto_moves.finishing)
        can_finish = self._offer_to_finish(in_play, may_finish)
        self._dead_ends.follow(in_play and not can_finish)
        before, self._dead_end = self._dead_end, self._dead_ends.shown
        if before and before is self._dead_end and not restyle:
            return
        self._dismiss_panel()
        if session.paused:
            from qt_solitaire.window.chrome.pause import PausePanel

            self.panel = PausePanel(self._view, self._view.table.skin.palette, session.hold)
        elif position.won and not session.watching:
            self._show_win_panel()
        elif self._dead_end:
            self._show_dead_end(self._dead_end)
        self._tell_if_settled()

    def show_win(self, win: Win | None) -> None:
        self._win = win
        self.refresh()

    def wave_away(self) -> None:
        """Closes the dead-end panel. It stays closed while the player only turns the stock."""
        self._dead_ends.wave_away()

    def restart(self) -> None:
        session = self._session
        session.hold()
        if session.game.cursor > session.start:
            session.jump_back(0)
            self._notices.post(RESTARTED, tr("The deal is back at its start."), [self._offer("undo")])

    def _offer_to_finish(self, in_play: bool, may_finish: bool) -> bool:
        """Offers the finish, or starts it where it costs nothing. Returns whether there is one."""
        from qt_solitaire.play.auto_complete import finishing_moves, redeal_costs

        position = self._session.game.position
        moves = finishing_moves(position) if in_play else None
        self._actions.rename("finish", _finish_name(position, moves or []))
        by_itself = may_finish and self._session.settings.auto_finish and position.rules.has_choices
        if not moves:
            self._notices.clear(FINISH)
        elif by_itself and not redeal_costs(position, moves):
            self._notices.clear(FINISH)
            self._auto_moves.finish_with(moves)
            self._offered_at = None
            return True
        elif position is not self._offered_at:
            # An offer that the player has closed comes back after a move. One still shown is not announced
            # again.
            offer, text = [self._offer("finish")], tr("Finish the game?")
            if not position.rules.has_choices:
                text = tr("This game is pure luck. Play it yourself, or let it finish.")
            self._notices.post(FINISH, text, offer, silent=FINISH in self._notices.shown)
        self._offered_at = position if moves else None
        return bool(moves)

    def tell_what_is_kept(self) -> None:
        left, game = self._last_game, self._session.game
        self._last_game = game
        if left.daily and left.in_progress and Place.of(left) != Place.of(game):
            self._notices.remark(tr("Your daily deal is kept under Today."))
        elif self._switcher.beside_the_daily() and not game.position.won:
            text = tr("Your other game of {game} is kept.", game=game.rules.title)
            self._notices.post(KEPT, text, [self._back_to_ordinary()])

    def _tell_if_settled(self) -> None:
        session, game = self._session, self._session.game
        if game.settled and not game.position.won and not session.blocked and not self._told_settled:
            self._told_settled = True
            self._notices.remark(self._why_it_does_not_count())

    def _why_it_does_not_count(self) -> str:
        game = self._session.game
        if game.deal.midgame:
            return tr("This game did not start from a full deal, so it does not count in the statistics.")
        if game.daily:
            day = date.fromisoformat(game.daily)
            if game.rules.game not in self._session.store.daily_wins().get(day, ()):
                return tr("This daily deal was begun before its day, so it does not count.")
        return tr("This game is already won, so it will not count again.")

    def _show_win_panel(self) -> None:
        from qt_solitaire.window.controllers.win_report import win_report

        store, game = self._session.store, self._session.game
        others = ["top_ten", "review", "statistics"] if game.rules.has_choices else ["statistics"]
        onward = tr("Next board") if new_games.next_board(store, game) else tr("Next deal")
        offers = [
            *self._next_daily(),
            self._next_game_offer(onward),
            *self._next_number(),
            *self._start_a_run(),
            *map(self._offer, others),
        ]
        self._show_ending(win_report(store, game, self._win, offers), is_won=True)

    def _show_dead_end(self, dead_end: DeadEnd) -> None:
        from qt_solitaire.window.chrome.ending import Report
        from qt_solitaire.window.controllers.win_report import run_figures

        self._notices.clear(KEPT)
        store, game = self._session.store, self._session.game
        anew = (
            tr("Start again at board 1")
            if game.board and game.board.number > 1 and not game.settled
            else tr("New deal")
        )
        offers = [*map(self._offer, self._ways_back()), self._next_game_offer(anew)]
        words = (
            dead_end.words()
            if game.rules.has_choices
            else (tr("No luck this time"), tr("This deal could not be won."))
        )
        self._show_ending(Report("lost", *words, offers, run_figures(store, game)), is_won=False)

    def _ways_back(self) -> list[str]:
        session = self._session
        if session.game.cursor <= session.start or not session.game.rules.has_choices:
            return []
        if not session.settings.allow_undo:
            return ["review", "restart"]
        return ["review", "rewind" if solver_is_installed() else "undo", "restart"]

    def _start_a_run(self) -> list[Offer]:
        def start() -> None:
            self._session.change_settings(board_runs=True)
            self._switcher.new_deal()

        game = self._session.game
        applies = has_runs(game.rules) and not (self._session.settings.board_runs or game.daily)
        return [(tr("Play board after board"), start)] if applies else []

    def _next_number(self) -> list[Offer]:
        """For those who play the well-known deals in order."""
        game = self._session.game
        number = game_commands.number_after(game.deal.number)
        if not (number and game.rules.has_microsoft_deals) or game.grade or game.daily:
            return []
        return [(tr("Deal {number}", number=number), self._switcher.next_number)]

    def _show_ending(self, report: "Report", is_won: bool) -> None:
        from qt_solitaire.window.chrome.ending import Ending

        self.panel = ending = Ending(
            report, self._view.table.skin.palette, None if is_won else self.wave_away
        )
        self.ending_made.emit(ending)
        self._view.announce(report.spoken())
        if is_won:  # At a dead end the table keeps the focus, as the next key is meant for the cards.
            ending.buttons[0].setFocus()

    def _dismiss_panel(self) -> None:
        if self.panel:
            take_down(self.panel, self._view)
            self.panel = None

    def _offer(self, name: str) -> Offer:
        return self._actions[name].iconText(), self._actions[name].trigger

    def _next_game_offer(self, text: str) -> Offer:
        """The button for a new deal, or after a daily deal for the ordinary game that it would give up."""
        return (
            self._back_to_ordinary()
            if self._switcher.beside_the_daily()
            else (text, self._actions["new"].trigger)
        )

    def _back_to_ordinary(self) -> Offer:
        return tr("Back to my game"), lambda: self._switcher.switch_to(self._session.game.rules.game)

    def _next_daily(self) -> list[Offer]:
        rules = new_games.next_daily(self._session.store, date.today()) if self._session.game.daily else None
        if not rules:
            return []
        return [
            (
                tr("Next daily: {game}", game=tr(rules.name)),
                lambda: self._switcher.daily(rules.game, date.today()),
            )
        ]


def _finish_name(position: Position, moves: list[Move]) -> str:
    from qt_solitaire.play.auto_complete import redeal_costs

    costs = redeal_costs(position, moves)
    if not costs:
        return tr("Finish")
    redeals = tr_n("{n} redeal", "{n} redeals", len(costs))
    return tr("Finish ({redeals}, {points} points)", redeals=redeals, points=formatting.number(sum(costs)))
