"""Answers of the coach that are legal, instant and the same every time, but mean nothing."""

import random
import threading
from contextlib import contextmanager
from unittest.mock import patch

from qt_solitaire.coach import review
from qt_solitaire.coach.findings import Cause, Findings, TurningPoint
from qt_solitaire.coach.practice.judge import Judge, Outcome, Ruling
from qt_solitaire.coach.ranked_moves import Coach
from qt_solitaire.coach.ratings import Grade, Rating
from qt_solitaire.coach.samples import hides_cards
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.legality import legal_moves

MISTAKE_AT, LUCK_AT, UNJUDGED_AT, APART = 6, 3, 9, 10


def plan_from(position, move):
    return move, *legal_moves(apply(position, move))[-1:]


def made_up_advice(positions):
    position = positions[-1]
    plans = [plan_from(position, move) for move in legal_moves(position)[::-1][:4]]
    grades = [(0.8, Grade.BEST), (0.78, Grade.GOOD), (0.77, Grade.GOOD), (0.4, Grade.RISKY)]
    if not hides_cards(position):
        grades = [(1.0, Grade.BEST), (None, Grade.NOT_JUDGED), (0.0, Grade.LOSES), (0.0, Grade.LOSES)]
    return tuple(Rating(plan, *grade) for plan, grade in zip(plans, grades, strict=False))


def made_up_findings(positions, moves):
    chance, points = random.Random(len(moves)), []
    for at, played in enumerate(moves):
        others = [move for move in legal_moves(positions[at]) if move != played] or [played]
        better = plan_from(positions[at], others[0])
        if at == MISTAKE_AT:
            points.append(TurningPoint(at, Cause.MISTAKE, better, 0.3, 0.8, 0.5))
        elif at % APART == MISTAKE_AT:
            points.append(TurningPoint(at, Cause.INACCURACY, better, 0.3, 0.34, 0.06, (at - 1,)))
        elif at % APART == LUCK_AT:
            points.append(TurningPoint(at, Cause.BAD_LUCK, (), 0.2, 0.7, 0.5))
    chances = [chance.randint(0, 100) / 100 if at != UNJUDGED_AT else None for at in range(len(positions))]
    return Findings(tuple(chances), tuple(points))


@contextmanager
def in_place_of_the_coach(advice=made_up_advice, findings=lambda *game, report: made_up_findings(*game)):
    def advise(_, positions, alternatives):
        return advice(positions)[: None if alternatives else 1]

    with (
        patch.object(Coach, "advise", advise),
        patch.object(review, "review", lambda _, *question: findings(*question[:2], report=question[2])),
    ):
        yield


@contextmanager
def in_place_of_the_judge(outcomes=(Outcome.WRONG, Outcome.WRONG, Outcome.UNSURE, Outcome.RIGHT)):
    """The first legal move is right, as in the findings, and the others take turns at `outcomes`."""

    def rule(_, position, move, margin=1):
        moves = legal_moves(position)
        at = moves.index(move) if move in moves else 1
        return Ruling(outcomes[(at - 1) % len(outcomes)] if at else Outcome.RIGHT, 0.3)

    def best(_, position):
        return next((Rating((move,), 0.8, Grade.BEST) for move in legal_moves(position)), None)

    with patch.object(Judge, "rule", rule), patch.object(Judge, "best", best):
        yield


class HeldCoach:
    """It ignores a cancel, so its answers can come late."""

    def __init__(self):
        self.advice, self.findings = made_up_advice, made_up_findings
        self.asked = 0
        self._free = threading.Event()

    def let_go(self):
        self._free.set()

    @contextmanager
    def in_place(self):
        """No mistake is fit for practice, so no button for that turns up at a moment of its own."""
        with in_place_of_the_coach(self._advise, self._review), in_place_of_the_judge([Outcome.UNSURE]):
            yield

    def _advise(self, positions):
        self._wait()
        return self.advice(positions)

    def _review(self, positions, moves, report):
        findings = self.findings(positions, moves)
        report(0.4, findings._replace(turning_points=findings.turning_points[:1]))
        self._wait()
        return findings

    def _wait(self):
        self.asked += 1
        assert self._free.wait(60)
