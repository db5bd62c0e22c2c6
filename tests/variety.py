"""Picks the few games and moves that stand for all, so that slow tests need not grow with the catalogue."""

from functools import cache

from qt_solitaire.rules.engine import play
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.position import opening
from tests.samples import winning_record
from tests.soak import scaled


@cache
def first_of_each_kind(game):
    """For each kind of move and of event in the game's winning record, the index of the first such move."""
    record, first = winning_record(game), {}
    position = opening(record.rules, record.deal)
    for index, move in enumerate(record.moves):
        position, events = play(position, move)
        for kind in (move.source.kind, move.target.kind, move.size > 1, move.is_pair), *map(type, events):
            first.setdefault(kind, index)
    return first


def kinds_of_move(game):
    return set(first_of_each_kind(game))


def piles_and_events(game):
    """The kinds of pile that it has, and of event that its win brings about."""
    events = {kind for kind in first_of_each_kind(game) if isinstance(kind, type)}
    return events | {pile.kind for pile in GAMES[game].piles}


def rule_features(game):
    rules = GAMES[game]
    return {*rules.features, type(rules.grid), rules.redeal and rules.redeal.way}


def covering(features):
    """A few games that have all their features between them. Short games are preferred."""
    chosen, missing = [], set().union(*map(features, GAMES))
    while missing:
        chosen.append(
            max(GAMES, key=lambda game: len(features(game) & missing) / len(winning_record(game).moves))
        )
        missing -= features(chosen[-1])
    return chosen


@cache
def varied(features=piles_and_events):
    """The ids of a few games that cover every feature, or of all games in a soak."""
    return scaled(covering(features), list(GAMES))
