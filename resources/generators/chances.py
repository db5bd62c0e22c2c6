"""Fits the curves of `coach.chances` to the coach's real wins. Run it after any change to the coach."""

import argparse
from collections.abc import Iterator, Sequence
from random import Random

from qt_solitaire.coach import chances
from qt_solitaire.coach.ranked_moves import Coach
from qt_solitaire.coach.samples import hides_cards
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.position import Position, opening
from qt_solitaire.solver import Verdict
from qt_solitaire.solver.tuning import entry_name
from resources.generators import tuning

FIRST_DEAL = 6_000_001
"""Far from the deals of the benchmarks."""
_STRIDE, _MOST_SLIPS = 13, 16
_RIDGE, _LEAST_SLOPE = 2.0, 0.3

Example = tuple[Sequence[float], bool]


def coached(coach: Coach, positions: list[Position]) -> bool:
    """Adds the coach's moves until the end is certain, and says whether it wins."""
    while not positions[-1].won:
        if not hides_cards(positions[-1]):
            verdict = coach.planning.in_hand(positions).verdict
            if verdict is not Verdict.UNKNOWN:
                return verdict is Verdict.WINNABLE
        if not (move := coach.best_move(positions)):
            return False
        positions.append(advance(positions[-1], move))
    return True


def examples(rules: Rules, number: int) -> Iterator[Example]:
    """Every third game begins with random moves, since players reach positions that the coach does not."""
    coach, dice, positions = Coach(), Random(number), [opening(rules, numbered_deal(rules, number))]
    for _ in range(0 if number % 3 else dice.randrange(_MOST_SLIPS)):
        positions += [
            advance(positions[-1], dice.choice(moves)) for moves in [legal_moves(positions[-1])] if moves
        ]
    first, won = len(positions), coached(coach, positions)
    ends = [end for end in range(first, len(positions) + 1) if hides_cards(positions[end - 1])]
    # A fixed number from each game would give the short ones, which are mostly lost, too much weight.
    for end in ends[number % _STRIDE :: _STRIDE]:
        if best := coach.best(positions[:end]):
            position = positions[end - 1]
            yield chances.terms(position, coach.rollouts.outcomes(position, best.plan)), won


def fitted(data: Sequence[Example], games: int) -> list[float]:
    """Logistic regression, one weight at a time. The ridge draws it towards the straight curve."""
    curve, weight = list(chances.STRAIGHT), 3 * games / len(data)  # A game's positions share one result.
    for _ in range(150):
        for at, usual in enumerate(chances.STRAIGHT):
            slope, curvature = _RIDGE * (usual - curve[at]), _RIDGE
            for terms, won in data:
                chance = chances.along(curve, terms)
                slope += weight * (won - chance) * terms[at]
                curvature += weight * chance * (1 - chance) * terms[at] ** 2
            curve[at] += max(-0.5, min(0.5, slope / curvature))
            curve[at] = max(curve[at], _LEAST_SLOPE) if usual else curve[at]
    return [round(value, 2) for value in curve]


def main() -> None:
    games = {entry_name(rules): rules for rules in GAMES.every_scoring()}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "games", nargs="+", choices=games, metavar="GAME", help='an id, or "klondike-1 vegas"'
    )
    parser.add_argument("--deals", type=int, default=300)
    asked = parser.parse_args()
    for game in asked.games:
        numbers = range(FIRST_DEAL, FIRST_DEAL + asked.deals)
        curve = fitted([example for n in numbers for example in examples(games[game], n)], asked.deals)
        print(game, curve, flush=True)
        tuning.store(game, "curve", curve)


if __name__ == "__main__":
    main()
