"""What a move, a hint and the checks after each move cost in every game, in processor time."""

import argparse
import time
from collections import defaultdict

from qt_solitaire.deals.measures import rules_id
from qt_solitaire.play.auto_complete import finishing_moves
from qt_solitaire.play.dead_end import is_stuck
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.games import GAMES
from resources.generators.measures import FIRST_DEAL
from tests.lines import dealt
from tests.samples import sample_lines

WORK = (apply, fair_hints, is_stuck, finishing_moves)
TARGETS_MS = {apply: 0.1, fair_hints: 20}
"""At the 99th percentile."""
SAMPLED = ("klondike-1", "klondike-3", "inquisitor")


def measure(name, openings):
    """Follows the first hint to the end of each game, prints a row, and says whether it met the targets."""
    times = defaultdict(list)

    def timed(function, *arguments):
        started = time.thread_time()
        result = function(*arguments)
        times[function].append((time.thread_time() - started) * 1000)
        return result

    won = stuck = 0
    for position in openings:
        while hints := timed(fair_hints, position):
            position = timed(apply, position, hints[0])
            timed(finishing_moves, position)
            timed(is_stuck, position)
        won += position.won
        stuck += is_stuck(position)
    row, met = f"{name:28}{len(openings):6}{won:5}{stuck:6}", True
    for function in WORK:
        values = sorted(times[function])
        median, high = values[len(values) // 2], values[len(values) * 99 // 100]
        row += f"{median:10.3f}{high:7.3f}{values[-1]:7.2f}"
        met &= high < TARGETS_MS.get(function, float("inf"))
    print(row + ("" if met else "  TOO SLOW"), flush=True)
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="only these ids")
    parser.add_argument("--deals", type=int, default=20, help="fresh deals for each set of rules")
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="the first deal; use 1 for tuning")
    parser.add_argument("--samples", action="store_true", help="the sample deals of three games instead")
    asked = parser.parse_args()
    if asked.samples:
        trials = {
            game: [parse_record(line, GAMES).final_position() for line in sample_lines(game)]
            for game in SAMPLED
        }
    else:
        trials = {
            rules_id(rules): [dealt(rules, asked.first + index) for index in range(asked.deals)]
            for rules in GAMES.every_scoring()
            if rules.game in asked.games or not asked.games
        }
    print("Median, 99th percentile and longest, in ms")
    print(f"{'':28} deals  won stuck" + "".join(f"{function.__name__:>24}" for function in WORK))
    results = [measure(name, openings) for name, openings in trials.items()]
    raise SystemExit(not all(results))


if __name__ == "__main__":
    main()
