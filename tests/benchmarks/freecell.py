"""The solver on Microsoft's deals of FreeCell, and beside fc-solve (Debian's freecell-solver-bin)."""

import math
import resource
import statistics
import subprocess
import time
from collections import Counter

from qt_solitaire.rules.games import GAMES
from qt_solitaire.solver import Verdict, general_search
from qt_solitaire.solver.kernel import Limits
from tests.benchmarks.solver import timed
from tests.lines import dealt

FREECELL = GAMES["freecell"]
LOST = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
CLASSIC_DEALS, SHOWN_DEALS, ROUNDS = 32_000, 1000, 5


def search(position):
    return general_search.ask("solve", position, Limits(10), False).verdict


def our_seconds(positions):
    started = time.thread_time()
    verdicts = Counter(map(search, positions))
    assert verdicts == {Verdict.WINNABLE: CLASSIC_DEALS - 1, Verdict.UNWINNABLE: 1}
    return time.thread_time() - started


def their_seconds():
    def spent():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before, last = spent(), str(CLASSIC_DEALS)
    subprocess.run(
        ["freecell-solver-range-parallel-solve", "1", last, last, "-l", "lg"], check=True, capture_output=True
    )
    return spent() - before


def main():
    positions = [dealt(FREECELL, number) for number in range(1, CLASSIC_DEALS + 1)]
    rounds = [(our_seconds(positions), their_seconds()) for _ in range(ROUNDS)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    print(f"search alone, {CLASSIC_DEALS} deals: {ours:.2f} s, fc-solve {theirs:.2f} s, {ours / theirs:.2f}x")
    answers, times = zip(*(timed(position, math.inf) for position in positions[:SHOWN_DEALS]), strict=True)
    length = statistics.mean(len(answer.line) for answer in answers)
    print(f"lines shown: mean {length:.1f} moves, median call {statistics.median(times):.1f} ms")
    numbers = range(1, CLASSIC_DEALS + 1)
    verdicts = Counter(
        timed(dealt(FREECELL, number), 10, shorten=False)[0].verdict.value for number in numbers
    )
    print(f"deals 1 to {CLASSIC_DEALS}: {dict(verdicts)}")
    for number in LOST:
        answer, ms = timed(dealt(FREECELL, number), 10)
        print(f"deal {number}: {answer.verdict} in {ms:.0f} ms")


if __name__ == "__main__":
    main()
