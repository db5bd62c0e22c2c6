"""The catalogue. Each family has a file here, which lists its games."""

from qt_solitaire.rules.description import STANDARD, Option, Rules
from qt_solitaire.rules.games import clearing, forty_thieves, freecell, inquisitor, klondike, spider, yukon

_FAMILIES = (klondike, inquisitor, spider, freecell, clearing, yukon, forty_thieves)

ALL_RULES: tuple[Rules, ...] = tuple(rules for family in _FAMILIES for rules in family.GAMES)
"""Every game under every scoring that it has."""

_BY_ID = {rules.game: rules for rules in ALL_RULES if rules.scoring == STANDARD}
_LEADING = (klondike.DRAW_1, klondike.DRAW_3, *inquisitor.GAMES)
GAMES = {rules.game: rules for rules in _LEADING} | _BY_ID
"""Every game under standard scoring, by id. `stats --json` prints them in this order, so it only grows."""

FIRST_GAME = klondike.DRAW_1.game

DAILY_GAMES = (
    klondike.DRAW_1,
    inquisitor.INQUISITOR,
    spider.SPIDER_1,
    freecell.FREECELL,
    clearing.PYRAMID,
    clearing.TRIPEAKS,
)
"""Those whose daily deal everyone is shown. Each stands for all its variants."""

OPTIONS: dict[Option, list[Rules]] = {}
"""Each option, with the variants that it chooses between."""
for _rules in GAMES.values():
    if _rules.variant:
        OPTIONS.setdefault(_rules.variant.option, []).append(_rules)


def families() -> dict[str, list[Rules]]:
    found: dict[str, list[Rules]] = {}
    for rules in GAMES.values():
        found.setdefault(rules.family, []).append(rules)
    return found


def rules_for(game: str, scoring: str = STANDARD) -> Rules:
    """The game under that scoring, or under standard scoring if it has no such thing."""
    return next((r for r in ALL_RULES if r.game == game and r.scoring == scoring), GAMES[game])


def variants(rules: Rules) -> list[Rules]:
    """All that go by this game's name, under standard scoring."""
    return OPTIONS[rules.variant.option] if rules.variant else [GAMES[rules.game]]


def chosen_variant(rules: Rules, settings: object) -> Rules:
    """The game of this name that the settings ask for."""
    for other in variants(rules):
        if other.variant and getattr(settings, other.variant.option.setting) == other.variant.value:
            return other
    return GAMES[rules.game]
