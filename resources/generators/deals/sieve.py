"""Finds the winnable deals of a game that has only about one in a million."""

import ctypes
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.position import Position, opening
from qt_solitaire.solver import solve
from qt_solitaire.solver.general_search import game_of
from resources.generators.native import library_of


@cache
def _library() -> ctypes.PyDLL:
    library = library_of(Path(__file__).with_suffix(".cpp"))
    library.next_winnable.restype = ctypes.c_uint64
    return library


def sieved_deals(rules: Rules, first: int) -> Iterator[tuple[int, Position]]:
    """Each with a line that has been replayed. One takes a few seconds."""
    game, number = ctypes.py_object(game_of(opening(rules, numbered_deal(rules, 1)))), first - 1
    while True:
        number = _library().next_winnable(game, ctypes.c_uint64(number + 1))
        position = opening(rules, numbered_deal(rules, number))
        if not solve(position, shorten=False).line:
            raise ValueError(f"the sieve cannot deal {rules.game}")
        yield number, position
