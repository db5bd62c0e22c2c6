"""A game on the real table that is not the player's own. It gets no result, and the own game waits."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from qt_solitaire.i18n import tr
from qt_solitaire.play.game import Game
from qt_solitaire.rules.moves import Move
from qt_solitaire.table.view import TableView
from qt_solitaire.window.chrome.notices import Notices
from qt_solitaire.window.controllers.feedback import Feedback
from qt_solitaire.window.session import Change, Session
from qt_solitaire.window.side.panel import SidePanel


class Stage(QObject):
    """What all side games share: the table, and the panel under it."""

    stepped = Signal()
    """The program has changed the position, or what can be done in it."""
    solved = Signal()

    def __init__(self, session: Session, view: TableView, notices: Notices, feedback: Feedback) -> None:
        super().__init__(session)
        self.session, self.view, self.notices, self.feedback = session, view, notices, feedback
        self.panel = SidePanel(view, session.hold)
        self.panel.hide()
        self._running: SideGame | None = None
        self.solved.connect(session.exercised)
        session.held.connect(self._follow_session)

    def say(self, text: str, tone: str = "") -> None:
        self.panel.say(text, tone)
        self.view.announce(text)

    def _follow_session(self) -> None:
        before, self._running = self._running, self.session.side
        if before and before is not self._running:
            self.view.hint.clear()
            before.ended()
            self.view.setFocus()
        self.panel.setVisible(self._running is not None)


class SideGame(QObject):
    """The session sends it the player's moves and commands. A subclass overrides the hooks that it needs."""

    auto_plays = False
    """Whether auto-play and Finish may move its cards."""
    page = "deals"
    """The page on which Today opens meanwhile."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.stage = stage
        self.game, self.start = stage.session.game, 0
        self._is_open = True

    @property
    def running(self) -> bool:
        return self.stage.session.side is self

    @property
    def is_open(self) -> bool:
        """Whether it takes moves. Undo and restart work either way."""
        return self._is_open

    @is_open.setter
    def is_open(self, is_open: bool) -> None:
        self._is_open = is_open
        if self.running:
            self.stage.view.set_playable(is_open)
            self.stage.stepped.emit()

    def begin(self, game: Game, title: str, deals: bool = False, start: int | None = None) -> None:
        """Puts the game on the table. Undo ends at `start`, or else where it stands now."""
        stage, game.title = self.stage, title
        self.game, self.start, self._is_open = game, game.cursor if start is None else start, True
        stage.session.hold(replay=game, side=self)
        stage.panel.clear(title)
        stage.view.hint.clear()
        (stage.view.table.deal if deals else stage.view.table.put)(game.position)

    def leave(self) -> None:
        if self.running:
            self.stage.session.hold()

    def show_at(self, cursor: int, moves: Iterable[Move] = ()) -> None:
        """Goes to that cursor and plays on from there, without the hooks and without sound."""
        game, before = self.game, self.game.position
        game.cursor, game.jumped_from = cursor, None
        for move in moves:
            game.play(move)
        is_one_move = game.cursor > 0 and game.positions[game.cursor - 1] is before
        self.stage.view.table.move_to(game.position, game.last_events() if is_one_move else ())
        self.stage.stepped.emit()

    def admit(self, move: Move) -> Move | None:
        """Before a move, which may be illegal: the move to play, or None to turn it down."""
        return move

    def follow(self, change: Change) -> None:
        """After a change by the player has been shown."""

    def hint(self) -> None:
        self.stage.notices.remark(tr("There are no hints here."))

    def step(self, forwards: bool) -> None:
        (self.stage.session.redo if forwards else self.stage.session.undo)()

    def restart(self) -> None:
        self.stage.session.jump_back(self.start)

    def onward(self) -> None:
        """What New deal does. It must not give up the game that waits unseen."""
        self.leave()

    def ended(self) -> None:
        """It has left the table, for whatever reason."""
