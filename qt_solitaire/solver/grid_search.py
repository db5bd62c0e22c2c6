"""Calls the kernel's search for games in which a card's place decides where it may go."""

from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE
from qt_solitaire.rules.position import Position
from qt_solitaire.solver.kernel import Limits, Reply, call, numbering_of

PILE_ORDER = (*COLUMNS, *FOUNDATIONS, STOCK, WASTE)
"""As grids/layout.hpp numbers them."""


def serves(rules: Rules) -> bool:
    return bool(rules.grid) or not rules.has_choices


def solve(position: Position, limits: Limits) -> Reply:
    return call("solve_grid", limits, layout_of(position), numbering_of(*PILE_ORDER))


def layout_of(position: Position) -> tuple[object, ...]:
    rules = position.rules
    plays = (rules.closes_up, bool(rules.jumps), rules.sorts_through_gaps, rules.builds_by_threes, True)
    shape = plays.index(True), rules.grid.across if rules.grid else 1, rules.jumps, rules.foundations.pair_sum
    piles = position.columns, position.hidden, position.stock[::-1]
    return *shape, position.redeals_left or 0, *piles, position.pass_number - 1
