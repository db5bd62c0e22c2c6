"""A program written against release 1.0.0 keeps working. That release wrote released-commands.jsonl."""

import csv
import json
import re
import shlex
import shutil
import sys

import pytest

from qt_solitaire import __version__
from qt_solitaire.cli.main import main
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.games import GAMES
from tests.samples import DATA, sample_lines

MAY_CHANGE = ("error", "hints", "solution", "ms")
"""They keep their type. See "What is public" in docs/records.md."""
HEAD_START_LEFT_OUT = {("klondike-3", "fewest_moves", 106): 110, ("klondike-3", "best_score", 670): None}
"""One win in the profile had a head start, and such a win no longer sets a best."""


def cases(kind):
    found = [case for case in sample_lines("released-commands") if kind in case]
    return pytest.mark.parametrize("case", found, ids=lambda case: case["command"])


@pytest.fixture
def printed(case, tmp_path, monkeypatch, capsys):
    """Runs the command beside the played profile, and checks its exit status and standard error."""
    shutil.copytree(DATA / "stored" / "1-played", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "input").write_bytes(case.get("input", "").encode(case.get("encoding", "utf-8")))
    with open("input", "rb") as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        try:
            status = main(shlex.split(case["command"]))
        except SystemExit as stop:
            status = stop.code
    out, err = capsys.readouterr()
    assert (status, bool(err)) == (case["status"], case["complains"])
    return out


@cases("lines")
def test_every_answer_keeps_its_keys_and_values(case, printed):
    command, answers = case["command"], [json.loads(line) for line in printed.splitlines()]
    if command.startswith("stats"):  # The lines of later games follow.
        del answers[len(case["lines"]) :]
    free = (*MAY_CHANGE, *case.get("random", ()), *(["moves"] if command.startswith("autoplay") else []))
    for before, now in zip(case["lines"], answers, strict=True):
        assert ("error" in now) == ("error" in before)
        for key, value in before.items():
            if command.startswith("stats"):
                value = HEAD_START_LEFT_OUT.get((before["game"], key, value), value)
            assert type(now[key]) is type(value), key
            assert key in free or now[key] == value, key
        if "game" in now and "moves" in now:
            parse_record(now, GAMES).final_position()


@cases("text")
def test_text_keeps_what_a_program_may_read_from_it(case, printed):
    command, before = case["command"], case["text"]
    if command == "--version":
        assert printed == before.replace("1.0.0", __version__)
    elif "--csv" in command:
        for old, new in zip(*(csv.reader(text.splitlines()) for text in (before, printed)), strict=True):
            assert new[: len(old)] == old
    elif command.startswith("stats"):
        assert printed.splitlines()[-1].split()[:5] == before.splitlines()[-1].split()[:5]
    else:
        flags = set(re.findall(r"--[a-z-]+", before))
        assert flags and flags <= set(re.findall(r"--[a-z-]+", printed))
