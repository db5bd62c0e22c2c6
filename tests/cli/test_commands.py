import json
import os
import subprocess
import sys

import pytest

from qt_solitaire import __version__
from tests.desktop import PROGRAM, command
from tests.samples import DATA
from tests.systems import posix

GOOD = '{"id": "good", "game": "klondike-3", "deal": 42, "moves": ["d"]}\n'


def test_version_and_help():
    assert command("--version").stdout == f"qt-solitaire {__version__}\n"
    assert all(name in command("--help").stdout for name in ("play", "deal", "replay", "solve", "stats"))


@pytest.mark.parametrize("name", ["replay", "autoplay", "advise", "review", "solve"])
def test_a_failed_record_keeps_its_place_and_the_rest_go_on(name):
    done = command(name, "-", stdin=GOOD + '{"id": 7, "game": "no-such-game"}\n' + GOOD)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(answer["id"], "error" in answer) for answer in answers] == [
        ("good", False),
        (7, True),
        ("good", False),
    ]
    assert done.stderr == f"qt-solitaire: {answers[1]['error']}\n"
    assert done.returncode == 1


@pytest.mark.parametrize(
    "arguments",
    [
        ["shuffle"],
        ["deal"],
        ["deal", "no-such-game"],
        ["deal", "quizzie", "0"],
        ["replay"],
        ["play", "x", "--deal", "1"],
    ],
)
def test_wrong_usage_is_status_2(arguments):
    done = command(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert "error:" in done.stderr


@pytest.mark.parametrize("name", ["replay", "play"])
def test_a_missing_file_is_named(name, tmp_path):
    done = command(name, tmp_path / "gone.json")
    assert done.returncode == 1
    assert "gone.json: No such file" in done.stderr


def test_only_play_loads_qt(tmp_path):
    script = f"""
import sys
from qt_solitaire.cli.main import main
for arguments in (["deal", "quizzie"], ["stats"], ["current"], ["replay", "-"], ["solve", "-"]):
    main([*arguments, "--data-dir", {str(tmp_path)!r}])
sys.exit("PySide6" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], input=GOOD, text=True, capture_output=True)
    assert done.returncode == 0, done.stderr


def test_a_closed_pipe_ends_quietly():
    process = subprocess.Popen(
        [*PROGRAM, "replay", DATA / "klondike-1.jsonl"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    process.stdout.readline()
    process.stdout.close()
    assert process.stderr.read() == b""
    assert process.wait() == 1


@posix("a pseudo-terminal")
def test_a_long_run_shows_progress_on_a_terminal():
    watcher, terminal = os.openpty()
    arguments = [*PROGRAM, "autoplay", DATA / "inquisitor.jsonl"]
    with subprocess.Popen(arguments, stdout=subprocess.DEVNULL, stderr=terminal) as process:
        os.close(terminal)
        shown = os.read(watcher, 100)
        process.kill()
    os.close(watcher)
    assert b" done in " in shown
