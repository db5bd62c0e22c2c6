import pytest
from PySide6.QtTest import QTest

from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import DRAW, REDEAL, STOCK
from tests.samples import winning_record


def play_to_the_end(player, moves, make):
    for count, move in enumerate(moves, 1):
        make(move)
        assert player.game.moves[count - 1 :] == [move]
    assert player.game.position.won
    assert player.window.controls.overlays.panel.accessibleName() == "You won!"
    player.key("Shift")
    player.check_scene()
    player.check_store()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_won_by_mouse_alone(start, results, game):
    record = winning_record(game)
    player = start(record=record._replace(moves=()), animation="normal")
    play_to_the_end(player, record.moves, player.by_mouse)
    assert not player.game.assisted
    assert results() == {game: (1, 1)}


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_won_by_keys_alone(start, game):
    record = winning_record(game)
    player = start(record=record._replace(moves=()))
    play_to_the_end(player, record.moves, player.by_keys)
    player.ready_panel()
    player.key("Return")
    assert (player.game.cursor, player.window.controls.overlays.panel) == (0, None)


@pytest.mark.parametrize("game", ["klondike-3", "freecell", "spider-1", "pyramid", "tripeaks"])
def test_a_game_is_won_by_touch(start, game):
    record = winning_record(game)
    player = start(record=record._replace(moves=()))
    screen, handle = QTest.createTouchDevice(), player.window.windowHandle()

    def touch(move):
        player.window.controls.notices.clear(*player.window.controls.notices.shown)
        tap = move in (DRAW, REDEAL)
        ends = (
            [player.top(STOCK)] * 2
            if tap
            else [player.grip(player.table.board.lead(move)), player.top(move.target)]
        )
        first, last = (player.view.viewport().mapTo(player.window, point.toPoint()) for point in ends)
        finger = QTest.touchEvent(handle, screen, False)
        finger.press(0, first, handle).commit()
        for point in () if tap else ((first + last) / 2, last):
            finger.move(0, point, handle).commit()
        finger.release(0, last, handle).commit()
        if player.view.hand.held:  # The stock's card has a partner, so the first tap chose it.
            touch(move)

    play_to_the_end(player, record.moves, touch)


@pytest.mark.parametrize("game", ["klondike-1", "freecell", "pyramid", "tripeaks"])
def test_a_game_is_won_by_picking_and_placing(start, game):
    record = winning_record(game)
    player = start(record=record._replace(moves=()), pick_then_place=True, left_handed=True)

    def pick_and_place(move):
        if move in (DRAW, REDEAL):
            player.by_mouse(move)
        else:
            player.click(player.grip(player.table.board.lead(move)))
            player.click(player.top(move.target))

    play_to_the_end(player, record.moves, pick_and_place)
