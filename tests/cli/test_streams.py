"""Whatever the shell does to the streams or the folder, a command answers or names the cause in one line."""

import json
import os
import subprocess

import pytest

from tests.desktop import PROGRAM
from tests.systems import need_posix

GOOD = '{"game": "klondike-3", "deal": 42}\n'
BUFFERED = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
PRINTING = ["deal klondike-1", "replay -", "autoplay -", "solve -", "stats", "stats --csv", "stats --json"]


@pytest.fixture
def shell(tmp_path):
    """Runs a shell line in which `game` is the program."""
    need_posix("sh")

    def run(line, stdin=GOOD):
        script = f'game() {{ "$0" -m qt_solitaire --data-dir "$DATA" "$@"; }}; {line}'
        return subprocess.run(
            ["sh", "-c", script, PROGRAM[0]],
            env=BUFFERED | {"DATA": str(tmp_path)},
            input=stdin,
            capture_output=True,
            text=True,
            timeout=120,
        )

    return run


@pytest.mark.parametrize("words", [*PRINTING, "current"])
def test_closed_output_is_named(shell, words):
    done = shell(f"game {words} >&-")
    assert (done.returncode, done.stderr) == (1, "qt-solitaire: standard output is closed\n")


@pytest.mark.parametrize("words", [*PRINTING, "--help", "--version"])
def test_a_full_disk_is_named(shell, words):
    done = shell(f"game {words} >/dev/full")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "No space left" in done.stderr


@pytest.mark.parametrize("words", ["--help", "solve --help", "--version", "stats --csv"])
def test_a_pipe_that_nobody_reads_ends_quietly(tmp_path, words):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer) as unread:
        line = [*PROGRAM, "--data-dir", tmp_path, *words.split()]
        done = subprocess.run(line, env=BUFFERED, stdout=unread, stderr=subprocess.PIPE, timeout=120)
    assert (done.returncode, done.stderr) == (1, b"")


def test_redirected_streams_are_utf_8(tmp_path):
    done = subprocess.run([*PROGRAM, "replay", tmp_path / "пасьянс"], capture_output=True, timeout=120)
    assert "пасьянс: No such file".encode() in done.stderr


@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_every_record_is_answered_without_standard_error(shell, redirection):
    done = shell(f"game replay - {redirection}", GOOD + "nonsense\n" + GOOD)
    assert ["error" in json.loads(line) for line in done.stdout.splitlines()] == [False, True, False]
    assert done.returncode == 1


def test_closed_input_is_named(shell):
    done = shell("game replay - <&-")
    assert (done.returncode, done.stderr) == (1, "qt-solitaire: cannot read -: standard input is closed\n")


def test_a_relative_data_dir_in_a_deleted_folder_is_named(shell):
    done = shell('mkdir "$DATA/gone" && cd "$DATA/gone" && rmdir ../gone && game stats --data-dir here')
    assert done.returncode == 1
    assert done.stderr == "qt-solitaire: --data-dir here is relative to a folder that no longer exists\n"
