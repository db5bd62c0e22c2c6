"""Looks for a false `unwinnable`, by giving the plain search small positions of invented rules."""

import argparse
import math
import tempfile
from collections import Counter
from random import Random

from qt_solitaire.solver import Verdict
from qt_solitaire.solver.bridge import search
from qt_solitaire.solver.kernel import Limits
from tests.rules.invented import invented
from tests.solver import exhaustive
from tests.solver.reduced import reduced

EACH, NODES, PLAIN_LIMIT = 50, 10_000, 5000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=100_000)
    rng, verdicts, opinions = Random(2026), Counter(), Counter()
    with tempfile.TemporaryDirectory() as folder:
        oracle = exhaustive.build(folder)
        for keys, rules in invented(2027, parser.parse_args().positions // EACH, most_decks=4):
            positions = [reduced(rules, rng, rng.randint(6, 26)) for _ in range(EACH)]
            found = [search(position, Limits(math.inf, NODES)).verdict for position in positions]
            lost = [
                each for each, verdict in zip(positions, found, strict=True) if verdict is Verdict.UNWINNABLE
            ]
            plain = [verdict for verdict, _ in exhaustive.search(oracle, lost, PLAIN_LIMIT)]
            if Verdict.WINNABLE in plain:
                print("A false loss in", keys, lost[plain.index(Verdict.WINNABLE)], flush=True)
            verdicts.update(verdict.value for verdict in found)
            opinions.update(verdict.value for verdict in plain)
    print(f"The solver: {dict(verdicts)}. The plain search, of its losses: {dict(opinions)}")
    raise SystemExit(opinions["winnable"] > 0)


if __name__ == "__main__":
    main()
