"""What a new player gets, and the choices that change it."""

import json
from pathlib import Path

import pytest

from qt_solitaire.deals.bank import deals_of
from qt_solitaire.play.boards import Board, board_of, has_runs
from qt_solitaire.rules.games import GAMES
from qt_solitaire.solver import solve
from qt_solitaire.store.exchange.export import export_json
from qt_solitaire.store.exchange.importing import import_json
from qt_solitaire.store.results.bests import best_run
from qt_solitaire.store.settings import Settings
from qt_solitaire.store.settings.settings_text import read_settings, settings_bytes
from qt_solitaire.store.store import Store
from qt_solitaire.window import new_games
from qt_solitaire.window.habits import auto_plays, wanted_grades
from tests.window.player import AS_NEW, CTRL, until

STORED = Path(__file__).parents[1] / "data" / "stored"
FREECELL, KLONDIKE = GAMES["freecell"], GAMES["klondike-1"]


def winning_line(position):
    return solve(position).line


def test_what_a_new_player_gets():
    new = Settings()
    on = [
        game
        for game in ("freecell", "forty-thieves", "eight-off", "klondike-1", "inquisitor", "golf")
        if auto_plays(new, GAMES[game])
    ]
    assert on == ["freecell", "forty-thieves", "eight-off"]
    assert wanted_grades(new, KLONDIKE) == ("easy", "medium", "hard")
    assert (
        wanted_grades(new, GAMES.rules_for("klondike-1", "vegas")) == wanted_grades(new, GAMES["clock"]) == ()
    )
    assert [has_runs(GAMES[game]) for game in ("pyramid", "tripeaks", "freecell")] == [True, True, False]


@pytest.mark.parametrize("release", ["1-killed", "1-played", "2-killed"])
def test_a_player_of_an_earlier_release_keeps_any_shuffle_and_no_auto_play(release):
    content = (STORED / release / "profile" / "settings.json").read_bytes()
    for _ in ("as released", "as written back"):
        settings = Settings(**read_settings(content).values)
        assert not auto_plays(settings, FREECELL) and not wanted_grades(settings, FREECELL)
        assert wanted_grades(settings, GAMES["inquisitor"]) == (("medium",) if release == "1-played" else ())
        content = settings_bytes(vars(settings), {})


def test_auto_play_that_was_on_stays_on_and_new_defaults_survive_a_save():
    settings = Settings(**read_settings((STORED / "1" / "settings.json").read_bytes()).values)
    assert auto_plays(settings, KLONDIKE)
    assert Settings(**read_settings(settings_bytes(vars(Settings()), {})).values) == Settings()


def test_the_first_deal_is_from_the_bank_and_a_game_without_one_proves_its_own(start):
    player = start(**AS_NEW)
    assert player.game.deal.number in deals_of(KLONDIKE, "easy")
    player.window.wiring.switcher.switch_to("forecell")
    assert not player.game.winnable
    until(lambda: player.game.winnable)
    assert player.game.untouched and winning_line(player.game.positions[0])


def test_a_lost_stand_in_is_replaced_once_the_table_is_free_again(start):
    player = start(**AS_NEW)
    player.window.wiring.switcher.switch_to("escalator")
    stand_in = player.game
    player.session.hold(paused=True)
    until(lambda: player.store.found_deals.count(stand_in.rules, "easy"))
    assert player.game is stand_in and not stand_in.winnable
    player.session.hold()
    until(lambda: player.game.winnable)
    assert winning_line(player.game.position)


def test_auto_play_at_the_deal_leaves_it_untouched(start, results):
    start("freecell", 2, **AS_NEW)
    player = start(**AS_NEW)
    game, commands = player.game, player.window.wiring.commands
    assert game.cursor and game.untouched and not game.clock.running
    assert not commands["undo"].isEnabled() and not commands["restart"].isEnabled()
    commands["next_number"].trigger()
    assert (player.game.deal.number, results()) == (3, {})


def test_a_certain_win_finishes_by_itself_off_the_clock_and_gets_its_star(start):
    player = start("freecell", 2, **AS_NEW)
    game, auto_moves = player.game, player.window.wiring.auto_moves
    for move in winning_line(game.position):
        if not auto_moves.finishing:
            assert game.clock.running or game.untouched
            player.session.play(move)
    assert auto_moves.finishing and not game.clock.running
    until(lambda: game.position.won)
    assert (game.head_start, game.assisted) == (0, False)
    assert "★" in player.window.wiring.overlays.panel.report.line
    player.window.wiring.overlays.panel.buttons[1].click()
    assert player.game.deal.number == 3


def test_without_undo_only_a_restart_can_be_taken_back(start):
    player = start("klondike-1", 1, allow_undo=False)
    for key in "DDU":
        player.key(key)
    player.session.jump_back(1)
    assert (player.game.cursor, player.game.assisted) == (2, False)
    player.key("R", CTRL)
    player.key("R")
    assert player.game.cursor == 0
    for key in "UU":
        player.key(key)
    assert player.game.cursor == 2


def test_a_run_of_boards_adds_up_lasts_and_is_exported(start, results, tmp_path):
    chosen = {"board_runs": True, "grades": {"tripeaks": "easy"}}
    player = start("tripeaks", **chosen)
    for move in winning_line(player.game.position):
        player.session.play(move)
    first = player.game.score
    player = start(**chosen)
    assert player.window.wiring.overlays.panel.report.headline == "Board 1 cleared!"
    player.key("N", CTRL)
    player.key("N", CTRL)
    assert player.game.board == Board(1, 0)
    player.push("Go back")
    player = start(**chosen)
    bar = player.window.wiring.bar
    assert player.game.board == Board(2, first)
    assert (bar.board.value.text(), bar.score.value.text().replace(",", "")) == ("2", str(first))
    for move in winning_line(player.game.position)[:8]:
        player.session.play(move)
    total = first + player.game.score
    player.key("N", CTRL)
    assert total > first and (player.game.board, results()) == (Board(1, 0), {"tripeaks": (2, 1)})

    store, path, other = player.store, tmp_path / "export.json", Store(GAMES, tmp_path / "other")
    export_json(store.folders, store.database.read, path, lambda *_: None, store.settings)
    assert json.loads(path.read_text())["attempts"][1]["board"] == {"number": 2, "score_before": first}
    import_json(GAMES, other.folders, path, lambda *_: None)
    assert other.database.read(lambda db: best_run(db, "tripeaks")) == (total, 2)
    other.close()


def test_a_win_offers_to_start_a_run(start):
    player = start("tripeaks", grades={"tripeaks": "easy"})
    player.key("H")
    for move in winning_line(player.game.position):
        player.session.play(move)
    panel = player.window.wiring.overlays.panel
    assert (panel.report.headline, panel.report.icon) == (
        "You won!",
        "trophy",
    ) and "★" not in panel.report.line
    panel.buttons[1].click()
    assert player.game.board == Board(1, 0)


def test_only_the_id_of_a_board_names_one():
    assert board_of(Board(12, 3400).new_uid() + "z0000abcd") == Board(12, 3400)
    assert board_of(new_games.numbered(FREECELL, 1).uid) is board_of("n1s5") is None


def test_a_game_of_pure_luck_ends_with_no_review_or_rewind(start):
    player = start("clock", 1, **AS_NEW)
    player.key("A")
    panel = until(lambda: player.window.wiring.overlays.panel)
    assert [button.text() for button in panel.buttons] == ["New deal"]
    assert not any(player.window.wiring.commands[name].isVisible() for name in ("review", "rewind"))
