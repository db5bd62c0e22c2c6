"""Finds the mistakes in reviews that are fit for practice, and stores them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from qt_solitaire.coach.findings import Findings
from qt_solitaire.coach.ideas import Idea
from qt_solitaire.coach.practice.judge import Judge
from qt_solitaire.coach.practice.mistakes import Mistake, faults_of, is_clear
from qt_solitaire.play.game import Game
from qt_solitaire.records.record import Record
from qt_solitaire.rules.engine import IllegalMoveError
from qt_solitaire.rules.moves import Move
from qt_solitaire.store.database.exercises import MISTAKE, Exercise
from qt_solitaire.store.results import findings as stored_findings
from qt_solitaire.window.coach.kept_findings import fitting
from qt_solitaire.window.practice.errands import Errands, Step
from qt_solitaire.window.practice.kept import IN_A_SITTING, as_exercise
from qt_solitaire.window.session import Session

_LATEST_REVIEWS = 100

Fault = tuple[Mistake, Move]
Found = Callable[[list[Exercise]], object]


class MistakeFinder(Errands):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session

    def in_review(self, game: Game, findings: Findings, then: Found) -> None:
        self._sift(faults_of(game, findings), then)

    def of_idea(self, idea: Idea, game: str, then: Found) -> None:
        """As many new ones as fill a sitting, from the game's latest reviews."""
        store = self._session.store
        reviews = store.database.read(lambda db: stored_findings.latest(db, game, _LATEST_REVIEWS))
        known = {each.key for each in store.exercises.all(MISTAKE)}
        faults = (each for each in _faults_in(reviews) if each[0].idea is idea and each[0].key not in known)
        self._sift(faults, then, IN_A_SITTING)

    def _sift(self, faults: Iterable[Fault], then: Found, most: int | None = None) -> None:
        """`faults` is only gone through on the worker's thread."""

        def errand(judge: Judge) -> Iterator[Step]:
            clear = (mistake for mistake, better in faults if is_clear(judge, mistake, better))
            yield partial(self._keep, {each.key: each for each in islice(clear, most)}.values(), then)

        self.run(errand)

    def _keep(self, mistakes: Iterable[Mistake], then: Found) -> None:
        book, exercises = self._session.store.exercises, list(map(as_exercise, mistakes))
        for exercise in exercises:
            if not book.get(MISTAKE, exercise.key):
                book.add(exercise)
        self._session.report_storage()
        then(exercises)


def _faults_in(reviews: Iterable[tuple[Record, stored_findings.Findings]]) -> Iterator[Fault]:
    for record, row in reviews:
        with suppress(IllegalMoveError):  # A damaged record.
            game = Game(*record)
            if findings := fitting(row, game):
                yield from faults_of(game, findings)
