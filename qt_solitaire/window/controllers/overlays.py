"""What the table says unasked: the win and pause panels, no moves left, and the offer to auto-complete."""

from PySide6.QtCore import QObject

from qt_solitaire.i18n import tr
from qt_solitaire.play.clock import clock_time
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import available as solver_is_installed
from qt_solitaire.store.store import Win
from qt_solitaire.table.view import TableView
from qt_solitaire.window import formatting
from qt_solitaire.window.actions import Actions
from qt_solitaire.window.chrome.notices import Notices, Offer
from qt_solitaire.window.chrome.panel import Panel
from qt_solitaire.window.controllers.auto_moves import AutoMoves
from qt_solitaire.window.session import Change, Session

STUCK, FINISH, RESTARTED = "stuck", "finish", "restarted"


class Overlays(QObject):
    def __init__(
        self, session: Session, view: TableView, notices: Notices, actions: Actions, auto_moves: AutoMoves
    ) -> None:
        super().__init__(session)
        self._session, self._view, self._notices = session, view, notices
        self._actions, self._auto_moves = actions, auto_moves
        self.panel: Panel | None = None
        self._win: Win | None = None
        self._advice: str | None = None
        self._advised: Position | None = None
        self._told_settled = False
        auto_moves.stopped.connect(self.refresh)

    def refresh(self) -> None:
        session = self._session
        if self.panel:
            self.panel.dismiss()
            self.panel = None
        won = session.game.position.won
        if session.paused:
            self._pause_panel()
        elif won and not session.watching:
            self._win_panel()
        if session.game.settled and not won and not session.blocked and not self._told_settled:
            self._told_settled = True
            if session.game.deal.midgame:
                self._notices.remark(
                    tr("This game starts from a position, so it does not count in the statistics.")
                )
            else:
                self._notices.remark(tr("This game is already won, so it will not count again."))
        self._advise(in_play=not (session.blocked or won or self._auto_moves.finishing))

    def follow(self, change: Change) -> None:
        self._win = None
        if change in (Change.DEALT, Change.RESUMED):
            self._advice, self._told_settled = "", False
        self.refresh()

    def restart(self) -> None:
        session = self._session
        session.hold()
        if session.game.cursor:
            session.jump_back(0)
            self._notices.post(RESTARTED, tr("The deal is back at its start."), [self._offer("undo")])

    def show_win(self, win: Win | None) -> None:
        self._win = win
        self.refresh()
        self._view.announce(". ".join([tr("You won!"), *self._bests()]))

    def _advise(self, in_play: bool) -> None:
        from qt_solitaire.play.auto_complete import finishing_moves
        from qt_solitaire.play.dead_end import is_stuck

        position = self._session.game.position
        can_finish = in_play and finishing_moves(position) is not None
        self._notices.clear(RESTARTED)
        advice = FINISH if can_finish else STUCK if in_play and is_stuck(position) else None
        # A dead end that the player has waved away is not brought up again. An offer is, after a move.
        offer_again = advice == FINISH and position is not self._advised and FINISH not in self._notices.shown
        self._advised = position
        if advice == self._advice and not offer_again:
            return
        self._advice = advice
        self._notices.clear(FINISH, STUCK)
        if advice == FINISH:
            self._notices.post(FINISH, tr("The rest is plain sailing."), [self._offer("finish")])
        elif advice == STUCK:
            back = ["rewind", "undo"] if solver_is_installed() else ["undo"]
            names = [*back, "new"] if self._session.game.cursor else ["new"]
            self._notices.post(STUCK, tr("No useful move is left."), [self._offer(name) for name in names])

    def _offer(self, name: str) -> Offer:
        return self._actions[name].text(), self._actions[name].trigger

    def _bests(self) -> list[str]:
        return [tr("New personal best: {what}", what=best) for best in (self._win.bests if self._win else [])]

    def _pause_panel(self) -> None:
        self.panel = Panel(self._view, self._view.table.look.palette, "pause", tr("Paused"))
        self.panel.add_line(tr("The clock has stopped."))
        self.panel.present([(tr("Resume"), self._session.hold)])

    def _win_panel(self) -> None:
        game, settings = self._session.game, self._session.settings
        self.panel = Panel(self._view, self._view.table.look.palette, "trophy", tr("You won!"))
        self.panel.add_line(f"{game.rules.title} · {formatting.deal_name(game)}")
        if not game.deal.midgame:
            self.panel.add_line(tr("An assisted win") if game.assisted else tr("A clean win"))
        results = (
            (settings.show_score, tr("Score"), formatting.number(game.position.score)),
            (True, tr("Moves"), formatting.number(game.cursor)),
            (settings.show_clock, tr("Time"), clock_time(game.clock.elapsed_ms)),
        )
        self.panel.add_figures([(caption, value) for shown, caption, value in results if shown])
        for best in self._bests():
            self.panel.add_line(best, accented=True)
        next_deal = (tr("Next deal"), self._actions["new"].trigger)
        self.panel.present([next_deal, self._offer("review"), self._offer("statistics")])
