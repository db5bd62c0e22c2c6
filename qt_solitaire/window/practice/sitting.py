"""A sitting of practice: its positions one after another on the table, and a closing word."""

from collections.abc import Iterable, Sequence

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.play.game import Game
from qt_solitaire.rules.moves import Move
from qt_solitaire.store.database.exercises import MISTAKE
from qt_solitaire.table.marks.option_marks import OptionMarks
from qt_solitaire.window.chrome.notices import Offer
from qt_solitaire.window.practice import words
from qt_solitaire.window.practice.errands import Errands
from qt_solitaire.window.practice.task import Task
from qt_solitaire.window.session import Change
from qt_solitaire.window.side.game import SideGame, Stage

_TWO_LINES = "\n"


class Sitting(SideGame):
    page = "practice"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.marks, self.errands = OptionMarks(stage.view.table), Errands(self)
        self.tasks: Sequence[Task] = ()
        self.task: Task | None = None
        """None during the closing word."""
        self._afterwards: Offer | None = None

    @property
    def next_offer(self) -> Offer:
        return tr("Next"), self.onward

    @property
    def skip_offer(self) -> Offer:
        return (tr("Skip"), self.onward) if self.task and self.task.solved is None else self.next_offer

    def go_through(self, tasks: Sequence[Task], afterwards: Offer | None = None) -> None:
        """The closing word offers `afterwards`."""
        self.tasks, self._afterwards = tasks, afterwards
        self._set(0)

    def tell(self, text: str, tone: str, *offers: Offer, waits_for_a_move: bool = False) -> None:
        """Replaces the text, the buttons and the marks. The first button takes the focus, or the table."""
        self.marks.clear()
        self.stage.panel.offer(*offers, primary=bool(offers) and not waits_for_a_move)
        self.stage.say(text, tone)

    def admit(self, move: Move) -> Move | None:
        return self.task.admit(move) if self.task else None

    def follow(self, change: Change) -> None:
        if self.task:
            self._remind()
            self.task.follow()

    def hint(self) -> None:
        if self.task:
            self.task.hint()

    def show_at(self, cursor: int, moves: Iterable[Move] = ()) -> None:
        super().show_at(cursor, moves)
        self._remind()

    def onward(self) -> None:
        if not self.task:
            self.leave()
        elif self.task is self.tasks[-1]:
            self._close()
        else:
            self._set(self.tasks.index(self.task) + 1)

    def ended(self) -> None:
        self.errands.stop()
        self.marks.clear()
        self.stage.notices.keep_height(False)
        self.tasks, self.task, self._afterwards = (), None, None

    def _set(self, index: int) -> None:
        self.errands.stop()
        self.task = task = self.tasks[index]
        self.begin(Game(*task.record), task.title)
        caption = tr("{number} of {goal}", number=index + 1, goal=len(self.tasks))
        self.stage.panel.show_progress(caption, index, len(self.tasks))
        self.stage.panel.make_room_for([_TWO_LINES])
        self.stage.notices.keep_height(False)
        task.ask()
        self._remind(aloud=True)
        self.stage.notices.keep_height(True)

    def _remind(self, aloud: bool = False) -> None:
        self.stage.notices.clear_remark()
        if cards := words.out_of_sight(self.game.position):
            self.stage.notices.explain(cards, None, silent=not aloud)

    def _close(self) -> None:
        self.errands.stop()
        self.task, self.is_open = None, False
        self.stage.notices.clear_remark()
        total, right = len(self.tasks), sum(bool(task.solved) for task in self.tasks)
        missed = sum(task.solved is False and task.exercise.kind == MISTAKE for task in self.tasks)
        text = words.sentences(
            tr("Well done!") if right == total else None,
            tr("You got {number} of {total} right.", number=right, total=total),
            tr_n("{n} position comes back on a later day.", "{n} positions come back on a later day.", missed)
            if missed
            else None,
        )
        self.stage.panel.show_progress(tr("Finished"), total, total)
        offers = [self._afterwards] if self._afterwards else []
        self.tell(text, "winning" if right == total else "", *offers)
        if not offers:
            self.stage.panel.leave.setFocus()
