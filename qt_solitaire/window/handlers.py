"""What each command of the menus, the bar and the keys does."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent

from qt_solitaire.solver import available as solver_is_installed
from qt_solitaire.table.accessibility.speech import table_reading
from qt_solitaire.window.coach.verdicts import missing_solver
from qt_solitaire.window.table_window import TableWindow

if TYPE_CHECKING:
    from qt_solitaire.window.wiring import Wiring


class Handlers(QObject):
    def __init__(self, window: TableWindow, parts: "Wiring") -> None:
        super().__init__(window)
        self._window, self._session, self._parts = window, window.session, parts
        session, dialogs = window.session, parts.dialogs
        commands: dict[str, Callable[[], object]] = {
            "new": lambda: (session.side.onward if session.side else parts.switcher.new_deal)(),
            "choose": dialogs.choose,
            "make": dialogs.make_own,
            "daily": lambda: dialogs.today(session.side.page if session.side else "deals"),
            "challenges": lambda: dialogs.today("challenges"),
            "number": dialogs.number,
            "next_number": parts.switcher.next_number,
            "runs": lambda: session.change_settings(board_runs=not session.settings.board_runs),
            "restart": lambda: (session.side or parts.overlays).restart(),
            "open": parts.records.open,
            "save": parts.records.save,
            "copy": parts.exchange.copy,
            "copy_moves": parts.exchange.copy_moves,
            "paste": parts.exchange.paste,
            "pause": lambda: session.hold(paused=not session.paused),
            "statistics": lambda: dialogs.statistics(),
            "history": lambda: dialogs.statistics(history=True),
            "top_ten": dialogs.top_ten,
            "achievements": lambda: dialogs.today("achievements"),
            "settings": dialogs.settings,
            "quit": window.close,
            "undo": lambda: self._step(forwards=False),
            "redo": lambda: self._step(forwards=True),
            "draw": window.view.selection.draw,
            "safe": parts.auto_moves.send_safe_cards,
            "finish": parts.auto_moves.finish,
            "hint": lambda: (session.side or parts.suggestions).hint(),
            "compare": parts.suggestions.compare,
            "winnable": parts.verdicts.can_i_win,
            "live": self._toggle_live_verdict,
            "rewind": parts.verdicts.rewind,
            "show_me": parts.verdicts.show_me,
            "review": self._review_latest,
            "practice": lambda: dialogs.today("practice"),
            "fullscreen": lambda: window.set_fullscreen(not window.isFullScreen()),
            "mute": lambda: session.change_settings(muted=not session.settings.muted),
            "read": lambda: parts.notices.remark(table_reading(window.view.table.position)),
            "help": dialogs.help,
            "keys": dialogs.keys,
            "report": self._report_problem,
            "about": dialogs.about,
        }
        for name, action in parts.commands.items():
            action.triggered.connect(commands[name])
        safe = parts.commands["safe"]  # Qt triggers a hidden action, although it calls it disabled.
        window.view.pointer.felt_clicked.connect(lambda: safe.trigger() if safe.isEnabled() else None)

    def take_key(self, event: QKeyEvent) -> None:
        """Handles a key that neither the table nor a shortcut has taken."""
        if event.key() != Qt.Key.Key_Escape:
            event.setAccepted(self._parts.commands.trigger_by_place(event))
        elif self._session.side:
            self._session.side.leave()
        elif self._session.watching:
            self._parts.replay.leave()
        elif self._window.isFullScreen():
            self._window.set_fullscreen(False)
        else:
            self._parts.suggestions.dismiss()
            self._parts.overlays.wave_away()
            self._parts.notices.clear(*self._parts.notices.shown)

    def _step(self, forwards: bool) -> None:
        """Undo and redo act on whatever is on the table."""
        session = self._session
        if session.side:
            session.side.step(forwards)
        elif session.watching:
            self._parts.replay.step(forwards)
        else:
            (session.redo if forwards else session.undo)()

    def _toggle_live_verdict(self) -> None:
        self._session.change_settings(live_verdict=not self._session.settings.live_verdict)
        if not solver_is_installed():
            self._parts.notices.remark(missing_solver())

    def _review_latest(self) -> None:
        game = (
            self._session.game if self._session.game.cursor > self._session.start else self._session.previous
        )
        if game:
            self._parts.review(game.record(), game.uid)

    def _report_problem(self) -> None:
        from qt_solitaire.window.problem_report import copy_report

        self._parts.notices.remark(copy_report(self._session))
