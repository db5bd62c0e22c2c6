"""Whether the game has come to a dead end, judged by what the player has seen."""

from qt_solitaire.play.hints.staircase import dead_end
from qt_solitaire.play.specialists import is_staircase
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.position import Position


def is_stuck(position: Position) -> bool:
    if is_staircase(position.rules):
        return dead_end.is_stuck(position)
    return not position.won and not legal_moves(position)
