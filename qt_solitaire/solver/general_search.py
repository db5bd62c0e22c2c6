"""Calls the kernel's general search, which plays any rules that `tables` can express."""

from functools import lru_cache

from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import CELLS, COLUMNS, FOUNDATIONS, RESERVE, STOCK, WASTE, Pile
from qt_solitaire.rules.position import Position
from qt_solitaire.solver.answers import Verdict
from qt_solitaire.solver.kernel import Limits, Reply, call, numbering_of, require_kernel
from qt_solitaire.solver.tables import MOST_CELLS, MOST_COLUMNS_AND_SIDES, side_piles, tables_of, understands
from qt_solitaire.solver.weights import Weights, weights_for


@lru_cache(maxsize=256)
def pile_order(rules: Rules) -> tuple[Pile, ...]:
    """As general/rules.hpp numbers them."""
    count = rules.columns.count
    first = (*COLUMNS[:count], *side_piles(rules), *COLUMNS[count:])[:MOST_COLUMNS_AND_SIDES]
    return *first, RESERVE, WASTE, STOCK, *CELLS[:MOST_CELLS], *FOUNDATIONS


def ask(
    function: str, position: Position, limits: Limits, *rest: object, weights: Weights | None = None
) -> Reply:
    """Calls the kernel's function of that name. The verdict is unknown for rules that it cannot play."""
    require_kernel()
    if not understands(position.rules):
        return Reply(Verdict.UNKNOWN, (), 0)
    return call(
        function, limits, (game_of(position, weights), *rest), numbering_of(*pile_order(position.rules))
    )


def game_of(position: Position, weights: Weights | None = None) -> tuple[object, ...]:
    """The rules, the piles and the weights, as the kernel reads them."""
    rules = position.rules
    sides, cells = (
        tuple(map(position.cards, side_piles(rules))),
        () if rules.cells.is_pocket else position.cells,
    )
    piles = (position.columns, position.hidden, sides, cells, position.foundations, position.reserve)
    firsts = tuple(
        FACE[cards[0]] if cards and rules.group_of[pile].starts_with else 0
        for pile, cards in zip(FOUNDATIONS, position.foundations * rules.foundations.is_set, strict=False)
    )
    talon = (position.stock, position.waste, position.pass_number, position.streak)
    return tables_of(rules, position.base_rank, firsts), (*piles, *talon), weights or weights_for(rules)
