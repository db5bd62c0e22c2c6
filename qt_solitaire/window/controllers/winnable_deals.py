"""Finds winnable deals ahead of need for a game with no bank, so that a new deal never waits."""

from PySide6.QtCore import QObject, QTimer, Signal

from qt_solitaire.deals.bank import has_grades
from qt_solitaire.i18n import tr
from qt_solitaire.odds.winnable import NoWinnableDealError, graded_deals, is_soon_won
from qt_solitaire.play.game import Game
from qt_solitaire.rules.description import Rules
from qt_solitaire.solver import Cancel, available
from qt_solitaire.window import new_games
from qt_solitaire.window.chrome.notices import Notices
from qt_solitaire.window.controllers.game_switching import GameSwitcher
from qt_solitaire.window.habits import wanted_grades
from qt_solitaire.window.session import Session
from qt_solitaire.window.workers import Workers

_IN_HAND = 3
_QUIET_MS = 700
"""Most searches end sooner than this, and need no notice."""
_TOPIC = "winnable deals"


class WinnableDeals(QObject):
    """Until one is found, a random deal stands in. If any grade will do and it proves winnable, it stays."""

    _found = Signal(object, object)
    _gave_up = Signal(object, str)
    _tried = Signal(object, bool)

    def __init__(self, session: Session, notices: Notices, switcher: GameSwitcher) -> None:
        super().__init__(session)
        self._session, self._notices, self._switcher = session, notices, switcher
        self.workers = Workers(self)
        self._wanted: tuple[Rules, tuple[str, ...]] | None = None
        self._hopeless: dict[Rules, str] = {}
        self._followed = ""
        self._is_stopped = False
        self._on_trial: Game | None = None
        self._quiet = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._quiet.timeout.connect(self._follow)
        self._found.connect(self._keep)
        self._gave_up.connect(self._give_up)
        self._tried.connect(self._end_trial)

    def prepare(self, rules: Rules, grade: str) -> None:
        self._prepare(rules, (grade,) if grade else wanted_grades(self._session.settings, rules))

    def _prepare(self, rules: Rules, grades: tuple[str, ...]) -> None:
        if not grades or self._on_trial or has_grades(rules) or not available() or rules in self._hopeless:
            return
        in_hand = self._session.store.found_deals.count(rules, *grades)
        if in_hand < _IN_HAND and self._wanted != (rules, grades):
            self._wanted, cancel = (rules, grades), Cancel()
            self.workers.start(cancel, lambda: self._search(rules, cancel))

    def follow(self) -> None:
        """Waits for the change to reach everyone, since it may lead to a new deal."""
        QTimer.singleShot(0, self, self._follow)

    def _follow(self) -> None:
        if self._is_stopped:
            return
        game = self._session.game
        grades = wanted_grades(self._session.settings, game.rules)
        if game.uid != self._followed:
            self._followed, self._on_trial = game.uid, None
            self._notices.clear(_TOPIC)
            if game.stands_in and available():
                self._quiet.start()
                if len(grades) > 1:
                    self._start_trial(game)
        self._prepare(game.rules, grades)
        if not grades or self._session.watching:
            self._notices.clear(_TOPIC)
        elif game.stands_in and not self._session.blocked:
            self._replace_or_tell(game, grades)

    def _replace_or_tell(self, game: Game, grades: tuple[str, ...]) -> None:
        store = self._session.store
        if not self._on_trial and (not game.untouched or game.rules in self._hopeless or not available()):
            game.stands_in = False
            said = (
                self._hopeless.get(game.rules),
                tr("This deal is shuffled at random, and may not be winnable."),
            )
            self._notices.post(_TOPIC, " ".join(filter(None, said)))
        elif game.untouched and store.found_deals.count(game.rules, *grades):
            self._switcher.take(new_games.fresh(store, game.rules.game, game.board))
        elif game.untouched and not self._quiet.isActive():
            text = tr("Looking for a winnable deal. Until then, this one is shuffled at random.")
            self._notices.post(_TOPIC, text, yields=True)

    def _start_trial(self, game: Game) -> None:
        self._on_trial, self._wanted = game, None
        position, cancel = game.positions[0], Cancel()
        self.workers.start(cancel, lambda: self._tried.emit(game, is_soon_won(position, cancel)))

    def _end_trial(self, game: Game, is_winnable: bool) -> None:
        if game is not self._on_trial or game is not self._session.game:
            return
        self._on_trial = None
        if is_winnable:
            game.winnable, game.stands_in = True, False
            self._session.save()
            self._notices.clear(_TOPIC)
        self._follow()

    def stop(self) -> None:
        self._is_stopped, self._on_trial = True, None
        self._quiet.stop()
        self.workers.stop()

    def _search(self, rules: Rules, cancel: Cancel) -> None:
        """On the worker's thread."""
        try:
            for deals in graded_deals(rules, cancel):
                if not cancel.is_set():
                    self._found.emit(rules, deals)
        except NoWinnableDealError as error:
            if not cancel.is_set():
                self._gave_up.emit(rules, str(error))

    def _keep(self, rules: Rules, deals: dict[str, int]) -> None:
        found = self._session.store.found_deals
        found.add(rules, deals)
        if self._wanted and found.count(self._wanted[0], *self._wanted[1]) >= _IN_HAND:
            self._wanted = None
            self.workers.stop()
        self._follow_if_waited_for(rules)

    def _give_up(self, rules: Rules, reason: str) -> None:
        self._hopeless[rules] = reason
        self._follow_if_waited_for(rules)

    def _follow_if_waited_for(self, rules: Rules) -> None:
        if self._session.game.stands_in and (rules == self._session.game.rules or not self._wanted):
            self._follow()
