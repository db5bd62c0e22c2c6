"""One position of a sitting: what it asks, and what it makes of the player's moves."""

from typing import TYPE_CHECKING

from qt_solitaire.i18n import tr
from qt_solitaire.records.record import Record
from qt_solitaire.rules.moves import Move
from qt_solitaire.store.database.exercises import Exercise

if TYPE_CHECKING:
    from qt_solitaire.window.practice.sitting import Sitting


class Task:
    """The sitting passes its hooks on to these. They mean the same as a side game's."""

    def __init__(self, sitting: "Sitting", exercise: Exercise, record: Record) -> None:
        self.sitting, self.exercise, self.record, self.title = sitting, exercise, record, tr("Practice")
        self.solved: bool | None = None
        """None until it is settled."""

    def ask(self) -> None:
        """Called when it has been put on the table."""
        raise NotImplementedError

    def admit(self, move: Move) -> Move | None:
        return move

    def follow(self) -> None:
        """After the player's move, undo or restart."""
        raise NotImplementedError

    def hint(self) -> None:
        raise NotImplementedError

    def settle(self, solved: bool, assisted: bool = False) -> None:
        """Only the first outcome counts. It is stored at once, so leaving loses nothing."""
        if self.solved is None:
            self.solved, stage, game = solved, self.sitting.stage, self.sitting.game
            moves = game.moves[self.sitting.start : game.cursor]
            stage.session.store.exercises.add_try(self.exercise, solved, moves, assisted)
            stage.session.report_storage()
            if solved:
                stage.solved.emit()
