"""The notice that offers to go back to a replaced game, so that a new deal needs no confirmation."""

from PySide6.QtCore import QObject

from qt_solitaire.i18n import tr
from qt_solitaire.play.game import Game
from qt_solitaire.store.database.games import Place
from qt_solitaire.store.results import attempts
from qt_solitaire.window.chrome.notices import Notices
from qt_solitaire.window.controllers.game_switching import GameSwitcher
from qt_solitaire.window.session import Change, Session

TAKE_BACK = "take back"
_MOVES_SHOWN = 5
"""The offer lasts this many moves. After that the game is still in History."""


def _ends_a_run(left: Game, game: Game) -> bool:
    is_later_board = left.board is not None and left.board.number > 1
    return is_later_board and left.untouched and Place.of(left) == Place.of(game) and left.board != game.board


class TakeBack(QObject):
    def __init__(self, session: Session, notices: Notices, switcher: GameSwitcher) -> None:
        super().__init__(session)
        self._session, self._notices, self._switcher = session, notices, switcher
        self._offered: Game | None = None
        self._moves_left = 0
        session.displaced.connect(self._offer)
        session.changed.connect(self._follow)
        self._last = session.game

    def _offer(self, game: Game) -> None:
        session = self._session
        if game.settled or not session.store.database.read(lambda db: attempts.by_uid(db, game.uid)):
            text = tr("Your other game of {game} is kept in History.", game=game.rules.title)
        elif session.previous and session.previous.uid == game.uid:
            text = tr("Your last game counts as lost, unless you go back to it.")
        else:
            text = tr(
                "Your other game of {game} counts as lost, unless you go back to it.", game=game.rules.title
            )
        self._offered, self._moves_left = game, _MOVES_SHOWN
        self._notices.post(TAKE_BACK, text, [(tr("Go back"), lambda: self._switcher.take_back(game.uid))])

    def _follow(self, change: Change) -> None:
        offered, game = self._offered, self._session.game
        self._moves_left -= change is Change.MOVED
        is_switch = change in (Change.DEALT, Change.RESUMED)
        # The offer survives further new deals, but not a return to that game or a switch to another.
        has_left = offered and is_switch and (game.uid == offered.uid or Place.of(game) != Place.of(offered))
        if self._moves_left <= 0 or has_left:
            self.withdraw()
        left, self._last = self._last, game
        if _ends_a_run(left, game):
            # An untouched deal is not stored once it is replaced, so the offer holds the game itself.
            self._offered, self._moves_left = left, _MOVES_SHOWN
            text = tr("Your total is back at 0, unless you go back to your last board.")
            self._notices.post(TAKE_BACK, text, [(tr("Go back"), lambda: self._switcher.take(left))])

    def withdraw(self) -> None:
        self._offered = None
        self._notices.clear(TAKE_BACK)
