"""How often the coach wins with no undo, and what that costs in processor time."""

import argparse
import statistics
import time

from qt_solitaire.cli.autoplay import play_out
from qt_solitaire.coach import general, klondike_family
from qt_solitaire.coach.ranked_moves import advise, best_move
from qt_solitaire.play.game import Game
from qt_solitaire.records.record import Record
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.description import STANDARD
from qt_solitaire.rules.games import rules_for

FIRST_DEAL = 3_000_001


def timed(function, *arguments):
    started = time.process_time()
    return function(*arguments), time.process_time() - started


def advice_seconds(record):
    """At every fifth position, with nothing remembered."""
    positions = Game(*record).positions
    for end in range(1, len(positions), 5):
        general.forget()
        klondike_family.forget()
        yield timed(advise, positions[:end])[1]


def measure(rules, deals, advised_deals):
    numbers = range(FIRST_DEAL, FIRST_DEAL + deals)
    games = [timed(play_out, Record(rules, numbered_deal(rules, n), ()), best_move) for n in numbers]
    won = sum(record.final_position().won for record, _ in games)
    costs = [seconds for _, seconds in games]
    advice = [seconds for record, _ in games[:advised_deals] for seconds in advice_seconds(record)]
    print(
        f"{rules.game} ({rules.scoring}): won {won} of {deals};"
        f" a game {statistics.mean(costs):.2f} s, at most {max(costs):.1f} s;"
        f" median advice {statistics.median(advice) * 1000:.0f} ms, at most {max(advice) * 1000:.0f} ms",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+")
    parser.add_argument("--scoring", default=STANDARD)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--advised-deals", type=int, default=10, help="in how many the advice is timed")
    asked = parser.parse_args()
    for game in asked.games:
        measure(rules_for(game, asked.scoring), asked.deals, asked.advised_deals)


if __name__ == "__main__":
    main()
