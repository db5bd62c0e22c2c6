"""How many cards of a pile a player must be able to read."""

import math

from qt_solitaire.rules.cards import KING
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import RESERVE, WASTE, Kind, Pile

_SHORT_FAN, _MANY_FANS = 4, 12


def cards_showing(rules: Rules, pile: Pile) -> int:
    """At the most, or a whole suit for a pile that can grow without a limit."""
    group = rules.group_of[pile]
    if pile == WASTE:
        return max(rules.draws)
    if pile.kind is Kind.RESERVE and pile != RESERVE:
        deals = math.ceil(rules.stock_size / group.count) if rules.deals_onto_reserves else 0
        return max(group.dealt) + deals
    if pile.kind is not Kind.COLUMN:
        return KING if group.is_pocket or group.takes_in_any_order else 1
    if rules.deals_rows or group.builds or group.parks:
        return KING if rules.deals_rows else group.capacity or KING
    return max(group.dealt) if rules.has_choices else 1


def lie_in_fans(rules: Rules) -> bool:
    """Many short columns that grow only by a run in suit, so that a short fan tells all about each."""
    columns = rules.columns
    by_single_cards = columns.builds_in_suit and len(columns.steps) == 1 and not columns.gives_groups
    are_short = columns.count >= _MANY_FANS and max(columns.dealt) <= _SHORT_FAN
    return by_single_cards and are_short and not rules.stock
