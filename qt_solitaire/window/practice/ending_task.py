"""A puzzle that asks for a win. The solver follows each move, and says when the win is gone."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import accumulate

from qt_solitaire import solver
from qt_solitaire.coach.knowledge import Knowledge, key_of
from qt_solitaire.coach.mistake_reasons import why_worse
from qt_solitaire.coach.practice.judge import Judge
from qt_solitaire.exercises.puzzles import finish
from qt_solitaire.i18n import tr
from qt_solitaire.play.reasons import describe
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import Answer, Verdict
from qt_solitaire.table.marks.option_marks import Option
from qt_solitaire.window.practice import words
from qt_solitaire.window.practice.errands import Step
from qt_solitaire.window.practice.puzzle_task import PuzzleTask

_NODES = 300_000


class EndingTask(PuzzleTask):
    _shows_the_way = False

    @cached_property
    def _known(self) -> Knowledge:
        known = Knowledge()
        _add_line(known, self.record.final_position(), self.puzzle.solution)
        return known

    def ask(self) -> None:
        self.sitting.stage.panel.make_room_for([words.sentences(tr("Solved!"), self.puzzle.reason)])
        self.follow()

    def follow(self) -> None:
        sitting, game = self.sitting, self.sitting.game
        sitting.errands.stop()
        if game.cursor > sitting.start and (rest := finish(game.position)) is not None:
            self._win(rest)
            return
        sitting.is_open = True
        line = self._known.line(game.position)
        if self._shows_the_way and line:
            sitting.tell(
                f"{describe(game.position, line[0])}.", "", sitting.next_offer, waits_for_a_move=True
            )
            sitting.marks.show([Option(line[:1], "", tr("Better"))])
        else:
            task = words.sentences(self.puzzle.question, self.puzzle.idea.lesson)
            sitting.tell(task, "", self._answer_offer, sitting.skip_offer, waits_for_a_move=True)
        if not line and solver.available():
            sitting.errands.run(partial(self._search, game.history[self._last_winnable() + 1 :]))

    def hint(self) -> None:
        if not self.sitting.game.position.won:
            self._shows_the_way = True
            self.settle(False, assisted=True)
            self._go_back()

    @property
    def _answer_offer(self) -> tuple[str, Step]:
        return tr("Show the answer"), self.hint

    def _last_winnable(self) -> int:
        positions = self.sitting.game.history
        return max((at for at, position in enumerate(positions) if self._known.line(position)), default=0)

    def _go_back(self) -> None:
        self.sitting.show_at(self._last_winnable())
        self.follow()

    def _search(self, positions: Sequence[Position], judge: Judge) -> Iterator[Step]:
        for position in positions:
            answer = solver.solve(position, math.inf, cancel=judge.coach.rollouts.cancel, node_limit=_NODES)
            yield partial(self._learn, position, answer)

    def _learn(self, position: Position, answer: Answer) -> None:
        if answer.verdict is Verdict.WINNABLE:
            _add_line(self._known, position, answer.line)
            if self._shows_the_way and position is self.sitting.game.position:
                self.follow()
        elif answer.verdict is Verdict.UNWINNABLE:
            self._lose()

    def _lose(self) -> None:
        sitting, game, at = self.sitting, self.sitting.game, self._last_winnable()
        sitting.errands.stop()
        why = None
        if at + 1 == game.cursor and (line := self._known.line(game.positions[at])):
            why = why_worse(game.positions[at], game.moves[at], line).sentence
        sitting.is_open = False
        text = words.sentences(tr("After that, the game cannot be won."), why)
        sitting.tell(text, "mistake", (tr("Try again"), self._go_back), self._answer_offer)

    def _win(self, rest: Sequence[Move]) -> None:
        sitting = self.sitting
        sitting.show_at(sitting.game.cursor, rest)
        sitting.is_open = False
        praise = None if self._shows_the_way else tr("Solved!")
        sitting.tell(
            words.sentences(praise, self.puzzle.reason), "winning" if praise else "", sitting.next_offer
        )
        sitting.stage.feedback.celebrate()
        self.settle(True)


def _add_line(known: Knowledge, position: Position, line: Sequence[Move]) -> None:
    known.add_line([*map(key_of, accumulate(line[:-1], advance, initial=position))], line)
