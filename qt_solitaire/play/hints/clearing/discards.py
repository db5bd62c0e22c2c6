"""Hints where a card leaves while a higher one of its suit is free.

Following first hints always ends: each discards a card, takes one off another for good, or deals a row.
"""

from qt_solitaire.play.hints.search import COST_SHIFT, Search, cost_of
from qt_solitaire.play.seen import UNSEEN, seen_faces
from qt_solitaire.rules.cards import KING, SUIT
from qt_solitaire.rules.legality import ace_high, stock_move, takes
from qt_solitaire.rules.moves import COLUMNS, FOUNDATIONS, Kind, Move
from qt_solitaire.rules.position import Position

_Columns = tuple[bytes, ...]
_ACE = KING + 1
_WORK = 1000
_CARD, _BURIED_BY_ACE, _RANK_ON_TOP, _GAP = 20, 30, 1, 6


def fair_hints(position: Position) -> list[Move]:
    columns = tuple(seen_faces(position, pile) for pile in position.rules.piles_of[Kind.COLUMN])
    search = Search[_Columns, Move](columns, _value(columns), _steps, _after)
    search.run(_WORK, lambda _: False)
    moves = search.first_steps(sorted(search.values, key=cost_of))
    hints = [move for move in moves if takes(position, move.target, position.cards(move.source)[-1])]
    turn = stock_move(position) if position.pass_number == 1 and position.stock else None
    return [*hints, turn] if turn else hints


def _steps(columns: _Columns, _: int) -> list[tuple[int, Move]]:
    tops = [(slot, cards[-1]) for slot, cards in enumerate(columns) if cards and cards[-1] != UNSEEN]
    moves = [
        Move(COLUMNS[slot], FOUNDATIONS[0])
        for slot, top in tops
        if any(SUIT[other] == SUIT[top] and ace_high(other) > ace_high(top) for _, other in tops)
    ]
    if not moves and b"" in columns:
        gap = COLUMNS[columns.index(b"")]
        moves = [Move(COLUMNS[slot], gap) for slot, _ in tops if len(columns[slot]) > 1]
    return [(_value(_after(columns, move)), move) for move in moves]


def _after(columns: _Columns, move: Move) -> _Columns:
    changed, cards = list(columns), columns[move.source.slot]
    changed[move.source.slot] = cards[:-1]
    if move.target.kind is Kind.COLUMN:
        changed[move.target.slot] = cards[-1:]
    return tuple(changed)


def _value(columns: _Columns) -> int:
    """A high card is hard to discard, so it costs most where it lies on others."""
    cost = 0
    for cards in columns:
        cost += _CARD * len(cards) + _GAP * bool(cards)
        for face in cards[1:]:
            rank = ace_high(face) if face != UNSEEN else 0
            cost += _BURIED_BY_ACE if rank == _ACE else _RANK_ON_TOP * rank
    return (cost << COST_SHIFT) + int.from_bytes(b"\xff".join(columns)) % (2**89 - 1)
