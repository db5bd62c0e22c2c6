"""The library and the sheet of keys, opened from the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from qt_solitaire.rules.games import GAMES
from qt_solitaire.window import new_games
from qt_solitaire.window.actions import key_names
from qt_solitaire.window.dialogs.key_sheet import key_sheet
from tests.dialogs.driving import click, click_game, press, words
from tests.store.playing import stored_attempts
from tests.window.player import CTRL, Player, until


@pytest.fixture
def player(qapp, tmp_path):
    player = Player(tmp_path)
    yield player
    player.quit()


def library_at(player, name):
    player.activate()
    player.key("G", CTRL)
    library = player.dialog()
    until(library.isActiveWindow)
    click_game(library, name)
    return library


def test_resume_goes_on_and_a_new_game_can_be_taken_back(player, tmp_path):
    click(library_at(player, "Golf"), "Play")
    until(lambda: player.game.rules.game == "golf")
    player.window.wiring.commands["draw"].trigger()
    begun = player.game.uid
    player.window.wiring.switcher.switch_to("yukon")
    click(library_at(player, "Golf"), "Resume")
    until(lambda: player.game.uid == begun)
    assert stored_attempts(tmp_path) == []
    click(library_at(player, "Golf"), "New game")
    until(lambda: player.game.uid != begun)
    assert (player.game.rules.game, player.game.cursor) == ("golf", 0)
    assert [attempt.uid for attempt in stored_attempts(tmp_path)] == [begun]
    player.push("Go back")
    assert (player.game.uid, stored_attempts(tmp_path)) == (begun, [])


def test_options_and_favourites_become_settings(player):
    library = library_at(player, "Klondike")
    for name in ("Favourite", "Draw 3", "Vegas", "Hard", "Play"):
        click(library, name)
    until(lambda: player.game.rules.game == "klondike-3")
    assert (player.game.rules.scoring, player.game.grade) == ("vegas", "hard")
    library = library_at(player, "Spider")
    for name in ("2 suits", "Play"):
        click(library, name)
    until(lambda: player.game.rules.game == "spider-2")
    settings = player.session.settings
    assert (settings.draw_mode, settings.spider_suits, settings.scoring) == (3, 2, "vegas")
    assert settings.favourites == ("inquisitor",)


def test_help_opens_over_the_library_for_the_chosen_game(player):
    library = library_at(player, "Pyramid")
    press(Qt.Key.Key_F1)
    sheet = until(
        lambda: QApplication.activeModalWidget() is not library and QApplication.activeModalWidget()
    )
    assert "pairs that add to 13" in words(sheet) and library.isVisible()


@pytest.mark.parametrize("game", ["klondike-1", "freecell", "spider-1", "pyramid"])
def test_the_sheet_of_keys_lists_just_the_commands_that_the_game_has(player, game):
    player.window.wiring.switcher.take(new_games.numbered(GAMES[game], 1))
    offered = [
        action
        for action in player.window.wiring.commands.values()
        if action.isVisible() and action.shortcuts()
    ]
    listed = [line for _, lines in key_sheet(GAMES[game])[1:-1] for line in lines]
    assert listed == [(key_names(action.shortcuts()), action.text().rstrip("…")) for action in offered]
