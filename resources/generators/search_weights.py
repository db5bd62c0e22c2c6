"""Tunes the weights of the solver's general search, by the nodes that it needs to win.

Each step shakes all the weights, tries one deal with the shake and one with its opposite, and moves
towards the better. It goes on from the shipped weights, so it can be run in rounds.
"""

import argparse
import math
import statistics
from collections import deque
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.position import Position, opening
from qt_solitaire.solver import Verdict, general_search
from qt_solitaire.solver.kernel import Limits
from qt_solitaire.solver.weights import Weights, weights_for
from resources.generators import tuning

_FIRST_DEAL = 500_001  # The benchmarks start at 2,000,001, and FreeCell's ends at 32,000.
_DEALS = 400_000
_SHAKE = 0.45
_RATE = 0.15
_CALM_START = 100
_LEAST, _MOST = 1, 6000
_GIVING_UP = 2
"""A try that reaches the cap counts as so many times its nodes."""


class Aim(NamedTuple):
    """A try's trouble is `scale` times its nodes, in medians, to the `power`."""

    power: float
    scale: float
    cap_in_medians: int


# The second is nearly the mean. It is noisy, so it takes small steps and a game whose deals are quick.
_AIMS = {"typical": Aim(0.5, 1, 20), "total": Aim(0.85, 0.25, 150)}


class Tuner:
    def __init__(self, rules: Rules, most_nodes: int, seed: int, aim: Aim) -> None:
        self._aim = aim
        self._rules, self._most_nodes, self._chance = rules, most_nodes, Random(f"{rules.game} {seed}")
        self._logs = [math.log(max(weight, _LEAST)) for weight in weights_for(rules)]
        self._recent_wins = deque([most_nodes], maxlen=200)
        self.spent = 0

    def weights(self, shake: list[float] | None = None) -> Weights:
        logs = map(sum, zip(self._logs, shake, strict=True)) if shake else self._logs
        return Weights(*(round(math.exp(log)) for log in logs))

    @property
    def median_nodes(self) -> float:
        return statistics.median(self._recent_wins)

    def step(self, position: Position, rate: float, tuned: list[bool]) -> None:
        shake = [self._chance.choice((-_SHAKE, _SHAKE)) * matters for matters in tuned]
        usual = self.median_nodes
        forward = self._trouble(position, self.weights(shake), usual)
        backward = self._trouble(position, self.weights([-part for part in shake]), usual)
        moved = (
            log + rate * (backward - forward) * part / _SHAKE
            for log, part in zip(self._logs, shake, strict=True)
        )
        self._logs = [min(max(log, math.log(_LEAST)), math.log(_MOST)) for log in moved]

    def which_matter(self) -> list[bool]:
        """A game without cells has no use for their weights, which would only drift."""
        start, deals = self.weights(), self.deals()
        positions = [next(deals) for _ in range(12)]

        def tries(weights: Weights) -> Iterator[object]:
            return (
                general_search.ask("find_win", position, Limits(math.inf, 20_000), 0, weights=weights)
                for position in positions
            )

        usual = list(tries(start))
        changed = (start._replace(**{name: _MOST if name != "patience" else 1}) for name in Weights._fields)
        return [
            any(one != other for one, other in zip(usual, tries(weights), strict=True)) for weights in changed
        ]

    def deals(self) -> Iterator[Position]:
        while True:
            number = _FIRST_DEAL + self._chance.randrange(_DEALS)
            yield opening(self._rules, numbered_deal(self._rules, number))

    def _trouble(self, position: Position, weights: Weights, usual: float) -> float:
        cap = min(self._most_nodes, round(self._aim.cap_in_medians * usual))
        reply = general_search.ask("find_win", position, Limits(math.inf, cap), 0, weights=weights)
        self.spent += reply.nodes
        won = reply.verdict is Verdict.WINNABLE
        if won:
            self._recent_wins.append(reply.nodes)
        return self._aim.scale * math.pow((reply.nodes if won else _GIVING_UP * cap) / usual, self._aim.power)


def tune(rules: Rules, nodes: int, most_nodes: int, seed: int, aim: Aim) -> dict[str, int]:
    tuner = Tuner(rules, most_nodes, seed, aim)
    tuned, steps, deals = tuner.which_matter(), 0, tuner.deals()
    while tuner.spent < nodes:
        ending = min(1, 2 * (1 - tuner.spent / nodes))
        tuner.step(next(deals), _RATE * ending / math.sqrt(_CALM_START + steps), tuned)
        steps += 1
    print(f"{rules.game}: {steps} steps, a win in {tuner.median_nodes:.0f} nodes at the median", flush=True)
    usual = Weights()._asdict()
    return {name: weight for name, weight in tuner.weights()._asdict().items() if weight != usual[name]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=GAMES, metavar="GAME")
    parser.add_argument("--millions", type=float, default=100, help="of nodes to spend on each game")
    parser.add_argument("--cap", type=int, default=100_000, help="the most nodes for one try")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--aim", choices=_AIMS, default="typical", help="the time to bring down")
    args = parser.parse_args()
    for game in args.games:
        weights = tune(GAMES[game], round(args.millions * 1e6), args.cap, args.seed, _AIMS[args.aim])
        tuning.store(game, "weights", weights)


if __name__ == "__main__":
    main()
