"""Games that stand for the others in the tests of the rules and the records."""

from qt_solitaire.rules.games import GAMES
from tests.soak import scaled


def _parts(rules):
    ways = {
        "grid": type(rules.grid),
        "redeal": rules.redeal and (rules.redeal.way, rules.sorts_grid),
        "pair": rules.foundations.pair_sum,
        "deal": (rules.columns.kings_sink, rules.foundations.base_is_buried, rules.foundations.takes_at_deal),
    }
    return {*rules.features, *ways.items()}


def _covering():
    chosen, missing = [], set().union(*map(_parts, GAMES.values()))
    while missing:
        chosen.append(max(GAMES, key=lambda game: len(_parts(GAMES[game]) & missing)))
        missing -= _parts(GAMES[chosen[-1]])
    return chosen


EACH_PART = scaled(_covering(), list(GAMES))
"""The ids of a few games that have every part between them, or of all games in a soak."""
