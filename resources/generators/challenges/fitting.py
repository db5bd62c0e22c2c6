"""Fits a recipe's goal to a deal, so that the player reaches it as often as the tier asks."""

import math
from itertools import count, product
from random import Random
from typing import NamedTuple

from qt_solitaire.exercises.goals import Goal
from qt_solitaire.exercises.limits import Limit
from qt_solitaire.exercises.measures import cards_to_win
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position, opening
from resources.generators.challenges.player import play, with_cells
from resources.generators.challenges.recipes import Recipe, Tier

Line = tuple[Move, ...]
_FEWEST_MOVES = 10
"""A goal that takes fewer is no challenge."""


class Fit(NamedTuple):
    deal: int
    goal: Goal
    solution: Line


def first_fit(recipe: Recipe, tier: Tier, first_deal: int) -> Fit:
    return next(filter(None, (_fit(recipe, tier, deal) for deal in count(first_deal))))


def start_of(game: str, deal: int, goal: Goal) -> Position:
    """The hints know nothing of goals, so a limit on cells is given to them as a rule."""
    rules = with_cells(game, goal.allowed) if goal.limit is Limit.CELLS else GAMES[game]
    return opening(rules, numbered_deal(GAMES[game], deal))


def reached(start: Position, goals: list[Goal], slips: float, chance: Random) -> dict[Goal, Line]:
    """Plays once, until each goal is decided. They share their measure and their kind of limit."""
    measure, limit = goals[0].measure, goals[0].limit
    lines, moves = dict[Goal, Line](), list[Move]()
    for move, position in play(start, slips, chance):
        moves.append(move)
        value, used = measure.of(position), limit.used(position, len(moves)) if limit else 0
        goals = [goal for goal in goals if used <= goal.allowed]
        lines |= {goal: tuple(moves) for goal in goals if value >= goal.target}
        if not (goals := [goal for goal in goals if goal not in lines]):
            break
    return lines


def _fit(recipe: Recipe, tier: Tier, deal: int) -> Fit | None:
    chance = Random(deal)
    targets = recipe.targets or (cards_to_win(GAMES[recipe.game]),)
    allowances = [chance.choice(recipe.allowances)] if recipe.limit is Limit.CELLS else recipe.allowances
    goals = [Goal(recipe.measure, aim, recipe.limit, most) for aim, most in product(targets, allowances)]
    start, lines = start_of(recipe.game, deal, goals[0]), {goal: list[Line]() for goal in goals}
    least, most = tier.successes[0], tier.successes[-1]
    for tried in range(1, tier.tries + 1):
        for goal, line in reached(start, goals, tier.slips, chance).items():
            lines[goal].append(line)
            if len(line) < _FEWEST_MOVES:
                goals.remove(goal)
        goals = [goal for goal in goals if least - (tier.tries - tried) <= len(lines[goal]) <= most]
        # Most deals with no success by half time have none at all, and they would take most of the work.
        if not goals or (2 * tried >= tier.tries and not any(lines.values())):
            return None
    goal = chance.choice(_tightest(goals))
    solution = min(lines[goal], key=len)
    if goal.limit is Limit.MOVES:
        goal = goal._replace(allowed=math.ceil(goal.allowed * tier.spare / 5) * 5)
    return Fit(deal, goal, solution)


def _tightest(goals: list[Goal]) -> list[Goal]:
    """For each target its least allowance, so that a limit means something."""
    return list({goal.target: goal for goal in reversed(goals)}.values())
