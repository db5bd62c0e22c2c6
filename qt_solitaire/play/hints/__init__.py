"""Hints that use only what the player has seen. docs/contributing/coach.md says how they are chosen."""

from qt_solitaire.play.dead_end import is_stuck
from qt_solitaire.play.hints.building import planner as building
from qt_solitaire.play.hints.clearing import chains, discards, pairs
from qt_solitaire.play.hints.general import planner as general
from qt_solitaire.play.planner_choice import Planner, planner_for
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position

_PLANNERS = {
    Planner.BUILDING: building.fair_hints,
    Planner.CHAINS: chains.fair_hints,
    Planner.PAIRS: pairs.fair_hints,
    Planner.DISCARDS: discards.fair_hints,
    Planner.GENERAL: general.fair_hints,
}


def fair_hints(position: Position) -> list[Move]:
    """The useful moves, best first; none if nothing helps."""
    if position.won or is_stuck(position):
        return []
    return _PLANNERS[planner_for(position.rules)](position)
