"""The sittings that the page offers: of mistakes by kind, and of puzzles by idea."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from qt_solitaire.coach.ideas import Idea
from qt_solitaire.coach.practice.schedule import Standing, standing
from qt_solitaire.exercises.puzzles import ideas_of
from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.store.database.exercises import Exercise
from qt_solitaire.window.practice.kept import due, in_turn
from qt_solitaire.window.practice.requests import PracticeRequest, PractiseMistakes, SolvePuzzles

_MARKS = {Standing.LEARNED: True, Standing.NEW: None, Standing.BACK: False, Standing.RESTING: False}


class Topic(NamedTuple):
    title: str
    about: str
    marks: Sequence[bool | None]
    """For each position: got right, missed, or None if it is untried."""
    request: PracticeRequest


def puzzle_topics(game: str, marks: Mapping[str, bool]) -> list[Topic]:
    return [
        Topic(idea.title, idea.lesson, [marks.get(each.id) for each in puzzles], SolvePuzzles(game, idea.key))
        for idea, puzzles in ideas_of(game).items()
    ]


def mistake_topics(mistakes: Sequence[Exercise], today: date) -> list[Topic]:
    """What is due, and then each kind, the commonest first."""

    def topic(title: str, about: str, chosen: Sequence[Exercise]) -> Topic:
        marks = [_MARKS[standing(each.tries, today)] for each in chosen]
        return Topic(title, about, marks, PractiseMistakes(tuple(chosen)))

    kinds = {idea: in_turn((each for each in mistakes if each.topic == idea), today) for idea in Idea}
    topics = [
        topic(idea.fault, learned(kinds[idea], today), kinds[idea])
        for idea in sorted(Idea, key=lambda idea: (idea is Idea.AHEAD, -len(kinds[idea])))
        if kinds[idea]
    ]
    if waiting := due(mistakes, today):
        topics.insert(
            0, topic(tr("For today"), tr("New mistakes, and those that you missed before."), waiting)
        )
    return topics


def learned(mistakes: Sequence[Exercise], today: date) -> str:
    count = sum(standing(each.tries, today) is Standing.LEARNED for each in mistakes)
    return tr("{done} of {total} put right", done=count, total=len(mistakes))


def state_of(mistakes: Sequence[Exercise], today: date) -> str:
    standings = [standing(each.tries, today) for each in mistakes]
    if waiting := sum(each.is_due for each in standings):
        return tr_n("{n} position to practise", "{n} positions to practise", waiting)
    if resting := standings.count(Standing.RESTING):
        return tr_n(
            "{n} position comes back on a later day.", "{n} positions come back on a later day.", resting
        )
    return learned(mistakes, today) if mistakes else tr("Learn from your own games")
