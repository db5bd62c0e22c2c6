"""The shipped games."""

from qt_solitaire.assets import asset
from qt_solitaire.rules.catalogue import Catalogue

GAMES = Catalogue(asset("games"))
rules_for = GAMES.rules_for
