"""Finds choices between two moves in real deals, and keeps those that are clear from the cards in sight."""

import math
import statistics
from collections.abc import Iterator
from itertools import count, permutations
from random import Random

from qt_solitaire.coach import chances
from qt_solitaire.coach.rollouts import Rollouts, sample_count
from qt_solitaire.coach.samples import hides_cards, unseen_cards
from qt_solitaire.play.safe_cards import safe_move
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.moves import DRAW, STOCK, WASTE, Kind, Move
from qt_solitaire.rules.position import Position, opening
from qt_solitaire.solver import Verdict, solve
from resources.generators.challenges.player import CAREFUL, play
from resources.generators.puzzles.endings import explored, with_unseen
from resources.generators.puzzles.found import Found
from resources.generators.puzzles.patterns import Pattern, steps_from

_LEAST_MARGIN, _STANDARD_ERRORS = 0.1, 5
_GLANCE = 64
"""The rollouts of a first look, which drops most choices."""
_BATCHES, _LARGEST_BATCH = 16, 256
_MOST_DEAD_POSITIONS = 12
"""After a worse move that is proved to lose. A player can follow so many to their end."""


def choices(rules: Rules, pattern: Pattern, first_deal: int) -> Iterator[Found]:
    """At most one from a deal."""
    for deal in count(first_deal):
        found = (found for position in _positions(rules, deal) for found in _choices_in(position, pattern))
        yield from filter(None, [next(found, None)])


def as_in_sight(position: Position, chance: Random) -> Position:
    """In a chain game, who comes to a position cannot tell the played cards from the unseen ones."""
    if not position.rules.chain_pile:
        return position
    *played, top = position.waste
    pool = [*played, *unseen_cards(position)]
    chance.shuffle(pool)
    position = position.with_piles({WASTE: (*pool[: len(played)], top)})
    return with_unseen(position, pool)


def _positions(rules: Rules, deal: int) -> Iterator[Position]:
    start = position = opening(rules, numbered_deal(rules, deal))
    if rules.foundations.takes_pairs:  # Later on, a player could not tell which cards are gone.
        while position.stock:
            yield _without_buried_waste(position)
            position = advance(position, DRAW)
        return
    for _, position in play(start, CAREFUL, Random(deal)):
        if position.pass_number > 1 or (rules.stock_size and not position.stock):
            return
        if not safe_move(position):
            yield position if rules.chain_pile else _without_buried_waste(position)


def _without_buried_waste(position: Position) -> Position:
    """A player who comes to the position has not seen those cards, so they go back under the stock."""
    buried = position.waste[:-1]
    return position.with_piles({STOCK: buried + position.stock, WASTE: position.waste[-1:]})


def _choices_in(position: Position, pattern: Pattern) -> Iterator[Found]:
    steps = [
        step for step in steps_from(position) if step.cards and step.move.source.kind is not Kind.FOUNDATION
    ]
    judge = _by_rollouts if hides_cards(position) else _by_proof
    for good, bad in permutations(steps, 2):
        found = Found(0, position, (good.move,), pattern(good, bad) or (), bad.move)
        if found.names and found.is_plain and (difficulty := judge(position, good.move, bad.move)):
            yield found._replace(difficulty=difficulty)


def _by_proof(position: Position, good: Move, bad: Move) -> float | None:
    """The worse move is soon at a dead end, and the better one wins. A longer way to the end is harder."""
    dead = explored(advance(position, bad), most=_MOST_DEAD_POSITIONS)
    if not dead:
        return None
    verdict = solve(advance(position, good), math.inf, shorten=False, node_limit=100_000).verdict
    return len(dead) if verdict is Verdict.WINNABLE else None


def _by_rollouts(position: Position, good: Move, bad: Move) -> float | None:
    """A narrower margin is harder."""
    chance, samples = Random(0), min(max(sample_count(position), _GLANCE), _LARGEST_BATCH)
    if _margin(position, good, bad, range(_GLANCE)) < _LEAST_MARGIN:
        return None
    margins = list[float]()
    for batch in range(1, _BATCHES + 1):
        numbers = range(batch * samples, (batch + 1) * samples)
        margins.append(_margin(as_in_sight(position, chance), good, bad, numbers))
        if (margin := statistics.fmean(margins)) < _LEAST_MARGIN * (batch / _BATCHES) ** 0.25:
            return None
    return -margin if margin > _STANDARD_ERRORS * statistics.stdev(margins) / math.sqrt(_BATCHES) else None


def _margin(position: Position, good: Move, bad: Move, numbers: range) -> float:
    """In the coach's chance of winning. Both moves meet the same layouts of the unseen cards."""
    better, worse = (Rollouts().fresh_outcomes(position, (move,), numbers) for move in (good, bad))
    return chances.chance(position, better) - chances.chance(position, worse)
