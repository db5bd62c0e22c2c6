"""One of the player's own mistakes, set again. A move that would show a card is judged but never played."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from typing import TYPE_CHECKING

from qt_solitaire.coach.plans import distinct_moves, gist, outline, shows_a_card, way_back
from qt_solitaire.coach.practice.judge import Judge, Outcome, Ruling, moves_the_same
from qt_solitaire.coach.ratings import Plan, Rating
from qt_solitaire.coach.samples import look_of
from qt_solitaire.i18n import tr
from qt_solitaire.play.reasons import describe, reason
from qt_solitaire.records.record import Record
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.refusals import refusal
from qt_solitaire.store.database.exercises import Exercise
from qt_solitaire.table.marks.badges import TICK
from qt_solitaire.table.marks.option_marks import Option
from qt_solitaire.window.practice import words
from qt_solitaire.window.practice.errands import Step
from qt_solitaire.window.practice.task import Task

if TYPE_CHECKING:
    from qt_solitaire.window.practice.sitting import Sitting


class MistakeTask(Task):
    def __init__(self, sitting: "Sitting", exercise: Exercise, record: Record) -> None:
        """The record's last move is the mistake."""
        super().__init__(sitting, exercise, record._replace(moves=record.moves[:-1]))
        self._start, self._mistake = self.record.final_position(), record.moves[-1]
        self._bests: dict[Hashable, Rating | None] = {}
        self._rulings: dict[Hashable, Ruling] = {}
        """The errands fill these two in. An answer holds for good, so it cannot be stale."""
        self._shown: dict[Hashable, Plan] = {}
        """Once the answer has been shown: the rest of it, for each position on its way."""

    def ask(self) -> None:
        played = tr("You played: {move}", move=describe(self._start, self._mistake))
        self._invite(words.sentences(played, tr("Find a better move.")))

    def admit(self, move: Move) -> Move | None:
        position = self.sitting.game.position
        if refusal(position, move) or not shows_a_card(position, move):
            return move
        self._judge(position, move)
        return None

    def follow(self) -> None:
        game = self.sitting.game
        if game.cursor == self.sitting.start:
            self.ask()
        else:
            self._judge(game.positions[game.cursor - 1], game.moves[game.cursor - 1])

    def hint(self) -> None:
        sitting = self.sitting
        sitting.show_at(sitting.start)
        if look_of(self._start) not in self._bests:
            self._wait(tr("Looking for the answer…"), self.hint, self._start)
        elif best := self._bests[look_of(self._start)]:
            self.settle(False, assisted=True)
            way = accumulate(best.plan[:-1], advance, initial=self._start)
            self._shown = {look_of(position): best.plan[made:] for made, position in enumerate(way)}
            self._show(best.plan)
        else:
            self._invite(tr("The coach finds no better move here."))

    def _show(self, plan: Plan) -> None:
        sitting, position = self.sitting, self.sitting.game.position
        sitting.errands.stop()
        sitting.is_open = True
        sitting.tell(words.the_answer(position, plan), "", sitting.next_offer)
        sitting.marks.show([Option(gist(position, plan), "", tr("Better"))])

    def _go_on(self, position: Position, move: Move) -> None:
        best = self._bests.get(look_of(position))
        if rest := self._shown.get(look_of(self.sitting.game.position)):
            self._show(rest)
        elif best and outline(position, move) == outline(position, best.move):
            self._invite(tr("That is a good start. What next?"))
        else:
            self._invite(tr("That does no harm, but the choice is still to come. What next?"))

    def _invite(self, text: str) -> None:
        sitting, position = self.sitting, self.sitting.game.position
        sitting.is_open = True
        sitting.tell(text, "", (tr("Show the answer"), self.hint), sitting.skip_offer, waits_for_a_move=True)
        if moves_the_same(self._start, position, self._mistake):
            sitting.marks.show([Option((self._mistake,), "", tr("You played"))], chosen=None)
        # Every move is judged while the player is still looking, so that the answer is ready.
        self._think(position, distinct_moves(position, ()))

    def _judge(self, position: Position, move: Move) -> None:
        ruling = self._rulings.get(_key(position, move))
        # This needs no search, and must not close the table: it may be one step of a mixed run's move.
        if way_back(position, move) or (ruling and ruling.outcome is Outcome.HARMLESS):
            self._go_on(position, move)
        elif ruling:
            self._conclude(position, move, ruling)
        else:
            self._wait(tr("Checking your move…"), partial(self._judge, position, move), position, move)

    def _conclude(self, position: Position, move: Move, ruling: Ruling) -> None:
        sitting, best = self.sitting, self._bests[look_of(position)]
        sitting.errands.stop()
        sitting.is_open = False
        is_played = sitting.game.position is not position
        back = sitting.game.cursor - is_played
        again = tr("Try again"), partial(self._try_again, back)
        if ruling.outcome is Outcome.RIGHT:
            self.settle(True)
            is_the_best = best and outline(position, move) == outline(position, best.move)
            praise = reason(position, best.plan) if best and is_the_best else tr("That is a good move.")
            kept = None if is_played else tr("Hidden cards stay hidden here.")
            sitting.stage.feedback.chime()
            sitting.tell(words.sentences(tr("Right!"), praise, kept), "winning", sitting.next_offer)
        elif ruling.outcome is Outcome.WRONG and best:
            self.settle(False)
            why = words.why_wrong(position, move, ruling.chance, best)
            sitting.tell(why, "mistake", again, (tr("Show the answer"), self.hint))
        else:
            doubt = tr("The coach cannot tell how good that is, so it does not count as wrong.")
            sitting.tell(doubt, "", again, sitting.next_offer)
        if not is_played:
            is_right = ruling.outcome is Outcome.RIGHT
            option = Option((move,), "", TICK if is_right else tr("Your move"))
            sitting.marks.show([option], chosen=0 if is_right else None)

    def _try_again(self, cursor: int) -> None:
        self.sitting.show_at(cursor)
        self.follow()

    def _wait(self, text: str, then: Step, position: Position, *moves: Move) -> None:
        self.sitting.is_open = False
        self.sitting.stage.panel.say(text)
        self._think(position, moves, then)

    def _think(self, position: Position, moves: Sequence[Move], then: Step | None = None) -> None:
        def errand(judge: Judge) -> Iterator[Step]:
            self._bests[look_of(position)] = judge.best(position)
            for move in moves:
                if (key := _key(position, move)) not in self._rulings:
                    self._rulings[key] = judge.answer(self._start, self._mistake, position, move)
            if then:
                yield then

        self.sitting.errands.run(errand)


def _key(position: Position, move: Move) -> Hashable:
    return look_of(position), outline(position, move)
