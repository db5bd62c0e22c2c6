"""Which planner under `hints` can play a game."""

from enum import Enum, auto
from functools import cache

from qt_solitaire.rules.cards import KING
from qt_solitaire.rules.description import Rules

_BUILDING_FEATURES = {
    *("cells", "reserve", "refills", "limit", "loads", "room", "waste", "rows", "rows-need-full-columns"),
    *("suits-up", "base-by-deal", "cards-return", "whole-runs"),
}


class Planner(Enum):
    BUILDING = auto()
    CHAINS = auto()
    PAIRS = auto()
    DISCARDS = auto()
    PLAIN = auto()
    """Asks the engine for its moves, so it serves any rules."""


@cache
def planner_for(rules: Rules) -> Planner:
    """A planner gets a game only if it knows every move of that game."""
    features, columns, foundations, waste = rules.features, rules.columns, rules.foundations, rules.waste
    plain_waste = not waste.builds and waste.gives == bool(waste.count)
    builds_suits = rules.builds_suits_up or (foundations.takes_runs and not columns.refills)
    if features <= _BUILDING_FEATURES and builds_suits and plain_waste:
        return Planner.BUILDING
    if columns.builds or columns.gives_groups:
        return Planner.PLAIN
    if features <= {"outranked", "rows"} and foundations.takes_outranked and not waste.count:
        return Planner.DISCARDS if columns.starts_with_any else Planner.PLAIN
    if columns.starters():
        return Planner.PLAIN
    if (
        features <= {"pairs", "pairs-with-cover", "overlap", "waste", "stock-plays"}
        and foundations.pair_sum == KING
    ):
        return Planner.PAIRS if plain_waste else Planner.PLAIN
    if features <= {"chain", "overlap"} and rules.chain_pile and waste.count + foundations.count == 1:
        pile = rules.group_of[rules.chain_pile]
        return Planner.CHAINS if pile.dealt == (1,) and not pile.capacity else Planner.PLAIN
    return Planner.PLAIN
