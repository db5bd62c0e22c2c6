"""Hints that use only what the player has seen. docs/coach.md says how they are chosen."""

from qt_solitaire.play.specialists import Planner, planner_for
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position


def fair_hints(position: Position) -> list[Move]:
    """The useful moves, best first; none if nothing helps."""
    # The window's start imports this package for the dead ends alone, and a game needs just one planner.
    from qt_solitaire.play.dead_end import is_stuck

    if position.won or is_stuck(position):
        return []
    planner = planner_for(position.rules)
    if planner is Planner.STAIRCASE:
        from qt_solitaire.play.hints.staircase.planner import fair_hints as plan
    elif planner is Planner.BUILDING:
        from qt_solitaire.play.hints.building.planner import fair_hints as plan
    elif planner is Planner.CHAINS:
        from qt_solitaire.play.hints.clearing.chains import fair_hints as plan
    elif planner is Planner.PAIRS:
        from qt_solitaire.play.hints.clearing.pairs import fair_hints as plan
    elif planner is Planner.DISCARDS:
        from qt_solitaire.play.hints.clearing.discards import fair_hints as plan
    else:
        from qt_solitaire.play.hints.plain import fair_hints as plan
    return plan(position)
