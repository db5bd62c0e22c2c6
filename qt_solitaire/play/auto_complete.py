"""Auto-complete: a dry run that wins by sending cards up."""

from qt_solitaire.play.hints.staircase import finish
from qt_solitaire.play.specialists import is_staircase
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position


def finishing_moves(position: Position) -> list[Move] | None:
    """The moves that finish the game, or None if auto-complete is not on offer."""
    return finish.finishing_moves(position) if is_staircase(position.rules) else None
