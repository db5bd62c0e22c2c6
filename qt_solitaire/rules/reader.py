"""Turns a game file's keys into rules. The shipped games and a player's own go through the same steps."""

from dataclasses import replace

from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import Option, Rules, Variant
from qt_solitaire.rules.keys import Key, Number, Values, flag, list_of, plain, text
from qt_solitaire.rules.parts import (
    cell,
    columns,
    deal,
    foundation,
    foundation_sets,
    goal,
    grid_keys,
    redeal,
    reserve,
    score,
    stock,
    table,
)
from qt_solitaire.rules.parts.collect import Collects
from qt_solitaire.rules.parts.gap import Empty

BASED_ON = Key("based_on", lambda value: plain(text(value)), "", inherited=False)
NAME = Key("name", text, "")
FAMILY = Key("family", text, "")
SUMMARY = Key("summary", text, "")
# These speak of one game, and could be false of a game that is based on it.
TIPS: Key[tuple[str, ...]] = Key("tips", list_of(text, 10), (), inherited=False)
OTHER_NAMES: Key[tuple[str, ...]] = Key("other_names", list_of(text, 10), (), inherited=False)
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
    pack = deal.read_pack(values)
    words = Rules(
        game=game,
        name=values[NAME],
        family=values[FAMILY],
        summary=values[SUMMARY],
        pile_groups=(),
        pack=pack,
        variant=_variant(game, values),
        tips=values[TIPS],
        other_names=values[OTHER_NAMES],
        daily=values[DAILY],
    )
    on_grid = grid_keys.read(values, pack)
    rules = replace(words, **on_grid._asdict()) if on_grid else _with_piles(words, values)
    talon = rules.stock
    if not (rules.waste.count and rules.builds_suits_up):
        values.ignore(score.VEGAS_PASSES)
    has_vegas = values[score.VEGAS_PASSES] != 0
    rules = replace(
        rules,
        points=score.read(values, rules.groups, rules.passes, rules.goal is goal.Goal.ALL_PLACED),
        scorings=(score.STANDARD, score.VEGAS) if has_vegas else (score.STANDARD,),
        table=table.read(values, rules),
    )
    if not (talon and has_vegas):
        return {score.STANDARD: rules}
    talon = talon._replace(passes=values[score.VEGAS_PASSES])
    vegas = replace(rules, scoring=score.VEGAS, points=score.vegas_points(rules.card_count), stock=talon)
    return {score.STANDARD: rules, score.VEGAS: vegas}


def _with_piles(rules: Rules, values: Values) -> Rules:
    by_rank = values[foundation.TAKE] is Collects.RANKS
    if by_rank:
        cause = tr("foundations by rank need every card in the columns")
        values.rule_out(cause, cell.COUNT, cell.FILLED, cell.POCKET, reserve.CARDS)
    pack, cells, reserves = rules.pack, cell.read(values), reserve.read(values)
    left_out = deal.read_left_out(values, has_sets=foundation.has_sets(values))
    faces = deal.faces_in(pack, left_out)
    if by_rank:
        tableau = columns.turned_by_rank(values)
    else:
        tableau = columns.read(values, pack, cells=cells, refills=values[reserve.FILLS_GAPS])
    on_table = sum((*reserves.dealt, *cells.dealt, *tableau.dealt))
    usual = foundation.read(values, pack, tableau, has_stock=on_table < len(faces))
    foundations = (
        (usual, *foundation_sets.read(values, pack, faces)) if foundation.has_sets(values) else (usual,)
    )
    dealt = on_table + sum(sum(group.dealt) for group in foundations)
    if dealt > len(faces):
        counts = {"dealt": dealt, "cards": len(faces)}
        columns.CARDS.refuse(tr("the deal needs more cards ({dealt}) than the pack has ({cards})", **counts))
    if usual.takes_at_deal:
        values.rule_out(
            tr("cards can go up during the deal only from plain, face-up columns"), stock.FILLS_GAPS
        )
    talon, waste = stock.read(values, tableau, reserves.count, len(faces) - dealt)
    only_columns = not (talon or cells.count or reserves.count)
    if by_rank and talon:
        columns.CARDS.refuse(tr("foundations by rank need every card in the columns"))
    if cells.is_pocket and waste.count:
        cell.POCKET.refuse(tr("a game with a waste cannot have a pocket"))
    if tableau.parks and not waste.gives:
        columns.BUILD.refuse(tr("parking needs a waste to take the cards from"))
    if tableau.empty_takes is Empty.LAST_RANK and not usual.starts_by_deal:
        tableau = replace(tableau, empty_takes=Empty.KING)
        values.settle(columns.GAP, Empty.KING)
    if talon and talon.fills_gaps:
        values.ignore(foundation.EVERY_CARD)  # No column stays empty until the stock is used up.
    one_by_one = usual.rises_in_suit or len(foundations) > 1
    return replace(
        rules,
        pile_groups=tuple(group for group in (waste, reserves, cells, *foundations, tableau) if group.count),
        stock=talon,
        redeal=redeal.read(values, tableau, is_possible=only_columns and one_by_one and not usual.gives),
        left_out=left_out,
        goal=goal.goal_of(values, foundations[-1], waste),
        has_microsoft_deals=deal.has_microsoft_deals(values, pack, tableau, is_plain=not usual.takes_at_deal),
    )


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
