"""A puzzle that asks which of two moves is better."""

from functools import partial

from qt_solitaire.i18n import tr
from qt_solitaire.play.reasons import describe
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.refusals import refusal
from qt_solitaire.table.marks.option_marks import Option
from qt_solitaire.window.practice import words
from qt_solitaire.window.practice.puzzle_task import PuzzleTask


class ChoiceTask(PuzzleTask):
    def ask(self) -> None:
        sitting, numbered = self.sitting, list(enumerate(self.puzzle.options, 1))
        lines = [f"{number}: {describe(sitting.game.position, move)}" for number, move in numbered]
        offers = [
            (tr("Choose &{number}", number=number), partial(sitting.stage.session.play, move))
            for number, move in numbered
        ]
        sitting.is_open = True
        sitting.stage.panel.make_room_for([self._verdict(is_right) for is_right in (True, False)])
        sitting.tell("\n".join([self.puzzle.question, *lines]), "", *offers, waits_for_a_move=True)
        sitting.marks.show([Option((move,), str(number), "") for number, move in numbered], chosen=None)

    def admit(self, move: Move) -> Move | None:
        sitting, position = self.sitting, self.sitting.game.position
        if refusal(position, move):
            return move
        option = self.puzzle.option_of(position, move)
        if option == self.puzzle.solution[0]:
            return move
        if option:
            self._correct(option)
        else:
            sitting.stage.notices.remark(tr("Choose one of the two marked moves."))
        return None

    def follow(self) -> None:
        sitting = self.sitting
        if sitting.game.cursor == sitting.start:
            self.ask()
        else:
            sitting.is_open = False
            sitting.stage.feedback.chime()
            sitting.tell(self._verdict(is_right=True), "winning", sitting.next_offer)
            self.settle(True)

    def hint(self) -> None:
        """The lesson, which points the way without naming the move."""
        self.sitting.stage.notices.remark(self.puzzle.idea.lesson)

    def _verdict(self, is_right: bool) -> str:
        return words.sentences(tr("Right!") if is_right else tr("Not this one."), self.puzzle.reason)

    def _correct(self, chosen: Move) -> None:
        sitting = self.sitting
        sitting.is_open = False
        sitting.tell(self._verdict(is_right=False), "mistake", sitting.next_offer)
        better = Option(self.puzzle.solution[:1], "", tr("Better"))
        sitting.marks.show([better, Option((chosen,), "", tr("Your move"))])
        self.settle(False)
