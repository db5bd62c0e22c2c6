"""A deal's grade is how many of twelve tries the casual player wins. Counts between grades get none."""

import math
from collections.abc import Iterator
from itertools import count

from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.grades import EASY, HARD, MEDIUM
from qt_solitaire.solver import Verdict, solve
from resources.generators.deals.casual import CasualPlayer

TRIES = 12
WINS = {EASY: range(6, TRIES + 1), MEDIUM: range(2, 4), HARD: range(1)}
_FIRST_WIN_BY = {EASY: 2, MEDIUM: 6, HARD: TRIES}
"""Passing over a deal with no win by then loses a few good ones and saves most of the work."""
_NODE_LIMIT = 100_000


def graded_deals(rules: Rules, grade: str) -> Iterator[int]:
    return (number for number in count(1) if has_grade(rules, number, grade))


def has_grade(rules: Rules, number: int, grade: str) -> bool:
    """True only for a deal with a winning line that has been replayed."""
    player, wanted, wins = CasualPlayer(rules, number), WINS[grade], 0
    for tried in range(1, TRIES + 1):
        wins += player.wins()
        most = wins + TRIES - tried if wins or tried < _FIRST_WIN_BY[grade] else 0
        if wins > wanted[-1] or most < wanted[0]:
            return False
        if wins in wanted and most in wanted:
            break
    if wins:
        player.prove()
        return True
    return solve(player.position, math.inf, shorten=False, node_limit=_NODE_LIMIT).verdict is Verdict.WINNABLE
