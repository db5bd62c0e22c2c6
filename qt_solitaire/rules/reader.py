"""Turns a game file's keys into rules. The shipped games and a player's own go through the same steps."""

from dataclasses import replace

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import KING
from qt_solitaire.rules.description import Option, Rules, Variant
from qt_solitaire.rules.keys import Key, Number, Values, flag, list_of, plain, text
from qt_solitaire.rules.parts import cell, columns, deal, foundation, goal, reserve, score, stock, table

BASED_ON = Key("based_on", lambda value: plain(text(value)), "", inherited=False)
NAME = Key("name", text, "")
FAMILY = Key("family", text, "")
SUMMARY = Key("summary", text, "")
# These speak of one game, and could be false of a game that is based on it.
TIPS: Key[tuple[str, ...]] = Key("tips", list_of(text, 10), (), inherited=False)
DAILY = Key("daily", flag, False, inherited=False)
SETTING = Key("variant.setting", text, "", inherited=False)
OPTION = Key("variant.option", text, "", inherited=False)
VALUE = Key("variant.value", Number(0, 99), 0, inherited=False)
LABEL = Key("variant.label", text, "", inherited=False)
TITLE = Key("variant.title", text, "", inherited=False)
OF_SHIPPED_GAMES = (DAILY, SETTING, OPTION, VALUE, LABEL, TITLE)
"""They tie a game to the program's own deals and settings."""


def rules_from(game: str, values: Values) -> dict[str, Rules]:
    """The game under each scoring that it has. Raises RulesError if it cannot be dealt or played."""
    if not values[NAME]:
        NAME.refuse(tr("a game needs a name"))
    pack, cells = deal.read_pack(values), cell.read(values)
    tableau = columns.read(values, pack, has_cells=bool(cells.count), refills=reserve.fills_gaps(values))
    foundations = foundation.read(values, pack, tableau)
    groups = (reserve.read(values), cells, foundations, tableau)
    cards, dealt = len(pack) * KING, sum(sum(group.dealt) for group in groups)
    if dealt > cards:
        cause = tr(
            "the deal needs more cards ({dealt}) than the pack has ({cards})", dealt=dealt, cards=cards
        )
        columns.CARDS.refuse(cause)
    talon, waste = stock.read(values, tableau, cards - dealt)
    rules = Rules(
        game=game,
        name=values[NAME],
        family=values[FAMILY],
        summary=values[SUMMARY],
        pile_groups=tuple(group for group in (waste, *groups) if group.count),
        stock=talon,
        pack=pack,
        goal=goal.goal_of(values, foundations, waste),
        has_microsoft_deals=deal.has_microsoft_deals(values, pack, tableau),
        variant=_variant(game, values),
        tips=values[TIPS],
        daily=values[DAILY],
    )
    if not talon or rules.deals_rows or not rules.builds_suits_up:
        values.ignore(score.VEGAS_PASSES)
    has_vegas = values[score.VEGAS_PASSES] != 0
    rules = replace(
        rules,
        points=score.read(values, rules.groups, rules.passes),
        scorings=(score.STANDARD, score.VEGAS) if has_vegas else (score.STANDARD,),
        table=table.read(values, rules.piles, rules.deals_rows),
    )
    if not (talon and has_vegas):
        return {score.STANDARD: rules}
    talon = talon._replace(passes=values[score.VEGAS_PASSES])
    vegas = replace(rules, scoring=score.VEGAS, points=score.vegas_points(cards), stock=talon)
    return {score.STANDARD: rules, score.VEGAS: vegas}


def _variant(game: str, values: Values) -> Variant | None:
    words = (SETTING, OPTION, LABEL, TITLE)
    if not any(values[key] for key in words):
        return None
    for key in words:
        if not values[key]:
            key.refuse("a variant needs this too")
    if not game.endswith(f"-{values[VALUE]}"):
        VALUE.refuse(f"the id of this variant must end in -{values[VALUE]}")
    return Variant(Option(values[SETTING], values[OPTION]), values[VALUE], values[LABEL], values[TITLE])
