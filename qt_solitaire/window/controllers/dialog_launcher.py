"""Opens the dialogs. Each is imported when it is first asked for, which keeps the start quick."""

from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from qt_solitaire.rules.description import Rules
from qt_solitaire.window import new_games
from qt_solitaire.window.actions import Actions
from qt_solitaire.window.controllers.game_switching import GameSwitcher
from qt_solitaire.window.dialogs.opening import bring_up, open_once
from qt_solitaire.window.session import Change, Session
from qt_solitaire.window.table_window import TableWindow

if TYPE_CHECKING:
    from qt_solitaire.window.controllers.own_games import OwnGames
    from qt_solitaire.window.dialogs.help.dialog import HelpDialog
    from qt_solitaire.window.dialogs.settings import SettingsDialog
    from qt_solitaire.window.dialogs.statistics.dialog import StatisticsDialog


class DialogLauncher(QObject):
    review_requested = Signal(object, str)
    guide_requested = Signal(object)
    chosen_today = Signal(object)
    sample_requested = Signal()
    results_changed = Signal()
    remarked = Signal(str)
    deals_foreseen = Signal(object, str)
    """The Rules and the grade of a deal that may soon be asked for."""
    finished_unseen = Signal(str)
    """The outcome of a task, such as an export, that ended after the statistics window was closed."""

    def __init__(
        self, session: Session, window: TableWindow, switcher: GameSwitcher, actions: Actions
    ) -> None:
        super().__init__(window)
        self._session, self._window, self._switcher, self._actions = session, window, switcher, actions
        self._settings: SettingsDialog | None = None
        self._statistics: StatisticsDialog | None = None
        self._help: HelpDialog | None = None

    def choose(self) -> None:
        from qt_solitaire.store.results.figures import by_game
        from qt_solitaire.window.dialogs.library import LibraryDialog

        session, store = self._session, self._session.store
        records = store.database.read(by_game)
        suspended = {place.game for place in store.under_way() if not place.daily}
        dialog = LibraryDialog(
            store.catalogue, session.settings, session.game.rules, suspended, records, self._window
        )
        dialog.chosen.connect(self._switcher.choose, Qt.ConnectionType.QueuedConnection)
        dialog.favourites_changed.connect(lambda favourites: session.change_settings(favourites=favourites))
        dialog.help_requested.connect(lambda rules: self._help_over(dialog, rules))
        dialog.house_rules_chosen.connect(self._own_games.keep_house_rules)
        dialog.requested.connect(partial(self._own_games.carry_out, dialog))
        dialog.grade_shown.connect(self.deals_foreseen)
        self._own_games.library_changed.connect(dialog.list_again)
        open_once(dialog)

    def make_own(self) -> None:
        self._own_games.carry_out(self._window, "make", self._session.game.rules)

    @cached_property
    def _own_games(self) -> "OwnGames":
        from qt_solitaire.window.controllers.own_games import OwnGames

        own_games = OwnGames(self._session, self._switcher)
        own_games.remarked.connect(self.remarked)
        return own_games

    def _help_over(self, dialog: QDialog, rules: Rules) -> None:
        if self._help:
            self._help.close()  # The modal library would block this help window.
        help_dialog = self._new_help(rules, dialog)
        help_dialog.guide_requested.connect(dialog.close)
        open_once(help_dialog)

    def _new_help(self, rules: Rules, parent: QWidget) -> "HelpDialog":
        from qt_solitaire.window.dialogs.help.dialog import HelpDialog

        session = self._session
        dialog = HelpDialog(rules, session.store.catalogue, session.settings, parent, self._window.view.table)
        dialog.guide_requested.connect(self.guide_requested)
        return dialog

    def number(self) -> None:
        from qt_solitaire.window.dialogs.deal_number import DealNumberDialog

        dialog = DealNumberDialog(self._session.game.rules, self._session.game.deal.number, self._window)
        dialog.chosen.connect(self._switcher.deal_number, Qt.ConnectionType.QueuedConnection)
        open_once(dialog)

    def today(self, page: str = "deals", day: date | None = None) -> None:
        from qt_solitaire.window.dialogs.today.dialog import TodayDialog

        dialog = TodayDialog(self._session.store, self._session.game.rules, self._window, page, day)
        dialog.chosen.connect(self.chosen_today, Qt.ConnectionType.QueuedConnection)
        open_once(dialog)

    def top_ten(self) -> None:
        from qt_solitaire.window.dialogs.top_ten import TopTenDialog

        game = self._session.game
        open_once(TopTenDialog(game.rules, self._session.store.top_ten(game.rules), game.uid, self._window))

    def keys(self) -> None:
        from qt_solitaire.window.dialogs.key_sheet import key_sheet
        from qt_solitaire.window.dialogs.keys import KeysDialog

        sheet = key_sheet(self._session.in_play.rules, self._session.settings.keys)
        open_once(KeysDialog(sheet, self._window))

    def about(self) -> None:
        from qt_solitaire.window.dialogs.about import AboutDialog

        open_once(AboutDialog(self._session.store.folders.log, self._window))

    def help(self) -> None:
        rules = self._session.in_play.rules
        if not self._help:
            self._help = self._new_help(rules, self._window)
            self._help.finished.connect(self._forget)
        self._help.choose_game(rules)
        bring_up(self._help)

    def settings(self) -> None:
        from qt_solitaire.window.dialogs.settings import SettingsDialog

        if not self._settings:
            self._settings = SettingsDialog(
                self._session.store.catalogue, self._session.settings, self._session.game.rules, self._window
            )
            self._settings.changed.connect(self._session.set_settings)
            self._settings.sample_requested.connect(self.sample_requested)
            self._settings.restart_requested.connect(self._actions["restart"].trigger)
            self._settings.reopen_requested.connect(self._window.reopen)
            self._settings.finished.connect(self._forget)
        bring_up(self._settings)

    def statistics(self, history: bool = False) -> None:
        from qt_solitaire.window.dialogs.statistics.dialog import StatisticsDialog

        store = self._session.store
        if not self._statistics:
            dialog = StatisticsDialog(store, self._session.game.rules.game, self._window)
            page = dialog.history
            for request in (page.continue_requested, page.play_requested, page.review_requested):
                request.connect(dialog.close)
            page.continue_requested.connect(self._switcher.take_back)
            page.play_requested.connect(
                lambda record, attempt: self._switcher.take(new_games.again(store, record, attempt))
            )
            page.review_requested.connect(self.review_requested)
            page.deleted.connect(self.results_changed)
            dialog.progress.practice_requested.connect(dialog.close)
            dialog.progress.practice_requested.connect(self.chosen_today)
            dialog.tasks.busy_changed.connect(self.results_changed)
            dialog.tasks.imported.connect(self._switcher.follow_import)
            dialog.finished_unseen.connect(self.finished_unseen)
            dialog.dismissed.connect(self._forget)
            self._statistics = dialog
        if history:
            self._statistics.show_history()
        bring_up(self._statistics)

    @property
    def is_moving_data(self) -> bool:
        return bool(self._statistics and self._statistics.tasks.is_moving_data)

    def _forget(self) -> None:
        closed = self.sender()
        self._settings = None if closed is self._settings else self._settings
        self._statistics = None if closed is self._statistics else self._statistics
        self._help = None if closed is self._help else self._help
        closed.deleteLater()

    def follow(self, change: Change) -> None:
        if change in (Change.DEALT, Change.RESUMED):
            self.refresh_settings()
            self.refresh_statistics()

    def refresh_settings(self) -> None:
        if self._help:
            self._help.show_keys(self._session.settings.keys)
        if self._settings:
            self._settings.show_state(self._session.settings, self._session.game.rules)

    def refresh_statistics(self) -> None:
        if self._statistics:
            self._statistics.refresh()
