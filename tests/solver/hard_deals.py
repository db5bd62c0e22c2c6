"""Deals that take their search seconds, and many megabytes. Quick to import, for child processes."""

from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import rules_for
from qt_solitaire.rules.position import opening

HARD_DEALS = {"inquisitor": 3590, "forty-thieves": 950_002, "aces-up": 950_009, "black-hole": 950_066}


def hard(game="inquisitor"):
    rules = rules_for(game)
    return opening(rules, numbered_deal(rules, HARD_DEALS[game]))
