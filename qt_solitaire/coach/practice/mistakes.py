"""The faults of a reviewed game that are clear enough to be set again."""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

from qt_solitaire.coach.findings import Findings
from qt_solitaire.coach.ideas import Idea
from qt_solitaire.coach.mistake_reasons import why_worse
from qt_solitaire.coach.practice.judge import Judge, Outcome
from qt_solitaire.play.game import Game
from qt_solitaire.records.record import Record
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position

MARGIN = 2.0
"""How many times the least loss that matters a mistake must lose."""


class Mistake(NamedTuple):
    record: Record
    """The game up to the mistake."""
    position: Position
    played: Move
    idea: Idea

    @property
    def key(self) -> str:
        """The same for every way to the position, and on every computer."""
        position = self.position
        facts = position.rules.game, position.rules.scoring, position.pass_number, position.hidden
        text = repr((*facts, [list(map(int, cards)) for cards in position.contents]))
        return hashlib.sha256(text.encode()).hexdigest()[:24]


def faults_of(game: Game, findings: Findings) -> Iterator[tuple[Mistake, Move]]:
    """Each with the move that the review calls better. Of a string of slips, only the worst."""
    for point in findings.turning_points:
        if point.is_fault and not findings.is_outdated:
            position, played = game.positions[point.at], game.moves[point.at]
            record = Record(game.rules, game.deal, tuple(game.moves[: point.at]))
            idea = why_worse(position, played, point.better).idea
            yield Mistake(record, position, played, idea), point.better[0]


def is_clear(judge: Judge, mistake: Mistake, better: Move) -> bool:
    """The review's better move must pass too, or a player who remembered it would be told otherwise."""
    position = mistake.position
    return (
        judge.rule(position, mistake.played, MARGIN).outcome is Outcome.WRONG
        and judge.rule(position, better).outcome is Outcome.RIGHT
    )
