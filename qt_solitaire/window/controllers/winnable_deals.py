"""Finds winnable deals ahead of need for a game with no bank, so that a new deal never waits."""

from PySide6.QtCore import QObject, QTimer, Signal

from qt_solitaire.deals.bank import has_grades
from qt_solitaire.i18n import tr
from qt_solitaire.odds.winnable import NoWinnableDealError, graded_deals
from qt_solitaire.rules.description import Rules
from qt_solitaire.solver import Cancel, available
from qt_solitaire.window.chrome.notices import Notices
from qt_solitaire.window.controllers.game_switching import GameSwitcher
from qt_solitaire.window.new_games import chosen_grade
from qt_solitaire.window.session import Session
from qt_solitaire.window.workers import Workers

_IN_HAND = 3
_TOPIC = "winnable deals"


class WinnableDeals(QObject):
    _found = Signal(object, object)
    _gave_up = Signal(object, str)

    def __init__(self, session: Session, notices: Notices, switcher: GameSwitcher) -> None:
        super().__init__(session)
        self._session, self._notices, self._switcher = session, notices, switcher
        self.workers = Workers(self)
        self._wanted: tuple[Rules, str] | None = None
        self._hopeless: dict[Rules, str] = {}
        self._followed = ""
        self._found.connect(self._keep)
        self._gave_up.connect(self._give_up)

    def prepare(self, rules: Rules, grade: str) -> None:
        if not grade or has_grades(rules) or not available() or rules in self._hopeless:
            return
        if self._session.store.found_deals.count(rules, grade) < _IN_HAND and self._wanted != (rules, grade):
            self._wanted, cancel = (rules, grade), Cancel()
            self.workers.start(cancel, lambda: self._search(rules, cancel))

    def follow(self) -> None:
        """Waits for the change to reach everyone, since it may lead to a new deal."""
        QTimer.singleShot(0, self, self._follow)

    def _follow(self) -> None:
        game = self._session.game
        grade = chosen_grade(self._session.settings, game.rules) or ""
        self.prepare(game.rules, grade)
        if game.uid != self._followed or not grade:
            self._notices.clear(_TOPIC)
        self._followed = game.uid
        if not (game.stands_in and grade and available()):
            return
        if game.untouched and game.rules not in self._hopeless:
            if self._session.store.found_deals.count(game.rules, grade) and not self._session.blocked:
                self._switcher.new_deal()
            else:
                self._notices.post(
                    _TOPIC, tr("Looking for a winnable deal. Until then, this one is shuffled at random.")
                )
        else:
            game.stands_in = game.untouched
            said = (
                self._hopeless.get(game.rules),
                tr("This deal is shuffled at random, and may not be winnable."),
            )
            self._notices.post(_TOPIC, " ".join(filter(None, said)))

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
        self._session.store.found_deals.add(rules, deals)
        if self._wanted and self._session.store.found_deals.count(*self._wanted) >= _IN_HAND:
            self._wanted = None
            self.workers.stop()
        self._follow_if_waited_for(rules)

    def _give_up(self, rules: Rules, reason: str) -> None:
        self._hopeless[rules] = reason
        self._follow_if_waited_for(rules)

    def _follow_if_waited_for(self, rules: Rules) -> None:
        if self._session.game.stands_in and (rules == self._session.game.rules or not self._wanted):
            self._follow()
