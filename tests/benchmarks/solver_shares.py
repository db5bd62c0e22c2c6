"""The winnable share of each game's numbered deals, and how many are decided within a second."""

import argparse
import math
import statistics
from collections import Counter

from qt_solitaire.solver import Verdict
from tests.benchmarks.solver import CAP_MS, timed
from tests.samples import SOLVED_RULES
from tests.solver.positions import dealt, rules_id

# Far from the deals that the search's weights were tuned on.
FIRST_DEAL = 1_000_001
DEALS = {"klondike-1-standard": 10_000, "klondike-3-standard": 10_000, "inquisitor-standard": 5000}
OTHER_DEALS = 1000
# Nodes and not seconds, so that the counts are the same on every machine.
NODE_LIMIT = 3_000_000


def wilson(hits, total):
    """The 95% interval of a share."""
    z = statistics.NormalDist().inv_cdf(0.975)
    centre, spread = hits + z * z / 2, z * math.sqrt(hits * (total - hits) / total + z * z / 4)
    return (centre - spread) / (total + z * z), (centre + spread) / (total + z * z)


def report(rules, total):
    verdicts, times, decided, lengths = Counter(), [], [], []
    for number in range(FIRST_DEAL, FIRST_DEAL + total):
        answer, ms = timed(dealt(rules, number), math.inf, NODE_LIMIT)
        verdicts[answer.verdict] += 1
        times.append(ms)
        lengths += [len(answer.line)] if answer.line else []
        decided += [] if answer.verdict is Verdict.UNKNOWN else [ms]
    won, unknown = verdicts[Verdict.WINNABLE], verdicts[Verdict.UNKNOWN]
    print(f"{rules_id(rules)}: {total} deals, " + ", ".join(f"{verdicts[v]} {v}" for v in Verdict))
    print(f"  winnable: {wilson(won, total)[0]:.2%} to {wilson(won + unknown, total)[1]:.2%}")
    for cap in (CAP_MS, CAP_MS / 3):
        print(f"  decided in {cap:.0f} ms: {sum(ms <= cap for ms in decided) / total:.2%}")
    print(f"  time: median {statistics.median(times):.2f} ms, mean {statistics.mean(times):.1f} ms")
    print(f"  median line: {statistics.median(lengths):.0f} actions", flush=True)


def main():
    by_id = {rules_id(rules): rules for rules in SOLVED_RULES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=by_id, action="append", help="all if left out")
    for name in parser.parse_args().game or by_id:
        report(by_id[name], DEALS.get(name, OTHER_DEALS))


if __name__ == "__main__":
    main()
