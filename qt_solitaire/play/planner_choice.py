"""Which planner under `hints` can play a game."""

from enum import Enum, auto
from functools import lru_cache

from qt_solitaire.rules.description import Rules

_BUILDING_FEATURES = {
    *("cells", "reserve", "refills", "limit", "loads", "room", "waste", "rows", "rows-need-full-columns"),
    *("suits-up", "base-by-deal", "cards-return", "whole-runs"),
    *(
        "reserves",
        "only-last-plays",
        "rows-on-reserves",
        "one-or-all",
        "every-other-hidden",
        "pocket",
        "redeal",
    ),
}
_PAIR_FEATURES = {"pairs", "pairs-with-cover", "overlap", "waste", "stock-plays", "reserves"}


class Planner(Enum):
    BUILDING = auto()
    CHAINS = auto()
    PAIRS = auto()
    DISCARDS = auto()
    GENERAL = auto()
    """Lets the engine make its moves, so it serves any rules."""


@lru_cache(maxsize=256)
def planner_for(rules: Rules) -> Planner:
    """A planner gets a game only if it knows every move of that game."""
    features, columns, foundations, waste = rules.features, rules.columns, rules.foundations, rules.waste
    plain_waste = not waste.builds and waste.gives == bool(waste.count)
    builds_suits = rules.builds_suits_up or (foundations.takes_runs and not columns.refills)
    needs_the_engine = (rules.redeal and not rules.passes) or (rules.cells.is_pocket and waste.count)
    if features <= _BUILDING_FEATURES and builds_suits and plain_waste and not needs_the_engine:
        return Planner.BUILDING
    if columns.builds or columns.gives_groups:
        return Planner.GENERAL
    if features <= {"outranked", "rows"} and foundations.takes_outranked and not waste.count:
        return Planner.DISCARDS if columns.starts_with_any else Planner.GENERAL
    if columns.starters():
        return Planner.GENERAL
    if features <= _PAIR_FEATURES and foundations.pair_sum:
        return Planner.PAIRS if plain_waste else Planner.GENERAL
    if (
        features <= {"chain", "overlap", "cells"}
        and rules.chain_pile
        and waste.count + foundations.count == 1
    ):
        pile = rules.group_of[rules.chain_pile]
        starts = pile.dealt == (1,) or pile.starts_with_any
        return Planner.CHAINS if starts and not pile.capacity and rules.cells.count < 2 else Planner.GENERAL
    return Planner.GENERAL
