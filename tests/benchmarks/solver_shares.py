"""The winnable share of each game's numbered deals, and how many are decided in time. Needs an idle core."""

import argparse
import math
import statistics
from collections import Counter

from qt_solitaire.deals.measures import rules_id
from qt_solitaire.rules.games import GAMES
from qt_solitaire.solver import Verdict
from tests.benchmarks.solver import timed
from tests.lines import dealt

FIRST_DEAL = 2_000_001  # Far from the deals that the search was tuned on.
GIVEN_TEN_SECONDS = ("spider-2", "spider-4", "gypsy", "forty-thieves", "forty-and-eight")


def wilson(hits, total):
    """The 95% interval of a share."""
    z = statistics.NormalDist().inv_cdf(0.975)
    centre, spread = hits + z * z / 2, z * math.sqrt(hits * (total - hits) / total + z * z / 4)
    return (centre - spread) / (total + z * z), (centre + spread) / (total + z * z)


def report(rules, total):
    seconds = 10 if rules.game in GIVEN_TEN_SECONDS else 1
    total = total or (200 if seconds > 1 else 1000)
    deals = (dealt(rules, FIRST_DEAL + index) for index in range(total))
    answers, times = zip(*(timed(position, seconds, shorten=False) for position in deals), strict=True)
    verdicts = Counter(answer.verdict for answer in answers)
    won, unknown = verdicts[Verdict.WINNABLE], verdicts[Verdict.UNKNOWN]
    interval = f"{100 * wilson(won, total)[0]:.1f}–{wilson(won + unknown, total)[1]:.1%}"
    shares = f"{won / total:.1%} | {interval} | {unknown / total:.1%}"
    print(
        f"| {rules_id(rules)} | {total:,} | {seconds} s | {shares} | {statistics.median(times):.1f} |",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, action="append", help="all if left out")
    parser.add_argument("--deals", type=int, help="1,000 if left out, or 200 where each gets ten seconds")
    asked = parser.parse_args()
    print("| Game | Deals | Limit | Winnable | Interval | Unknown | Median, ms |")
    for rules in GAMES.every_scoring():
        if rules.game in (asked.game or GAMES):
            report(rules, asked.deals)


if __name__ == "__main__":
    main()
