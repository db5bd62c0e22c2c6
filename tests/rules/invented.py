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
_LATER_GAMES = [*_CLEARING, *list(GAMES)[list(GAMES).index("king-albert") :]]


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


def mixed(seed, how_many):
    """As `invented`, with every key: a shipped or an invented game, and a few parts of others."""

    def mix(rng):
        keys = _building(rng, 2) if rng.random() < 0.25 else {"based_on": rng.choice(_LATER_GAMES)}
        for part in rng.sample(_parts(rng), rng.randint(1, 3)):
            for name, value in part.items():
                keys[name] = keys.get(name, {}) | value if isinstance(value, dict) else value
        return keys | {"name": "Invented"}

    return list(islice(_accepted(seed, mix), how_many))


def _parts(rng):
    def either(*values):
        return rng.choice(values)

    return [
        {"decks": either(1, 2, 3)},
        {"suits": either(1, 2, 3)},
        {"left_out": rng.sample(["KH", "AS", "7S"], either(1, 2))},
        {"columns": {"cards": [rng.randint(1, 5)] * rng.randint(2, 13)}},
        {"columns": {"cards": either([4] * 13, [13] * 4, [12] * 4, [26, 26], [1, 7] * 6 + [4], [0] * 5)}},
        {"columns": {"face_down": either(0, "all but top", "every other", "every other")}},
        {"columns": {"build": either("down", "up", "either", "none", "parking", "parking")}},
        {"columns": {"suits": str(either(*Suits)), "wraps": either(True, False)}},
        {"columns": {"move": either("one", "run", "suit-run", "room", "load", "one-or-all", "one-or-all")}},
        {"columns": {"gap": either("any", "king", "last", "last", "nothing")}},
        {"columns": {"limit": rng.randint(3, 8), "kings_sink": either(True, False)}},
        {"cells": either({"pocket": True}, {"pocket": True}, {"count": 2})},
        {"reserve": {"piles": rng.randint(1, 16), "cards": rng.randint(1, 2)}},
        {"reserve": {"piles": 3, "cards": 1}, "stock": {"draw": "reserves"}},
        {"reserve": {"piles": 1, "cards": rng.randint(1, 9), "fills_gaps": True, "only_last_plays": True}},
        {"foundations": {"take": either("suits", "whole-runs", "outranked", "any-order", "ranks")}},
        {"foundations": {"take": "neighbours", "starts_empty": either(True, False)}},
        {"foundations": {"take": "pairs", "pair": either(13, 14, "same-rank")}},
        {"foundations": {either("every_card", "cards_return", "aces_dealt", "pairs_with_cover"): True}},
        {"foundations": {"base": either("dealt", "buried", "buried")}},
        {"foundations": {"take_at_deal": True}},
        {"foundations": {"sets": [_set(rng) for _ in range(either(1, 2, 3))], "swap": either(True, False)}},
        {"stock": _stock(rng)},
        {"stock": {"draw": 1, either("waits", "fills_gaps", "fills_gaps"): True}},
        {"redeal": {"way": either("in-order", "shuffle", "zigzag", "rotate"), "count": either(1, 3)}},
        {"redeal": either({"way": "in-order", "count": "unlimited"}, {"way": "none"})},
        {"grid": {"play": either("pairs", "jumps", "gaps", "threes")}},
        {"grid": {"rows": rng.randint(1, 7), "across": rng.randint(2, 7), "jumps": either([1], [2, 1, 5])}},
        {"score": {"per_card": either(True, False), "redeal": -5}, "vegas": {"passes": 2}},
    ]


def _set(rng):
    firsts = rng.choice(
        [{}, {"piles": 2, "rank": rng.randint(1, 13), "dealt": True}, {"cards": ["KS", "5H"]}]
    )
    shape = {"step": rng.choice([1, 1, -1, 2, -3]), "length": rng.choice([13, 13, 7])}
    return firsts | shape | {"suits": rng.choice(["same", "any"])}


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
