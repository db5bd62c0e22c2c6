"""Builds the controllers, and connects them to the bars and to one another."""

from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, SignalInstance
from PySide6.QtWidgets import QDialog

from qt_solitaire.records.record import Record
from qt_solitaire.rules.moves import Move
from qt_solitaire.table.art.icons import app_icon
from qt_solitaire.window import placement
from qt_solitaire.window.bars import Bars
from qt_solitaire.window.coach.solver_client import SolverClient
from qt_solitaire.window.coach.suggestions import Suggestions
from qt_solitaire.window.coach.verdicts import Verdicts
from qt_solitaire.window.controllers.auto_moves import AutoMoves
from qt_solitaire.window.controllers.dialog_launcher import DialogLauncher
from qt_solitaire.window.controllers.exchange import Exchange
from qt_solitaire.window.controllers.feedback import Feedback
from qt_solitaire.window.controllers.game_switching import GameSwitcher
from qt_solitaire.window.controllers.overlays import Overlays
from qt_solitaire.window.controllers.safekeeping import Safekeeping
from qt_solitaire.window.controllers.take_back import TakeBack
from qt_solitaire.window.controllers.winnable_deals import WinnableDeals
from qt_solitaire.window.dialogs.record_files import RecordDialogs
from qt_solitaire.window.dressing import Dressing
from qt_solitaire.window.handlers import Handlers
from qt_solitaire.window.side.sides import Sides
from qt_solitaire.window.sound import Effect, Sound
from qt_solitaire.window.table_window import TableWindow
from qt_solitaire.window.workers import Workers

if TYPE_CHECKING:
    from qt_solitaire.window.controllers.awards import Awards
    from qt_solitaire.window.controllers.replay import Replay

_REMEMBER_MS, _BACK_UP_MS = 600, 8000


class Wiring(QObject):
    def __init__(self, window: TableWindow, bars: Bars) -> None:
        super().__init__(window)
        self._window = window
        self._told: set[str] = set()
        self._replay: Replay | None = None
        self.session = session = window.session
        self.view = window.view
        self.bars = bars
        self.commands, self.bar, self.notices = bars.commands, bars.bar, bars.notices
        self.sound = Sound(self)
        self.auto_moves = AutoMoves(session, self.view)
        self.solver = SolverClient(session)
        self.feedback = Feedback(session, self.view, self.notices, self.sound)
        self.bar_state = bars.state
        self.switcher = GameSwitcher(session)
        self.suggestions = Suggestions(session, self.view, self.notices, self.solver)
        self.overlays = Overlays(
            session,
            self.view,
            self.notices,
            self.commands,
            self.auto_moves,
            self.switcher,
            self.suggestions.dead_ends,
        )
        self.verdicts = Verdicts(session, self.notices, self.solver)
        self.dialogs = DialogLauncher(session, window, self.switcher, self.commands)
        self.take_back = TakeBack(session, self.notices, self.switcher)
        self.safekeeping = Safekeeping(session, window, self.notices, self.dialogs, window.quit_now)
        self.winnable_deals = WinnableDeals(session, self.notices, self.switcher)
        self.sides = Sides(window, self.notices, self.feedback, self.switcher, self.commands, self.auto_moves)
        self.records = RecordDialogs(session, window)
        self.exchange = Exchange(session, window, self.switcher)
        self.handlers = Handlers(window, self)
        self.dressing = Dressing(window, self)
        self._remember_timer = QTimer(self, singleShot=True, interval=_REMEMBER_MS)
        self._back_up_timer = QTimer(self, singleShot=True, interval=_BACK_UP_MS)
        self._follow_session()
        self._connect()
        self.bar_state.refresh()

    @property
    def replay(self) -> "Replay":
        if self._replay is None:
            from qt_solitaire.window.controllers.replay import Replay

            self._replay = Replay(self.session, self.view, self.notices, self.solver)
            self._replay.stepped.connect(self.bar_state.refresh)
            self._replay.branched.connect(self.switcher.take)
            self._replay.review.practice_requested.connect(self.sides.open)
            self._replay.review.reopening_requested.connect(self.review)
            self.dressing.add_timeline(self._replay.timeline)
        return self._replay

    @cached_property
    def awards(self) -> "Awards":
        from qt_solitaire.window.controllers.awards import Awards

        return Awards(self._window)

    def finish_starting(self) -> None:
        """The start-up work that can wait until the bar is on the screen."""
        from qt_solitaire.window.theme import Theme

        Theme(self._window, self.session, self.view.table)
        self._window.setWindowIcon(app_icon())
        self._remember_timer.start()
        self.session.save()
        self.switcher.remember_variant()
        self.overlays.tell_what_is_kept()
        self.overlays.refresh()
        self.verdicts.indicate()
        self.winnable_deals.follow()
        self.sound.load()
        self._back_up_timer.start()
        self.sides.guide_offer.follow()
        self.sides.offer_to_resume()

    def tell_once(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            self.notices.post(text, text)

    def _withdraw(self, text: str) -> None:
        self._told.discard(text)
        self.notices.clear(text)

    def review(self, record: Record, uid: str = "") -> None:
        """Opens a review. The first time, the work is spread over three event-loop turns to avoid a stall."""

        def build() -> None:
            replay = self.replay
            QTimer.singleShot(1, self, lambda: replay.show_game(record, uid, asked=True))

        if self._replay:
            self._replay.show_game(record, uid, asked=True)
        else:
            import_module("qt_solitaire.window.controllers.replay")
            QTimer.singleShot(1, self, build)

    def show_won(self, record: Record) -> None:
        self.replay.show_game(record, "", asked=False)

    def _stop(self) -> None:
        self.auto_moves.stop()
        self.suggestions.dead_ends.stop()
        self.solver.close()
        self.winnable_deals.stop()
        for workers in self._window.findChildren(Workers):
            workers.close()
        self._remember_place()
        self._remember_timer.stop()
        self._back_up_timer.stop()
        self.session.set_active(False)
        for dialog in self._window.findChildren(QDialog):
            dialog.close()

    def _follow_session(self) -> None:
        """Connects the session's signals in order: running work stops, the table updates, then the rest."""
        session = self.session
        followers: dict[SignalInstance, list[Callable[..., object]]] = {
            session.changed: [
                self.auto_moves.follow,
                self.solver.follow,
                self.suggestions.dismiss,
                self.feedback.show,
                self.bar_state.refresh,
                self.overlays.follow,
                self.verdicts.follow,
                self.switcher.remember_variant,
                self.dialogs.follow,
                self.winnable_deals.follow,
                self.sides.guide_offer.follow,
            ],
            session.side_changed: [
                self.auto_moves.follow,
                self.view.hint.clear,
                self.feedback.show,
                self.bar_state.refresh,
            ],
            session.held: [
                self.auto_moves.hold,
                self.solver.drop,
                self.suggestions.dismiss,
                self.feedback.hold,
                self.bar_state.refresh,
                self.overlays.refresh,
                self.verdicts.follow,
                self.winnable_deals.follow,
            ],
            session.settings_changed: [
                self.bar_state.refresh,
                self.verdicts.indicate,
                self.switcher.follow_settings,
                self.dressing.apply_settings,
                self.dialogs.refresh_settings,
            ],
            session.won: [
                self.feedback.celebrate,
                self.overlays.show_win,
                lambda win: self.awards.follow_win(win) if win else None,
                self.dialogs.refresh_statistics,
                lambda: self._back_up_timer.start(),
            ],
            session.exercised: [lambda: self.awards.follow_exercise()],
        }
        for signal, in_order in followers.items():
            for follower in in_order:
                signal.connect(follower)

    def _connect(self) -> None:
        session, dialogs = self.session, self.dialogs
        dialogs.guide_requested.connect(self.sides.start_guide)
        dialogs.chosen_today.connect(self.sides.open)
        self.sides.challenges_requested.connect(lambda day: dialogs.today("challenges", day))
        self.sides.stepped.connect(self.bar_state.refresh)
        session.noticed.connect(self.tell_once)
        session.notice_withdrawn.connect(self._withdraw)
        dialogs.results_changed.connect(self.bar_state.refresh, Qt.ConnectionType.QueuedConnection)
        dialogs.results_changed.connect(self.take_back.withdraw)
        dialogs.finished_unseen.connect(lambda text: self.notices.post(text, text))
        dialogs.review_requested.connect(self.review)
        dialogs.deals_foreseen.connect(self.winnable_deals.prepare)
        for source in (dialogs, self.records, self.exchange):
            source.remarked.connect(self.notices.remark)
        self.records.chosen_to_open.connect(self.exchange.open_file)
        self.exchange.won_record_opened.connect(self.show_won)
        dialogs.sample_requested.connect(lambda: self.sound.play(Effect.FOUNDATION))
        self.verdicts.line_found.connect(self._show_line)
        window = self._window
        window.moved.connect(self._remember_timer.start)
        window.closing.connect(self._stop)
        self._remember_timer.timeout.connect(self._remember_place)
        self._back_up_timer.timeout.connect(session.store.back_up)

    def _show_line(self, line: tuple[Move, ...]) -> None:
        self.replay.show_line(line)

    def _remember_place(self) -> None:
        self.session.change_settings(**placement.remembered(self._window))
