"""Piles, moves and their notation."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from qt_solitaire.i18n import tr


class Kind(StrEnum):
    """In the order in which a position holds its piles."""

    STOCK = "s"
    WASTE = "w"
    RESERVE = "v"
    CELL = "c"
    FOUNDATION = "f"
    COLUMN = "t"


class Pile(NamedTuple):
    kind: Kind
    slot: int = 0
    """Which one of its kind, from 0. A game's only reserve has no number, and is -1."""

    def __str__(self) -> str:
        return self.kind.value if self in (STOCK, WASTE, RESERVE) else f"{self.kind}{self.slot + 1}"

    @property
    def name(self) -> str:
        match self.kind:
            case Kind.COLUMN:
                return tr("column {number}", number=self.slot + 1)
            case Kind.FOUNDATION:
                return tr("foundation {number}", number=self.slot + 1)
            case Kind.CELL:
                return tr("cell {number}", number=self.slot + 1)
            case Kind.RESERVE:
                return tr("reserve") if self == RESERVE else tr("reserve {number}", number=self.slot + 1)
        return tr("stock") if self.kind is Kind.STOCK else tr("waste")


class Move(NamedTuple):
    source: Pile
    target: Pile
    size: int = 1
    """How many cards move. A draw, a redeal and a pair say 1."""
    is_pair: bool = False
    """The top cards of both piles leave together."""

    def __str__(self) -> str:
        if self == DRAW:
            return "d"
        if self == REDEAL:
            return "r"
        if self.is_pair:
            return f"{self.source}+{self.target}"
        return f"{self.source}>{self.target}" + (f"x{self.size}" if self.size > 1 else "")


STOCK = Pile(Kind.STOCK)
WASTE = Pile(Kind.WASTE)
RESERVE = Pile(Kind.RESERVE, -1)
RESERVES = tuple(Pile(Kind.RESERVE, slot) for slot in range(16))
CELLS = tuple(Pile(Kind.CELL, slot) for slot in range(8))
FOUNDATIONS = tuple(Pile(Kind.FOUNDATION, slot) for slot in range(16))
COLUMNS = tuple(Pile(Kind.COLUMN, slot) for slot in range(52))
EVERY_PILE = (STOCK, WASTE, RESERVE, *CELLS, *FOUNDATIONS, *COLUMNS, *RESERVES)
"""All that the notation can name, in the order in which a pair is written."""
DRAW = Move(STOCK, WASTE)
"""Turns cards onto the waste or deals a row, whichever the game's stock does."""
REDEAL = Move(WASTE, STOCK)
"""Turns the waste over or rearranges the columns."""

_BY_NAME = {str(pile): pile for pile in EVERY_PILE}
_NOTATION = r"([a-z][0-9]*) *(?:\+ *([a-z][0-9]*)|> *([a-z][0-9]*)(?: *x *([2-9]|[1-9][0-9]))?)"


class MalformedMoveError(ValueError):
    """The text is no move in any position."""


def pair(one: Pile, other: Pile) -> Move:
    first, second = sorted((one, other), key=EVERY_PILE.index)
    return Move(first, second, is_pair=True)


@lru_cache(maxsize=4096)
def parse_move(text: str) -> Move:
    notation = text.strip().lower()
    if notation in ("d", "r"):
        return DRAW if notation == "d" else REDEAL
    match = re.fullmatch(_NOTATION, notation)
    if not match:
        raise MalformedMoveError(
            tr("a move is d, r, ONE+OTHER or FROM>TO, with xN behind it for two or more cards")
        )
    source, target = _BY_NAME.get(match[1]), _BY_NAME.get(match[2] or match[3])
    if not source or not target:
        raise MalformedMoveError(tr("the piles are s, w, v, v1 to v16, c1 to c8, f1 to f16 and t1 to t52"))
    if match[2]:
        return pair(source, target)
    if (source, target) in (DRAW[:2], REDEAL[:2]):
        raise MalformedMoveError(tr("a draw is written d, and a redeal r"))
    return Move(source, target, int(match[4] or 1))
