"""Players' own games that mix the piles in ways that no shipped game does."""

import random

from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.keys import RulesError

_CHANGES = (
    {"cells": {"count": 1}},
    {"cells": {"count": 8}},
    {"cells": {"pocket": True}},
    {"reserve": {"piles": 1, "cards": 6}},
    {"reserve": {"piles": 2, "cards": 4}},
    {"reserve": {"piles": 5, "cards": 1}},
    {"reserve": {"piles": 16, "cards": 1}},
    {"reserve": {"piles": 3, "cards": 1}, "stock": {"draw": "reserves"}},
    {"decks": 2},
    {"decks": 3},
    {"stock": {"draw": 3}},
    {"stock": {"draw": "row"}},
    {"columns": {"build": "down"}},
    {"columns": {"build": "none"}},
    {"columns": {"build": "parking"}},
    {"columns": {"cards": [1] * 26}},
    {"columns": {"cards": [2] * 18}},
    {"columns": {"cards": [5, 5]}},
    {"columns": {"face_down": "every other"}},
    {"foundations": {"take": "any-order"}},
    {"foundations": {"take": "pairs", "pair": 14}},
    {"foundations": {"take": "pairs", "pair": "same-rank"}},
    {"foundations": {"pair": 13}},
    {"redeal": {"way": "shuffle"}},
    {"grid": {"rows": 3, "across": 13}},
    {"grid": {"rows": 7, "across": 2}},
    {"grid": {"jumps": [2, 7]}},
)


def own_games(seed, how_many):
    """Pairs of keys and rules."""
    chance, found = random.Random(seed), []
    while len(found) < how_many:
        keys = {"based_on": chance.choice(list(GAMES))}
        for change in chance.sample(_CHANGES, chance.randint(1, 2)):
            keys |= change
        try:
            found.append((keys, GAMES.read(keys)))
        except RulesError:
            continue
    return found
