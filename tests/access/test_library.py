from tests.desktop import current, wait_for


def test_a_game_is_found_and_played_by_ear(play, tmp_path):
    game = play("--game", "klondike-1", "--deal", "1")
    game.press("ctrl+g")
    game.reader.hear("selected", "Klondike")
    game.reader.hear("focused", "Games")  # Until then, a key would go to the table.
    game.press("Right")
    game.reader.hear("focused", "Inquisitor")
    game.press("shift+Tab")
    game.reader.hear("focused", "Sort")
    game.press("ctrl+f")
    game.reader.hear("focused", "Search the games")
    game.press("y")
    game.reader.hear("said", "games found: Yukon")
    game.press("Return")
    wait_for(lambda: current(tmp_path / "data")["game"] == "yukon", "the game")
    game.reader.hear("said", "Yukon. Deal")
