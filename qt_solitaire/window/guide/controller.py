"""Runs a guided deal on the table, as a side game that is never stored."""

from enum import Enum, auto
from itertools import takewhile
from math import ceil

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QKeySequence

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.play.click import click_move
from qt_solitaire.play.game import Game
from qt_solitaire.play.guide.steps import Step, guided_deal, means
from qt_solitaire.play.reasons import describe
from qt_solitaire.rules import rulebook
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import DRAW, REDEAL, Move, Pile
from qt_solitaire.rules.pile_names import pile_name
from qt_solitaire.rules.refusals import refusal
from qt_solitaire.table.marks.shapes import Mark, ring
from qt_solitaire.window.chrome.notices import Tag
from qt_solitaire.window.controllers.game_switching import GameSwitcher
from qt_solitaire.window.session import Change
from qt_solitaire.window.side.game import SideGame, Stage

_PAUSE_MS, _SHOW_AGAIN_MS = 900, 3500
_STRETCH_MS, _LAST_STRETCH_MS, _SLOWEST_MS, _QUICKEST_MS = 3000, 6000, 450, 60


class Phase(Enum):
    READING = auto()
    ASKING = auto()
    PLAYING_ON = auto()
    OVER = auto()


class Guide(SideGame):
    def __init__(self, stage: Stage, switcher: GameSwitcher, draw: QAction) -> None:
        super().__init__(stage)
        self._switcher, self._draw = switcher, draw
        self._session, self._view, self._notices = stage.session, stage.view, stage.notices
        self.panel, self.steps, self.phase = stage.panel, list[Step](), Phase.OVER
        self._number = self._moves_per_tick = 0
        self._marked: tuple[Pile, ...] = ()
        self._rings = Mark(self._view.table)
        self._ticker = QTimer(self, singleShot=True)
        self._ticker.timeout.connect(self._tick)
        self._tick_ms = 0
        self._view.selection.refused.connect(self._correct)
        self._view.table.laid_out.connect(self._draw_rings)

    @property
    def lesson(self) -> Step:
        return self.steps[self._number]

    def lead_through(self, rules: Rules) -> None:
        deal, self.steps = guided_deal(rules)
        self.begin(Game(rules, deal), tr("Guided deal"), deals=True)
        self.panel.leave.setText(tr("Leave the guide"))
        texts = [text for step in self.steps for text in (step.text, step.afterwards)]
        self.panel.make_room_for([*texts, self._last_words(won=True), self._last_words(won=False)])
        self._go_to(0)

    def admit(self, move: Move) -> Move | None:
        asked, position = self.lesson.move, self.game.position
        if self.phase is Phase.ASKING and asked and means(position, move, asked):
            return asked
        self._correct(refusal(position, move) or tr("That move is allowed too, but try this one first"))
        return None

    def follow(self, change: Change) -> None:
        if self.lesson.afterwards:
            self._read(self.lesson.afterwards)
        else:
            self._go_to(self._number + 1, _PAUSE_MS)

    def hint(self) -> None:
        self._correct("")

    def step(self, forwards: bool) -> None:
        (self.proceed if forwards else self.go_back)()

    def restart(self) -> None:
        self.lead_through(self.game.rules)

    def onward(self) -> None:
        rules, own = self.game.rules, self._session.game
        self.leave()
        if own.rules.game != rules.game or own.position.won:
            self._switcher.switch_to(self._session.store.own_games.known(rules).game)

    def ended(self) -> None:
        self._clear_table()

    def proceed(self) -> None:
        """What the panel's first button does."""
        if self.phase is Phase.ASKING and self.lesson.move:
            self._session.play(self.lesson.move)
        elif self.phase is Phase.PLAYING_ON:
            self._arrive()
        elif self.phase is Phase.READING:
            self._go_to(self._number + 1)
        else:
            self.onward()

    def go_back(self) -> None:
        """To the start of the step that was last shown or, from there, of the one before."""
        is_done = self.phase is Phase.OVER or (self.phase is Phase.READING and self.lesson.move)
        self._number = max(0, self._number - (not is_done))
        self._arrive()

    def _go_to(self, number: int, pause_ms: int = 0) -> None:
        if number == len(self.steps):
            self._finish()
            return
        self._number = number
        stretch = self._moves_to_go()
        if tuple(self.game.moves[: self.game.cursor]) == self.lesson.line:
            self._arrive()
            return
        is_last, pace = number == len(self.steps) - 1, self._view.table.skin.pace
        total_ms = _LAST_STRETCH_MS if is_last else _STRETCH_MS
        each_ms = max(_QUICKEST_MS, min(_SLOWEST_MS, total_ms // max(1, stretch)))
        self._tick_ms = round(each_ms * pace)
        self._moves_per_tick = ceil(stretch * each_ms / total_ms) if pace else stretch
        text = tr("Now watch the deal being played to its end.") if is_last else self.panel.text.text()
        self._enter(Phase.PLAYING_ON, text, tr("Skip"))
        self._notices.explain(tr("The guide plays on to the next step…"), Tag(tr("Watch")))
        self._ticker.start(pause_ms)

    def _moves_shared(self) -> int:
        """How many of the moves on the table lead to this step. The others were a detour."""
        both = zip(self.game.moves[: self.game.cursor], self.lesson.line, strict=False)
        return len(list(takewhile(lambda pair: pair[0] == pair[1], both)))

    def _moves_to_go(self) -> int:
        return len(self.lesson.line) - self._moves_shared()

    def _play_on(self, count: int) -> None:
        shared = self._moves_shared()
        self.show_at(shared, self.lesson.line[shared:][:count])

    def _tick(self) -> None:
        if self.phase is Phase.ASKING:
            self._show_move()
        elif self._moves_to_go() > self._moves_per_tick:
            self._play_on(self._moves_per_tick)
            self._ticker.start(self._tick_ms)
        else:
            self._arrive()

    def _arrive(self) -> None:
        step, skipped = self.lesson, self._moves_to_go()
        self._play_on(skipped)
        number, total = self._number + 1, len(self.steps)
        self.panel.show_progress(tr("Step {number} of {total}", number=number, total=total), number, total)
        if not step.move:
            self._read(step.text)
            return
        self._enter(Phase.ASKING, step.text, tr("Do it for me"))
        unseen = tr_n("The guide has played {n} move.", "The guide has played {n} moves.", skipped)
        self._ask(unseen if skipped and not self._view.table.skin.pace else "", step.move)
        if self._view.keyboard.ring.isVisible() and step.move not in (DRAW, REDEAL):
            self._view.keyboard.focus_on(*self._view.table.board.lead(step.move))

    def _read(self, text: str) -> None:
        self._enter(Phase.READING, text, tr("Next"), self.lesson.marked)
        if self._number:
            self._view.announce(text)
        else:
            practice = tr("This deal is only for practice. Your own game waits for you.")
            self._notices.explain(practice, None, silent=True)
            self._view.announce(f"{text} {practice}")

    def _ask(self, preface: str, move: Move) -> None:
        """Says what to do, and in the first steps how."""
        said = [preface, f"{describe(self.game.position, move)}."]
        earlier = [step.move for step in self.steps[: self._number] if step.move not in (None, DRAW, REDEAL)]
        if move in (DRAW, REDEAL):
            key = self._draw.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            said[1] = (
                tr("Click the marked place, or press {key}.", key=key)
                if key
                else tr("Click the marked place.")
            )
        elif move.is_pair and not any(other and other.is_pair for other in earlier):
            said.append(tr("Click one and then the other."))
        elif not earlier and click_move(self.game.position, move.source, move.size):
            said.append(tr("Drag it there, or just click it."))
        text = " ".join(filter(None, said))
        self._notices.explain(text, Tag(tr("Your turn"), "winning"), silent=True)
        source, target = (pile_name(self.game.rules, pile) for pile in (move.source, move.target))
        places = tr("From: {source}. To: {target}.", source=source, target=target)
        self._view.announce(f"{self.lesson.text} {text} {places * (move not in (DRAW, REDEAL))}")
        self._show_move()

    def _show_move(self) -> None:
        if self.lesson.move and not self._view.selection.held:
            self._view.hint.show(self.lesson.move)
        if self._view.table.skin.pace:
            self._ticker.start(_SHOW_AGAIN_MS)

    def _correct(self, reason: str) -> None:
        if self.running and self.phase is Phase.ASKING and self.lesson.move:
            self._ask(reason and f"{reason}.", self.lesson.move)
        elif self.running and self.phase is Phase.READING:
            self._notices.remark(tr("Choose Next to go on."))

    def _finish(self) -> None:
        waiting, won = self._session.game, self.game.position.won
        is_under_way = waiting.rules.game == self.game.rules.game and waiting.unfinished
        text = self._last_words(won)
        self._enter(Phase.OVER, text, tr("Back to my game") if is_under_way else tr("Play a real deal"))
        self._view.announce(text)
        if won:
            self.stage.feedback.celebrate()

    def _last_words(self, won: bool) -> str:
        if won:
            return tr("You have won! Now you are ready for a real deal.")
        goal = tr("Your goal: {goal}", goal=rulebook.goal(self.game.rules))
        return tr("The guided deal ends here.") + f" {goal}"

    def _enter(self, phase: Phase, text: str, button: str, marked: tuple[Pile, ...] = ()) -> None:
        self.phase = phase
        self._clear_table(marked)
        self._notices.clear_remark()
        self.panel.say(text)
        self.panel.offer((button, self.proceed), primary=phase in (Phase.READING, Phase.OVER))

    def _clear_table(self, marked: tuple[Pile, ...] = ()) -> None:
        self._ticker.stop()
        self._view.hint.clear()
        self._marked = marked
        self._draw_rings()

    def _draw_rings(self) -> None:
        board, skin = self._view.table.board, self._view.table.skin
        piles = [pile for pile in self._marked if self.running and pile in board.piles]
        rings = [ring(board.card_area(board.top(pile)), skin, board.table) for pile in piles]
        self._rings.draw(rings, skin.palette.highlight)
