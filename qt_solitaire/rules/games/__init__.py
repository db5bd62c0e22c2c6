"""The shipped games."""

from qt_solitaire.assets import asset
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.description import Option, Rules

GAMES = Catalogue(asset("games"))
rules_for = GAMES.rules_for

# Temporary: all below. Use the catalogue's own methods.
FIRST_GAME = GAMES.first
families, variants, chosen_variant = GAMES.families, GAMES.variants, GAMES.chosen_variant
ALL_RULES: tuple[Rules, ...]
DAILY_GAMES: tuple[Rules, ...]
OPTIONS: dict[Option, list[Rules]]


def __getattr__(name: str) -> object:
    if name == "OPTIONS":
        return GAMES.options()
    if name in ("ALL_RULES", "DAILY_GAMES"):
        return tuple(GAMES.every_scoring() if name == "ALL_RULES" else GAMES.daily())
    raise AttributeError(name)
