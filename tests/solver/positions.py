"""Seeded positions for the solver's tests."""

from functools import cache
from itertools import accumulate, islice

import pytest

from qt_solitaire.deals.measures import rules_id
from qt_solitaire.rules.cards import KING
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.games import GAMES, rules_for
from qt_solitaire.rules.legality import stock_move
from qt_solitaire.rules.moves import CELLS, COLUMNS, FOUNDATIONS, STOCK, WASTE
from qt_solitaire.solver import solve
from tests.lines import dealt, wander
from tests.samples import position_of
from tests.soak import scaled
from tests.solver import exhaustive

KNOWN_TO_THE_PLAIN_SEARCH = [
    rules for rules in GAMES.every_scoring() if exhaustive.knows(rules) and rules.game != "british-canister"
]
"""But for one in which no win is in reach."""
_OF_EACH_PART = (
    *(
        "klondike-1",
        "klondike-3",
        "inquisitor",
        "canfield",
        "gypsy",
        "spider-2",
        "scorpion",
        "seahaven-towers",
    ),
    *(
        "yukon",
        "forty-and-eight",
        "pyramid",
        "tripeaks",
        "aces-up",
        "thumb-and-pouch",
        "fortress",
        "shamrocks",
        "penguin",
    ),
)
each_part = pytest.mark.parametrize(
    "rules",
    scaled([*map(GAMES.get, _OF_EACH_PART), rules_for("klondike-3", "vegas")], KNOWN_TO_THE_PLAIN_SEARCH),
    ids=rules_id,
)
"""Between them, these games use every search and every shortcut. A soak takes all games."""


@cache
def winning_ways(rules):
    """For each of a few deals, the positions on the way to a win."""
    deals = (dealt(rules, number) for number in range(1, 1000))
    answers = ((position, solve(position, node_limit=50_000, shorten=False)) for position in deals)
    ways = (
        list(accumulate(line[:-1], advance, initial=position)) for position, (_, line, _) in answers if line
    )
    return list(islice(ways, scaled(3, 8)))


def astray(rules, rng):
    """A few careless moves away from a win."""
    return wander(rng.choice(rng.choice(winning_ways(rules))), rng.randint(1, 12), rng)


def late(rules, rng):
    """A real deal, played well for a while, then at random, then drawn far into its passes."""
    way = rng.choice(winning_ways(rules))
    position = way[int(len(way) * rng.random() ** 3)]
    position = wander(position, rng.randint(0, 100 if rules.passes else 200), rng)
    for _ in range(rng.randint(0, 80)):
        if move := stock_move(position):
            position = advance(position, move)
    return position


def malformed():
    """Each with a word of the error that it must raise."""
    good, two_decks = dealt(rules_for("klondike-3"), 1), dealt(rules_for("inquisitor"), 1)
    freecell, pyramid = dealt(rules_for("freecell"), 1), dealt(rules_for("pyramid"), 1)
    aces_up = dealt(rules_for("aces-up"), 1)
    stock, first = good.stock, freecell.columns[0]
    king = next(card for card in stock if card % KING == KING - 1)

    def stocked(cards):
        return good.with_piles({STOCK: cards})

    return [
        (stocked(stock[1:]), "missing"),
        (stocked((*stock, stock[0])), "twice"),
        (stocked((*stock[1:], 60)), "not of this game"),
        (stocked((*stock[1:], 104)), "out of range"),
        (stocked((*stock[1:], -1)), "out of range"),
        (stocked((*stock[1:], 2**80)), "out of range"),
        (stocked((*stock[1:], "AS")), "out of range"),
        (stocked(list(stock)), "tuples"),
        (good._replace(hidden=(1,) * 7), "face up"),
        (good._replace(hidden=()), "columns"),
        (dealt(rules_for("yukon"), 1)._replace(hidden=(0,)), "columns"),
        (
            stocked(tuple(card for card in stock if card != king)).with_piles({FOUNDATIONS[0]: (king,)}),
            "foundation is out of sequence",
        ),
        (good._replace(pass_number=0), "pass"),
        (two_decks._replace(pass_number=4), "pass"),
        (freecell.with_piles({COLUMNS[0]: first[1:]}), "missing"),
        (freecell.with_piles({CELLS[0]: first[:1]}), "twice"),
        (freecell.with_piles({COLUMNS[0]: first[2:], CELLS[0]: first[:2]}), "one card"),
        (freecell.with_piles({COLUMNS[0]: first[1:], FOUNDATIONS[0]: first[:1]}), "out of sequence"),
        (freecell._replace(hidden=(7,) * 8), "face up"),
        (pyramid.with_piles({COLUMNS[0]: (), WASTE: pyramid.columns[0]}), "empty under a card"),
        (pyramid._replace(pass_number=4), "pass"),
        (
            position_of(
                "scorpion", [" ".join(rank + "S" for rank in "KQJT98765432A")], foundations="KC KD KH"
            ),
            "whole run",
        ),
        (aces_up.with_piles({STOCK: (), FOUNDATIONS[0]: aces_up.stock}), "ace has been removed"),
    ]
