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
    """For each column, how many cards lie up to its last face-down one. See `face_down_places`."""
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
    def reserves(self) -> tuple[Cards, ...]:
        """A lone one too."""
        return self.contents[self.rules.spans[Kind.RESERVE]]

    @property
    def won(self) -> bool:
        rules = self.rules
        if rules.cards_to_win is not None:
            return sum(map(len, self.contents[rules.spans[_FOUNDATION]])) == rules.cards_to_win
        if rules.sorts_grid:
            return self.cards_home == rules.card_count
        return not (any(self.contents[rules.spans[_COLUMN]]) or any(self.reserves) or any(self.cells))

    @property
    def cards_home(self) -> int:
        """Those on the foundations, and those in their places on a grid."""
        placed = self.rules.grid and self.rules.grid.placed(self.columns)
        return sum(map(len, self.foundations)) + sum(placed or ())

    @property
    def may_redeal_blindly(self) -> bool:
        """A redeal is left that shuffles the columns, or turns other cards of them up."""
        redeal = self.rules.redeal
        return bool(redeal and (redeal.reshuffles or self.rules.columns.face_down) and self.redeals_left)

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
        """How many cards lie up to the pile's last face-down one."""
        if pile.kind is _COLUMN:
            return self.hidden[pile.slot]
        if pile in (STOCK, RESERVE):
            group, size = self.rules.groups[pile.kind], len(self.cards(pile))
            top_shows = group.gives and not (group.shows_only_last and size > 1)
            return max(0, size - top_shows)
        return 0

    def face_down_places(self, pile: Pile) -> range:
        """Counted from the bottom of the pile."""
        every_other = pile.kind is _COLUMN and self.rules.columns.hides_every_other
        return range(0, self.face_down(pile), 2 if every_other else 1)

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
    hidden, pass_number = deal.midgame or (rules.columns.face_down or (0,) * rules.columns.count, 1)
    position = Position(rules, contents, hidden, pass_number, rules.points.start)
    return scored_by_places(position) if rules.sorts_grid else position


def scored_by_places(position: Position) -> Position:
    return position._replace(score=position.cards_home * position.rules.points.to_foundation)
