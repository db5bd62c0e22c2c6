"""Plants blunders, by a measure that shares no sample, limit or statistic with the review."""

import math
from functools import reduce
from random import Random

from qt_solitaire.cli.autoplay import first_hint
from qt_solitaire.coach.ranked_moves import advise
from qt_solitaire.coach.samples import hides_cards, sample
from qt_solitaire.rules.engine import advance, apply
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.solver import Verdict
from qt_solitaire.solver.bridge import search
from qt_solitaire.solver.kernel import Limits
from tests.coach.played_games import played, played_on

FIRST_SAMPLE = 1_000_000
BLUNDER = 0.3
"""A blunder wins this share of the layouts fewer than the coach's plan."""
DEEP, SHALLOW = 600_000, 30_000
GLANCES, MOST_TRIES = 6, 300


def verdict(position, nodes=DEEP):
    if position.won:
        return Verdict.WINNABLE
    limits = Limits(math.inf, nodes if position.rules.columns.builds else 4 * nodes)
    return search(position, limits).verdict


def share_won(position, plan, samples, first=FIRST_SAMPLE):
    numbers = range(first, first + (samples if hides_cards(position) else 1))
    layouts = (reduce(advance, plan, sample(position, number)) for number in numbers)
    return sum(verdict(layout) is Verdict.WINNABLE for layout in layouts) / len(numbers)


def looks_bad(position, move):
    """A cheap sieve. A search that runs out counts against the move, so it favours no provable blunders."""
    numbers = range(2 * FIRST_SAMPLE, 2 * FIRST_SAMPLE + (GLANCES if hides_cards(position) else 1))
    lost = sum(
        verdict(advance(layout, move), SHALLOW) is not Verdict.WINNABLE
        and verdict(layout, SHALLOW) is Verdict.WINNABLE
        for layout in (sample(position, number) for number in numbers)
    )
    return lost >= BLUNDER * len(numbers)


def is_blunder(positions, move, samples):
    position, ratings = positions[-1], advise(positions)
    if not ratings or ratings[0].move == move:
        return False

    def loss(count, first):
        return share_won(position, ratings[0].plan, count, first) - share_won(position, (move,), count, first)

    return loss(2 * GLANCES, 3 * FIRST_SAMPLE) >= BLUNDER * 2 / 3 and loss(samples, FIRST_SAMPLE) >= BLUNDER


def planted(rules, number, samples=200):
    """A game by the quick hints but for one blunder, and that move's index. None if the tries find none."""
    positions, moves = played(rules, number, first_hint)
    tries = [
        (at, move) for at in range(len(moves)) for move in legal_moves(positions[at]) if move != moves[at]
    ]
    Random(number).shuffle(tries)
    for at, move in tries[:MOST_TRIES]:
        if looks_bad(positions[at], move) and is_blunder(positions[: at + 1], move, samples):
            so_far = [*positions[: at + 1], apply(positions[at], move)]
            return *played_on(so_far, [*moves[:at], move], first_hint), at
    return None
