"""The solver on the sample deals, one core, 1 s a deal; then how soon a large search stops."""

import math
import statistics
import threading
import time
from collections import Counter

from qt_solitaire.play.records import parse_record
from qt_solitaire.solver import Cancel, Verdict, solve
from tests.samples import sample_lines
from tests.solver.positions import hard

CAP_MS = 1000


def timed(position, time_limit):
    """The answer, and the processor time of the whole call in ms, shortening and replay included."""
    started = time.thread_time()
    answer = solve(position, time_limit)
    return answer, (time.thread_time() - started) * 1000


def report_samples(name):
    cases = sample_lines(name)
    answers, times = zip(
        *(timed(parse_record(case).final_position(), CAP_MS / 1000) for case in cases), strict=True
    )
    verdicts = Counter(answer.verdict for answer in answers)
    decided = [ms for answer, ms in zip(answers, times, strict=True) if answer.verdict is not Verdict.UNKNOWN]
    wrong = sum(
        {answer.verdict, case["known"]} == {Verdict.WINNABLE, Verdict.UNWINNABLE}
        for answer, case in zip(answers, cases, strict=True)
    )
    print(f"{name}: {len(cases)} deals, " + ", ".join(f"{verdicts[v]} {v}" for v in Verdict))
    print(f"  against the known verdict: {wrong}")
    print(f"  decided: {len(decided)} in 1 s, {sum(ms <= 100 for ms in decided)} in 0.1 s")
    print(f"  time: median {statistics.median(times):.2f} ms, total {sum(times) / 1000:.2f} s")
    if "baseline_ms" in cases[0]:
        baseline = sum(min(case["baseline_ms"], CAP_MS) for case in cases)
        print(f"  baseline: total {baseline / 1000:.2f} s, ratio {sum(times) / baseline:.2f}")
    print(f"  median line: {statistics.median(len(a.line) for a in answers if a.line):.0f} actions")


def ms_to_stop(after):
    cancel, cancelled_at = Cancel(), []
    timer = threading.Timer(after, lambda: (cancelled_at.append(time.perf_counter()), cancel.set()))
    timer.start()
    solve(hard(), math.inf, cancel=cancel)
    stopped_at = time.perf_counter()
    timer.join()
    return (stopped_at - cancelled_at[0]) * 1000


def main():
    for name in ("klondike-1", "klondike-3", "inquisitor"):
        report_samples(name)
    longest = solve(hard(), math.inf).ms / 1000
    slowest = max(ms_to_stop(longest * share) for share in (0.01, 0.1, 0.3, 0.5, 0.7, 0.8))
    print(f"cancel: at most {slowest:.1f} ms, in a search that reaches the memory cap in {longest:.1f} s")


if __name__ == "__main__":
    main()
