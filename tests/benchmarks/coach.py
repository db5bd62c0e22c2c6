"""How often the coach wins with no undo, whether its stated chances come true, and what they cost."""

import argparse
import statistics
import time

from qt_solitaire.cli.autoplay import play_out
from qt_solitaire.coach.ranked_moves import Coach
from qt_solitaire.coach.samples import hides_cards
from qt_solitaire.deals.measures import rules_id
from qt_solitaire.records.record import Record
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.description import STANDARD
from qt_solitaire.rules.games import rules_for
from resources.generators.chances import coached
from tests.lines import dealt

FIRST_DEAL = 3_000_001
BANDS, STRIDE, TIMED_DEALS = 5, 17, 3


def timed(function, *arguments):
    started = time.process_time()
    return function(*arguments), time.process_time() - started


def measure(rules, numbers, with_hints):
    wins, costs, hints, compares, bands = 0, [], [], [], [[] for _ in range(BANDS)]
    for number in numbers:
        coach, positions = Coach(), [dealt(rules, number)]
        won, seconds = timed(coached, coach, positions)
        wins += won
        costs.append(seconds)
        for end in range(1 + number % STRIDE, len(positions) + 1, STRIDE):
            if hides_cards(positions[end - 1]) and (chance := coach.chance(positions[:end])) is not None:
                bands[min(int(chance * BANDS), BANDS - 1)].append((chance, won))
            if len(costs) <= TIMED_DEALS:
                hints.append(timed(Coach().best, positions[:end])[1])
                compares.append(timed(Coach().advise, positions[:end])[1])
    hint, comparison = (1000 * statistics.median(times or [0]) for times in (hints, compares))
    report = (
        f"{rules_id(rules)}: won {wins} of {len(numbers)}; a game {statistics.mean(costs):.2f} s;"
        f" median hint {hint:.0f} ms, comparison {comparison:.0f} ms"
    )
    if with_hints:
        ends = (play_out(Record(rules, numbered_deal(rules, n), ())).final_position() for n in numbers)
        report += f"; the quick hints won {sum(end.won for end in ends)}"
    print(report)
    for band in filter(None, bands):
        stated, real = map(statistics.mean, zip(*band, strict=True))
        print(f"  stated {stated:.0%}, won {real:.0%} of {len(band)} positions", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+")
    parser.add_argument("--scoring", default=STANDARD)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--hints", action="store_true", help="follow the quick hints in the same deals too")
    asked = parser.parse_args()
    for game in asked.games:
        measure(rules_for(game, asked.scoring), range(FIRST_DEAL, FIRST_DEAL + asked.deals), asked.hints)


if __name__ == "__main__":
    main()
