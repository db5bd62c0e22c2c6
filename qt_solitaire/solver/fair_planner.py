"""Calls the kernel's fair planner, which makes plans and plays them out without looking at unseen cards."""

import math
from functools import lru_cache
from typing import NamedTuple

from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import Move, Pile
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import general_search, grid_search, tuning
from qt_solitaire.solver.answers import Cancel
from qt_solitaire.solver.kernel import Limits, call_for_bytes, line_from, numbering_of, outcomes_of
from qt_solitaire.solver.tables import understands

_END_OF_LINE = 255


class Effort(NamedTuple):
    """How hard the coach thinks. The defaults are for rules that it was not tuned on.

    To retune a game, edit its "effort" in resources/tuning.json, compare the wins and the time that
    `python -m tests.benchmarks.coach GAME` prints, and run `python -m resources.generators.chances GAME`.
    """

    plan_nodes: int = 3000
    shortlist: int = 3
    """How many of the planner's best plans get rollouts."""
    samples: int = 32
    """The rollouts behind one chance."""
    rollout_plans: int = 1000
    """How many plans a rollout goes on for. Only worths that were learned on the game can cut it short.

    With 0 the solver searches each sample instead, which chooses better where the planner is weak.
    """
    rollout_nodes: int = 40
    """For each of those plans."""
    rollout_solver_nodes: int = 2000
    """For the end of a rollout, once every card has been seen."""
    solver_nodes: int = 1_000_000
    """For the game itself, once every card has been seen."""


_WITH_LEARNED_WORTHS = Effort(shortlist=4, rollout_plans=3, rollout_nodes=80, rollout_solver_nodes=1000)


@lru_cache(maxsize=256)
def _worths_for(rules: Rules) -> tuple[int, ...]:
    return tuple(tuning.borrowed(rules, "worths"))


@lru_cache(maxsize=256)
def effort_for(rules: Rules) -> Effort:
    usual = _WITH_LEARNED_WORTHS if tuning.measured(rules, "worths") else Effort()
    return Effort(**tuned) if (tuned := tuning.own(rules, "effort")) else usual


def can_play(rules: Rules) -> bool:
    return understands(rules) or grid_search.serves(rules)


def candidates(position: Position, cancel: Cancel) -> list[tuple[Move, ...]]:
    """Best first. Each plan wins, shows a card, or ends at a better position."""
    rules = position.rules
    if not can_play(rules):
        return []
    answer = _ask("candidates", position, cancel, effort_for(rules).plan_nodes)
    lines = answer.split(bytes([_END_OF_LINE]))[:-1]
    numbering = numbering_of(*_pile_order(rules))
    return [line_from(line, numbering) for line in lines]


def roll_out(position: Position, move: Move, samples: range, cancel: Cancel) -> list[float]:
    """How each sample goes after the move, from 0 to 1. Empty after a cancel."""
    effort = effort_for(position.rules)
    source, target = map(_pile_order(position.rules).index, move[:2])
    depth = effort.rollout_plans, effort.rollout_nodes, effort.rollout_solver_nodes
    question = (source, target, 0 if move.is_pair else move.size), depth, (samples.start, samples.stop)
    return outcomes_of(_ask("rollouts", position, cancel, *question))


def _pile_order(rules: Rules) -> tuple[Pile, ...]:
    return grid_search.PILE_ORDER if grid_search.serves(rules) else general_search.pile_order(rules)


def _ask(function: str, position: Position, cancel: Cancel, *rest: object) -> bytes:
    if grid_search.serves(position.rules):
        function, question = f"grid_{function}", (grid_search.layout_of(position), *rest)
    else:
        question = (general_search.game_of(position), _worths_for(position.rules), *rest)
    return call_for_bytes(function, Limits(math.inf, cancel=cancel), question)[1]
