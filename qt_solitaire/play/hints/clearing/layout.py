"""Numbers the cards on the table of a game that never adds any, so that a set of them can be a bit mask."""

from qt_solitaire.play.seen import seen_faces
from qt_solitaire.rules.moves import Kind, Pile
from qt_solitaire.rules.position import Position


class CardLayout:
    """Cards are numbered by their place in the deal, so a card's number stays the same all game."""

    def __init__(self, position: Position) -> None:
        rules = position.rules
        piles = [pile for kind in (Kind.COLUMN, Kind.RESERVE, Kind.CELL) for pile in rules.piles_of[kind]]
        stride = max(*rules.columns.dealt, *map(len, position.columns))
        first = 0
        self.faces: dict[int, int] = {}
        self.piles: dict[int, Pile] = {}
        self.covers: dict[int, int] = {}
        """For each card, those that lie directly on it."""
        for pile in piles:
            faces = seen_faces(position, pile)
            covered_by = rules.group_of[pile].covered_by
            others = covered_by[pile.slot] if covered_by else ()
            for depth, face in enumerate(faces):
                card = first + depth
                self.faces[card], self.piles[card] = face, pile
                above = [card + 1] if depth + 1 < len(faces) else [slot * stride for slot in others]
                self.covers[card] = sum(1 << other for other in above)
            first += stride if pile.kind is Kind.COLUMN else max(len(faces), *rules.group_of[pile].dealt)
        self.cards = sum(1 << card for card in self.faces)
        self.beneath: dict[int, list[int]] = {card: [] for card in self.faces}
        """For each card, those that it lies directly on."""
        self.above: dict[int, int] = {}
        """For each card, all that must go before it."""
        for card in reversed(self.faces):
            self.above[card] = self.covers[card] & self.cards
            for cover in members(self.above[card]):
                self.above[card] |= self.above[cover]
                self.beneath[cover].append(card)
        self.free = tuple(card for card in self.faces if not self.above[card])

    def free_after(self, free: tuple[int, ...], card: int, left: int) -> tuple[int, ...]:
        """`left` no longer holds the card."""
        at, covers = free.index(card), self.covers
        return (*free[:at], *free[at + 1 :], *[low for low in self.beneath[card] if not covers[low] & left])

    def buried_by(self, card: int) -> int:
        """How many cards must wait for it."""
        return sum(above >> card & 1 for above in self.above.values())


def members(mask: int) -> list[int]:
    cards = []
    while mask:
        cards.append(mask.bit_length() - 1)
        mask ^= 1 << cards[-1]
    return cards
