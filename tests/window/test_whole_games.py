"""Each way of making a move wins whole games and makes each kind of move. Each rule is tried briefly."""

import pytest
from PySide6.QtTest import QTest

from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import DRAW, REDEAL
from qt_solitaire.window import new_games
from tests.samples import winning_record
from tests.soak import scaled
from tests.variety import first_of_each_kind, kinds_of_move, rule_features, varied


def telling_moves(game):
    """The indices of one move of each kind in its winning record, and of the last."""
    return sorted({*first_of_each_kind(game).values(), len(winning_record(game).moves) - 1})


def play_to_the_end(player, moves, make, only=None):
    """`make` makes the moves at the indices `only`, or all. The others go straight into the game."""
    for index in only or range(len(moves)):
        player.session.follow(moves[:index])
        make(moves[index])
        assert player.game.moves[index:] == [moves[index]]
    assert player.game.position.won
    assert player.window.wiring.overlays.panel.accessibleName() == "You won!"
    player.key("Shift")
    player.check_scene()
    player.check_store()


def test_a_game_with_each_rule_takes_its_first_move_by_keys_and_its_last_by_mouse(start):
    player = start()
    for rules in map(GAMES.get, varied(rule_features)):
        print(rules.game)  # Shown if the test fails.
        record = winning_record(rules.game)
        player.window.wiring.switcher.take(new_games.from_record(record._replace(moves=())))
        player.by_keys(record.moves[0])
        assert player.game.moves == [record.moves[0]]
        player.check_scene()
        play_to_the_end(player, record.moves, player.by_mouse, [len(record.moves) - 1])


@pytest.mark.parametrize("game", varied(kinds_of_move))
def test_each_kind_of_move_is_made_by_keys_and_by_mouse(start, game):
    record = winning_record(game)
    player = start(record=record._replace(moves=()))

    def both_ways(move):
        before = player.game.cursor
        if before + 1 < len(record.moves):
            player.by_keys(move)
            assert player.game.moves[before:] == [move]
            player.key("U")
        player.by_mouse(move)

    play_to_the_end(player, record.moves, both_ways, telling_moves(game))


@pytest.mark.parametrize("game", scaled(varied()[::4], GAMES))
def test_a_game_is_won_by_mouse_alone(start, results, game):
    record = winning_record(game)
    player = start(record=record._replace(moves=()), animation="normal")
    play_to_the_end(player, record.moves, player.by_mouse)
    assert not player.game.assisted
    assert results() == {game: (1, 1)}


@pytest.mark.parametrize("game", scaled(varied()[1::4], GAMES))
def test_a_game_is_won_by_keys_alone(start, game):
    record = winning_record(game)
    player = start(record=record._replace(moves=()))
    play_to_the_end(player, record.moves, player.by_keys)
    player.ready_panel()
    player.key("Return")
    assert (player.game.cursor, player.window.wiring.overlays.panel) == (0, None)


@pytest.mark.parametrize("game", scaled(varied()[::2], GAMES))
def test_a_game_is_won_by_touch(start, game):
    record = winning_record(game)
    player = start(record=record._replace(moves=()))
    screen, handle = QTest.createTouchDevice(), player.window.windowHandle()

    def touch(move):
        player.window.wiring.notices.clear(*player.window.wiring.notices.shown)
        tap = move in (DRAW, REDEAL)
        ends = (
            [player.table.board.turning_area.center()] * 2
            if tap
            else [player.grip(player.table.board.lead(move)), player.top(move.target)]
        )
        first, last = (player.view.viewport().mapTo(player.window, point.toPoint()) for point in ends)
        finger = QTest.touchEvent(handle, screen, False)
        finger.press(0, first, handle).commit()
        for point in () if tap else ((first + last) / 2, last):
            finger.move(0, point, handle).commit()
        finger.release(0, last, handle).commit()

    play_to_the_end(player, record.moves, touch, scaled(telling_moves(game), None))


@pytest.mark.parametrize("game", scaled(varied()[1::2], GAMES))
def test_a_game_is_won_by_picking_and_placing(start, game):
    record = winning_record(game)
    player = start(record=record._replace(moves=()), pick_then_place=True, left_handed=True)

    def pick_and_place(move):
        if move in (DRAW, REDEAL):
            player.by_mouse(move)
        else:
            player.click(player.grip(player.table.board.lead(move)))
            player.click(player.top(move.target))

    play_to_the_end(player, record.moves, pick_and_place, scaled(telling_moves(game), None))
