"""Auto-complete: a dry run that wins with moves to the foundations, draws and free redeals alone."""

from collections.abc import Iterator

from qt_solitaire.play.hints.board import HOME, TALON, Board, Step, board_of, card_move, turns_before
from qt_solitaire.play.hints.piles import BIT
from qt_solitaire.rules.cards import ACE, FACE, KING, RANK, SUIT
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import stock_move
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position

_MOST_BOARDS = 1500


def finishing_moves(position: Position) -> list[Move] | None:
    """The moves that finish the game, or None if auto-complete is not on offer."""
    if position.won or any(position.hidden) or _is_blocked(position):
        return None
    board = board_of(position, _last_free_pass(position), peek=True)
    steps = _search(board, set())
    if steps is None:
        return None
    moves = []
    for step in reversed(steps):
        for turns_left in range(turns_before(board, step), -1, -1):
            move = stock_move(position) if turns_left else card_move(position, step)
            assert move
            moves.append(move)
            position = advance(position, move)
        board = board.after(step)
    return moves


def _last_free_pass(position: Position) -> int | None:
    rules = position.rules
    if not rules.points.redeal:
        return rules.passes
    last = max(position.pass_number, rules.points.free_redeals + 1)
    return min(last, rules.passes or last)


def _is_blocked(position: Position) -> bool:
    """The columns would not clear even if every other card were at hand and twins never competed."""
    columns = [[FACE[card] for card in column] for column in position.columns]
    at_hand = {
        FACE[card] for pile in (position.stock, position.waste, *position.foundations) for card in pile
    }
    heights = [0] * 4
    moved = True
    while moved:
        moved = False
        for suit in range(4):
            while heights[suit] < KING and suit * KING + heights[suit] in at_hand:
                heights[suit] += 1
        for column in columns:
            while column and RANK[column[-1]] <= heights[SUIT[column[-1]]] + ACE:
                at_hand.add(column.pop())
                moved = True
    return any(columns)


def _search(board: Board, tried: set[object]) -> list[Step] | None:
    """The steps that win, last first. Which twin goes first, and which waste card waits, can both matter."""
    if not board.talon and not any(column.cards for column in board.columns):
        return []
    key = (board.talon, board.stops[:1], *[len(column.cards) for column in board.columns])
    if key in tried or len(tried) > _MOST_BOARDS:
        return None
    tried.add(key)
    for step in _steps_up(board):
        steps = _search(board.after(step), tried)
        if steps is not None:
            steps.append(step)
            return steps
    return None


def _steps_up(board: Board) -> Iterator[Step]:
    up = board.home.takes
    free = [(RANK[column.top], source) for source, column in enumerate(board.columns) if column.bit & up]
    for rank, source in sorted(free):
        if board.home.heights[SUIT[board.columns[source].top]][0] == rank - 1:
            yield source, HOME, 1  # It takes no twin's place, so nothing is gained by waiting.
            return
    for _, source in sorted(free):
        yield source, HOME, 1
    for stop, (index, _, _) in enumerate(board.stops):
        if BIT[board.talon[index]] & up:
            yield TALON, HOME, stop
