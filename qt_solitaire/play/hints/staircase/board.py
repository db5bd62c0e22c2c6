"""A position for looking ahead, in which any card that the stock can bring up is played in one step."""

from collections.abc import Iterable

from qt_solitaire.play.hints.staircase.piles import (
    UNSEEN,
    Column,
    Home,
    Stop,
    empty_column,
    home_after,
    home_at,
    stops,
)
from qt_solitaire.play.safe_cards import foundation_heights, move_up
from qt_solitaire.play.seen import stock_is_unseen
from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import stock_move
from qt_solitaire.rules.moves import COLUMNS, FOUNDATIONS, WASTE, Move
from qt_solitaire.rules.position import Position

TALON, HOME = -1, -2
Step = tuple[int, int, int]
"""Source and target, each a column's index, TALON or HOME; then what moves.

That is a number of cards from a column, an index into `stops` from the talon, or a face from home.
"""


class Board:
    """The talon is the waste and the stock as one row, with the waste's top card just before the cursor."""

    __slots__ = (
        "columns",
        "cost",
        "disorder",
        "home",
        "last_pass",
        "moves",
        "rules",
        "stops",
        "talon",
        "unseen",
    )
    rules: Rules
    columns: list[Column]
    home: Home
    talon: bytes
    stops: tuple[Stop, ...]
    last_pass: int | None
    unseen: bool
    """The stock has yet to be seen, so the talon is the waste alone."""
    disorder: int
    """Breaks in the columns plus cards in the talon. No move raises it, so lowering it is progress."""
    cost: int
    """Of the columns."""
    moves: int
    """Made since the position."""

    def after(self, step: Step) -> "Board":
        source, target, what = step
        new = Board()
        new.rules = rules = self.rules
        new.last_pass, new.unseen = self.last_pass, self.unseen
        new.columns = columns = self.columns[:]
        home, talon, reach = self.home, self.talon, self.stops
        cost, disorder, moves = self.cost, self.disorder, self.moves + 1
        if source >= 0:
            left = column = columns[source]
            cards = column.cards[-what:]
            for _ in cards:
                left = left.below
            columns[source] = left
            cost += left.cost - column.cost
            disorder += left.breaks - column.breaks
        elif source == TALON:
            index, pass_number, turns = reach[what]
            cards = talon[index : index + 1]
            talon = talon[:index] + talon[index + 1 :]
            reach = stops(rules, len(talon), index, pass_number, self.last_pass)
            disorder -= 1
            moves += turns
        else:
            cards = bytes([what])
            home = home_after(rules, home.heights, what, -1)
        if target == HOME:
            home = home_after(rules, home.heights, cards[0], 1)
        else:
            column = columns[target]
            cost -= column.cost
            for face in cards:
                column = column.plus(face)
            columns[target] = column
            cost += column.cost
        new.home, new.talon, new.stops = home, talon, reach
        new.cost, new.disorder, new.moves = cost, disorder, moves
        return new


def board_of(position: Position, last_pass: int | None, *, peek: bool = False) -> Board:
    """Without `peek`, the board holds nothing that the player has not seen, not even which twin is which."""
    board = Board()
    board.rules = rules = position.rules
    board.unseen = stock_is_unseen(position) and not peek
    board.last_pass = 1 if board.unseen else last_pass
    board.columns = []
    for cards, hidden in zip(position.columns, position.hidden, strict=True):
        column = empty_column(rules)
        for index, card in enumerate(cards):
            face = FACE[card] if peek or index >= hidden else UNSEEN
            column = column.plus(face, dealt_face_down=index <= hidden)
        board.columns.append(column)
    board.home = home_at(rules, foundation_heights(position))
    talon = position.waste if board.unseen else position.waste + position.stock[::-1]
    board.talon = bytes(FACE[card] for card in talon)
    pass_number = position.pass_number if board.last_pass else min(position.pass_number, len(rules.draws))
    board.stops = stops(rules, len(talon), len(position.waste), pass_number, board.last_pass)
    board.disorder = len(talon) + sum(column.breaks for column in board.columns)
    board.cost = sum(column.cost for column in board.columns)
    board.moves = 0
    return board


def seen_board(position: Position) -> Board:
    return board_of(position, position.rules.passes)


def turns_before(board: Board, step: Step) -> int:
    """The draws and redeals that a step begins with."""
    return board.stops[step[2]][2] if step[0] == TALON else 0


def first_move(position: Position, board: Board, step: Step) -> Move:
    move = stock_move(position) if turns_before(board, step) else _card_move(position, step)
    assert move
    return move


def moves_of(position: Position, board: Board, steps: Iterable[Step]) -> list[Move]:
    """The steps spelled out, draws and redeals included."""
    moves = []
    for step in steps:
        for turns_left in range(turns_before(board, step), -1, -1):
            move = stock_move(position) if turns_left else _card_move(position, step)
            assert move
            moves.append(move)
            position = advance(position, move)
        board = board.after(step)
    return moves


def _card_move(position: Position, step: Step) -> Move | None:
    """The step's last move, in the position that its turns of the stock lead to."""
    source, target, what = step
    if source == HOME:
        tops = [FACE[cards[-1]] if cards else None for cards in position.foundations]
        return Move(FOUNDATIONS[tops.index(what)], COLUMNS[target])
    pile = WASTE if source == TALON else COLUMNS[source]
    if target == HOME:
        return move_up(position, pile)
    return Move(pile, COLUMNS[target], 1 if source == TALON else what)
