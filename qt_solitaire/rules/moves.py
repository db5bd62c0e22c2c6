"""Piles, moves and their notation."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from qt_solitaire.i18n import tr


class Kind(StrEnum):
    STOCK = "s"
    WASTE = "w"
    COLUMN = "t"
    FOUNDATION = "f"


class Pile(NamedTuple):
    kind: Kind
    slot: int = 0
    """Which column or foundation, from 0."""

    def __str__(self) -> str:
        return f"{self.kind}{self.slot + 1}" if self.kind in (Kind.COLUMN, Kind.FOUNDATION) else self.kind

    @property
    def name(self) -> str:
        if self.kind is Kind.COLUMN:
            return tr("column {number}", number=self.slot + 1)
        if self.kind is Kind.FOUNDATION:
            return tr("foundation {number}", number=self.slot + 1)
        return tr("stock") if self.kind is Kind.STOCK else tr("waste")


class Move(NamedTuple):
    source: Pile
    target: Pile
    size: int = 1
    """How many cards move. A draw and a redeal say 1, whatever they turn."""

    def __str__(self) -> str:
        if self == DRAW:
            return "d"
        if self == REDEAL:
            return "r"
        return f"{self.source}>{self.target}" + (f"x{self.size}" if self.size > 1 else "")


STOCK = Pile(Kind.STOCK)
WASTE = Pile(Kind.WASTE)
COLUMNS = tuple(Pile(Kind.COLUMN, slot) for slot in range(10))
FOUNDATIONS = tuple(Pile(Kind.FOUNDATION, slot) for slot in range(8))
DRAW = Move(STOCK, WASTE)
REDEAL = Move(WASTE, STOCK)

_PILES = {str(pile): pile for pile in (WASTE, *COLUMNS, *FOUNDATIONS)}
_NOTATION = r"(w|[tf][0-9]+) *> *(w|[tf][0-9]+)(?: *x *([2-9]|[1-9][0-9]))?"


class MalformedMoveError(ValueError):
    """The text is no move in any position."""


@lru_cache(maxsize=4096)
def parse_move(text: str) -> Move:
    notation = text.strip().lower()
    if notation in ("d", "r"):
        return DRAW if notation == "d" else REDEAL
    match = re.fullmatch(_NOTATION, notation)
    if not match:
        raise MalformedMoveError(tr("a move is d, r or FROM>TO, with xN behind it for two or more cards"))
    if match[1] not in _PILES or match[2] not in _PILES:
        raise MalformedMoveError(tr("the piles are w, t1 to t10 and f1 to f8"))
    return Move(_PILES[match[1]], _PILES[match[2]], int(match[3] or 1))
