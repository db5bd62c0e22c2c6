"""A game's rules in words, put together from the sentences of its parts."""

from collections.abc import Callable

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import KING
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import Kind
from qt_solitaire.rules.parts import cell, columns, deal, foundation, foundation_sets, reserve, stock
from qt_solitaire.rules.parts.goal import Goal, columns_cleared, every_card_up
from qt_solitaire.rules.parts.grids import Gaps

Listed = Callable[[tuple[int, ...]], str]
"""Writes numbers as a list in the player's language."""


def goal(rules: Rules) -> str:
    if rules.grid:
        return rules.grid.goal(rules.card_count)
    if rules.goal is Goal.ONLY_ACES_LEFT:
        return tr("Discard {count} cards, so that only the aces are left.", count=rules.cards_to_win)
    if rules.goal is Goal.EVERY_CARD_UP:
        return every_card_up(rules.foundations, rules.card_count, len(rules.piles_of[Kind.FOUNDATION]))
    laid_out = sum((*rules.columns.dealt, *rules.reserve.dealt, *rules.cells.dealt))
    refills = rules.stock_size if rules.stock_fills else 0
    return columns_cleared(rules.foundations, rules.waste, laid_out + refills)


def pack(rules: Rules) -> str:
    return deal.sentence(rules.pack)


def sections(rules: Rules, listed: Listed) -> dict[Kind, tuple[str, list[str]]]:
    """For each kind of pile that needs them, a heading and its rules."""
    stock_heading = (
        tr("Redeal") if rules.redeal else tr("Stock and waste") if rules.waste.count else tr("Stock")
    )
    found = {
        Kind.COLUMN: (
            tr("Layout") if rules.columns.covered_by or rules.grid else tr("Columns"),
            _columns(rules),
        ),
        Kind.CELL: (
            tr("Pocket") if rules.cells.is_pocket else tr("Cells"),
            cell.sentences(rules.pile_groups),
        ),
        Kind.RESERVE: (
            tr("Reserves") if rules.reserve.count > 1 else tr("Reserve"),
            reserve.sentences(rules.reserve, rules.columns.refills),
        ),
        Kind.FOUNDATION: (
            tr("Foundations") if len(rules.piles_of[Kind.FOUNDATION]) > 1 else tr("Foundation"),
            _foundations(rules),
        ),
        Kind.WASTE: (tr("Playing onto the waste"), _waste(rules)),
        Kind.STOCK: (stock_heading, _stock(rules, listed)),
    }
    return {kind: section for kind, section in found.items() if rules.piles_of[kind] and section[1]}


def in_short(rules: Rules) -> list[str]:
    """The few rules that tell a game from its relatives."""
    if rules.grid:
        return [*_foundations(rules) * rules.foundations.takes_pairs, *rules.grid.sentences()[:3]]
    return columns.in_short(rules.columns, bool(rules.stock_fills)) or _waste(rules) or _foundations(rules)


def pair_scores_as_a_king(rules: Rules) -> bool:
    return rules.foundations.pair_sum == KING and rules.points.pair == rules.points.to_foundation


def scoring_card(rules: Rules) -> str:
    """What earns the points `to_foundation`. Empty where no card scores by itself."""
    group = rules.foundations
    if rules.sorts_grid:
        return (
            tr("Each card that is in its place or put away")
            if group.count
            else tr("Each card that is in its place")
        )
    if group.pair_sum == KING:
        return tr("A pair or a king is removed") if pair_scores_as_a_king(rules) else tr("A king is removed")
    if group.takes_pairs or not group.count:
        return ""
    removes = group.takes_outranked or rules.jumps
    return tr("A card is removed") if removes else tr("A card goes to a foundation")


def _columns(rules: Rules) -> list[str]:
    if rules.grid:
        return rules.grid.sentences()
    if not rules.has_choices:
        return []
    with_cover, stock_fills = rules.foundations.pairs_with_cover, bool(rules.stock_fills)
    return columns.sentences(rules.columns, bool(rules.cells.count), with_cover, stock_fills)


def _foundations(rules: Rules) -> list[str]:
    if not rules.foundations.is_set:
        return foundation.sentences(rules.foundations)
    return foundation_sets.sentences([group for group in rules.pile_groups if group.is_set])


def _waste(rules: Rules) -> list[str]:
    return rules.waste.builds.sentences() if rules.waste.builds else []


def _stock(rules: Rules, listed: Listed) -> list[str]:
    if rules.redeal and isinstance(rules.grid, Gaps):
        return [rules.grid.redeal_sentence(), rules.redeal.limit()]
    if not rules.stock:
        return rules.redeal.sentences() if rules.redeal else []
    if not rules.waste.count:
        said = stock.dealing_sentences(rules.stock, rules.stock_size, rules.columns.count)
    else:
        said = stock.drawing_sentences(rules.stock, rules.waste, listed)
    if rules.goal is Goal.COLUMNS_CLEARED and not rules.stock_fills:
        said.append(tr("You need not use up the stock to win."))
    return said
