"""Grades by the work that the solver's search needs to find a win: the same measure serves any game."""

import math
import statistics
from collections.abc import Iterable, Iterator
from itertools import count, islice

from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.grades import EASY, HARD, MEDIUM
from qt_solitaire.rules.position import Position, opening
from qt_solitaire.solver import general_search, solve
from qt_solitaire.solver.bridge import search
from qt_solitaire.solver.kernel import Limits
from qt_solitaire.solver.lines import replayed

_MOST_NODES = 150_000
_SEEDS = (1, 2, 3)
_SAMPLE_OF_A_GRADE = 25


def effort(position: Position, seeds: Iterable[int] = _SEEDS) -> float:
    """The geometric mean of the nodes in a few tries, each of which values positions a little differently."""
    replies = (
        general_search.ask("find_win", position, Limits(math.inf, _MOST_NODES), seed) for seed in seeds
    )
    return statistics.geometric_mean(reply.nodes if reply.line else _MOST_NODES for reply in replies)


def winnable_deals(rules: Rules, first: int) -> Iterator[tuple[int, Position]]:
    """Each with a line that has been replayed."""
    for number in count(first):
        position = opening(rules, numbered_deal(rules, number))
        if solve(position, math.inf, shorten=False, node_limit=_MOST_NODES).line:
            yield number, position


def grades_by_effort(winnable: Iterable[tuple[int, Position]], size: int) -> dict[str, list[int]]:
    """The lowest, middle and highest quarter of the first winnable deals. Those between get no grade."""
    deals = islice(winnable, 4 * size)
    numbers = [number for _, number in sorted((effort(position), number) for number, position in deals)]
    starts = {EASY: 0, MEDIUM: 3 * size // 2, HARD: 3 * size}
    return {grade: sorted(numbers[start : start + size]) for grade, start in starts.items()}


def deals_no_harder_than(rules: Rules, others: Iterable[int], first: int) -> Iterator[int]:
    sample = islice(others, _SAMPLE_OF_A_GRADE)
    most = max(effort(opening(rules, numbered_deal(rules, number))) for number in sample)
    return (number for number, position in winnable_deals(rules, first) if effort(position) <= most)


def quickly_won_deals(rules: Rules, first: int) -> Iterator[int]:
    """For a game with no grades: about the third of its winnable deals that the solver wins soonest."""

    def wins(nodes: int) -> Iterator[tuple[int, int]]:
        for number in count(first):
            position = opening(rules, numbered_deal(rules, number))
            if (reply := search(position, Limits(math.inf, nodes))).line:
                replayed(position, reply.line)
                yield reply.nodes, number

    sample = sorted(islice(wins(_MOST_NODES), _SAMPLE_OF_A_GRADE))
    return (number for _, number in wins(sample[len(sample) // 3][0] + 1))
