"""What both kinds of puzzle share."""

from typing import TYPE_CHECKING

from qt_solitaire.exercises.puzzles import Puzzle
from qt_solitaire.store.database.exercises import PUZZLE, Exercise
from qt_solitaire.window.practice.task import Task

if TYPE_CHECKING:
    from qt_solitaire.window.practice.sitting import Sitting


class PuzzleTask(Task):
    def __init__(self, sitting: "Sitting", puzzle: Puzzle) -> None:
        record = puzzle.record(sitting.stage.session.store.catalogue)
        super().__init__(sitting, Exercise.of(PUZZLE, puzzle.id, record, puzzle.idea.key), record)
        self.puzzle, self.title = puzzle, puzzle.idea.title
