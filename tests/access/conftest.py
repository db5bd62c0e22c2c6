import json
import subprocess

import pytest

from tests.access.bus import Game, screen_reader
from tests.desktop import desktop


@pytest.fixture(scope="module")
def listening():
    with desktop() as screen, screen_reader(screen) as reader:
        reader.ask("switch_on")
        yield screen, reader


@pytest.fixture
def play(listening, tmp_path):
    """Starts the game, and at the end demands that it quits cleanly."""
    screen, reader = listening
    games = []

    def start(*arguments, record=None):
        if record:
            (tmp_path / "record.json").write_text(json.dumps(record.to_json()))
            arguments = (tmp_path / "record.json",)
        reader.ask("forget")
        process, _ = screen.play(tmp_path / "data", *arguments, stderr=subprocess.PIPE, text=True)
        games.append(process)
        return Game(screen, reader, process)

    yield start
    for process in games:
        screen.xdotool("key", "ctrl+q")
        try:
            _, errors = process.communicate(timeout=20)
        finally:
            process.kill()
        # libatspi asks every program for a private bus, which Qt does not offer.
        assert [line for line in errors.splitlines() if "GetApplicationBusAddress" not in line] == []
        assert process.returncode == 0
