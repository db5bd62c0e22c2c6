"""Shows each change of the session on the table, and says it in sound and words."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QApplication

from qt_solitaire.i18n import tr
from qt_solitaire.rules.events import (
    AreaCleared,
    ClosedUp,
    Covered,
    DealtRow,
    Drew,
    Event,
    Moved,
    Paired,
    Redealt,
    Refilled,
    RunLeft,
    TurnedUp,
)
from qt_solitaire.rules.moves import STOCK, Kind
from qt_solitaire.table.accessibility.speech import move_report
from qt_solitaire.table.view import TableView
from qt_solitaire.window.chrome.notices import PUSHING_KEYS, Notices
from qt_solitaire.window.formatting import deal_name
from qt_solitaire.window.session import Change, Session
from qt_solitaire.window.sound import Effect, Sound

_LAST_CARD_MS = 420
_EFFECTS = {
    Drew: Effect.DRAW,
    DealtRow: Effect.SHUFFLE,
    Redealt: Effect.SHUFFLE,
    ClosedUp: Effect.DRAW,
    Covered: Effect.FOUNDATION,
    TurnedUp: Effect.FLIP,
    Refilled: Effect.PLACE,
    Paired: Effect.FOUNDATION,
    RunLeft: Effect.FOUNDATION,
    AreaCleared: Effect.FOUNDATION,
}
_SKIPPING = (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride, QEvent.Type.MouseButtonPress)


def _effect_of(event: Event) -> Effect:
    if isinstance(event, Moved):
        return Effect.FOUNDATION if event.target.kind in (Kind.FOUNDATION, Kind.WASTE) else Effect.PLACE
    return _EFFECTS[type(event)]


class Feedback(QObject):
    def __init__(self, session: Session, view: TableView, notices: Notices, sound: Sound) -> None:
        super().__init__(session)
        self._session, self._view, self._notices, self._sound = session, view, notices, sound
        self._show_timer = QTimer(self, singleShot=True)
        self._show_timer.timeout.connect(self._start_show)
        view.table.animator.rested.connect(self._listen)
        view.selection.proposed.connect(session.play)
        view.selection.continued.connect(lambda move: session.play(move, joined=True))
        view.selection.refused.connect(self._refuse)
        notices.said.connect(view.announce)
        session.refused.connect(self._refuse)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Any key or click skips the win animation. Enter and Space then do not also press a button."""
        if event.type() not in _SKIPPING:
            return False
        confirms = isinstance(event, QKeyEvent) and event.key() in PUSHING_KEYS
        if not confirms or event.type() == QEvent.Type.KeyPress:
            self._skip_show()
        return confirms

    def show(self, change: Change) -> None:
        game, table = self._session.in_play, self._view.table
        self._skip_show()
        self._notices.clear_remark()
        if change is Change.DEALT:
            table.deal(game.position)
            self.shuffle()
        elif change is Change.RESUMED:
            table.put(game.position)
        if change in (Change.DEALT, Change.RESUMED):
            self._view.pointer.expect_stray_click()
            self._view.announce(f"{game.rules.title}. {deal_name(game)}")
        elif change in (Change.MOVED, Change.REDONE):
            self._show_move()
        else:
            table.move_to(game.position)
            self._sound.play(Effect.UNDO)
            self._view.announce(tr("Now at move {number}", number=game.cursor))

    def _show_move(self) -> None:
        game, table = self._session.shown, self._view.table
        before, after, events = game.positions[game.cursor - 1], game.position, game.last_events()
        table.move_to(after, events)
        for effect in dict.fromkeys(map(_effect_of, events)):
            self._sound.play(effect)
        if self._session.settings.show_score and after.score != before.score:
            # Leave out the fixed cost of a move, in games that have one.
            gain = after.score - before.score - game.rules.points.move
            arrivals = [event.target for event in events if isinstance(event, Moved | Paired | RunLeft)]
            table.float_points(gain, arrivals[-1] if arrivals else STOCK)
        if QAccessible.isActive():
            self._view.announce(move_report(events, after))

    def _refuse(self, reason: str) -> None:
        self._notices.remark(reason)
        self._sound.play(Effect.REFUSAL)

    def shuffle(self) -> None:
        self._sound.play(Effect.SHUFFLE)

    def chime(self) -> None:
        self._sound.play(Effect.FOUNDATION)

    def celebrate(self) -> None:
        self._sound.play(Effect.WIN)
        pace = self._view.table.skin.pace
        if pace:
            self._show_timer.start(round(_LAST_CARD_MS * pace))
            self._listen()

    def _start_show(self) -> None:
        self._view.table.celebrate()
        self._listen()

    def _skip_show(self) -> None:
        self._show_timer.stop()
        self._view.table.end_celebration()
        self._listen()

    def _listen(self) -> None:
        """Installs the application's event filter only during the win animation, as it slows every event."""
        application = QApplication.instance()
        if application and (self._show_timer.isActive() or self._view.table.celebrating):
            application.installEventFilter(self)
        elif application:
            application.removeEventFilter(self)

    def hold(self) -> None:
        session, table = self._session, self._view.table
        self._skip_show()
        self._notices.clear_remark()
        self._view.pointer.expect_stray_click()
        self._view.set_playable(session.takes_moves)
        table.conceal(session.paused)
        if not session.watching:
            table.put(session.game.position, same_deal=table.position is session.game.position)
