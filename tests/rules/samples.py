"""Games and lines of play that stand for the others in the tests of the rules and the records."""

from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import DRAW, REDEAL, Kind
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


def hurried(position, count, rng):
    """The positions along a game that sends cards up when it can, so that it gets far."""
    positions = [position]
    while len(positions) <= count and (moves := legal_moves(positions[-1])):
        up = [move for move in moves if move.is_pair or move.target.kind is Kind.FOUNDATION]
        turns = [move for move in moves if move in (DRAW, REDEAL) and rng.random() < 0.3]
        positions.append(advance(positions[-1], rng.choice((rng.random() < 0.9 and up) or turns or moves)))
    return positions
