"""The store's interface to challenges, puzzles and mistakes."""

import time
from collections.abc import Callable, Iterable

from qt_solitaire.rules.moves import Move
from qt_solitaire.store.database import exercises
from qt_solitaire.store.database.changes import Changes
from qt_solitaire.store.database.database import Database
from qt_solitaire.store.database.exercises import CHALLENGE, ON_THE_TABLE, Exercise, Try, as_line
from qt_solitaire.store.results.attempts import local_day


class ExerciseBook:
    def __init__(self, database: Database, save: Callable[[Changes], None]) -> None:
        self._database, self._save = database, save

    def all(self, kind: str) -> list[Exercise]:
        return self._database.read(lambda db: exercises.of_kind(db, kind))

    def get(self, kind: str, key: str) -> Exercise | None:
        return self._database.read(lambda db: exercises.by_uid(db, f"{kind}:{key}"))

    def take_interrupted(self) -> Exercise | None:
        """The challenge that was on the table when the program ended. It is given only once."""
        condition = "uid GLOB ? AND line != '' AND instr(details, ?)"
        found = self._database.read(
            lambda db: exercises.select(db, condition, f"{CHALLENGE}:*", ON_THE_TABLE)
        )
        for exercise in found:
            self.add(exercise._replace(details=exercise.details.replace(ON_THE_TABLE, "").strip()))
        return max(found, key=lambda exercise: exercise.played_ms, default=None)

    def add(self, exercise: Exercise) -> None:
        """If it is known already, its tries and the try in progress are kept."""
        self._write(self._as_stored(exercise))

    def save_progress(self, exercise: Exercise, moves: Iterable[Move], cursor: int) -> None:
        """Stores the try in progress. `moves` and `cursor` count from the exercise's start."""
        played_ms = time.time_ns() // 1_000_000
        self._write(
            self._as_stored(exercise)._replace(line=as_line(moves), cursor=cursor, played_ms=played_ms)
        )

    def add_try(
        self, exercise: Exercise, solved: bool, moves: Iterable[Move] = (), assisted: bool = False
    ) -> Exercise:
        """Ends the try in progress."""
        stored, now_ms = self._as_stored(exercise), time.time_ns() // 1_000_000
        # Tries keep their order even if the clock is set back.
        ended_ms = max([now_ms, *(each.ended_ms + 1 for each in stored.tries)])
        tries = (*stored.tries, Try(ended_ms, local_day(now_ms), solved, assisted, as_line(moves)))
        return self._write(stored._replace(tries=tries, line="", cursor=0, played_ms=ended_ms))

    def _as_stored(self, exercise: Exercise) -> Exercise:
        stored = self.get(exercise.kind, exercise.key)
        if not stored:  # It is new, or has been deleted since the caller read it.
            return exercise._replace(tries=(), line="", cursor=0)
        kept = ("added_ms", "tries", "line", "cursor", "played_ms", "revision")
        return exercise._replace(**{name: getattr(stored, name) for name in kept})

    def _write(self, exercise: Exercise) -> Exercise:
        # A uid comes back after a reset, and must then outrank its tombstone.
        query = "SELECT max(revision) FROM removed WHERE uid = ?"
        (removed,) = self._database.read(lambda db: db.execute(query, (exercise.uid,)).fetchone())
        revision = self._database.file.next_revision(max(exercise.revision, removed or 0))
        exercise = exercise._replace(revision=revision)
        self._save(Changes(exercises={exercise.uid: exercise}))
        return exercise
