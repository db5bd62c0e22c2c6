"""An immutable position."""

from typing import NamedTuple

from qt_solitaire.rules.cards import DECK_SIZE, Cards
from qt_solitaire.rules.deals import Deal
from qt_solitaire.rules.games import Rules
from qt_solitaire.rules.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE, Kind, Move, Pile


class Position(NamedTuple):
    """Every pile has its top card last, the stock too."""

    rules: Rules
    columns: tuple[Cards, ...]
    hidden: tuple[int, ...]
    """How many cards of each column are face down."""
    stock: Cards
    waste: Cards
    foundations: tuple[Cards, ...]
    pass_number: int
    score: int

    @property
    def won(self) -> bool:
        return not any(self.columns) and sum(map(len, self.foundations)) == DECK_SIZE * self.rules.decks

    @property
    def redeals_left(self) -> int | None:
        return None if self.rules.passes is None else self.rules.passes - self.pass_number

    @property
    def piles(self) -> tuple[Pile, ...]:
        return (STOCK, WASTE, *FOUNDATIONS[: len(self.foundations)], *COLUMNS[: len(self.columns)])

    def cards(self, pile: Pile) -> Cards:
        if pile.kind is Kind.COLUMN:
            return self.columns[pile.slot]
        if pile.kind is Kind.FOUNDATION:
            return self.foundations[pile.slot]
        return self.stock if pile.kind is Kind.STOCK else self.waste

    def face_down(self, pile: Pile) -> int:
        if pile.kind is Kind.COLUMN:
            return self.hidden[pile.slot]
        return len(self.stock) if pile.kind is Kind.STOCK else 0

    def moved_cards(self, move: Move) -> Cards:
        """The cards that a move between piles takes, the lead card first."""
        return self.cards(move.source)[-move.size :]


def opening(rules: Rules, deal: Deal) -> Position:
    return Position(
        rules=rules,
        columns=deal.tableau,
        hidden=tuple(len(column) - 1 if rules.deals_face_down else 0 for column in deal.tableau),
        stock=deal.stock[::-1],
        waste=(),
        foundations=((),) * rules.foundations,
        pass_number=1,
        score=rules.points.start,
    )
