"""At the first opening of a game, gives its rules in one line and offers the guided deal."""

from PySide6.QtCore import QObject, Signal

from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import Rules
from qt_solitaire.window.chrome.notices import Notices
from qt_solitaire.window.session import Session

_TOPIC = "guide"
_MOVES_TO_STAY = 10
"""Whoever has made so many needs no guide."""


class GuideOffer(QObject):
    accepted = Signal(object)
    """Carries the Rules."""

    def __init__(self, session: Session, notices: Notices) -> None:
        super().__init__(session)
        self._session, self._notices = session, notices
        self._key = ""

    def follow(self) -> None:
        game = self._session.game
        key = game.rules.standard.key
        if key != self._key or game.cursor >= _MOVES_TO_STAY or game.position.won:
            self.withdraw()
        self._key = key
        if self.count_as_offered(game.rules) and not self._has_been_played(key):
            self._post(game.rules)

    def count_as_offered(self, rules: Rules) -> bool:
        """Returns whether the game was new."""
        key, introduced = rules.standard.key, self._session.settings.introduced
        if key not in introduced:
            self._session.change_settings(introduced=(*introduced, key))
        return key not in introduced

    def withdraw(self) -> None:
        self._notices.clear(_TOPIC)

    def _has_been_played(self, key: str) -> bool:
        """In any variant, as with a release that kept no list or on another computer."""
        from qt_solitaire.store.results.figures import by_game

        store = self._session.store
        played = {*store.database.read(by_game), *(place.game for place in store.under_way())}
        kin = (game for game in played if game.startswith(key) and game in store.catalogue)
        return any(store.catalogue[game].key == key for game in kin)

    def _post(self, rules: Rules) -> None:
        from qt_solitaire.play.guide.words import one_line

        offer = (tr("Show me how"), lambda: self.accepted.emit(self._session.game.rules))
        self._notices.post(_TOPIC, one_line(rules), [offer])
