"""Finds the shortest way to progress among all moves, or proves that there is none.

Until there is progress, a stock that has been seen brings up the same cards whatever else moves. So those
cards are tried on every board, and the stock is never turned.
"""

from typing import NamedTuple

from qt_solitaire.play.hints.building.piles import TO_DO
from qt_solitaire.play.hints.building.steps import IN_CELLS, IN_RESERVE, UP, Mover, SeenBoard, Shift, move_of
from qt_solitaire.play.hints.faces import BIT, mask_of
from qt_solitaire.play.safe_cards import foundation_faces, started_foundations
from qt_solitaire.play.seen import stock_stops
from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.legality import legal_moves, stock_move
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position

_BOARDS_FOR_A_PROOF = 40


class WayOut(NamedTuple):
    move: Move | None
    """The first move towards progress or, if there is none, towards the most cards on the foundations."""
    certain: bool
    """False if there were too many boards to try."""


def is_stuck(position: Position) -> bool:
    """For a position whose stock has been seen."""
    if position.rules.waste.gives and _stock_has_a_card_to_play(position):  # Needs no board, so it is quick.
        return False
    mover = Mover(position, thorough=True)
    start = mover.start
    if any(mover.maker.settled[column.cards] is not column for column in start[:IN_CELLS]):
        return not legal_moves(position)  # A game that starts from a layout may have a whole run waiting.
    if any(pile.free & start[UP].takes for pile in start):
        return False
    return way_out(position, mover, mover.weights.way_out or _BOARDS_FOR_A_PROOF) == WayOut(None, True)


def way_out(position: Position, mover: Mover, most_boards: int) -> WayOut:
    """Searches breadth first, by whole levels, so that after the first move the rest is found again."""
    in_stock = mask_of(FACE[top] for top, _ in stock_stops(position) if top is not None)
    if _takes_any(mover.start, in_stock) and (turn := stock_move(position)):
        return WayOut(turn, certain=True)
    if _is_frozen(position, mover, in_stock):
        return WayOut(None, certain=True)
    to_do, most_up, towards_most_up = mover.value & TO_DO, _cards_up(mover.start), None
    level: list[tuple[SeenBoard, int, Shift | None]] = [(mover.start, mover.value, None)]
    met = {mover.value}
    while level:
        following = []
        for board, value, first in level:
            if first and _takes_any(board, in_stock) and not mover.safe_step(board, value):
                return WayOut(move_of(position, first), certain=True)
            if _cards_up(board) > most_up:
                most_up, towards_most_up = _cards_up(board), first
            for reached, step in mover.steps(board, value):
                if reached & TO_DO < to_do:
                    return WayOut(move_of(position, first or step), certain=True)
                if reached not in met:
                    met.add(reached)
                    following.append((board, reached, step, first or step))
        if len(met) > most_boards:
            return WayOut(None, certain=False)
        level = [(mover.after(board, step), reached, first) for board, reached, step, first in following]
    return WayOut(towards_most_up and move_of(position, towards_most_up), certain=True)


def _stock_has_a_card_to_play(position: Position) -> bool:
    group = position.rules.columns
    places, _ = foundation_faces(position.rules, position.base_rank, started_foundations(position))
    for cards in position.columns:
        if not cards:
            places |= group.starters(position.base_rank)
        elif not group.capacity or len(cards) < group.capacity:
            places |= group.takes[FACE[cards[-1]]]
    return any(top is not None and BIT[FACE[top]] & places for top, _ in stock_stops(position))


def _takes_any(board: SeenBoard, faces: int) -> bool:
    return any(pile.takes & faces for pile in board)


def _cards_up(board: SeenBoard) -> int:
    return sum(board[UP].cards[1::2])


def _is_frozen(position: Position, mover: Mover, in_stock: int) -> bool:
    """A quick proof that there is no progress, and that no further card can go up.

    It assumes that a place, once open, stays open for any number of cards, so it errs only towards False.
    It needs cards to go up one by one, and every cell to stay full.
    """
    maker, board = mover.maker, mover.start
    columns, cells, up = board[:IN_CELLS], board[IN_CELLS], board[UP]
    if maker.runs_leave or cells.takes or any(pile.free & up.takes for pile in board):
        return False
    outside = in_stock | cells.leads | board[IN_RESERVE].free
    returning = position.foundations if position.rules.foundations.gives else ()
    places, known = 0, -1
    for column in columns:
        places |= maker.holds[column.cards[-1]] if column.cards else column.takes
    while places != known and not places & outside:
        known = places
        for cards in returning:
            for card in reversed(cards):
                if not BIT[FACE[card]] & places:
                    break
                places |= maker.holds[FACE[card]]
        for column in columns:
            leaves, above = True, 0
            while column.cards and (
                leaves or position.rules.columns.gives_loads or maker.joins[column.cards[-1]] & above
            ):
                above, rest = BIT[column.cards[-1]], maker.columns[column.cards[:-1]]
                leaves = bool(above & places)
                if leaves:
                    refills = not rest.cards and board[IN_RESERVE].cards
                    if rest.misplaced < column.misplaced or rest.free & up.takes or refills:
                        return False
                    places |= maker.holds[rest.cards[-1]] if rest.cards else rest.takes
                column = rest
    return not places & outside
