"""What a goal may ration, and how that is said."""

from enum import StrEnum

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.position import Position


class Limit(StrEnum):
    """The values are those of the shipped list, so neither they nor what they count may change."""

    MOVES = "moves"
    DRAWS = "draws"
    """For games that draw one card at a time, in one pass."""
    ROWS = "rows"
    PASSES = "passes"
    CELLS = "cells"

    def used(self, position: Position, moves: int) -> int:
        rules = position.rules
        match self:
            case Limit.MOVES:
                return moves
            case Limit.DRAWS:
                return rules.stock_size - len(position.stock)
            case Limit.ROWS:
                return (rules.stock_size - len(position.stock)) // len(rules.row_targets)
            case Limit.PASSES:
                return position.pass_number
            case Limit.CELLS:
                return sum(map(len, position.cells))

    def sentence(self, n: int) -> str:
        match self:
            case Limit.MOVES:
                return tr_n("Use at most {n} move.", "Use at most {n} moves.", n)
            case Limit.DRAWS:
                return tr_n("Draw at most {n} card.", "Draw at most {n} cards.", n)
            case Limit.ROWS:
                return tr_n("Deal at most {n} row.", "Deal at most {n} rows.", n)
            case Limit.PASSES if n == 1:
                return tr("Go through the stock only once.")
            case Limit.PASSES:
                return tr_n(
                    "Go through the stock at most {n} time.", "Go through the stock at most {n} times.", n
                )
            case Limit.CELLS:
                return tr_n(
                    "Never have more than {n} card in the cells.",
                    "Never have more than {n} cards in the cells.",
                    n,
                )

    def detail(self, used: int, allowed: int) -> str:
        left = max(0, allowed - used)
        match self:
            case Limit.MOVES:
                return tr_n("{n} move left", "{n} moves left", left)
            case Limit.DRAWS:
                return tr_n("{n} draw left", "{n} draws left", left)
            case Limit.ROWS:
                return tr_n("{n} more row may be dealt", "{n} more rows may be dealt", left)
            case Limit.PASSES:
                return tr("Pass {used} of {allowed}", used=used, allowed=allowed)
            case Limit.CELLS:
                return tr("Cells in use: {used} of {allowed}", used=used, allowed=allowed)

    @property
    def failure(self) -> str:
        match self:
            case Limit.MOVES:
                return tr("The moves are used up.")
            case Limit.DRAWS:
                return tr("That was one draw too many.")
            case Limit.ROWS:
                return tr("That was one row too many.")
            case Limit.PASSES:
                return tr("That was one pass through the stock too many.")
            case Limit.CELLS:
                return tr("That was one cell too many.")
