"""A run of boards: each cleared deal leads to the next, and the scores add up.

A board's place in its run never changes, so it is part of the attempt's id. It is thus saved, merged and
exported with the attempt, and cannot get out of step with it.
"""

import os
import re
from typing import NamedTuple

from qt_solitaire.rules.description import Rules


class Board(NamedTuple):
    number: int = 1
    score_before: int = 0
    """The sum of the run's earlier boards."""

    def total(self, score: int) -> int:
        return max(0, self.score_before + score)

    def next(self, score: int) -> "Board":
        return Board(self.number + 1, self.total(score))

    def new_uid(self) -> str:
        return f"{os.urandom(16).hex()}n{self.number}s{self.score_before}"


def board_of(uid: str) -> Board | None:
    found = re.match(r"[0-9a-f]{32}n([1-9][0-9]{0,5})s([0-9]{1,12})(?![0-9])", uid)
    return Board(int(found[1]), int(found[2])) if found else None


def has_runs(rules: Rules) -> bool:
    """Runs are for the quick games in which a shape of overlapping cards is cleared."""
    return bool(rules.columns.covered_by)
