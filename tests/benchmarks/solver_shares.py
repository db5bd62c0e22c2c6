"""The winnable share of each game's numbered deals, and how many are decided within a second."""

import argparse
import math
import statistics
from collections import Counter

from qt_solitaire.rules.games import ALL_RULES
from qt_solitaire.solver import Verdict
from tests.benchmarks.solver import CAP_MS, timed
from tests.solver.positions import dealt, rules_id

# Far from the deals that the search's weights were tuned on.
FIRST_DEAL = 1_000_001
DEALS = {"klondike-1-standard": 10_000, "klondike-3-standard": 10_000, "inquisitor-standard": 5000}
OTHER_DEALS = 1000


def wilson(hits, total):
    """The 95% interval of a share."""
    z = statistics.NormalDist().inv_cdf(0.975)
    centre, spread = hits + z * z / 2, z * math.sqrt(hits * (total - hits) / total + z * z / 4)
    return (centre - spread) / (total + z * z), (centre + spread) / (total + z * z)


def report(rules, total):
    verdicts, times, lengths, quick = Counter(), [], [], 0
    for number in range(FIRST_DEAL, FIRST_DEAL + total):
        answer, ms = timed(dealt(rules, number), CAP_MS / 1000)
        verdicts[answer.verdict] += 1
        times.append(ms)
        lengths += [len(answer.line)] if answer.line else []
        quick += answer.verdict is not Verdict.UNKNOWN and ms <= CAP_MS / 4
    won, unknown = verdicts[Verdict.WINNABLE], verdicts[Verdict.UNKNOWN]
    print(f"{rules_id(rules)}: {total} deals, " + ", ".join(f"{verdicts[v]} {v}" for v in Verdict))
    print(f"  winnable: {wilson(won, total)[0]:.2%} to {wilson(won + unknown, total)[1]:.2%}")
    print(f"  decided: {1 - unknown / total:.2%} in 1 s, {quick / total:.2%} in 0.25 s")
    print(f"  time: median {statistics.median(times):.2f} ms, mean {statistics.mean(times):.1f} ms")
    print(f"  median line: {statistics.median(lengths):.0f} actions", flush=True)


def main():
    by_id = {rules_id(rules): rules for rules in ALL_RULES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=by_id, action="append", help="all if left out")
    for name in parser.parse_args().game or by_id:
        report(by_id[name], DEALS.get(name, OTHER_DEALS))


if __name__ == "__main__":
    main()
