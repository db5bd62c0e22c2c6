"""A replay on the table: the review of a game, or a winning line. The current game waits meanwhile."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QSlider

from qt_solitaire.coach.findings import Findings
from qt_solitaire.i18n import tr
from qt_solitaire.play.reasons import describe, reason
from qt_solitaire.records.record import Record
from qt_solitaire.rules.moves import Move
from qt_solitaire.table.accessibility.speech import move_report
from qt_solitaire.table.marks.option_marks import Option
from qt_solitaire.table.view import TableView
from qt_solitaire.window import formatting, new_games
from qt_solitaire.window.chrome.notices import Notices
from qt_solitaire.window.chrome.timeline import Timeline
from qt_solitaire.window.coach.review import Review
from qt_solitaire.window.coach.solver_client import SolverClient
from qt_solitaire.window.session import Session

_STEP_MS = 520


class Replay(QObject):
    stepped = Signal()
    branched = Signal(object)
    """A Game to put on the table, to play on from a position of the replay."""

    def __init__(self, session: Session, view: TableView, notices: Notices, solver: SolverClient) -> None:
        super().__init__(session)
        self._session, self._view, self._notices, self._solver = session, view, notices, solver
        self.replay = session.game
        self._uid = ""
        self._first = 0
        self._left_review: tuple[Record, int, Findings] | None = None
        """While a better line is shown: the reviewed game, the move that it leaves, and the findings."""
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)
        self.timeline = Timeline(view.table.skin.palette)
        self.timeline.hide()
        self.review = Review(session, view, notices, solver, self.timeline)
        self.timeline.track.valueChanged.connect(self._go_to)
        self.timeline.track.actionTriggered.connect(lambda: self._set_playing(False))
        self.timeline.play_toggled.connect(self.toggle_playing)
        self.timeline.play_on_requested.connect(self._play_on)
        self.timeline.close_requested.connect(self.leave)
        self.review.better_line_requested.connect(self._show_better_line)
        space = QShortcut(QKeySequence(Qt.Key.Key_Space), self.timeline.track, self.toggle_playing)
        space.setContext(Qt.ShortcutContext.WidgetShortcut)
        session.held.connect(self._follow_session)

    def show_game(self, record: Record, uid: str, asked: bool) -> None:
        """Opens the record of attempt `uid` for review. With `asked`, the review starts at once."""
        self._open(record, uid)
        self.review.open(self.replay, uid, asked)

    def show_line(self, line: tuple[Move, ...]) -> None:
        game = self._session.game
        self._open(game.record()._replace(moves=game.record().moves + line), game.uid, game.cursor)
        text = tr("A way to win from here. Watching it does not count as a win.")
        self.timeline.say(text)
        self._view.announce(text)
        self._set_playing(True)

    def leave(self) -> None:
        """A better line gives way to its review, and anything else to the game."""
        if not self._left_review:
            self._session.hold()
            return
        record, at, findings = self._left_review
        self._open(record, self._uid, cursor=at)
        self.review.resume(self.replay, findings)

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

    def _show_better_line(self, line: tuple[Move, ...]) -> None:
        at, findings = self.replay.cursor, self.review.findings
        assert findings
        so_far = self.replay.record()
        left = so_far._replace(moves=tuple(self.replay.moves)), at, findings
        self._open(so_far._replace(moves=so_far.moves + line), self._uid, at, left_review=left)
        self.timeline.say(tr("The better way, one move at a time."))

    def _open(
        self,
        record: Record,
        uid: str,
        first: int | None = None,
        cursor: int | None = None,
        left_review: tuple[Record, int, Findings] | None = None,
    ) -> None:
        """Starts a replay: a line at its move `first`, or a review at `cursor` or the end of the game."""
        self._left_review = left_review
        self._solver.drop()
        self.review.close()
        self.replay, self._uid, self._first = new_games.from_record(record), uid, first or 0
        self.replay.cursor = next(at for at in (first, cursor, len(record.moves)) if at is not None)
        start = self.replay.cursor - self._first
        if uid == self._session.game.uid:
            self.replay.grade, self.replay.daily = self._session.game.grade, self._session.game.daily
        self._session.hold(replay=self.replay)
        self._set_playing(False)
        self._view.table.put(self.replay.position)
        self.timeline.begin(is_review=first is None, is_better_line=left_review is not None)
        track = self.timeline.track
        track.blockSignals(True)
        track.setRange(0, len(record.moves) - self._first)
        track.setValue(start)
        track.blockSignals(False)
        self.timeline.show()
        self._view.setFocusProxy(track)
        track.setFocus()
        self._go_to(start)

    def _go_to(self, step: int) -> None:
        replay, timeline = self.replay, self.timeline
        before, replay.cursor = replay.cursor, self._first + step
        events = replay.last_events() if replay.cursor == before + 1 else []
        if self._view.table.position is not replay.position:
            self._view.table.move_to(replay.position, events)
        self._notices.clear_remark()
        if events:
            self._view.announce(move_report(events, replay.position))
        total = formatting.number(timeline.track.maximum())
        timeline.count.setText(tr("Move {number} of {total}", number=formatting.number(step), total=total))
        timeline.play_on.setEnabled(not replay.position.won)
        self.review.show_step()
        if self._left_review and replay.cursor < len(replay.moves):
            self._explain_next_move()
        self.stepped.emit()

    def _explain_next_move(self) -> None:
        position, line = self.replay.position, self.replay.moves[self.replay.cursor :]
        self.review.marks.show([Option((line[0],), "", tr("Better"))])
        self._notices.keep_height(True)
        self._notices.explain(f"{describe(position, line[0])}. {reason(position, line)}.", None)

    def _set_playing(self, playing: bool) -> None:
        self._timer.stop()
        if playing:
            self._timer.start(round(_STEP_MS * (self._view.table.skin.pace or 1)))
        self.timeline.show_playing(playing)

    def _step(self) -> None:
        track = self.timeline.track
        track.setValue(track.value() + 1)
        if track.value() == track.maximum():
            self._set_playing(False)

    def _play_on(self) -> None:
        session, record = self._session, self.replay.record()
        game = session.game if session.game.uid == self._uid else session.store.unfinished(self._uid)
        shared = min(game.cursor, len(record.moves)) if game else 0
        # A won game may have been taken back and played otherwise since its result was stored.
        if game and tuple(game.moves[:shared]) == record.moves[:shared]:
            if game is not session.game:
                self.branched.emit(game)
            session.hold()
            session.follow(record.moves)
        else:
            branch = new_games.from_record(record)
            # The end of a game that was won can be played again, but is no second win.
            branch.assisted, branch.settled = True, branch.settled or self.replay.positions[-1].won
            self.branched.emit(branch)

    def _follow_session(self) -> None:
        if self._session.replay is not self.replay and not self.timeline.isHidden():
            self._set_playing(False)
            self.review.close()
            self._view.setFocusProxy(None)  # type: ignore[arg-type]
            self._view.setFocus()
            self.timeline.hide()
