"""A player that sees no hidden card: it follows the quick hints, but for slips."""

from collections.abc import Iterator
from functools import cache, lru_cache
from random import Random

from qt_solitaire.play.hints import fair_hints
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import DRAW, REDEAL, Kind, Move
from qt_solitaire.rules.position import Position

CARELESS, CAREFUL = 0.5, 0.2
"""The share of moves that are made at random."""
_MOST_MOVES = 400


def play(position: Position, slips: float, chance: Random) -> Iterator[tuple[Move, Position]]:
    """Until the hints have no move."""
    for _ in range(_MOST_MOVES):
        move = _slip(position, chance) if chance.random() < slips else None
        if not (move := move or _hint(position)):
            return
        position = advance(position, move)
        yield move, position


@cache
def with_cells(game: str, count: int) -> Rules:
    """Whatever is legal in it is legal in the game itself."""
    return GAMES.read({"name": game, "based_on": game, "cells": {"count": count}})


@lru_cache(maxsize=4096)
def _hint(position: Position) -> Move | None:
    return next(iter(fair_hints(position)), None)


def _slip(position: Position, chance: Random) -> Move | None:
    moves = [move for move in legal_moves(position) if not _is_absurd(position, move)]
    return moves[int(chance.random() * len(moves))] if moves else None


def _is_absurd(position: Position, move: Move) -> bool:
    """What not even a beginner does for no reason."""
    if move == DRAW:
        return bool(position.rules.chain_pile) or not position.rules.waste.count
    fills_the_cells = move.target.kind is Kind.CELL and position.cells.count(()) == 1
    return move == REDEAL or move.source.kind is Kind.FOUNDATION or fills_the_cells
