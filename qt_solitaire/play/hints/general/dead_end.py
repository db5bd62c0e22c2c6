"""Finds the shortest way to progress among all moves, or proves that there is none."""

from qt_solitaire.play.hints.general.boards import TO_DO, Boards, board_of, boards_for
from qt_solitaire.play.seen import stock_is_unseen, stock_stops
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import stock_move
from qt_solitaire.rules.moves import STOCK, WASTE, Move
from qt_solitaire.rules.position import Position

_MOST_STEPS = 100


def is_stuck(position: Position) -> bool:
    boards = boards_for(position.rules, position.base_rank)
    boards.forget_if_full()
    return way_out(boards, board_of(position), gives_ground=True) == (None, True)


def way_out(boards: Boards, start: Position, *, gives_ground: bool) -> tuple[Move | None, bool]:
    """The first move towards progress, if any, and False if there were too many steps to try.

    It searches by whole levels, so that after the first move the rest is found again. Only if it
    `gives_ground` does it try moves that undo progress.
    """
    if _stock_helps(boards, start):
        return stock_move(start), True
    value = boards.value(start)
    to_do, met, tried = value & TO_DO, {value}, 0
    level: list[tuple[Position, Move | None]] = [(start, None)]
    while level:
        following: list[tuple[Position, Move | None]] = []
        for board, first in level:
            for move in filter(None, (*boards.moves(board), stock_move(board))):
                reached, tried = boards.value(after := advance(board, move)), tried + 1
                if reached & TO_DO < to_do:
                    return first or move, True
                if reached not in met and (gives_ground or reached & TO_DO == to_do):
                    met.add(reached)
                    following.append((after, first or move))
            if tried > _MOST_STEPS:
                return None, False
        level = following
    return None, True


def _stock_helps(boards: Boards, board: Position) -> bool:
    """Turning a seen stock, and nothing else, brings up a card that can be used. None can be used now."""
    if stock_is_unseen(board):
        return False
    for turns, _ in enumerate(stock_stops(board)):
        if any({move.source, move.target} & {STOCK, WASTE} for move in boards.moves(board)):
            return turns > 0
        if not (turn := stock_move(board)):
            break
        board = advance(board, turn)
    return False
