"""Games on a grid of places, where what may move depends on where a card lies. A place is a column."""

from dataclasses import dataclass

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.cards import FACE, KING, RANK, SUIT, Card, Cards, rank_sign
from qt_solitaire.rules.shuffles import reshuffled

Places = tuple[Cards, ...]
_TWO = 2


@dataclass(frozen=True)
class Grid:
    rows: int
    across: int

    def takes(self, places: Places, slot: int, card: Card) -> bool:
        """Whether the top card of another place may move to this one."""
        return False

    def placed(self, places: Places) -> list[int] | None:
        """For each place, how many of its cards are where the win needs them. None if cards must leave."""
        return None

    def goal(self, cards: int) -> str:
        raise NotImplementedError

    def sentences(self) -> list[str]:
        raise NotImplementedError

    def refusal(self, places: Places, slot: int) -> str:
        """For a card that the place does not take."""
        raise NotImplementedError


@dataclass(frozen=True)
class Touching(Grid):
    """Pairs leave where they touch."""

    def touch(self, one: int, other: int) -> bool:
        (row, place), (other_row, other_place) = divmod(one, self.across), divmod(other, self.across)
        return abs(row - other_row) <= 1 and abs(place - other_place) <= 1

    def goal(self, cards: int) -> str:
        return tr("Remove all {cards} cards, in pairs that touch.", cards=cards)

    def sentences(self) -> list[str]:
        return [tr("The two cards of a pair must touch, at a side or a corner.")]

    def refusal(self, places: Places, slot: int) -> str:
        return tr("Cards leave the grid in pairs, and do not move about")


@dataclass(frozen=True)
class Jumps(Grid):
    """One line, which runs on from row to row. A card takes the place of one to its left."""

    distances: tuple[int, ...]

    def takes(self, places: Places, slot: int, card: Card) -> bool:
        in_reach = any(places[slot + far : slot + far + 1] == ((card,),) for far in self.distances)
        return in_reach and (RANK[card] == RANK[places[slot][0]] or SUIT[card] == SUIT[places[slot][0]])

    def goal(self, cards: int) -> str:
        return tr("Shorten the line of {cards} cards until only one is left.", cards=cards)

    def sentences(self) -> list[str]:
        return [
            tr("The cards form one long line, which runs on from each row to the next."),
            f"{self.refusal((), 0)}.",
            tr("The card that it covers leaves the game, and the line closes up."),
        ]

    def refusal(self, places: Places, slot: int) -> str:
        *others, last = self.distances
        far = tr_n("{n} place", "{n} places", last)
        if others:
            far = tr("{one} or {other}", one=", ".join(map(str, others)), other=far)
        return tr("A card moves onto one of its suit or rank that lies {places} before it", places=far)


@dataclass(frozen=True)
class Gaps(Grid):
    """Each row is sorted into a suit, by moving cards into the gaps that the aces leave."""

    def takes(self, places: Places, slot: int, card: Card) -> bool:
        if places[slot]:
            return False
        if slot % self.across == 0:
            return RANK[card] == _TWO
        left = places[slot - 1]
        return bool(left) and RANK[left[0]] != KING and FACE[card] == FACE[left[0]] + 1

    def placed(self, places: Places) -> list[int]:
        marks: list[int] = []
        for slot, cards in enumerate(places):
            if slot % self.across == 0:
                marks.append(bool(cards) and RANK[cards[0]] == _TWO)
            else:
                rises = marks[-1] and cards and FACE[cards[0]] == FACE[places[slot - 1][0]] + 1
                marks.append(bool(rises) and RANK[cards[0]] > _TWO)
        return marks

    def redealt(self, places: Places, pass_number: int) -> Places:
        placed = self.placed(places)
        loose = [cards[0] for cards, stays in zip(places, placed, strict=True) if cards and not stays]
        mixed = iter(reshuffled(loose, pass_number))
        return tuple(
            cards if placed[slot] else () if slot % self.across == 0 or placed[slot - 1] else (next(mixed),)
            for slot, cards in enumerate(places)
        )

    def goal(self, cards: int) -> str:
        return tr("Sort each row into one suit, from the two at its left end to the king.")

    def sentences(self) -> list[str]:
        return [
            tr("The aces are put away after the deal, which leaves four gaps."),
            tr("A gap takes the next higher card in the suit of its left neighbour."),
            tr("A gap at the left end of a row takes a two. A gap after a king or a gap takes nothing."),
        ]

    def redeal_sentence(self) -> str:
        return tr(
            "In a redeal, each row keeps the cards that are in order from a two at its left end. "
            "A gap follows them, and all other cards are shuffled into the remaining places."
        )

    def refusal(self, places: Places, slot: int) -> str:
        if places[slot]:
            return tr("A card moves only into a gap")
        if slot % self.across == 0:
            return tr("Only a two can start a row")
        if places[slot - 1] and RANK[places[slot - 1][0]] != KING:
            return tr("A gap takes the next higher card in the suit of its left neighbour")
        return tr("A gap after a king or another gap takes nothing")


@dataclass(frozen=True)
class Threes(Grid):
    """Three rows are built by threes, from a two, a three and a four. The stock deals onto the last."""

    def takes(self, places: Places, slot: int, card: Card) -> bool:
        row, cards = slot // self.across, places[slot]
        if row == self.rows - 1:
            return not cards
        if not cards:
            return RANK[card] == _TWO + row
        rises = SUIT[card] == SUIT[cards[-1]] and RANK[card] == RANK[cards[-1]] + 3
        return rises and RANK[cards[0]] == _TWO + row

    def placed(self, places: Places) -> list[int]:
        rows = (slot // self.across for slot in range(len(places)))
        return [
            len(cards) if cards and row < self.rows - 1 and RANK[cards[0]] == _TWO + row else 0
            for row, cards in zip(rows, places, strict=True)
        ]

    def goal(self, cards: int) -> str:
        return tr("Build every card into the top three rows, and put the aces away.")

    def sentences(self) -> list[str]:
        top, second, third = (" ".join(map(rank_sign, range(first, KING + 1, 3))) for first in (2, 3, 4))
        return [
            tr(
                "Build in suit: {top} in the top row, {second} in the second, {third} in the third.",
                top=top,
                second=second,
                third=third,
            ),
            tr("An empty place in those rows takes the rank that its row starts with."),
            tr("Nothing goes on any other card that was dealt there. Move it away to open its place."),
            tr("The top card of any pile can move."),
            tr("Nothing is built in the bottom row. An empty place there gets the stock's next card."),
            tr("Once the stock is gone, such a place takes any card."),
        ]

    def refusal(self, places: Places, slot: int) -> str:
        if slot // self.across == self.rows - 1:
            return tr("Nothing is built in the bottom row")
        if not places[slot]:
            return tr("The top row starts with twos, the next with threes and the third with fours")
        if self.placed(places)[slot]:
            return tr("A pile builds up by three ranks, in one suit")
        return tr("Nothing goes on a card that cannot start a pile in its row")
