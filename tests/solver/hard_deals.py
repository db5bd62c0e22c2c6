"""Deals that take their search seconds, and many megabytes. Quick to import, for child processes."""

from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.position import opening

HARD_DEALS = {"inquisitor": 3590, "forty-thieves": 950_002, "aces-up": 950_009, "black-hole": 700_001}
_HARDER = {"black-hole": {"name": "Hole with a cell", "based_on": "black-hole", "cells": {"count": 1}}}


def hard(game="inquisitor"):
    rules = GAMES.read(_HARDER[game]) if game in _HARDER else GAMES[game]
    return opening(rules, numbered_deal(rules, HARD_DEALS[game]))
