"""Auto-complete: a dry run that wins with no choice left worth the player's time."""

from qt_solitaire.play.safe_cards import builds_suits_up, has_auto_complete
from qt_solitaire.play.specialists import Planner, planner_for
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position


def finishing_moves(position: Position) -> list[Move] | None:
    """The moves that finish the game, or None if auto-complete is not on offer."""
    rules = position.rules
    if any(position.hidden) or not has_auto_complete(rules) or position.won:
        return None
    # Each dry run is imported when a game first needs it, which is seldom at the start.
    if planner_for(rules) is Planner.STAIRCASE:
        from qt_solitaire.play.hints.staircase.finish import finishing_moves as finish
    elif builds_suits_up(rules):
        from qt_solitaire.play.sending_up import finishing_moves as finish
    elif planner_for(rules) is Planner.BUILDING:
        from qt_solitaire.play.hints.building.finish import finishing_moves as finish
    else:
        return None
    return finish(position)
