"""A day's challenge on the table: its goal and progress, saved after every move."""

from contextlib import suppress

from PySide6.QtCore import Signal

from qt_solitaire.exercises.challenges import Challenge, challenges_of, tier_name
from qt_solitaire.exercises.goals import Progress, State
from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.play.auto_complete import finishing_moves
from qt_solitaire.play.dead_end import is_stuck
from qt_solitaire.play.game import Game
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.play.reasons import describe
from qt_solitaire.rules.moves import DRAW, REDEAL, Move
from qt_solitaire.rules.pile_names import pile_name
from qt_solitaire.store.database.exercises import ASSISTED, CHALLENGE, ON_THE_TABLE, Exercise
from qt_solitaire.store.errors import DamagedError
from qt_solitaire.window import formatting
from qt_solitaire.window.chrome.notices import Tag
from qt_solitaire.window.controllers.auto_moves import AutoMoves
from qt_solitaire.window.session import Change
from qt_solitaire.window.side.game import SideGame, Stage


class ChallengeGame(SideGame):
    page = "challenges"
    list_requested = Signal(object)
    """Carries the day to show."""

    def __init__(self, stage: Stage, auto_moves: AutoMoves) -> None:
        super().__init__(stage)
        self._store, self._auto_moves = stage.session.store, auto_moves
        self.challenge: Challenge
        self._is_done = False
        self._hints_shown = 0

    def open(self, challenge: Challenge) -> None:
        """Resumes it where it was left, or else deals it."""
        if self.running:
            self.ended()
        self.challenge, self._is_done, self._hints_shown = challenge, False, 0
        self.auto_plays = challenge.goal.allows_auto_play
        game = self._resumed() or Game(*challenge.record(self._store.catalogue))
        title = tr(
            "Challenge {number}, {date}", number=challenge.tier + 1, date=formatting.short_date(challenge.day)
        )
        self.begin(game, title, deals=not game.moves, start=0)
        if not game.moves:
            self.stage.feedback.shuffle()
        self.stage.panel.make_room_for([self._goal_text()])
        self._judge()

    def follow(self, change: Change) -> None:
        self._hints_shown = 0
        if self._judge() is State.OPEN and change is Change.MOVED:
            self._finish_if_that_reaches_the_goal()

    def hint(self) -> None:
        """The quick hints in turn, except those that would end the challenge."""
        position, view = self.game.position, self.stage.view
        moves = [move for move in fair_hints(position) if self._state_after(move) is not State.FAILED]
        if not moves:
            self.stage.notices.remark(tr("No move here looks useful"))
            return
        move = moves[self._hints_shown % len(moves)]
        self._hints_shown += 1
        self.game.assisted = True
        self._save()
        view.selection.cancel()
        view.hint.show(move)
        text = f"{describe(position, move)}. " + tr("It may not lead to the goal.")
        self.stage.notices.explain(text, Tag(tr("Hint")), silent=True)
        if move not in (DRAW, REDEAL):
            source, target = (pile_name(position.rules, pile) for pile in (move.source, move.target))
            text += " " + tr("From: {source}. To: {target}.", source=source, target=target)
        view.announce(text)

    def onward(self) -> None:
        if self._is_done and (following := self._next_open()):
            self.open(following)
        else:
            self.list_requested.emit(self.challenge.day)

    def ended(self) -> None:
        if not self._is_done:
            self._save(is_on_the_table=False)

    def _resumed(self) -> Game | None:
        stored, fresh = self._store.exercises.get(CHALLENGE, self.challenge.key), self._exercise()
        # An imported file may hold other cards under this key.
        if stored and stored.line and stored.starts_like(fresh):
            with suppress(DamagedError):
                game = Game(*stored.record(self._store.catalogue, stored.line))
                game.cursor, game.assisted = min(stored.cursor, game.cursor), ASSISTED in stored.details
                return game
        return None

    def _exercise(self, details: str = "") -> Exercise:
        challenge = self.challenge
        record = challenge.record(self._store.catalogue)
        return Exercise.of(CHALLENGE, challenge.key, record, str(challenge.tier), details)

    def _save(self, is_on_the_table: bool = True) -> None:
        game = self.game
        if game.moves:
            details = f"{ASSISTED * game.assisted} {ON_THE_TABLE * is_on_the_table}".strip()
            self._store.exercises.save_progress(self._exercise(details), game.moves, game.cursor)
            self.stage.session.report_storage()

    def _judge(self) -> State:
        progress = self.challenge.goal.progress(self.game)
        self.is_open = progress.state is State.OPEN
        if progress.state is State.REACHED:
            self._complete(progress)
        else:
            self._show(progress)
            self._save()
        return progress.state

    def _show(self, progress: Progress) -> None:
        stage, panel = self.stage, self.stage.panel
        trouble = progress.failure or (tr("No useful move is left.") if is_stuck(self.game.position) else "")
        has_changed = progress.caption != panel.count.text()
        panel.show_progress(
            progress.caption, progress.value, progress.target, "" if trouble else progress.detail
        )
        if trouble:
            stage.say(trouble, "inaccuracy")
            panel.offer((tr("Try again"), self.restart), (tr("Undo"), stage.session.undo))
            return
        panel.offer()
        if panel.text.text() != self._goal_text():
            panel.say(self._goal_text())
            stage.view.announce(f"{self._goal_text()} {progress.caption}. {progress.detail}")
        elif has_changed:
            stage.view.announce(f"{progress.caption}. {progress.detail}")

    def _complete(self, progress: Progress) -> None:
        stage, game = self.stage, self.game
        self._store.exercises.add_try(self._exercise(), True, game.record().moves, game.assisted)
        self._is_done, self.start = True, game.cursor
        stage.stepped.emit()
        total = len(challenges_of(self.challenge.day))
        done = total - len(self._still_open())
        stage.panel.show_progress(tr("{done} of {total} done", done=done, total=total), done, total)
        text = tr_n("You reached the goal in {n} move!", "You reached the goal in {n} moves!", game.cursor)
        if done == total:
            text += " " + tr("All five of the day’s challenges are done.")
        stage.say(text, "winning")
        onward = tr("Next challenge") if done < total else tr("Other days…")
        stage.panel.offer((onward, self.onward), primary=True)
        stage.feedback.celebrate()
        stage.solved.emit()
        stage.session.report_storage()

    def _goal_text(self) -> str:
        sentence = self.challenge.goal.sentence(self.game.rules)
        return tr("{name}: {value}", name=tier_name(self.challenge.tier), value=sentence)

    def _still_open(self) -> list[Challenge]:
        stored = {
            each: self._store.exercises.get(CHALLENGE, each.key) for each in challenges_of(self.challenge.day)
        }
        return [each for each, exercise in stored.items() if not (exercise and exercise.solved)]

    def _next_open(self) -> Challenge | None:
        """The next harder one, or else the easiest that is left."""
        return min(self._still_open(), key=lambda each: each.tier < self.challenge.tier, default=None)

    def _state_after(self, *moves: Move) -> State:
        rules, deal, so_far = self.game.record()
        return self.challenge.goal.progress(Game(rules, deal, (*so_far, *moves))).state

    def _finish_if_that_reaches_the_goal(self) -> None:
        if self.running and self.stage.session.settings.auto_finish and not self._auto_moves.finishing:
            moves = finishing_moves(self.game.position)
            if moves and self._state_after(*moves) is State.REACHED:
                self._auto_moves.finish_with(moves)
