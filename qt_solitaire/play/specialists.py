"""Which games the hints under `hints/staircase` were tuned and argued for."""

from functools import cache

from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.games import inquisitor, klondike

_SERVED = (klondike.DRAW_1, klondike.DRAW_3, klondike.VEGAS_1, klondike.VEGAS_3, *inquisitor.GAMES)


@cache
def is_staircase(rules: Rules) -> bool:
    return any(map(rules.plays_as, _SERVED))
