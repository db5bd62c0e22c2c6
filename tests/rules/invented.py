"""Invents games, as the keys of a game file that the reader accepts."""

import random
from itertools import islice

from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.keys import RulesError
from qt_solitaire.rules.parts.build import Step
from qt_solitaire.rules.parts.suits import Suits

_CLEARING = ("pyramid", "tripeaks", "golf", "black-hole", "aces-up")
_EARLY_GAMES = 36
"""Later ones are left to `mixed`, so that a seed keeps its games as the catalogue grows."""


def invented(seed, how_many, most_decks=2):
    """So many pairs of keys and rules. Each has an id of its own, and `GAMES.read(keys)` makes it again."""

    def invent(rng):
        return _clearing(rng) if rng.random() < 0.25 else _building(rng, most_decks)

    return list(islice(_accepted(seed, invent), how_many))


def relatives(seed, how_many):
    """As `invented`, but each is a shipped game with one table of keys changed, as a player would."""

    def relative(rng):
        table, keys = rng.choice([(k, v) for k, v in _building(rng, 1).items() if isinstance(v, dict)])
        some = rng.sample(sorted(keys), rng.randint(1, min(2, len(keys))))
        return {"based_on": rng.choice(list(GAMES)[:_EARLY_GAMES]), table: {key: keys[key] for key in some}}

    return list(islice(_accepted(seed, relative), how_many))


def _accepted(seed, invent):
    rng = random.Random(seed)
    while True:
        keys = invent(rng)
        try:
            yield keys, GAMES.read(keys)
        except RulesError:
            continue


def _building(rng, most_decks):
    decks = rng.choice([1, 1, rng.randint(1, most_decks)])
    take = rng.choices(["suits", "whole-runs", "pairs", "outranked", "neighbours"], [30, 6, 1, 1, 1])[0]
    keys = {"name": "Invented", "decks": decks, "suits": rng.choice([4, 4, 4, 4, 2, 1])}
    keys["foundations"] = {"take": take}
    if take == "suits":
        keys["foundations"] |= rng.choice(
            [
                {},
                {},
                {"cards_return": True},
                {"aces_dealt": True},
                {"base": "dealt", "cards_return": decks == 1},
            ]
        )
    if rng.random() < 0.4:
        cells = rng.randint(1, 4)
        keys["cells"] = {"count": cells, "filled": rng.choice([0, 0, rng.randint(0, cells)])}
    if rng.random() < 0.2:
        keys["reserve"] = {"cards": rng.randint(1, 13), "fills_gaps": rng.random() < 0.5}
    columns = rng.choice([rng.randint(1, 13), rng.randint(4, 10)])
    if rng.random() < 0.3:
        cards = _all_dealt(keys, columns)
    else:
        cards = [rng.randint(int(rng.random() < 0.9), 5) for _ in range(columns)]
        keys["stock"] = _stock(rng)
    keys["columns"] = {
        "cards": cards,
        "face_down": rng.choice([0, 0, "all but top", [rng.randrange(max(1, size)) for size in cards]]),
        "build": rng.choice(["down"] * 5 + [*map(str, Step), "none"]),
        "suits": str(rng.choice(list(Suits))),
        "wraps": rng.random() < 0.2,
        "move": rng.choice(["one", "run", "suit-run", "room", "load"]),
        "gap": rng.choice(["any", "any", "king", "nothing"]),
        "limit": max(cards) + rng.randint(0, 3) if rng.random() < 0.15 else "none",
        "kings_sink": rng.random() < 0.1,
    }
    return keys


def _all_dealt(keys, columns):
    foundations = keys["foundations"]
    up = 4 * keys["decks"] * ("aces_dealt" in foundations)
    up += "base" in foundations or foundations["take"] == "neighbours"
    left = 52 * keys["decks"] - up - keys.get("cells", {}).get("filled", 0)
    left -= keys.get("reserve", {}).get("cards", 0)
    return [(left + column) // columns for column in reversed(range(columns))]


def _stock(rng):
    if rng.random() < 0.3:
        return {"draw": rng.choice(["row", "row", "row-if-full"])}
    return {
        "draw": rng.choice([1, 1, 2, 3, 5, [3, 2, 1]]),
        "passes": rng.choice([1, 2, 3, "unlimited"]),
        "top_plays": rng.random() < 0.08,
    }


def _clearing(rng):
    changes = [
        {"stock": _stock(rng)},
        {"cells": {"count": 1}},
        {"reserve": {"cards": rng.randint(1, 6)}},
        {"waste": {"wraps": rng.random() < 0.5}},
        {"columns": {"cards": [rng.randint(1, 5)] * rng.randint(3, 9)}},
        {"columns": {"face_down": rng.choice([0, "all but top"])}},
        {"columns": {"gap": "any"}},
        {"foundations": {"take": rng.choice(["suits", "pairs", "outranked", "neighbours"])}},
        {"score": {"timed": True}},
    ]
    keys = {"name": "Invented", "based_on": rng.choice(_CLEARING)}
    if keys["based_on"] == "pyramid":
        keys["foundations"] = {"every_card": rng.random() < 0.5, "pairs_with_cover": rng.random() < 0.5}
    for change in rng.sample(changes, rng.randint(1, 2)):
        keys |= change
    return keys
