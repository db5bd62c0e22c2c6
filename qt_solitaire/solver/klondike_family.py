"""Calls the kernel's specialists for Klondike and Inquisitor, and says which rules they can play."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from qt_solitaire.rules.cards import CLUBS, DIAMONDS, HEARTS, KING, SPADES, Cards
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE, Move
from qt_solitaire.rules.position import Position
from qt_solitaire.solver.answers import Cancel
from qt_solitaire.solver.kernel import (
    Limits,
    Reply,
    call,
    call_for_bytes,
    line_from,
    numbering_of,
    outcomes_of,
)
from qt_solitaire.solver.tables import MOST_PASSES

_MOST_COLUMNS, _MOST_FOUNDATIONS, _MOST_PASSES_IN_SUIT, _LARGEST_TALON = 10, 8, 4, 52
_PILES = numbering_of(*COLUMNS[:_MOST_COLUMNS], *FOUNDATIONS[:_MOST_FOUNDATIONS], STOCK, WASTE)
_DECK = (CLUBS, DIAMONDS, HEARTS, SPADES)
_BLACK, _RED = (CLUBS, SPADES), (DIAMONDS, HEARTS)


@lru_cache(maxsize=256)
def serves(rules: Rules) -> bool:
    """Whether the rules have all that the arguments in native/klondike_family/ need."""
    columns = rules.columns
    return (
        rules.features == {"waste", "suits-up", "cards-return"}
        and columns.count <= _MOST_COLUMNS
        and (columns.steps, columns.wraps, columns.joins) == ((-1,), False, columns.takes)
        and (rules.passes or 0) <= MOST_PASSES
        and (_is_like_klondike(rules) or _is_like_inquisitor(rules))
    )


def _is_like_klondike(rules: Rules) -> bool:
    alternates = rules.columns.suits_on == (_RED, _BLACK, _BLACK, _RED)
    draws_fit = len(rules.draws) == 1 or bool(rules.passes)
    return rules.pack == _DECK and alternates and rules.columns.start_rank() == KING and draws_fit


def _is_like_inquisitor(rules: Rules) -> bool:
    columns = rules.columns
    passes_fit = 0 < (rules.passes or 0) <= _MOST_PASSES_IN_SUIT
    return rules.pack == 2 * _DECK and columns.builds_in_suit and columns.starts_with_any and passes_fit


def takes(position: Position) -> bool:
    """With one deck, each column's face-up cards must be a run. With two, no card may be face down."""
    rules = position.rules
    if not serves(rules) or len(position.stock) + len(position.waste) > _LARGEST_TALON:
        return False
    if rules.decks == 2:
        return not any(position.hidden)
    face_up = (column[hidden:] for column, hidden in zip(position.columns, position.hidden, strict=False))
    return all(rules.columns.allows(card, parent) for run in face_up for parent, card in pairwise(run))


def solve(position: Position, limits: Limits, shorten: bool) -> Reply:
    return call("solve_klondike_family", limits, (*_packed(position), shorten), _PILES)


def choices(position: Position, cancel: Cancel, single_steps: bool) -> list[tuple[Move, ...]]:
    """The plans of klondike_family/choices.hpp."""
    question = *_packed(position), single_steps
    _, moves, _ = call_for_bytes("klondike_family_choices", Limits(math.inf, cancel=cancel), question)
    plans, start = [], 0
    for end in range(0, len(moves), 3):
        if not moves[end + 2]:
            plans.append(line_from(moves[start:end], _PILES))
            start = end + 3
    return plans


class Effort(NamedTuple):
    nodes: int
    """For each rollout."""
    samples: int
    """The rollouts behind one chance."""


def effort_for(rules: Rules, unseen: int) -> Effort:
    if unseen == 1:
        return Effort(50_000, 1)
    if rules.decks == 1:
        return Effort(200, 512)
    # The last few cards can lie in only a few ways, so each way is searched for longer.
    return Effort(5000, 64) if unseen <= 4 else Effort(1000, 512)


def roll_out(position: Position, unseen: Cards, samples: range, cancel: Cancel) -> list[float]:
    """How each numbered shuffle of these cards goes, from 0 to 1. Empty after a cancel."""
    nodes = effort_for(position.rules, len(unseen)).nodes
    question = *_packed(position), unseen, nodes, (samples.start, samples.stop)
    return outcomes_of(
        call_for_bytes("klondike_family_rollouts", Limits(math.inf, cancel=cancel), question)[1]
    )


def _packed(position: Position) -> tuple[object, object]:
    rules = position.rules
    variant = rules.decks == 2, rules.draws, rules.passes or 0
    talon = position.stock, position.waste
    piles = position.columns, position.hidden, position.foundations, *talon, position.pass_number
    return variant, piles
