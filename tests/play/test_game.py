import pytest

from qt_solitaire.play.click import click_move
from qt_solitaire.play.clock import Clock
from qt_solitaire.play.game import Game
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.engine import IllegalMoveError
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import COLUMNS, DRAW, REDEAL
from tests.samples import position_of


def game_after(draws):
    game = Game(GAMES["klondike-3"], numbered_deal(GAMES["klondike-3"], 1))
    for _ in range(draws):
        game.play(DRAW)
    return game


def test_a_refused_move_leaves_nothing():
    game = game_after(0)
    with pytest.raises(IllegalMoveError):
        game.play(REDEAL)
    assert (game.moves, game.started, game.can_undo) == ([], False, False)


def test_a_new_move_replaces_the_undone_ones():
    game = game_after(3)
    game.undo()
    game.undo()
    game.play(DRAW)
    assert (len(game.moves), game.can_redo, game.assisted) == (2, False, True)


def test_undo_takes_a_restart_back_in_one_step():
    game = game_after(5)
    game.jump_back(0)
    assert (game.cursor, game.in_progress) == (0, True)
    game.undo()
    assert game.cursor == 5
    game.undo()
    assert game.cursor == 4


def test_the_clock_counts_neither_pauses_nor_sleep():
    now = [0.0]
    clock = Clock(500, lambda: now[0])
    for running, seconds in ((True, 2), (False, 3), (True, 3600), (True, 1)):
        clock.set_running(running)
        now[0] += seconds
    assert clock.elapsed_ms == 3500


@pytest.mark.parametrize(
    ("game", "columns", "size", "move"),
    [
        ("klondike-1", ["2H", "3S"], 1, "t1>f1"),
        ("klondike-1", ["2H AS", "3S"], 2, "t1>t2x2"),
        ("klondike-1", ["9H"], 1, "None"),
        ("inquisitor", ["4S 9H", "", "TH"], 1, "t1>t3"),
        ("inquisitor", ["4S 9H"], 1, "t1>t2"),
        ("lady-jane", ["4S 9H", "TS", "TH"], 1, "t1>t3"),
    ],
)
def test_a_click_takes_the_best_place(game, columns, size, move):
    assert str(click_move(position_of(game, columns, foundations="AH"), COLUMNS[0], size)) == move
