"""The keys that work in a game, for the sheet of keys and for the help."""

from collections.abc import Mapping

from PySide6.QtGui import QKeySequence

from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import Rules
from qt_solitaire.window.actions import MENUS, Command, key_names
from qt_solitaire.window.game_commands import draw_name, offered
from qt_solitaire.window.own_keys import bindings

Keys = list[tuple[str, str]]
"""Keys, and what they do."""


def key_sheet(rules: Rules, own_keys: Mapping[str, str] = {}) -> list[tuple[str, Keys]]:
    """Under a heading for the table, for each menu and for a review."""
    sheet = [(tr("On the table"), _table_keys(rules))]
    bound = bindings(own_keys).keys
    for title, commands in MENUS.items():
        keys = [
            (key_names(bound[command.name]), _effect(command, rules))
            for command in commands
            if command and bound[command.name] and offered(rules).get(command.name, True)
        ]
        if keys:
            sheet.append((tr(title).replace("&", ""), keys))
    return [*sheet, (tr("While reviewing a game"), _review_keys())]


def _native(*keys: str) -> str:
    return key_names([QKeySequence(key) for key in keys])


def _effect(command: Command, rules: Rules) -> str:
    return draw_name(rules) if command.name == "draw" else command.label


def _table_keys(rules: Rules) -> Keys:
    numbered = rules.grid.across if rules.grid and not rules.jumps else rules.columns.count
    further = 0 if rules.columns.covered_by or rules.jumps else min(numbered - 10, 9)
    after_ten = tr("Go to a place after the tenth") if rules.grid else tr("Go to a column after the tenth")
    keys = (
        (True, "←, →, ↑, ↓", _arrows(rules)),
        (True, _native("Space"), tr("Pick up, put down")),
        (True, _native("Enter"), tr("Play the card, like a click")),
        (True, _native("Esc"), tr("Put the cards back")),
        (True, *_digits(rules, numbered)),
        (further > 0, _native("Shift+1") + f"–{further}" * (further > 1), after_ten),
        (rules.waste.count, "W", tr("Go to the waste")),
        (rules.foundations.count, "F", tr("Go to the foundations")),
        (rules.cells.count, "E", tr("Go to the pocket") if rules.cells.is_pocket else tr("Go to the cells")),
        (rules.reserve.count == 1, "V", tr("Go to the reserve")),
        (rules.reserve.count > 1, _native("V", "Shift+V"), tr("Go to the next reserve, or the one before")),
        (True, "F10", tr("Open the menu in full screen")),
    )
    return [(names, effect) for applies, names, effect in keys if applies]


def _review_keys() -> Keys:
    return [
        ("←, →", tr("Step from move to move")),
        ("↑, ↓", tr("Step between mistakes and bad luck")),
        (_native("Space"), tr("Play or pause")),
        (_native("Esc"), tr("Back to my game")),
    ]


def _arrows(rules: Rules) -> str:
    if rules.columns.covered_by or rules.grid:
        return tr("Move between the cards")
    if rules.table.spreads_waste:
        return tr("Move between piles, and along a column or the waste")
    return tr("Move between piles and along a column")


def _digits(rules: Rules, numbered: int) -> tuple[str, str]:
    columns = rules.columns
    count = columns.covered_by.count(()) if columns.covered_by else numbered
    keys = "1–9, 0" if count > 9 else f"1–{count}"
    if columns.covered_by:
        return keys, tr("Go to a free card, counted from the left")
    if rules.grid:
        return keys, tr("Go to that place in the row")
    if count > 10:
        return keys, tr("Go to one of the first ten columns")
    if not columns.gives_groups:
        return keys, tr("Go to a column")
    return keys, tr("Go to a column. Press again to take more cards")
