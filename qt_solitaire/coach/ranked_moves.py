"""The coach's moves. docs/coach.md says how they are chosen."""

from collections.abc import Sequence

from qt_solitaire.coach import general, klondike_family
from qt_solitaire.coach.ratings import Rating
from qt_solitaire.coach.samples import hides_cards
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import Cancel
from qt_solitaire.solver.klondike_family import takes


def advise(positions: Sequence[Position], cancel: Cancel | None = None) -> tuple[Rating, ...]:
    """Rated plans for the last of a game's positions, best first. No two start with the same move.

    There are none if the game is won, or if the coach gives up. After a cancel the answer means nothing.
    Raises SolverMissingError.
    """
    position = positions[-1]
    if _is_for_specialist(position):
        return klondike_family.advise(positions, cancel or Cancel())
    return general.advise(positions, cancel)


def best_move(positions: Sequence[Position]) -> Move | None:
    """The first move of `advise`, without the work of rating it and the others."""
    if _is_for_specialist(positions[-1]):
        return next(iter(klondike_family.plan_in_hand(positions, Cancel())), None)
    return general.best_move(positions)


def _is_for_specialist(position: Position) -> bool:
    return takes(position) and hides_cards(position)
