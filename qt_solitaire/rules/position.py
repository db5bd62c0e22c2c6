"""An immutable position."""

from typing import NamedTuple

from qt_solitaire.rules.cards import ACE, RANK, Cards
from qt_solitaire.rules.deals import Deal, dealt_piles
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import RESERVE, STOCK, WASTE, Kind, Move, Pile

_COLUMN, _FOUNDATION = Kind.COLUMN, Kind.FOUNDATION  # Looking a member up is slow, and these are hot.


class Position(NamedTuple):
    rules: Rules
    contents: tuple[Cards, ...]
    """The cards of each of `rules.piles`, the top card last; in the stock too."""
    hidden: tuple[int, ...]
    """How many cards of each column are face down."""
    pass_number: int = 1
    score: int = 0
    streak: int = 0
    """Cards played onto the waste since the last draw."""
    unshown_base: int = ACE
    """The rank that the deal gave the foundations, while all their cards have come back down."""

    @property
    def piles(self) -> tuple[Pile, ...]:
        return self.rules.piles

    @property
    def columns(self) -> tuple[Cards, ...]:
        return self.contents[self.rules.spans[_COLUMN]]

    @property
    def foundations(self) -> tuple[Cards, ...]:
        return self.contents[self.rules.spans[_FOUNDATION]]

    @property
    def cells(self) -> tuple[Cards, ...]:
        return self.contents[self.rules.spans[Kind.CELL]]

    @property
    def stock(self) -> Cards:
        return self.cards(STOCK)

    @property
    def waste(self) -> Cards:
        return self.cards(WASTE)

    @property
    def reserve(self) -> Cards:
        return self.cards(RESERVE)

    @property
    def won(self) -> bool:
        rules = self.rules
        if rules.cards_to_win is None:
            return not any(self.contents[rules.spans[_COLUMN]])
        return sum(map(len, self.contents[rules.spans[_FOUNDATION]])) == rules.cards_to_win

    @property
    def base_rank(self) -> int:
        """The rank that foundations start with."""
        if not self.rules.foundations.starts_by_deal:
            return ACE
        return next((RANK[cards[0]] for cards in self.foundations if cards), self.unshown_base)

    @property
    def redeals_left(self) -> int | None:
        passes = self.rules.passes
        return None if passes is None else passes - self.pass_number

    def cards(self, pile: Pile) -> Cards:
        """A pile that the game lacks is empty."""
        index = self.rules.index.get(pile)
        return () if index is None else self.contents[index]

    def face_down(self, pile: Pile) -> int:
        if pile.kind is _COLUMN:
            return self.hidden[pile.slot]
        if pile in (STOCK, RESERVE):
            top_shows = self.rules.groups[pile.kind].gives
            return max(0, len(self.cards(pile)) - 1) if top_shows else len(self.cards(pile))
        return 0

    def is_covered(self, pile: Pile) -> bool:
        """By the cards of other piles."""
        covered_by = self.rules.columns.covered_by
        if not covered_by or pile.kind is not _COLUMN:
            return False
        columns = self.columns
        return any(map(columns.__getitem__, covered_by[pile.slot]))

    def moved_cards(self, move: Move) -> Cards:
        """The cards that a move between piles takes, the lead card first."""
        if move.is_pair:
            return self.cards(move.source)[-1], self.cards(move.target)[-1]
        return self.cards(move.source)[-move.size :]

    def with_piles(self, changed: dict[Pile, Cards]) -> "Position":
        contents = (changed.get(pile, cards) for pile, cards in zip(self.piles, self.contents, strict=True))
        return self._replace(contents=tuple(contents))


def opening(rules: Rules, deal: Deal) -> Position:
    dealt = dealt_piles(rules, deal)
    contents = tuple(dealt[pile][::-1] if pile == STOCK else dealt[pile] for pile in rules.piles)
    if deal.midgame:
        return Position(rules, contents, deal.midgame.hidden, deal.midgame.pass_number, rules.points.start)
    hidden = rules.columns.face_down or (0,) * rules.columns.count
    return Position(rules, contents, hidden, score=rules.points.start)
