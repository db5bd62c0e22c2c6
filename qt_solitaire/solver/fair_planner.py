"""The kernel's planner, which looks at no unseen card, and its ratings of plans and moves."""

import json
import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

from qt_solitaire.assets import asset
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import described
from qt_solitaire.solver.answers import Cancel
from qt_solitaire.solver.kernel import Limits, call_for_bytes, line_from
from qt_solitaire.solver.weights import most_like

_END_OF_LINE = 255


class Effort(NamedTuple):
    """How hard the coach thinks. All but the last are in the order of fair_planner/coach.hpp."""

    plan_nodes: int = 3000
    shortlist: int = 4
    """How many of the best plans get trials, in which the planner plays on blind in a sampled layout."""
    trials: int = 0
    trial_plans: int = 1
    """How far a trial goes."""
    trial_nodes: int = 200
    rated: int = 3
    """How many plans get a share."""
    samples: int = 8
    sample_nodes: int = 3000
    share_percent: int = 10
    """What a share counts for in the choice, beside the planner's own estimate of the chance."""
    solver_nodes: int = 1_000_000
    """Where nothing is hidden."""


class RatedLine(NamedTuple):
    moves: tuple[Move, ...]
    wins: int
    samples: int


def worths_file() -> Path:
    return asset("coach_worths.json")


@cache
def _learned() -> dict[str, list[int]]:
    return dict(json.loads(worths_file().read_bytes()))


@cache
def _worths_for(rules: Rules) -> tuple[int, ...]:
    return tuple(_learned()[most_like(rules, _learned())])


@cache
def effort_for(rules: Rules) -> Effort:
    return Effort(**json.loads(asset("coach_effort.json").read_bytes()).get(rules.game, {}))


def rate_plans(position: Position, cancel: Cancel | None = None) -> list[RatedLine]:
    """Best first, with shares that never rise. Each wins, shows a card, or ends at a better position."""
    rules = position.rules
    return _ask("rate_plans", position, cancel, _worths_for(rules), effort_for(rules)[:-1])


def rate_moves(position: Position, most: int, cancel: Cancel | None = None) -> list[RatedLine]:
    """With every card known: those of the likeliest moves that a short search shows to win, then to lose."""
    return _ask("rate_moves", position, cancel, most, effort_for(position.rules).sample_nodes)


def _ask(function: str, position: Position, cancel: Cancel | None, *rest: object) -> list[RatedLine]:
    question = (described.game_of(position), *rest)
    _, answer, _ = call_for_bytes(function, Limits(math.inf, cancel=cancel), question)
    lines = answer.split(bytes([_END_OF_LINE]))[:-1]
    return [RatedLine(line_from(line[2:], described.PILES), line[0], line[1]) for line in lines]
