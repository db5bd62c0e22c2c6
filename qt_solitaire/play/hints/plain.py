"""Hints for rules that no other planner knows: any move that is progress at once, or else the stock.

Following first hints always ends, as each is progress or a turn of the stock that brings progress nearer.
"""

from collections.abc import Iterator

from qt_solitaire.play.seen import stock_is_unseen, stock_stops
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import legal_moves, stock_move
from qt_solitaire.rules.moves import DRAW, REDEAL, WASTE, Kind, Move
from qt_solitaire.rules.position import Position


def fair_hints(position: Position) -> list[Move]:
    hints, turn = _progress(position), stock_move(position)
    if turn and (stock_is_unseen(position) or any(map(_progress, _turned(position)))):
        hints.append(turn)
    return hints


def _progress(position: Position) -> list[Move]:
    moves = [move for move in legal_moves(position) if _is_progress(position, move)]
    return sorted(moves, key=lambda move: move.target.kind in (Kind.COLUMN, Kind.CELL) and not move.is_pair)


def _is_progress(position: Position, move: Move) -> bool:
    """Moves of this kind alone can never lead back to an earlier position."""
    if move in (DRAW, REDEAL) or move.source.kind is Kind.FOUNDATION:
        return False
    if move.is_pair or move.target.kind is Kind.FOUNDATION or move.target == WASTE:
        return True
    if move.source.kind in (Kind.STOCK, Kind.WASTE, Kind.RESERVE):
        return not position.rules.waste.builds
    cards, columns = position.cards(move.source), position.rules.columns
    if len(cards) == move.size:
        return False
    turns_up = position.face_down(move.source) == len(cards) - move.size
    return turns_up or not columns.allows(cards[-move.size], cards[-move.size - 1])


def _turned(position: Position) -> Iterator[Position]:
    for _ in stock_stops(position):
        if turn := stock_move(position):
            position = advance(position, turn)
            yield position
