"""What a player calls a pile of a particular game."""

from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import STOCK, Kind, Pile


def pile_name(rules: Rules, pile: Pile) -> str:
    if pile.kind is Kind.COLUMN and rules.jumps:
        return tr("place {number}", number=pile.slot + 1)
    if pile.kind is Kind.COLUMN and rules.grid:
        row, place = divmod(pile.slot, rules.grid.across)
        return tr("row {row}, place {place}", row=row + 1, place=place + 1)
    if pile.kind is Kind.COLUMN and not rules.has_choices:
        return tr("pile {number}", number=pile.slot + 1)
    if pile.kind is Kind.CELL and rules.cells.is_pocket:
        return tr("pocket")
    return tr("redeal") if pile == STOCK and rules.redeal else pile.name
