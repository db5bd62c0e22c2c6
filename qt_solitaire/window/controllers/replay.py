"""A replay on the table: the review of a game, or a winning line. The game in hand waits meanwhile."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QSlider

from qt_solitaire.coach.review import Review
from qt_solitaire.i18n import tr
from qt_solitaire.play.reasons import describe
from qt_solitaire.records.record import Record
from qt_solitaire.rules.moves import Move
from qt_solitaire.solver import Verdict
from qt_solitaire.solver import available as solver_is_installed
from qt_solitaire.table.speech import move_report
from qt_solitaire.table.view import TableView
from qt_solitaire.window import formatting, new_games
from qt_solitaire.window.chrome.notices import Notices
from qt_solitaire.window.chrome.timeline import Timeline
from qt_solitaire.window.coach.solver_client import SolverClient
from qt_solitaire.window.session import Session

_STEP_MS = 520


class Replay(QObject):
    stepped = Signal()
    branched = Signal(object)
    """A new Game, to play on from a position of an old one."""

    def __init__(self, session: Session, view: TableView, notices: Notices, solver: SolverClient) -> None:
        super().__init__(session)
        self._session, self._view, self._notices, self._solver = session, view, notices, solver
        self.replay = session.game
        self._uid = ""
        self._first = 0
        self._review: Review | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)
        self.timeline = Timeline(view.table.look.palette)
        self.timeline.hide()
        self.timeline.track.valueChanged.connect(self._go_to)
        self.timeline.track.actionTriggered.connect(lambda: self._set_playing(False))
        self.timeline.play_toggled.connect(self.toggle_playing)
        self.timeline.play_on_requested.connect(self._play_on)
        self.timeline.close_requested.connect(session.hold)
        space = QShortcut(QKeySequence(Qt.Key.Key_Space), self.timeline.track, self.toggle_playing)
        space.setContext(Qt.ShortcutContext.WidgetShortcut)
        solver.progressed.connect(self.timeline.progress.setValue)
        solver.ended.connect(self.timeline.progress.hide)
        session.held.connect(self._follow_session)

    def review(self, record: Record, uid: str = "") -> None:
        """`uid` names the attempt that the record is of."""
        game = self._session.game
        if (
            game.deal.cards == record.deal.cards
            and game.rules.game == record.rules.game
            and solver_is_installed()
        ):
            self._session.mark_assisted()
        self._open(record, uid, first=0, start=len(record.moves))
        if self.replay.position.won:
            self._say(tr("This game was won: no move lost it."))
        elif not solver_is_installed():
            self._say(tr("The solver is missing, so the move that lost the game cannot be found."))
        else:
            self._say(tr("Looking for the move that lost the game…"))
            self.timeline.progress.reset()
            self.timeline.progress.show()
            self._solver.review(self.replay, self._reviewed)

    def show_line(self, line: tuple[Move, ...]) -> None:
        game = self._session.game
        self._open(game.record()._replace(moves=game.record().moves + line), game.uid, game.cursor, start=0)
        self._say(tr("A way to win from here. Watching it does not count as a win."))
        self._set_playing(True)

    def toggle_playing(self) -> None:
        track = self.timeline.track
        if not self._timer.isActive() and track.value() == track.maximum():
            track.setValue(0)
        self._set_playing(not self._timer.isActive())

    def step(self, forwards: bool) -> None:
        steps = QSlider.SliderAction
        self.timeline.track.triggerAction(
            steps.SliderSingleStepAdd if forwards else steps.SliderSingleStepSub
        )

    def _open(self, record: Record, uid: str, first: int, start: int) -> None:
        self._solver.drop()
        self.replay, self._uid, self._first, self._review = new_games.from_record(record), uid, first, None
        self.replay.cursor = first + start
        if uid == self._session.game.uid:
            self.replay.grade, self.replay.daily = self._session.game.grade, self._session.game.daily
        self._session.hold(replay=self.replay)
        self._set_playing(False)
        self._view.table.put(self.replay.position)
        track = self.timeline.track
        track.blockSignals(True)
        track.setRange(0, len(record.moves) - first)
        track.setValue(start)
        track.blockSignals(False)
        self.timeline.flag(None)
        self.timeline.progress.hide()
        self.timeline.show()
        self._view.setFocusProxy(track)
        track.setFocus()
        self._go_to(start)

    def _go_to(self, step: int) -> None:
        replay, timeline = self.replay, self.timeline
        before, replay.cursor = replay.cursor, self._first + step
        events = replay.last_events() if replay.cursor == before + 1 else []
        self._view.table.move_to(replay.position, events)
        self._notices.clear_remark()
        if events:
            self._view.announce(move_report(events, replay.position))
        total = formatting.number(timeline.track.maximum())
        timeline.count.setText(tr("Move {number} of {total}", number=formatting.number(step), total=total))
        timeline.play_on.setEnabled(not replay.position.won)
        if self._review and self._review.better and self._review.losing_move == replay.cursor:
            self._view.hint.show(self._review.better)
            played = describe(replay.position, replay.moves[replay.cursor])
            better = describe(replay.position, self._review.better)
            self._notices.remark(
                tr("Played: {played}.\nBetter: {better}.", played=played, better=better), True
            )
        self.stepped.emit()

    def _reviewed(self, review: Review) -> None:
        self._review = review
        if self._uid and review.deal_verdict is not Verdict.UNKNOWN:
            self._session.store.set_winnable(self._uid, review.deal_verdict is Verdict.WINNABLE)
        self._say(_summary(review, len(self.replay.moves)))
        if review.last_winnable is not None and review.last_winnable < len(self.replay.moves):
            self.timeline.flag(review.last_winnable)
            # Only if the player has not begun to look around.
            if self.replay.cursor == len(self.replay.moves):
                self.timeline.track.setValue(review.last_winnable)
            else:
                self._go_to(self.timeline.track.value())

    def _say(self, text: str) -> None:
        self.timeline.verdict.setText(text)
        self._view.announce(text)

    def _set_playing(self, playing: bool) -> None:
        self._timer.stop()
        if playing:
            self._timer.start(round(_STEP_MS * (self._view.table.look.pace or 1)))
        self.timeline.show_playing(playing)

    def _step(self) -> None:
        track = self.timeline.track
        track.setValue(track.value() + 1)
        if track.value() == track.maximum():
            self._set_playing(False)

    def _play_on(self) -> None:
        record, game = self.replay.record(), self._session.game
        if game.uid == self._uid:
            self._session.hold()
            self._session.follow(record.moves)
        else:
            branch = new_games.from_record(record)
            # The end of a game that was won can be played again, but is no second win.
            branch.assisted, branch.settled = True, branch.settled or self.replay.positions[-1].won
            self.branched.emit(branch)

    def _follow_session(self) -> None:
        if not self._session.watching and not self.timeline.isHidden():
            self._set_playing(False)
            self._view.setFocusProxy(None)  # type: ignore[arg-type]
            self._view.setFocus()
            self.timeline.hide()


def _summary(review: Review, length: int) -> str:
    if review.deal_verdict is Verdict.UNWINNABLE:
        return tr("This deal could never be won.")
    if review.last_winnable is None:
        return tr("Not sure whether this deal could be won.")
    if review.last_winnable == length:
        return tr("No move lost this game: it can still be won from its last position.")
    if review.losing_move is not None:
        return tr("Move {number} lost the game.", number=formatting.number(review.losing_move + 1))
    return tr(
        "The game could still be won after move {number}. Beyond that the search is not sure.",
        number=formatting.number(review.last_winnable),
    )
