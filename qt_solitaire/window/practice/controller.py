"""Turns a request for practice into a sitting."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import partial
from itertools import islice

from qt_solitaire.coach.practice.remedies import nearest_game, puzzles_against
from qt_solitaire.exercises.puzzles import GAMES, Puzzle, ideas_of, puzzles_of
from qt_solitaire.i18n import tr
from qt_solitaire.solver import available as solver_is_installed
from qt_solitaire.store.database.exercises import MISTAKE, Exercise
from qt_solitaire.window.coach.verdicts import missing_solver
from qt_solitaire.window.practice.choice_task import ChoiceTask
from qt_solitaire.window.practice.ending_task import EndingTask
from qt_solitaire.window.practice.finder import MistakeFinder
from qt_solitaire.window.practice.kept import IN_A_SITTING, in_turn, puzzle_marks, with_its_mistake
from qt_solitaire.window.practice.mistake_task import MistakeTask
from qt_solitaire.window.practice.requests import (
    PracticeRequest,
    PractiseIdea,
    PractiseMistakes,
    SolvePuzzles,
)
from qt_solitaire.window.practice.sitting import Sitting
from qt_solitaire.window.practice.task import Task
from qt_solitaire.window.side.game import Stage

_PUZZLES_AFTER_MISTAKES = 5
_LOOKING = "looking for mistakes"


class Practice:
    def __init__(self, stage: Stage) -> None:
        self._notices, self._store = stage.notices, stage.session.store
        self.sitting, self.finder = Sitting(stage), MistakeFinder(stage.session)
        for moved_on in (stage.session.changed, stage.session.held, stage.session.side_changed):
            moved_on.connect(self._stop_looking)

    def open(self, request: PracticeRequest) -> None:
        self._stop_looking()
        match request:
            case PractiseMistakes():
                self._practise(request)
            case SolvePuzzles():
                self._solve(request)
            case PractiseIdea() if solver_is_installed():
                self._notices.post(_LOOKING, tr("Looking for your mistakes…"), on_close=self._stop_looking)
                self.finder.of_idea(*request, lambda _: self._work_on(request))
            case PractiseIdea():
                self._work_on(request)

    def _stop_looking(self) -> None:
        self.finder.stop()
        self._notices.clear(_LOOKING)

    def _practise(self, request: PractiseMistakes) -> None:
        if not solver_is_installed():
            self._notices.remark(missing_solver())
        elif tasks := self._mistake_tasks(request.mistakes):
            self.sitting.go_through(tasks, request.afterwards)
        else:
            self._notices.remark(tr("These positions are damaged, and cannot be set up."))

    def _solve(self, request: SolvePuzzles) -> None:
        """The closing word leads on to the next idea that has a puzzle left."""
        groups = {idea.key: puzzles for idea, puzzles in ideas_of(request.game).items()}
        keys, marks = list(groups), puzzle_marks(self._store)
        at = keys.index(request.topic)
        left = (
            key for key in keys[at + 1 :] + keys[:at] if not all(marks.get(each.id) for each in groups[key])
        )
        further = next(left, None)
        onward = (
            (tr("More puzzles"), partial(self.open, SolvePuzzles(request.game, further))) if further else None
        )
        self.sitting.go_through(self._puzzle_tasks(groups[request.topic]), onward)

    def _work_on(self, request: PractiseIdea) -> None:
        self._stop_looking()
        stored = self._store.exercises.all(MISTAKE) if solver_is_installed() else []
        own = (each for each in stored if (each.topic, each.game) == request)
        mistakes = self._mistake_tasks(in_turn(own, date.today()))
        game = nearest_game(self._store.catalogue[request.game], self._store.catalogue)
        puzzles = puzzles_against(request.idea, game)
        if not mistakes and not puzzles:
            puzzles = list(puzzles_of(game or GAMES[0]))
        self.sitting.go_through([*mistakes, *self._puzzle_tasks(puzzles)[:_PUZZLES_AFTER_MISTAKES]])
        if not mistakes and solver_is_installed():
            self._notices.remark(
                tr("None of these mistakes is clear enough to set again, so here are puzzles.")
            )

    def _mistake_tasks(self, mistakes: Iterable[Exercise]) -> list[Task]:
        records = ((each, with_its_mistake(each, self._store.catalogue)) for each in mistakes)
        tasks = (MistakeTask(self.sitting, each, record) for each, record in records if record)
        return list(islice(tasks, IN_A_SITTING))

    def _puzzle_tasks(self, puzzles: Sequence[Puzzle]) -> list[Task]:
        """Those that are not solved, or else all."""
        marks = puzzle_marks(self._store)
        chosen = [each for each in puzzles if not marks.get(each.id)] or puzzles
        return [(ChoiceTask if each.is_choice else EndingTask)(self.sitting, each) for each in chosen]
