"""Limits, cancelling, threads and bad input."""

import math
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from qt_solitaire.rules.games import rules_for
from qt_solitaire.solver import Cancel, SolverMissingError, Verdict, available, kernel, solve
from tests.lines import dealt
from tests.soak import scaled
from tests.solver.hard_deals import HARD_DEALS, hard
from tests.solver.positions import each_part, malformed, winning_ways
from tests.systems import posix


def run_python(code):
    prelude = "import math\nfrom qt_solitaire.solver import *\nfrom tests.solver.hard_deals import hard\n"
    return subprocess.run([sys.executable, "-c", prelude + code], capture_output=True, text=True, timeout=120)


def test_the_real_kernel_is_under_test():
    assert available()


@each_part
def test_a_search_that_is_cut_short_is_unknown(rules):
    for limit in ({"time_limit": 0}, {"node_limit": 5}, {"memory_mb": 0}):
        assert solve(winning_ways(rules)[0][0], **limit)[:2] == (Verdict.UNKNOWN, ()), limit


@pytest.mark.parametrize("limit", [{"time_limit": 0.01}, {"memory_mb": 2}], ids=str)
@pytest.mark.parametrize("game", HARD_DEALS)
def test_each_limit_alone_ends_a_long_search(game, limit):
    assert (
        solve(hard(game), **({"time_limit": math.inf, "memory_mb": 4000} | limit)).verdict is Verdict.UNKNOWN
    )


@posix("/proc")
@pytest.mark.parametrize("game", scaled(["black-hole"], ["inquisitor", "aces-up", "black-hole"]))
def test_the_process_stays_within_the_memory_cap(game):
    result = run_python(
        "def peak(): return int(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])\n"
        f"solve(hard({game!r}), node_limit=1)\nbefore = peak()\n"
        f"print(solve(hard({game!r}), math.inf, memory_mb=16).verdict, (peak() - before) // 1024)"
    )
    verdict, megabytes = result.stdout.split()
    assert verdict == "unknown"
    assert 8 < int(megabytes) <= 16


@pytest.mark.parametrize("game", HARD_DEALS)
def test_another_thread_runs_during_a_search_and_can_cancel_it(game):
    cancel, entering = Cancel(), threading.Event()

    def stop():
        entering.wait()
        cancel.set()

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # Now the other thread gets the GIL only if the kernel lets go of it.
    try:
        position, thread = hard(game), threading.Thread(target=stop)
        assert available()
        thread.start()
        entering.set()
        answer = solve(position, math.inf, cancel=cancel, memory_mb=4000)
        assert cancel.is_set()
    finally:
        sys.setswitchinterval(interval)
    thread.join()
    assert answer.verdict is Verdict.UNKNOWN


def test_the_kernel_starts_no_thread_of_its_own():
    """With MinGW, starting one can crash the process."""
    sources = Path(kernel.__file__).with_name("native").rglob("*.?pp")
    headers = {name for path in sources for name in re.findall(r"#include <(.+)>", path.read_text("utf-8"))}
    assert "vector" in headers and not headers & {"thread", "future", "pthread.h"}


@posix("/proc")
@pytest.mark.parametrize("threads", ["", "threading.stack_size(2**60)"], ids=["a thread", "no thread"])
def test_a_cancelled_search_gives_its_memory_back(threads):
    result = run_python(f"""
import threading
from tests.desktop import wait_for
def held(): return int(open('/proc/self/status').read().split('VmRSS:')[1].split()[0]) // 1024
solve(hard('black-hole'), node_limit=1)
before, cancel = held(), Cancel()
def stop():
    wait_for(lambda: held() > before + 12, 'the search to grow')
    cancel.set()
threading.Thread(target=stop).start()
{threads}
print(solve(hard('black-hole'), math.inf, cancel=cancel).verdict, cancel.is_set())
wait_for(lambda: held() < before + 6, 'the memory')
""")
    assert (result.stdout, result.stderr) == ("unknown True\n", "")


@pytest.mark.parametrize("search", ["solve(position, math.inf)", "solve(position, node_limit=50)"])
def test_quitting_with_a_daemon_thread_in_the_kernel_is_clean(search):
    result = run_python(
        "import threading\nposition, started = hard(), threading.Event()\nassert available()\n"
        f"def work():\n    started.set()\n    while True: {search}\n"
        "threading.Thread(target=work, daemon=True).start()\nstarted.wait()"
    )
    assert (result.returncode, result.stderr) == (0, "")


@each_part
def test_a_node_limit_gives_the_same_answer_every_time(rules):
    def answers():
        return [
            solve(dealt(rules, number), math.inf, node_limit=2000)[:2] for number in range(1, scaled(3, 11))
        ]

    assert answers() == answers()


@pytest.mark.parametrize(("position", "cause"), malformed())
def test_a_malformed_position_raises_an_error_that_names_the_cause(position, cause):
    with pytest.raises(ValueError, match=cause):
        solve(position)


@pytest.mark.parametrize(
    "limit", [{"time_limit": -1}, {"time_limit": math.nan}, {"node_limit": -1}, {"memory_mb": -1}], ids=str
)
def test_a_senseless_limit_raises_an_error(limit):
    with pytest.raises(ValueError, match="limit"):
        solve(hard(), **limit)


@pytest.mark.parametrize("kept", [slice(-3), slice(30, None)], ids=["too short", "illegal"])
@pytest.mark.parametrize(
    ("game", "search"),
    [("klondike-3", "solve_klondike_family"), ("freecell", "solve"), ("freecell", "find_fine_line")],
)
def test_a_line_that_does_not_win_is_never_returned(monkeypatch, game, search, kept):
    real = getattr(kernel.require_kernel(), search)
    monkeypatch.setattr(
        kernel.require_kernel(), search, lambda *given: ("winnable", real(*given)[1][kept], 1)
    )
    with pytest.raises(RuntimeError, match="does not win"):
        solve(dealt(rules_for(game), 2))


def test_without_the_kernel_solve_says_so(monkeypatch):
    monkeypatch.setattr(kernel, "_module", lambda: None)
    assert not available()
    with pytest.raises(SolverMissingError, match="solver is missing"):
        solve(hard())


def test_importing_the_package_does_not_load_the_kernel():
    assert run_python("import sys; print('qt_solitaire.solver._kernel' in sys.modules)").stdout == "False\n"
