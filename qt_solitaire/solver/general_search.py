"""Calls the kernel's general search, which plays any rules that `tables` can express."""

from qt_solitaire.rules.cards import ACE
from qt_solitaire.rules.legality import first_rank
from qt_solitaire.rules.moves import CELLS, COLUMNS, FOUNDATIONS, RESERVE, STOCK, WASTE, Kind
from qt_solitaire.rules.parts import Empty
from qt_solitaire.rules.position import Position
from qt_solitaire.solver.answers import Verdict
from qt_solitaire.solver.kernel import Limits, Reply, call, numbering_of, require_kernel
from qt_solitaire.solver.tables import tables_of, understands
from qt_solitaire.solver.weights import Weights, weights_for

PILES = numbering_of(*COLUMNS, RESERVE, WASTE, STOCK, *CELLS, *FOUNDATIONS[:8])
"""As general/rules.hpp numbers them."""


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
    by_first_card = rules.foundations.empty_takes is Empty.FIRST_RANK and any(position.foundations)
    tables = tables_of(rules, first_rank(position, Kind.FOUNDATION) if by_first_card else ACE)
    piles = (position.columns, position.hidden, position.cells, position.foundations, position.reserve)
    talon = (position.stock, position.waste, position.pass_number, position.streak)
    return tables, (*piles, *talon), weights or weights_for(rules)
