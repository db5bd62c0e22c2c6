"""A game's rules in words, put together from the sentences of its parts."""

from collections.abc import Callable

from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import Kind
from qt_solitaire.rules.parts import cell, columns, deal, foundation, reserve, stock

Listed = Callable[[tuple[int, ...]], str]
"""Writes numbers as a list in the player's language."""


def goal(rules: Rules) -> str:
    return rules.goal.sentence(rules.pack, rules.columns, rules.foundations, rules.waste)


def pack(rules: Rules) -> str:
    return deal.sentence(rules.pack)


def sections(rules: Rules, listed: Listed) -> dict[Kind, tuple[str, list[str]]]:
    """For each kind of pile that needs them, a heading and its rules."""
    found = {
        Kind.COLUMN: (
            tr("Layout") if rules.columns.covered_by else tr("Columns"),
            columns.sentences(rules.columns, bool(rules.cells.count), rules.foundations.pairs_with_cover),
        ),
        Kind.CELL: (tr("Cells"), cell.sentences(rules.pile_groups)),
        Kind.RESERVE: (tr("Reserve"), reserve.sentences(rules.columns.refills)),
        Kind.FOUNDATION: (
            tr("Foundations") if rules.foundations.count > 1 else tr("Foundation"),
            foundation.sentences(rules.foundations),
        ),
        Kind.WASTE: (tr("Playing onto the waste"), _waste(rules)),
        Kind.STOCK: (tr("Stock and waste") if rules.waste.count else tr("Stock"), _stock(rules, listed)),
    }
    return {kind: section for kind, section in found.items() if rules.piles_of[kind] and section[1]}


def in_short(rules: Rules) -> list[str]:
    """The few rules that tell a game from its relatives."""
    return columns.in_short(rules.columns) or _waste(rules) or foundation.sentences(rules.foundations)


def _waste(rules: Rules) -> list[str]:
    return rules.waste.builds.sentences() if rules.waste.builds else []


def _stock(rules: Rules, listed: Listed) -> list[str]:
    if not rules.stock:
        return []
    if rules.deals_rows:
        said = stock.dealing_sentences(rules.stock, rules.stock_size, rules.columns.count)
    else:
        said = stock.drawing_sentences(rules.stock, rules.waste, listed)
    return said if rules.cards_to_win else [*said, tr("You need not use up the stock to win.")]
