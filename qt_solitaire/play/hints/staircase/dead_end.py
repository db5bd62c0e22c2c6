"""Whether the game has come to a dead end, judged by what the player has seen."""

from qt_solitaire.play.hints.staircase.board import seen_board
from qt_solitaire.play.hints.staircase.way_out import WayOut, can_progress, find_way_out, is_frozen
from qt_solitaire.play.seen import stock_is_unseen
from qt_solitaire.rules.position import Position


def is_stuck(position: Position) -> bool:
    """True only on proof that no run of moves turns up, frees or plays a card, or puts one more up."""
    if position.won or stock_is_unseen(position):
        return False
    board = seen_board(position)
    if can_progress(board) or any(column.bit & board.home.takes for column in board.columns):
        return False
    return is_frozen(board) or find_way_out(board) == WayOut(None, certain=True)
