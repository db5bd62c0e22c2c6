"""Turns a request for practice into a sitting."""

from collections.abc import Iterable, Iterator

from qt_solitaire.store.database.exercises import Exercise
from qt_solitaire.window.practice.kept_mistakes import with_its_mistake
from qt_solitaire.window.practice.mistake_task import MistakeTask
from qt_solitaire.window.practice.requests import PracticeRequest
from qt_solitaire.window.practice.sitting import Sitting
from qt_solitaire.window.practice.task import Task
from qt_solitaire.window.side.game import Stage


class Practice:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._store = stage, stage.session.store
        self.sitting = Sitting(stage)

    def open(self, request: PracticeRequest) -> None:
        self.sitting.go_through([*self._mistake_tasks(request.mistakes)], request.afterwards)

    def _mistake_tasks(self, mistakes: Iterable[Exercise]) -> Iterator[Task]:
        for exercise in mistakes:
            if record := with_its_mistake(exercise, self._store.catalogue):
                yield MistakeTask(self.sitting, exercise, record)
