"""The lines that prove the challenges reachable. They are not shipped."""

from functools import cache
from pathlib import Path

from qt_solitaire.exercises.challenges import place_of
from qt_solitaire.rules.moves import parse_move


@cache
def _days():
    return (Path(__file__).parents[1] / "data" / "challenge-solutions.txt").read_text("ascii").splitlines()


def solution_of(challenge):
    return tuple(map(parse_move, _days()[place_of(challenge.day)].split(",")[challenge.tier].split()))
