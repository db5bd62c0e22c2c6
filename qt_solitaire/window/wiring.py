"""Builds the menus, bars and controllers round the table, and connects each action to its handler."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, SignalInstance
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QMenu, QWidget

from qt_solitaire.records.record import Record
from qt_solitaire.rules.moves import Move
from qt_solitaire.solver import available as solver_is_installed
from qt_solitaire.table.accessibility.speech import table_reading
from qt_solitaire.table.art.icons import app_icon, icon
from qt_solitaire.window import placement
from qt_solitaire.window.actions import Actions
from qt_solitaire.window.chrome.bar import Bar
from qt_solitaire.window.chrome.notices import Notices
from qt_solitaire.window.chrome.style import style_sheet
from qt_solitaire.window.chrome.zoom import enlarge
from qt_solitaire.window.coach.solver_client import SolverClient
from qt_solitaire.window.coach.suggestions import Suggestions
from qt_solitaire.window.coach.verdicts import Verdicts, missing_solver
from qt_solitaire.window.controllers.auto_moves import AutoMoves
from qt_solitaire.window.controllers.bar_state import BarState
from qt_solitaire.window.controllers.dialog_launcher import DialogLauncher
from qt_solitaire.window.controllers.exchange import Exchange
from qt_solitaire.window.controllers.feedback import Feedback
from qt_solitaire.window.controllers.game_switching import GameSwitcher
from qt_solitaire.window.controllers.overlays import Overlays
from qt_solitaire.window.controllers.safekeeping import Safekeeping
from qt_solitaire.window.controllers.take_back import TakeBack
from qt_solitaire.window.controllers.winnable_deals import WinnableDeals
from qt_solitaire.window.dialogs.record_files import RecordDialogs
from qt_solitaire.window.side.sides import Sides
from qt_solitaire.window.sound import Effect, Sound
from qt_solitaire.window.table_window import TableWindow

if TYPE_CHECKING:
    from qt_solitaire.window.chrome.ending import Ending
    from qt_solitaire.window.controllers.replay import Replay

_REMEMBER_MS, _BACK_UP_MS = 600, 8000


class Wiring(QObject):
    def __init__(self, window: TableWindow) -> None:
        super().__init__(window)
        self._window = window
        self._told: set[str] = set()
        self._replay: Replay | None = None
        self.session = session = window.session
        self.view = window.view
        self.commands = Actions(window)
        self.bar = Bar(self.commands)
        self.notices = Notices(self.view, self.view.table.skin.palette)
        self.sound = Sound(self)
        self.auto_moves = AutoMoves(session, self.view)
        self.solver = SolverClient(session)
        self.feedback = Feedback(session, self.view, self.notices, self.sound)
        self.bar_state = BarState(session, window, self.bar, self.notices, self.commands)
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
        self.sides = Sides(window, self.notices, self.feedback, self.switcher, self.commands)
        self.records = RecordDialogs(session, window)
        self.exchange = Exchange(session, window, self.switcher)

        window.column.insertWidget(0, self.bar)
        window.column.addWidget(self.notices)
        # Put the table after the bar in the tab order, so that later panels follow it. Qt would ignore the
        # second call alone as no change.
        for name in ("choose", "fullscreen"):
            QWidget.setTabOrder(self.bar.buttons[name], self.view)
        self.bar.buttons["coach"].setMenu(self.commands.menu_with("hint"))
        all_menus = QMenu(window)
        for menu in self.commands.menus:
            all_menus.addMenu(menu)
        self.bar.menu_button.setMenu(all_menus)
        self.bar.menu_button.setShortcut("F10")
        self._remember_timer = QTimer(self, singleShot=True, interval=_REMEMBER_MS)
        self._back_up_timer = QTimer(self, singleShot=True, interval=_BACK_UP_MS)
        self._follow_session()
        self._connect()
        self._dress()
        self._follow_state()
        self._follow_zoom()
        self._apply_settings()
        self.bar_state.refresh()
        self.bar.show()
        self.notices.show()

    @property
    def replay(self) -> "Replay":
        if self._replay is None:
            from qt_solitaire.window.controllers.replay import Replay

            self._replay = Replay(self.session, self.view, self.notices, self.solver)
            self._replay.stepped.connect(self.bar_state.refresh)
            self._replay.branched.connect(self.switcher.take)
            self._replay.timeline.set_zoom(self._window.zoom)
            self._put_under_table(self._replay.timeline)
            self._replay.timeline.ensurePolished()
        return self._replay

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

    def take_key(self, event: QKeyEvent) -> None:
        """Handles a key that neither the table nor a shortcut has taken."""
        if event.key() != Qt.Key.Key_Escape:
            event.setAccepted(self.commands.trigger_by_place(event))
        elif self.session.side:
            self.session.side.leave()
        elif self.session.watching:
            self.replay.leave()
        elif self._window.isFullScreen():
            self._window.set_fullscreen(False)
        else:
            self.suggestions.dismiss()
            self.overlays.wave_away()
            self.notices.clear(*self.notices.shown)

    def _step(self, forwards: bool) -> None:
        """Undo and redo act on whatever is on the table."""
        session = self.session
        if session.side:
            session.side.step(forwards)
        elif session.watching:
            self.replay.step(forwards)
        else:
            (session.redo if forwards else session.undo)()

    def _follow_state(self) -> None:
        full = self._window.isFullScreen()
        self.commands["fullscreen"].setChecked(full)
        self._window.menuBar().setVisible(not full)
        self.bar.menu_button.setVisible(full)
        self.bar.fit()

    def _follow_zoom(self) -> None:
        window = self._window
        enlarge(window.menuBar(), window.zoom)
        window.menuBar().setFixedHeight(window.strips.menus)
        self.bar.setFixedHeight(window.strips.bar)
        self.bar.set_zoom(window.zoom)
        self.notices.set_zoom(window.zoom)
        if self._replay:
            self._replay.timeline.set_zoom(window.zoom)
        self.sides.restyle()
        self.suggestions.restyle()
        if self.overlays.panel:
            self.overlays.refresh(restyle=True)

    def _stop(self) -> None:
        self.auto_moves.stop()
        self.suggestions.dead_ends.stop()
        self.solver.close()
        self.winnable_deals.stop()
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
                self._apply_settings,
                self.dialogs.refresh_settings,
            ],
            session.won: [
                self.feedback.celebrate,
                self.overlays.show_win,
                self.dialogs.refresh_statistics,
                lambda: self._back_up_timer.start(),
            ],
        }
        for signal, in_order in followers.items():
            for follower in in_order:
                signal.connect(follower)

    def _connect(self) -> None:
        session, dialogs = self.session, self.dialogs
        commands: dict[str, Callable[[], object]] = {
            "new": lambda: (session.side.onward if session.side else self.switcher.new_deal)(),
            "choose": dialogs.choose,
            "make": dialogs.make_own,
            "daily": lambda: dialogs.today(),
            "number": dialogs.number,
            "next_number": self.switcher.next_number,
            "runs": lambda: session.change_settings(board_runs=not session.settings.board_runs),
            "restart": lambda: (session.side or self.overlays).restart(),
            "open": self.records.open,
            "save": self.records.save,
            "copy": self.exchange.copy,
            "copy_moves": self.exchange.copy_moves,
            "paste": self.exchange.paste,
            "pause": lambda: session.hold(paused=not session.paused),
            "statistics": lambda: dialogs.statistics(),
            "history": lambda: dialogs.statistics(history=True),
            "top_ten": dialogs.top_ten,
            "achievements": lambda: dialogs.today("achievements"),
            "settings": dialogs.settings,
            "quit": self._window.close,
            "undo": lambda: self._step(forwards=False),
            "redo": lambda: self._step(forwards=True),
            "draw": self.view.selection.draw,
            "safe": self.auto_moves.send_safe_cards,
            "finish": self.auto_moves.finish,
            "hint": lambda: (session.side or self.suggestions).hint(),
            "compare": self.suggestions.compare,
            "winnable": self.verdicts.can_i_win,
            "live": self._toggle_live_verdict,
            "rewind": self.verdicts.rewind,
            "show_me": self.verdicts.show_me,
            "review": self._review_latest,
            "fullscreen": lambda: self._window.set_fullscreen(not self._window.isFullScreen()),
            "mute": lambda: session.change_settings(muted=not session.settings.muted),
            "read": lambda: self.notices.remark(table_reading(self.view.table.position)),
            "help": dialogs.help,
            "keys": dialogs.keys,
            "report": self._report_problem,
            "about": dialogs.about,
        }
        for name, action in self.commands.items():
            action.triggered.connect(commands[name])
        dialogs.guide_requested.connect(self.sides.start_guide)
        dialogs.chosen_today.connect(self.sides.open)
        self.sides.stepped.connect(self.bar_state.refresh)
        self.sides.panel_made.connect(self._put_under_table)
        safe = self.commands["safe"]  # Qt triggers a hidden action, although it calls it disabled.
        self.view.pointer.felt_clicked.connect(lambda: safe.trigger() if safe.isEnabled() else None)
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
        self.overlays.ending_made.connect(self._show_ending)
        self.suggestions.panel_made.connect(self._put_under_table)
        self.verdicts.line_found.connect(self._show_line)
        self.verdicts.indicated.connect(self._indicate)
        window = self._window
        window.state_changed.connect(self._follow_state)
        window.zoom_changed.connect(self._follow_zoom)
        window.moved.connect(self._remember_timer.start)
        window.closing.connect(self._stop)
        self._remember_timer.timeout.connect(self._remember_place)
        self._back_up_timer.timeout.connect(session.store.back_up)

    def _apply_settings(self) -> None:
        settings = self.session.settings
        self.sound.set_volume(settings.volume, settings.muted)
        self.view.pointer.pick_then_place = settings.pick_then_place
        self.view.related.set_enabled(settings.mark_related_cards)
        skin, before = self._window.appearance.of(settings), self.view.table.skin
        if skin != before:
            self.view.table.set_skin(skin)
        if skin.palette != before.palette:
            self._dress()
            self.overlays.refresh(restyle=True)
            self.verdicts.indicate()
        for problem in (*self._window.appearance.problems, *self.commands.set_keys(settings.keys)):
            self.tell_once(problem)

    def _dress(self) -> None:
        palette = self.view.table.skin.palette
        self.commands.set_ink(palette.panel_text)
        self.bar.menu_button.setIcon(icon("menu", palette.panel_text))
        self.bar.buttons["coach"].setIcon(icon("coach", palette.panel_text))
        self.notices.set_palette(palette)
        for part in (self.bar, self._window.menuBar()):
            part.setStyleSheet(style_sheet(palette))
        if self._replay:
            self._replay.timeline.set_palette(palette)
        self.sides.restyle()
        self.suggestions.restyle()

    def _put_under_table(self, panel: QWidget) -> None:
        self._window.column.insertWidget(self._window.column.indexOf(self.notices), panel)

    def _show_ending(self, ending: "Ending") -> None:
        self._put_under_table(ending)
        ending.set_zoom(self._window.zoom, self._window.width())
        ending.show()

    def _indicate(self, icon_name: str, text: str) -> None:
        chip = self.bar.verdict
        chip.setVisible(bool(text))
        chip.setText(text)
        if text:
            chip.setIcon(icon(icon_name, self.view.table.skin.palette.panel_text))
        self.bar.fit()

    def _toggle_live_verdict(self) -> None:
        self.session.change_settings(live_verdict=not self.session.settings.live_verdict)
        if not solver_is_installed():
            self.notices.remark(missing_solver())

    def _show_line(self, line: tuple[Move, ...]) -> None:
        self.replay.show_line(line)

    def _review_latest(self) -> None:
        game = self.session.game if self.session.game.cursor > self.session.start else self.session.previous
        if game:
            self.review(game.record(), game.uid)

    def _report_problem(self) -> None:
        from qt_solitaire.window.problem_report import copy_report

        self.notices.remark(copy_report(self.session))

    def _remember_place(self) -> None:
        self.session.change_settings(**placement.remembered(self._window))
