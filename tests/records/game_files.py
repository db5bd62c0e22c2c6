"""Game files of invented games, damaged as people and programs damage them."""

import json
from functools import partial

from qt_solitaire.records.record import Record
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.game_file import encode
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.keys import KEYS, nested
from tests.rules.invented import invented, mixed

_VALUES = (
    *(0, 1, 2, 3, 4, 8, 13, 52, 99, -1, 10**30, 0.5, True, False),
    *("", "any", "none", "king", "row", "load", "either", "unlimited", "all but top", "pairs", "\0\n<b>"),
    *("parking", "every other", "buried", "ranks", "zigzag", "gaps", ["KH"], [{"cards": ["AS"], "step": -2}]),
    *([], [0], [1], [52], [1] * 28, [0, 26], [[0.5], [0, 1]], [3, 1], ["x"], {}, [{}]),
)


def _tables(game, chance):
    if chance.random() < 0.5:
        tables = chance.choice([partial(invented, most_decks=4), mixed])(chance.random(), 1)[0][0]
    else:
        tables = chance.choice([{"based_on": game}, GAMES.whole_file(GAMES[game])])
    rules = GAMES.read(tables)
    for name in chance.sample(sorted(KEYS), chance.randint(0, 2)):
        for table, change in nested({name: chance.choice(_VALUES)}).items():
            tables[table] = tables.get(table, {}) | change if "." in name else change
    return tables, rules


def damaged_game_file(game, chance):
    content = bytearray(encode(_tables(game, chance)[0]).encode())
    if chance.random() < 0.3:
        at = chance.randrange(len(content))
        content[at : at + chance.choice([0, 1, 9, 999])] = chance.choice(
            [b"", b"\xff", b'"', b"[", b"\n", b"="]
        )
    return bytes(content)


def damaged_own_record(game, chance):
    tables, rules = _tables(game, chance)
    record = Record(rules, numbered_deal(rules, chance.randint(1, 99))).to_json()
    if chance.random() < 0.7:
        record = {"game": "custom", "deal": record["deal"]}
    return json.dumps(record | {"rules": tables}).encode()
