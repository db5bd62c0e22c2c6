"""Proves a dead end by trying every move that could be taken back."""

from qt_solitaire.play.hints.building.piles import TO_DO
from qt_solitaire.play.hints.building.steps import IN_CELLS, UP, Mover, SeenBoard
from qt_solitaire.play.hints.faces import mask_of
from qt_solitaire.play.seen import stock_stops
from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.position import Position

_MOST_BOARDS = 60


def is_stuck(position: Position) -> bool:
    """Of a position whose stock has been seen.

    Until there is progress, the stock can bring up the same cards whatever else moves, so they are tried on
    every board, and the stock is never turned.
    """
    mover = Mover(position, thorough=True)
    if any(mover.maker.settled[column.cards] is not column for column in mover.start[:IN_CELLS]):
        return not legal_moves(position)  # A game that starts from a layout may have a whole run waiting.
    at_hand = mask_of(FACE[top] for top, _ in stock_stops(position) if top is not None)
    to_do, up = mover.value & TO_DO, _cards_up(mover.start)
    boards, met = [(mover.start, mover.value)], {mover.value}
    for board, value in boards:
        if _cards_up(board) > up or any(pile.takes & at_hand for pile in (*board[:IN_CELLS], board[UP])):
            return False
        for reached, step in mover.steps(board, value):
            if reached & TO_DO < to_do or len(met) > _MOST_BOARDS:
                return False
            if reached not in met:
                met.add(reached)
                boards.append((mover.after(board, step), reached))
    return True


def _cards_up(board: SeenBoard) -> int:
    return sum(board[UP].cards[1::2])
