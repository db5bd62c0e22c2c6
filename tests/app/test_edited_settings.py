"""A settings file edited between two launches is applied to the game that opens."""

import json

import pytest

from qt_solitaire.app.request import Request
from tests.window.player import Player


@pytest.fixture
def relaunch(qtbot, tmp_path):
    players = []

    def launched(request=None, **edits):
        if players:
            players.pop().quit()
        path = tmp_path / "settings.json"
        if edits:
            path.write_text(json.dumps((json.loads(path.read_text()) if path.exists() else {}) | edits))
        players.append(Player(tmp_path, request))
        return players[0]

    yield launched
    players.pop().quit()


def test_an_edited_draw_mode_opens_that_game_and_suspends_the_other(relaunch):
    first = relaunch(draw_mode=3)
    first.key("D")
    assert first.game.rules.game == "klondike-3"
    player = relaunch(draw_mode=1)
    assert (player.game.rules.game, player.store.settings.draw_mode) == ("klondike-1", 1)
    player = relaunch(draw_mode=3)
    assert (player.game.uid, player.game.cursor) == (first.game.uid, 1)


def test_an_edited_scoring_applies_to_an_untouched_deal_only(relaunch):
    deal = relaunch().game.deal
    player = relaunch(scoring="vegas")
    assert (player.game.rules.scoring, player.game.deal) == ("vegas", deal)
    player.key("D")
    player = relaunch(scoring="standard")
    assert (player.game.rules.scoring, player.game.cursor) == ("vegas", 1)


def test_lost_settings_do_not_take_the_game_off_the_table(relaunch, tmp_path):
    player = relaunch(Request(game="klondike-3"))
    player.key("D")
    player.quit()
    (tmp_path / "settings.json").unlink()
    assert relaunch().game.uid == player.game.uid
