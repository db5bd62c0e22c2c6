"""`qt-solitaire solve`."""

import json
import signal
import subprocess
import sys
import threading

import pytest

from qt_solitaire.cli.main import main
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.games import GAMES
from qt_solitaire.solver import kernel
from tests.desktop import PROGRAM
from tests.samples import sample_lines
from tests.solver.hard_deals import HARD_DEALS
from tests.systems import posix

HARD_RECORD = {"game": "inquisitor", "deal": HARD_DEALS["inquisitor"]}

EASY = {"game": "klondike-3", "deal": 2}


@pytest.fixture
def run(tmp_path, capsys):
    def run(records, *options):
        file = tmp_path / "records.jsonl"
        file.write_text("\n".join(map(json.dumps, records)))
        status = main(["solve", str(file), *options])
        output = capsys.readouterr()
        return status, [json.loads(line) for line in output.out.splitlines()], output.err

    return run


@pytest.fixture
def piped():
    command = [sys.executable, "-m", "qt_solitaire", "solve", "-", "--time-limit", "1000", "--jobs", "2"]
    pipe = subprocess.PIPE
    # A shell starts a background job with SIGINT ignored. A child inherits that, but not a handler.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True, bufsize=1)
    signal.signal(signal.SIGINT, inherited)
    with process:
        yield process
        process.kill()


def test_the_solution_goes_on_from_the_moves_of_the_record(run):
    record = EASY | {"moves": ["d", "d"]}
    status, [answer], _ = run([record])
    assert (status, list(answer), answer["verdict"]) == (0, ["verdict", "solution", "ms"], "winnable")
    assert parse_record(record | {"moves": record["moves"] + answer["solution"]}, GAMES).final_position().won


def test_jobs_keep_the_order_and_a_bad_record_stops_nothing(run):
    known = sample_lines("klondike-1")[:20]
    records = [HARD_RECORD | {"id": "slow"}, {"id": "bad", "game": "chess"}, *known]
    status, answers, errors = run(records, "--jobs", "3", "--time-limit", "0.3")
    assert [answer["id"] for answer in answers] == [record["id"] for record in records]
    assert (status, answers[0]["verdict"], "solution" in answers[0]) == (1, "unknown", False)
    assert answers[1]["error"] in errors


def test_a_lost_deal_has_no_solution(run):
    lost = next(case for case in sample_lines("klondike-3") if case["known"] == "unwinnable")
    _, [answer], _ = run([lost])
    assert (list(answer), answer["verdict"]) == (["id", "verdict", "ms"], "unwinnable")


def test_a_missing_kernel_is_one_clear_line(run, monkeypatch):
    monkeypatch.setattr(kernel, "_module", lambda: None)
    status, answers, errors = run([EASY, EASY])
    assert (status, answers, errors.count("\n")) == (1, [], 1)
    assert "solver is missing" in errors


@posix("ulimit")
def test_many_jobs_under_a_memory_cap_still_answer():
    records = "\n".join(json.dumps(EASY | {"deal": deal}) for deal in [2] * 40)
    capped = ["sh", "-c", 'ulimit -v 500000 && exec "$@"', "sh", *PROGRAM, "solve", "-", "--jobs", "16"]
    done = subprocess.run(capped, input=records, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr, done.stdout.count('"winnable"')) == (0, "", 40)


@pytest.mark.parametrize("allowed", [0, 1])
def test_a_refused_thread_is_one_line(run, monkeypatch, allowed):
    starts = [threading.Thread.start] * allowed

    def start(thread):
        if not starts:
            raise RuntimeError("can't start new thread")
        starts.pop()(thread)

    monkeypatch.setattr(threading.Thread, "start", start)
    status, _, errors = run([EASY], "--jobs", "4")
    assert (status, errors.count("\n"), "try fewer --jobs" in errors) == (1, 1, True)


@posix("signals")
@pytest.mark.parametrize("following", [[], [HARD_RECORD] * 500], ids=["waiting", "searching"])
def test_answers_are_streamed_and_an_interrupt_ends_the_run(piped, following):
    print(*map(json.dumps, [EASY, *following]), sep="\n", file=piped.stdin, flush=True)
    assert json.loads(piped.stdout.readline())["verdict"] == "winnable"
    piped.send_signal(signal.SIGINT)
    assert piped.wait(60) == 130
    assert piped.stderr.read() == ""
