"""The specialists for Klondike and Inquisitor's family."""

from functools import cache

from qt_solitaire.rules.cards import Cards
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.games import inquisitor, klondike
from qt_solitaire.rules.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE, Move
from qt_solitaire.rules.position import Position
from qt_solitaire.solver.answers import Verdict
from qt_solitaire.solver.kernel import Limits, Reply, call, call_for_bytes, line_from, numbering_of

_PILES = numbering_of(*COLUMNS[:10], *FOUNDATIONS[:8], STOCK, WASTE)
_VERDICTS = (Verdict.WINNABLE, Verdict.UNWINNABLE, Verdict.UNKNOWN)
_LARGEST_TALON = 52
_ARGUED_FOR = (klondike.DRAW_1, klondike.DRAW_3, klondike.VEGAS_1, klondike.VEGAS_3, *inquisitor.GAMES[:2])
"""They are told only a few of a game's rules and assume the rest, so a game must match one of these."""


@cache
def serves(rules: Rules) -> bool:
    """It may have fewer columns than the game that it matches."""
    return any(
        rules.mechanics == known.mechanics
        and rules.columns.dealt == known.columns.dealt[: rules.columns.count]
        and rules.columns.face_down == known.columns.face_down[: rules.columns.count]
        for known in _ARGUED_FOR
    )


def takes(position: Position) -> bool:
    """A position from elsewhere may be one that no deal leads to."""
    rules = position.rules
    hides_as_dealt = bool(rules.columns.face_down) or not any(position.hidden)
    return serves(rules) and hides_as_dealt and len(position.stock) + len(position.waste) <= _LARGEST_TALON


def solve(position: Position, limits: Limits, shorten: bool) -> Reply:
    return call("solve_klondike_family", limits, (*_told(position), shorten), _PILES)


def choices(position: Position, limits: Limits, single_steps: bool) -> list[tuple[Move, ...]]:
    """The plans of klondike_family/choices.hpp."""
    _, moves, _ = call_for_bytes("klondike_family_choices", limits, (*_told(position), single_steps))
    plans, start = [], 0
    for end in range(0, len(moves), 3):
        if not moves[end + 2]:
            plans.append(line_from(moves[start:end], _PILES))
            start = end + 3
    return plans


def search_samples(
    position: Position, unseen: Cards, numbers: range, nodes: int, limits: Limits
) -> list[Verdict]:
    """For each numbered shuffle of these cards, what a search of `nodes` finds. Empty after a cancel."""
    question = *_told(position), unseen, numbers.start, numbers.stop, nodes
    return [_VERDICTS[byte] for byte in call_for_bytes("klondike_family_samples", limits, question)[1]]


def _told(position: Position) -> tuple[object, object]:
    rules = position.rules
    told = rules.decks == 2, rules.draws, rules.passes or 0
    talon = position.stock, position.waste
    piles = position.columns, position.hidden, position.foundations, *talon, position.pass_number
    return told, piles
