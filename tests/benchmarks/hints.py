"""How often following the first fair hint wins, and what the work after each move costs."""

import argparse
import time
from collections import defaultdict

from qt_solitaire.play.auto_complete import finishing_moves
from qt_solitaire.play.dead_end import is_stuck
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.games import ALL_RULES
from qt_solitaire.rules.position import opening
from tests.samples import sample_lines

FIRST_FRESH_DEAL = 500_000_001  # No deal from here on was used in tuning.


def measure(name, openings):
    times = defaultdict(list)

    def timed(function, *arguments):
        started = time.thread_time()
        result = function(*arguments)
        times[function.__name__].append((time.thread_time() - started) * 1000)
        return result

    won = stuck = 0
    for position in openings:
        while hints := timed(fair_hints, position):
            position = timed(apply, position, hints[0])
            timed(finishing_moves, position)
            timed(is_stuck, position)
        won += position.won
        stuck += is_stuck(position)
    print(f"{name}: won {won} of {len(openings)} ({won / len(openings):.1%}), proven stuck {stuck}")
    for function, values in times.items():
        values.sort()
        median, high = values[len(values) // 2], values[len(values) * 99 // 100]
        print(f"  {function:16} median {median:.3f}, p99 {high:.3f}, longest {values[-1]:.2f} ms", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200, help="fresh deals for each set of rules")
    numbers = range(FIRST_FRESH_DEAL, FIRST_FRESH_DEAL + parser.parse_args().deals)
    for game in ("klondike-1", "klondike-3", "inquisitor"):
        measure(f"{game}, samples", [parse_record(line).final_position() for line in sample_lines(game)])
    for rules in ALL_RULES:
        openings = [opening(rules, numbered_deal(rules, number)) for number in numbers]
        measure(f"{rules.game}, {rules.scoring}, fresh", openings)


if __name__ == "__main__":
    main()
