"""Why a move was a fault. A reason is a fact that could be seen, in which the better move differs."""

from collections.abc import Callable, Sequence

from qt_solitaire.coach.findings import TurningPoint
from qt_solitaire.coach.mistake_reasons import clearing, gains, harms, stock
from qt_solitaire.coach.mistake_reasons.choice import Choice
from qt_solitaire.rules.moves import REDEAL, Move
from qt_solitaire.rules.position import Position

KINDS = (
    clearing.strands_a_card,
    clearing.leaves_no_partner,
    clearing.uses_the_only_partner,
    harms.covers_the_only_parent,
    harms.fills_the_last_column,
    harms.sends_up_a_parent,
    stock.passes_a_card,
    stock.puts_a_card_out_of_reach,
    harms.fills_the_last_cell,
    gains.turns_a_card,
    gains.empties_a_column,
    clearing.starts_a_longer_chain,
    stock.turns_too_soon,
    harms.buries_the_next_card,
    harms.blocks_its_own_suit,
    gains.joins_a_suit,
    gains.frees_a_card,
    harms.ends_all_progress,
    harms.spends_a_cell,
)
"""In order of preference: the first that applies gives the reason."""


def reason_for(positions: Sequence[Position], moves: Sequence[Move], point: TurningPoint) -> str | None:
    """A sentence in the player's language, or None if there is nothing to say that is both true and exact."""
    if not point.is_fault:
        return None
    choice = Choice.between(positions[point.at], moves[point.at], point.better)
    if choice is None:
        return None
    return next(filter(None, (kind(choice) for kind in kinds_for(choice))), None)


def kinds_for(choice: Choice) -> Sequence[Callable[[Choice], str | None]]:
    """Most compare columns. A grid has none, and a redeal lays them out anew."""
    rules = choice.before.rules
    if rules.redeal and choice.played.move == REDEAL:
        return (stock.redeals_too_soon,)
    if rules.redeal and any(step.move == REDEAL for step in choice.better):
        return ()
    return (stock.turns_too_soon, harms.ends_all_progress) if rules.grid else KINDS
