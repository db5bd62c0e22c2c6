"""Calls the kernel's fair planner, which rates plans without looking at any unseen card."""

import math
from functools import cache
from typing import NamedTuple

from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import general_search, tuning
from qt_solitaire.solver.answers import Cancel
from qt_solitaire.solver.kernel import Limits, call_for_bytes, line_from
from qt_solitaire.solver.tables import understands

_END_OF_LINE = 255


class Effort(NamedTuple):
    """How hard the coach thinks. All but the last are in the order of fair_planner/coach.hpp.

    To retune a game, edit its "effort" in resources/tuning.json and compare the wins and the time that
    `python -m tests.benchmarks.coach GAME` prints.
    """

    plan_nodes: int = 3000
    shortlist: int = 4
    """How many of the best plans get trials: rollouts in which the planner plays on in a sampled layout."""
    trials: int = 0
    trial_plans: int = 1
    """How many plans a trial goes on for."""
    trial_nodes: int = 200
    rated: int = 3
    """How many plans get a share: the fraction of sampled layouts that the solver wins after them."""
    samples: int = 8
    sample_nodes: int = 3000
    share_percent: int = 10
    """What a share counts for in the choice, beside the planner's own estimate of the chance."""
    solver_nodes: int = 1_000_000
    """The solver's limit, once no card is hidden."""


class RatedLine(NamedTuple):
    moves: tuple[Move, ...]
    wins: int
    samples: int


@cache
def _worths_for(rules: Rules) -> tuple[int, ...]:
    return tuple(tuning.borrowed(rules, "worths"))


@cache
def effort_for(rules: Rules) -> Effort:
    return Effort(**tuning.own(rules, "effort") or {})


def rate_plans(position: Position, cancel: Cancel | None = None) -> list[RatedLine]:
    """Best first, with shares that never rise. Each wins, shows a card, or ends at a better position."""
    rules = position.rules
    if not understands(rules):
        return []
    return _ask("rate_plans", position, cancel, _worths_for(rules), effort_for(rules)[:-1])


def rate_moves(position: Position, most: int, cancel: Cancel | None = None) -> list[RatedLine]:
    """The likeliest moves that a short search can decide, the winning ones first. No card may be hidden."""
    return _ask("rate_moves", position, cancel, most, effort_for(position.rules).sample_nodes)


def _ask(function: str, position: Position, cancel: Cancel | None, *rest: object) -> list[RatedLine]:
    question = (general_search.game_of(position), *rest)
    _, answer, _ = call_for_bytes(function, Limits(math.inf, cancel=cancel), question)
    lines = answer.split(bytes([_END_OF_LINE]))[:-1]
    return [RatedLine(line_from(line[2:], general_search.PILES), line[0], line[1]) for line in lines]
