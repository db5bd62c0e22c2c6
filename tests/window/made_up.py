"""Answers of the coach that are legal, instant and the same every time, but mean nothing."""

import random
import threading

from qt_solitaire.coach.findings import Cause, Findings, TurningPoint
from qt_solitaire.coach.ratings import Rating
from qt_solitaire.coach.samples import hides_cards
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.legality import legal_moves

MISTAKE_AT, LUCK_AT, APART = 6, 3, 10


def plan_from(position, move):
    return move, *legal_moves(apply(position, move))[-1:]


def made_up_advice(positions, cancel=None):
    position = positions[-1]
    samples = 40 if hides_cards(position) else 1
    plans = [plan_from(position, move) for move in legal_moves(position)[::-1][:4]]
    return tuple(Rating(plan, samples * 3 // (3 + place), samples) for place, plan in enumerate(plans))


def made_up_findings(positions, moves, cancel=None, report=None):
    chance, points = random.Random(len(moves)), []
    for at, played in enumerate(moves):
        others = [move for move in legal_moves(positions[at]) if move != played] or [played]
        if at % APART == MISTAKE_AT:
            points.append(TurningPoint(at, Cause.MISTAKE, plan_from(positions[at], others[0]), 0.3, 0.8))
        elif at % APART == LUCK_AT:
            points.append(TurningPoint(at, Cause.BAD_LUCK, (), 0.2, 0.7))
    return Findings(tuple(chance.randint(0, 100) / 100 for _ in positions), tuple(points))


class HeldCoach:
    """It ignores a cancel, so its answers can come late."""

    def __init__(self):
        self.advice, self.findings = made_up_advice, made_up_findings
        self.asked = 0
        self._free = threading.Event()

    def let_go(self):
        self._free.set()

    def advise(self, positions, cancel):
        self._wait()
        return self.advice(positions)

    def analyse(self, positions, moves, cancel, report):
        report(0.4)
        self._wait()
        return self.findings(positions, moves)

    def _wait(self):
        self.asked += 1
        assert self._free.wait(60)
