"""The coach's moves. docs/coach.md says how they are chosen."""

import math
from collections.abc import Sequence

from qt_solitaire import solver
from qt_solitaire.coach.ratings import Rating
from qt_solitaire.coach.samples import sample
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import Cancel, Verdict


def advise(positions: Sequence[Position], cancel: Cancel | None = None) -> tuple[Rating, ...]:
    """For the last of a game's positions so far: best first, each with another first move.

    There are none if the game is won, or if the coach gives up. After a cancel the answer means nothing.
    Raises SolverMissingError.
    """
    position = positions[-1]
    samples = [sample(position, number) for number in range(8)]
    ratings = []
    for move in fair_hints(position)[:4]:
        answers = (
            solver.solve(apply(layout, move), math.inf, cancel=cancel, shorten=False, node_limit=2000)
            for layout in samples
        )
        ratings.append(Rating((move,), sum(a.verdict is Verdict.WINNABLE for a in answers), len(samples)))
    return tuple(sorted(ratings, key=lambda rating: -rating.share))
