"""Hints that use only what the player has seen. docs/coach.md says how they are chosen."""

from qt_solitaire.play.hints.staircase import planner
from qt_solitaire.play.specialists import is_staircase
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position


def fair_hints(position: Position) -> list[Move]:
    """The useful moves, best first; none if nothing helps."""
    return planner.fair_hints(position) if is_staircase(position.rules) else []
