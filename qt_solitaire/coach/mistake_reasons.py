"""Why a move was a mistake. Each reason is a fact that could be seen, and that the better move avoids."""

from collections.abc import Sequence
from functools import reduce

from qt_solitaire.coach.findings import Cause, TurningPoint
from qt_solitaire.i18n import tr
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.moves import Kind, Move
from qt_solitaire.rules.position import Position


def reason_for(positions: Sequence[Position], moves: Sequence[Move], point: TurningPoint) -> str | None:
    """A sentence in the player's language, or None if there is nothing to say that is both true and exact."""
    if point.cause is not Cause.MISTAKE:
        return None
    position, played = positions[point.at], moves[point.at]
    after, otherwise = advance(position, played), reduce(advance, point.better, position)
    if played.target.kind is Kind.CELL and all(after.cells) and not all(otherwise.cells):
        return tr("This fills the last free cell")
    return None
