"""Why a move was a fault. A reason is a fact that could be seen, in which the better move differs."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from qt_solitaire.coach.findings import TurningPoint
from qt_solitaire.coach.ideas import Idea
from qt_solitaire.coach.mistake_reasons import clearing, gains, harms, stock
from qt_solitaire.coach.mistake_reasons.choice import Choice
from qt_solitaire.rules.moves import REDEAL, Move
from qt_solitaire.rules.position import Position

_IDEAS: dict[Callable[[Choice], str | None], Idea] = {
    clearing.strands_a_card: Idea.CHAINS,
    clearing.leaves_no_partner: Idea.PARTNERS,
    clearing.uses_the_only_partner: Idea.PARTNERS,
    harms.covers_the_only_parent: Idea.PLACES,
    harms.fills_the_last_column: Idea.COLUMNS,
    harms.sends_up_a_parent: Idea.PLACES,
    stock.passes_a_card: Idea.STOCK,
    stock.puts_a_card_out_of_reach: Idea.STOCK,
    harms.fills_the_last_cell: Idea.CELLS,
    gains.turns_a_card: Idea.UNCOVER,
    gains.empties_a_column: Idea.COLUMNS,
    clearing.starts_a_longer_chain: Idea.CHAINS,
    stock.turns_too_soon: Idea.STOCK,
    harms.buries_the_next_card: Idea.DIG,
    harms.blocks_its_own_suit: Idea.DIG,
    gains.joins_a_suit: Idea.SUITS,
    gains.frees_a_card: Idea.DIG,
    harms.ends_all_progress: Idea.AHEAD,
    harms.spends_a_cell: Idea.CELLS,
}
KINDS = tuple(_IDEAS)
"""In order of preference: the first that applies gives the reason."""


class Why(NamedTuple):
    idea: Idea
    sentence: str | None
    """In the player's language. None if there is nothing to say that is both true and exact."""


def why_worse(position: Position, played: Move, better: Sequence[Move]) -> Why:
    choice = Choice.between(position, played, better)
    if choice:
        for kind in kinds_for(choice):
            if sentence := kind(choice):
                return Why(Idea.STOCK if kind is stock.redeals_too_soon else _IDEAS[kind], sentence)
    return Why(Idea.AHEAD, None)


def reason_for(positions: Sequence[Position], moves: Sequence[Move], point: TurningPoint) -> str | None:
    return why_worse(positions[point.at], moves[point.at], point.better).sentence if point.is_fault else None


def kinds_for(choice: Choice) -> Sequence[Callable[[Choice], str | None]]:
    """Most compare columns. A grid has none, and a redeal lays them out anew."""
    rules = choice.before.rules
    if rules.redeal and choice.played.move == REDEAL:
        return (stock.redeals_too_soon,)
    if rules.redeal and any(step.move == REDEAL for step in choice.better):
        return ()
    return (stock.turns_too_soon, harms.ends_all_progress) if rules.grid else KINDS
