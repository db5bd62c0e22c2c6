"""The rules that the slower tests play, so that they do not grow with the catalogue."""

from qt_solitaire.play.hints.building.weights import weights_for
from qt_solitaire.play.planner_choice import Planner, planner_for
from qt_solitaire.rules.games import GAMES
from tests.rules.invented import invented
from tests.soak import scaled


def one_of_each(kind_of, among=None):
    """Of each kind, the first shipped game with the fewest cards. In a soak, every game."""
    every = sorted(filter(among, GAMES.every_scoring()), key=lambda rules: rules.card_count)
    return scaled([*{kind_of(rules): rules for rules in reversed(every)}.values()], every)


def planner_and_weights(rules):
    planner = planner_for(rules)
    return planner, weights_for(rules) if planner is Planner.BUILDING else None


def _relative(game, name, **keys):
    return GAMES.read({"based_on": game, "name": name, **keys})


RELATIVES = (
    _relative("klondike-3", "klondike-with-a-cell", cells={"count": 1}),
    _relative("easthaven", "rows-and-a-reserve", columns={"suits": "any"}, reserve={"cards": 10}),
    _relative("golf", "endless-golf", columns={"cards": [6] * 8}, stock={"passes": "unlimited"}),
    _relative("pyramid", "pyramid-in-threes", stock={"draw": 3, "passes": "unlimited", "top_plays": False}),
    _relative("pyramid", "pyramid-with-a-cell", cells={"count": 1}),
    _relative("scorpion", "wasp", columns={"gap": "any"}),
)
"""Playable games that are not shipped, and that no code was written for."""

INVENTED = [rules for _, rules in invented(11, scaled(40, 400), most_decks=2)]
