"""What a double click on a file, or an action of the desktop's menu, asks of the window."""

import json
import os
import sys

import pytest
from PySide6.QtWidgets import QMainWindow

from qt_solitaire.app.opening import answer
from qt_solitaire.app.request import TOKEN, Request, parse_request
from qt_solitaire.cli.main import main
from qt_solitaire.rules.games import GAMES
from qt_solitaire.window.actions import Actions
from tests.window.player import Player

RECORD = '{"game": "freecell", "deal": 617, "moves": ["t1>c1"]}'


@pytest.fixture
def request_of(monkeypatch):
    """What a command line asks for, as it reaches a window that is open already."""

    def parse(*words):
        requests = []
        monkeypatch.setattr(
            "qt_solitaire.app.launch.launch", lambda catalogue, request, _: requests.append(request)
        )
        monkeypatch.setattr("gc.disable", lambda: None)
        main(list(map(str, words)))
        return parse_request(GAMES, json.loads(json.dumps(requests[0].to_json())))

    return parse


@pytest.mark.parametrize("name", ["mine.solitaire", "mine.json"])
def test_open_starts_on_the_record(qtbot, request_of, tmp_path, name):
    (tmp_path / name).write_text(RECORD)
    player = Player(tmp_path, request_of("open", tmp_path / name))
    assert (player.game.deal.number, player.game.cursor) == (617, 1)
    player.quit()


def test_open_offers_the_game_before(start, request_of, tmp_path, monkeypatch):
    (tmp_path / "mine.solitaire").write_text(RECORD)
    player = start("freecell", 1)
    player.by_mouse("t1>c1")
    with monkeypatch.context() as elsewhere:
        elsewhere.chdir(tmp_path)
        request = request_of("open", "mine.solitaire")
    answer(player.window, request)
    assert "unless you go back" in player.notices()
    assert player.game.deal.number == 617


def test_open_shows_what_is_wrong_with_a_file(start, request_of, tmp_path):
    (tmp_path / "bad.solitaire").write_text('{"game": "chess"}')
    player = start()
    answer(player.window, request_of("open", tmp_path / "bad.solitaire"))
    assert "chess" in player.dialog().accessibleDescription()


def test_open_without_a_file_resumes(request_of):
    assert request_of("open") == request_of() == Request()


def test_the_library_can_be_asked_for(start, request_of):
    player = start()
    answer(player.window, request_of("play", "--library"))
    assert type(player.dialog()).__module__.endswith("library.dialog")


def test_qt_finds_the_token_of_a_second_launch_when_it_raises_the_window(start, monkeypatch):
    player, found = start(), []
    with monkeypatch.context() as patch:
        patch.setattr(player.window, "activateWindow", lambda: found.append(os.environ.get(TOKEN)))
        for token in ("from the desktop", None, "a\0b", 7):
            answer(player.window, parse_request(GAMES, Request(activation_token=token).to_json()))
    assert found == ["from the desktop", None, None, None]


def test_no_key_is_one_that_macos_keeps_for_itself(qapp, monkeypatch):
    window = QMainWindow()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        actions = Actions(window)
    keys = [key.toString() for action in actions.values() for key in action.shortcuts()]
    assert not {"F11", "Ctrl+M", "Ctrl+H", "Ctrl+Space", "Ctrl+Tab", "Ctrl+Shift+Q"} & set(keys)
    assert (
        len(keys) == len(set(keys)) and actions["fullscreen"].shortcuts() and actions["show_me"].shortcuts()
    )
