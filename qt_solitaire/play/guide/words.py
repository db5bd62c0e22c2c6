"""What the guide says about each topic. Where the rulebook's sentence is plain enough, it is that one."""

from typing import assert_never

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.play.guide.topics import Sequel, Topic
from qt_solitaire.rules import rulebook
from qt_solitaire.rules.cards import RANK, rank_sign
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import Kind, Move
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.refusals import taking_rule


def one_line(rules: Rules) -> str:
    """The goal, and the rule that matters most."""
    goal = rulebook.goal(rules)
    if rules.builds_suits_up and not rules.foundations.starts_by_deal:
        goal = tr("Collect each suit from ace to king.")
    elif rules.chain_pile:
        goal = tr("Clear the table onto one pile.")
    if rules.foundations.pair_sum and rules.foundations.takes_pairs:
        return f"{goal} {_section(rules, Kind.FOUNDATION)[1]}"
    return " ".join([goal, *rulebook.in_short(rules)[rules.sorts_through_gaps or bool(rules.jumps) :][:1]])


def lesson(topic: Topic, position: Position, move: Move) -> str:
    rules, columns = position.rules, position.rules.columns
    match topic:
        case Topic.DRAWING:
            return _drawing(position)
        case Topic.REDEALING:
            return _redealing(rules)
        case Topic.PAIR:
            near = _section(rules, Kind.COLUMN)[:1] if rules.grid else []
            return " ".join([*_section(rules, Kind.FOUNDATION)[:2], *near])
        case Topic.PAIR_WITH_COVER:
            return tr("A card can also pair with the only card that lies on it.")
        case Topic.FIRST_UP | Topic.UP:
            return _going_up(position, move)
        case Topic.CHAIN:
            return " ".join(_section(rules, move.target.kind)[:2])
        case Topic.BUILD | Topic.GAP if rules.grid:
            said = _section(rules, Kind.COLUMN)
            return " ".join(said[1:3] if not rules.builds_by_threes else said[topic is Topic.GAP :][:1])
        case Topic.BUILD:
            return " ".join(_section(rules, Kind.COLUMN)[: 1 + columns.parks])
        case Topic.MIXED_SUITS:
            return tr("A card may lie on another suit, but the two cannot then move together.")
        case Topic.GAP:
            return columns.empty_takes.sentence(columns.gives_groups)
        case Topic.GROUP:
            said = _section(rules, Kind.COLUMN)
            return " ".join(said[said.index(columns.lifts.sentence()) :][: 1 + columns.needs_room])
        case Topic.TO_CELL if rules.cells.is_pocket:
            return _section(rules, Kind.CELL)[0]
        case Topic.TO_CELL:
            return tr("A free cell holds any one card. Park a card there to get at the one beneath.")
        case Topic.FROM_CELL:
            return tr("A parked card can be played again as soon as it fits somewhere.")
        case Topic.FROM_RESERVE:
            return tr("This card lies in a reserve. You can play cards from there, but put none there.")
        case Topic.FROM_STOCK:
            return tr("The face-up card on the stock can be played too.")
        case Topic.FROM_WASTE:
            return tr("Drawn cards lie on a pile called the waste. Its top card can be played.")
        case Topic.BACK_DOWN:
            return tr("A card may come back from a foundation, if you need it to hold another.")
        case Topic.BETWEEN_FOUNDATIONS:
            return tr("A card may move from one foundation to another where it fits.")
    assert_never(topic)


def sequel(kind: Sequel, rules: Rules) -> str:
    match kind:
        case Sequel.TURN_UP if not rules.has_choices:
            return _section(rules, Kind.FOUNDATION)[1]
        case Sequel.TURN_UP:
            return tr("A face-down card turns up by itself once it is uncovered.")
        case Sequel.REFILL:
            return tr("The place that you emptied was filled by itself, with the marked card.")
        case Sequel.WHOLE_RUN:
            return tr("That made a whole suit from king to ace, so it left the table by itself.")
    assert_never(kind)


def _section(rules: Rules, kind: Kind) -> list[str]:
    return rulebook.sections(rules, lambda numbers: ", ".join(map(str, numbers)))[kind][1]


def _going_up(position: Position, move: Move) -> str:
    rules, group = position.rules, position.rules.group_of[move.target]
    if group.takes_pairs:
        return tr("A king counts 13, so it needs no partner.")
    if group.collects:
        return " ".join(_section(rules, Kind.FOUNDATION)[: 3 if group.takes_in_any_order else 1])
    if group.is_set and position.cards(move.target):
        ranks = " ".join(map(rank_sign, group.ranks_from(RANK[position.cards(move.target)[0]])))
        if group.builds_in_suit:
            return tr("This foundation takes one suit, in this order: {ranks}.", ranks=ranks)
        return tr("This foundation takes any suits, in this order: {ranks}.", ranks=ranks)
    if group.builds and position.cards(move.target):
        return group.builds.sentences()[0]
    return f"{taking_rule(position, move.target)}."


def _drawing(position: Position) -> str:
    rules = position.rules
    said = [
        tr("The marked button draws from the stock.")
        if rules.stock_plays
        else tr("The marked pile is the stock.")
    ]
    if not rules.waste.count:
        said += _section(rules, Kind.STOCK)[: 1 + rules.closes_up]
        return " ".join(said + [tr("Fill any empty column first.")] * rules.rows_need_full_columns)
    size = rules.draw_size(position.pass_number)
    said.append(tr_n("A click on it turns up {n} new card.", "A click on it turns up {n} new cards.", size))
    return " ".join(said + [tr("You must play that card before you draw again.")] * rules.draw_waits)


def _redealing(rules: Rules) -> str:
    if rules.redeal:
        return " ".join(_section(rules, Kind.STOCK))
    limit = tr("You may go through the stock as often as you like.")
    if rules.passes:
        limit = tr_n(
            "You can go through it {n} time in all.", "You can go through it {n} times in all.", rules.passes
        )
    return tr("The stock is used up. Now you can get the drawn cards back.") + f" {limit}"
