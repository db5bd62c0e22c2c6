"""Calls the kernel's general search, which plays any rules that `tables` can express."""

from qt_solitaire.rules.moves import CELLS, COLUMNS, FOUNDATIONS, RESERVE, STOCK, WASTE
from qt_solitaire.rules.position import Position
from qt_solitaire.solver.answers import Verdict
from qt_solitaire.solver.kernel import Limits, Reply, call, numbering_of, require_kernel
from qt_solitaire.solver.tables import MOST_CELLS, MOST_COLUMNS, tables_of, understands
from qt_solitaire.solver.weights import Weights, weights_for

PILE_ORDER = (*COLUMNS[:MOST_COLUMNS], RESERVE, WASTE, STOCK, *CELLS[:MOST_CELLS], *FOUNDATIONS)
"""As general/rules.hpp numbers them."""
PILES = numbering_of(*PILE_ORDER)


def ask(
    function: str, position: Position, limits: Limits, *rest: object, weights: Weights | None = None
) -> Reply:
    """Calls the kernel's function of that name. The verdict is unknown for rules that it cannot play."""
    require_kernel()
    if not understands(position.rules):
        return Reply(Verdict.UNKNOWN, (), 0)
    return call(function, limits, (game_of(position, weights), *rest), PILES)


def game_of(position: Position, weights: Weights | None = None) -> tuple[object, ...]:
    """The rules, the piles and the weights, as the kernel reads them."""
    rules = position.rules
    piles = (position.columns, position.hidden, position.cells, position.foundations, position.reserve)
    talon = (position.stock, position.waste, position.pass_number, position.streak)
    return tables_of(rules, position.base_rank), (*piles, *talon), weights or weights_for(rules)
