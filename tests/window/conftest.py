import json
import random
from itertools import count

import pytest

from qt_solitaire.app.request import Request
from qt_solitaire.window import new_games
from tests.desktop import printed
from tests.window.drawn_art import _keep_drawn_art
from tests.window.made_up import HeldCoach
from tests.window.player import Player

__all__ = ["_keep_drawn_art"]


@pytest.fixture
def start(qtbot, tmp_path, monkeypatch):
    """Opens a window on the test's data folder, after closing the one before."""
    players = []
    random.seed(1)
    monkeypatch.setattr(new_games, "random_deal_number", count(1).__next__)

    def opened(game=None, deal=None, record=None, **settings):
        if players:
            players.pop().quit()
        players.append(Player(tmp_path, Request(record, game, deal), **settings))
        return players[0]

    yield opened
    if players:
        players.pop().quit()


@pytest.fixture
def coach():
    """In place of the real one. It answers only once it is let go."""
    held = HeldCoach()
    with held.in_place():
        yield held
    held.let_go()


@pytest.fixture
def results(tmp_path):
    """Played and won, for each game that has been played."""

    def read():
        lines = map(json.loads, printed("stats", "--json", "--data-dir", tmp_path).splitlines())
        return {line["game"]: (line["played"], line["won"]) for line in lines if line["played"]}

    return read
