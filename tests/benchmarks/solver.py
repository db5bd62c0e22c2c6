"""The solver on the sample deals, one core, 1 s a deal; then how soon a large search stops."""

import math
import statistics
import threading
import time
from collections import Counter

from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.engine import apply_all
from qt_solitaire.rules.games import GAMES
from qt_solitaire.solver import Cancel, Verdict, solve
from tests.samples import sample_lines
from tests.solver.hard_deals import HARD_DEALS, hard

CAP_MS = 1000


def timed(position, time_limit, shorten=True):
    """The answer, and the processor time of the whole call in ms, replay included."""
    started = time.thread_time()
    answer = solve(position, time_limit, shorten=shorten)
    return answer, (time.thread_time() - started) * 1000


def replay_ms(position, line):
    started = time.thread_time()
    apply_all(position, line)
    return (time.thread_time() - started) * 1000


def report_samples(name):
    cases = sample_lines(name)
    positions = [parse_record(case, GAMES).final_position() for case in cases]
    answers, times = zip(
        *(timed(position, CAP_MS / 1000, shorten=False) for position in positions), strict=True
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
    replays = (replay_ms(position, answer.line) for position, answer in zip(positions, answers, strict=True))
    searches = [ms - replay for ms, replay in zip(times, replays, strict=True)]
    print(f"  without the replay in Python: median {statistics.median(searches):.2f} ms")
    if "baseline_ms" in cases[0]:
        baseline = sum(min(case["baseline_ms"], CAP_MS) for case in cases)
        print(f"  baseline: total {baseline / 1000:.2f} s, ratio {sum(times) / baseline:.2f}")


def ms_to_stop(position, after):
    """On the clock, and in the searching thread's processor time, which a busy machine does not stretch."""
    processor = time.pthread_getcpuclockid(threading.get_ident())
    cancel, cancelled_at = Cancel(), []

    def now():
        return time.perf_counter(), time.clock_gettime(processor)

    timer = threading.Timer(after, lambda: (cancelled_at.extend(now()), cancel.set()))
    timer.start()
    solve(position, math.inf, cancel=cancel)
    stopped_at = now()
    timer.join()
    return [(stopped - cancelled) * 1000 for stopped, cancelled in zip(stopped_at, cancelled_at, strict=True)]


def main():
    for name in ("klondike-1", "klondike-3", "inquisitor"):
        report_samples(name)
    for game in HARD_DEALS:
        longest = solve(hard(game), 5).ms / 1000
        stops = [ms_to_stop(hard(game), longest * share) for share in (0.01, 0.1, 0.3, 0.5, 0.7, 0.8)]
        clock, processor = map(max, zip(*stops, strict=True))
        print(f"cancel, {game}: at most {clock:.1f} ms on the clock, {processor:.1f} ms of processor time")


if __name__ == "__main__":
    main()
