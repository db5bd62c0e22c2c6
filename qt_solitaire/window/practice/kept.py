"""Mistakes and puzzles as the store keeps them. A mistake's details are the move that was played."""

from collections.abc import Iterable
from datetime import date

from qt_solitaire.coach.practice.mistakes import Mistake
from qt_solitaire.coach.practice.schedule import standing
from qt_solitaire.records.record import Record
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.store.database.exercises import MISTAKE, PUZZLE, Exercise
from qt_solitaire.store.errors import DamagedError
from qt_solitaire.store.store import Store

IN_A_SITTING = 10


def as_exercise(mistake: Mistake) -> Exercise:
    return Exercise.of(MISTAKE, mistake.key, mistake.record, mistake.idea.value, str(mistake.played))


def with_its_mistake(exercise: Exercise, catalogue: Catalogue) -> Record | None:
    """The game up to and with the move played. None if it cannot be read, as may be after an import."""
    if len(exercise.details.split()) != 1:
        return None
    try:
        return exercise.record(catalogue, exercise.details)
    except DamagedError:
        return None


def in_turn(mistakes: Iterable[Exercise], today: date) -> list[Exercise]:
    """Those that have come back first, and the learned ones last. Among equals, the newest first."""
    return sorted(mistakes, key=lambda each: (standing(each.tries, today).value, -each.added_ms))


def due(mistakes: Iterable[Exercise], today: date) -> list[Exercise]:
    return in_turn((each for each in mistakes if standing(each.tries, today).is_due), today)


def puzzle_marks(store: Store) -> dict[str, bool]:
    """For the id of each puzzle that has been tried, whether it has been solved."""
    return {each.key: each.solved for each in store.exercises.all(PUZZLE)}
