"""A move in words, and why it is good. No sentence names a card that the player has not seen."""

from collections.abc import Sequence

from qt_solitaire.i18n import tr
from qt_solitaire.play.reasons.effects import effects_of_building, effects_of_clearing, reason_to_park
from qt_solitaire.play.reasons.gains import plain_gain
from qt_solitaire.play.reasons.grids import effects_on_a_grid
from qt_solitaire.play.reasons.moves import describe as describe
from qt_solitaire.play.reasons.purposes import purpose
from qt_solitaire.play.reasons.turns import reason_to_turn
from qt_solitaire.play.safe_cards import builds_foundations
from qt_solitaire.rules.engine import play
from qt_solitaire.rules.moves import DRAW, REDEAL, Kind, Move
from qt_solitaire.rules.position import Position


def reason(position: Position, line: Sequence[Move]) -> str:
    """Why the first move of the line is good. The further moves, if any, show what it is for."""
    move = line[0]
    if move in (DRAW, REDEAL):
        return reason_to_turn(position, line)
    after, events = play(position, move)
    if after.won:
        return tr("It wins the game")
    rules = position.rules
    if not rules.has_choices:
        return tr("It is the only move")
    if rules.grid:
        return next(effects_on_a_grid(position, move, after, events))
    if rules.columns.parks and move.target.kind is Kind.COLUMN:
        return reason_to_park(position, move)
    if rules.columns.builds or builds_foundations(rules):
        plain_effects = effects_of_building(position, line, after)
    else:
        plain_effects = effects_of_clearing(position, move, after)
    return plain_gain(position, after, events) or purpose(position, line) or next(plain_effects)
