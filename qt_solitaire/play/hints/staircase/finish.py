"""Auto-complete: a dry run that wins with moves to the foundations, draws and redeals alone."""

from collections.abc import Iterator

from qt_solitaire.play.hints.staircase.board import HOME, TALON, Board, Step, board_of, moves_of
from qt_solitaire.play.hints.staircase.piles import BIT
from qt_solitaire.rules.cards import DECK_SIZE, FACE, KING, RANK, SUIT, Card, Cards
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position

_MOST_BOARDS = 250


def finishing_moves(position: Position, last_pass: int | None) -> list[Move] | None:
    if _is_blocked(position, last_pass):
        return None
    board = board_of(position, last_pass, peek=True)
    steps = _search(board, set())
    return None if steps is None else moves_of(position, board, reversed(steps))


def _is_blocked(position: Position, last_pass: int | None) -> bool:
    """A quick proof that the columns would not clear even if every card of the stock were at hand."""
    piles, at_hand = [*position.columns], [*position.foundations, position.stock]
    (piles if position.pass_number == last_pass else at_hand).append(position.waste)
    # A card above a lower one of its suit goes up before its twin, and that lower card after its own.
    early, late = set(), set()
    for pile in piles:
        for index, card in enumerate(pile):
            for beneath in pile[:index]:
                if SUIT[beneath] == SUIT[card] and RANK[beneath] < RANK[card]:
                    early.add(card)
                    late.add(beneath)
    if early and position.rules.decks == 1:
        return True
    late.update((card + DECK_SIZE) % (2 * DECK_SIZE) for card in early)
    return bool(early & late) or not _clears(piles, late, [card for pile in at_hand for card in pile])


def _clears(piles: list[Cards], late: set[Card], at_hand: list[Card]) -> bool:
    copies = [0] * DECK_SIZE
    for card in at_hand:
        copies[FACE[card]] += 1
    left = [list(pile) for pile in piles]
    moved = True
    while moved:
        moved = False
        for pile in left:
            while pile:
                card = pile[-1]
                lower = copies[SUIT[card] * KING : FACE[card]]
                if min(lower, default=2) < 1 + (card in late):
                    break
                copies[FACE[pile.pop()]] += 1
                moved = True
    return not any(left)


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
    contested = []
    for source, column in enumerate(board.columns):
        if column.bit & up:
            if board.home.heights[SUIT[column.top]][0] == RANK[column.top] - 1:
                yield source, HOME, 1  # It takes no twin's place, so nothing is gained by waiting.
                return
            blocks_its_suit = column.held & column.tables.lower[column.top]
            contested.append((not blocks_its_suit, column.below.lowest, source))
    for *_, source in sorted(contested):
        yield source, HOME, 1
    for stop, (index, _, _) in enumerate(board.stops):
        if BIT[board.talon[index]] & up:
            yield TALON, HOME, stop
