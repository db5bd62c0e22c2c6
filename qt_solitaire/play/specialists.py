"""Which planner under `hints` reads a description."""

from enum import Enum, auto
from functools import cache

from qt_solitaire.play.safe_cards import builds_suits_up
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.games import inquisitor, klondike
from qt_solitaire.rules.parts import Collects, Deals, Empty, Lifts

_STAIRCASES = (klondike.DRAW_1, klondike.DRAW_3, klondike.VEGAS_1, klondike.VEGAS_3, *inquisitor.GAMES)


class Planner(Enum):
    STAIRCASE = auto()
    """Tuned and argued for these very games."""
    BUILDING = auto()
    CHAINS = auto()
    PAIRS = auto()
    DISCARDS = auto()
    PLAIN = auto()
    """Asks the engine, so it serves any mix of parts."""


@cache
def planner_for(rules: Rules) -> Planner:
    """Each but the last knows every move of the games that it is given."""
    if any(map(rules.plays_as, _STAIRCASES)):
        return Planner.STAIRCASE
    if _is_building(rules):
        return Planner.BUILDING
    return _clearing_planner(rules) or Planner.PLAIN


def _is_building(rules: Rules) -> bool:
    columns, foundations, cells = rules.columns, rules.foundations, rules.cells
    stays_up = bool(columns.builds and foundations.builds) and foundations.lifts is Lifts.NOTHING
    return (
        (builds_suits_up(rules) or stays_up or foundations.collects is Collects.WHOLE_RUNS)
        and not (columns.covered_by or columns.capacity or columns.empty_takes is Empty.FIRST_RANK)
        and not (rules.waste.builds or (rules.stock and rules.stock.top_plays))
        and (not cells.count or (cells.capacity, cells.empty_takes, cells.lifts) == (1, Empty.ANY, Lifts.TOP))
        and rules.reserve.lifts is rules.waste.lifts is Lifts.TOP
        and not (columns.refills and foundations.collects)
    )


def _clearing_planner(rules: Rules) -> Planner | None:
    columns, foundations, waste = rules.columns, rules.foundations, rules.waste
    if columns.builds or columns.lifts is not Lifts.TOP or rules.cells.count or rules.reserve.count:
        return None
    if foundations.collects is Collects.OUTRANKED:
        return Planner.DISCARDS if columns.empty_takes is Empty.ANY and not waste.count else None
    if columns.empty_takes is not Empty.NOTHING or (rules.stock and rules.stock.deals is not Deals.TO_WASTE):
        return None
    if foundations.collects is Collects.THIRTEENS:
        return Planner.PAIRS if not waste.builds and waste.lifts is Lifts.TOP else None
    pile = waste if waste.count else foundations
    is_only_target = waste.count + foundations.count == 1 and not (rules.stock and rules.stock.top_plays)
    is_endless = pile.builds and pile.dealt == (1,) and not pile.capacity and pile.lifts is Lifts.NOTHING
    return Planner.CHAINS if is_only_target and is_endless else None
