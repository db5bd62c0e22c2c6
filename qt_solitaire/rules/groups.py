"""A group of piles that follow the same rules, and the answers that its parts compile to."""

from dataclasses import dataclass
from functools import cache, cached_property

from qt_solitaire.rules.cards import ACE, DECK_SIZE, EVERY_FACE, FACE, KING, RANK, Card, Faces, faces_of
from qt_solitaire.rules.moves import Kind
from qt_solitaire.rules.parts.build import DOWN_IN_SUIT, Match, followers
from qt_solitaire.rules.parts.collect import SAME_RANK, Collects
from qt_solitaire.rules.parts.gap import Empty
from qt_solitaire.rules.parts.lift import Lifts
from qt_solitaire.rules.parts.suits import Suits

_starters = cache(Empty.faces)
NEXT_IN_A_WHOLE_RUN = followers(DOWN_IN_SUIT)
"""For each face, the one that lies on it in a run from king to ace."""


@dataclass(frozen=True)
class PileGroup:
    dealt: tuple[int, ...] = ()
    """How many cards each pile is dealt. There is an entry for every pile."""
    face_down: tuple[int, ...] = ()
    """For each column, how many cards lie up to its last face-down one; empty if none is face down."""
    builds: Match | None = None
    empty_takes: Empty = Empty.NOTHING
    lifts: Lifts = Lifts.TOP
    capacity: int | None = None
    """No move makes a pile longer than this."""
    collects: Collects | None = None
    starts_with: tuple[Card, ...] = ()
    """Faces that are taken out of the pack and dealt here, one to a pile."""
    kings_sink: bool = False
    """At the deal, kings go to the buried end."""
    refills: bool = False
    """While the reserve lasts, its top card fills an empty pile."""
    covered_by: tuple[tuple[int, ...], ...] = ()
    """For each column, the columns that lie on it. It is free, and face up, once they are empty."""
    kind: Kind = Kind.COLUMN
    pairs_with_cover: bool = False
    """It also takes a pair of which one card is free, and is all that lies on the other."""
    pair_sum: int = SAME_RANK
    """Where it takes pairs, what their ranks add to. A card of this rank comes alone."""
    starts_at: int = 0
    """The rank that starts each pile, in place of `empty_takes`."""
    is_set: bool = False
    """Foundations with rules of their own. They give only to one another, and never their first card."""
    base_is_buried: bool = False
    """The first column's buried card sets the first rank, and the others of that rank are dealt here."""
    takes_at_deal: bool = False
    """A card that fits here while the columns are dealt comes here at once."""
    hides_every_other: bool = False
    """Among the cards that `face_down` counts, only the first, the third and so on are face down."""
    parks: bool = False
    """It takes any card, but not from another column."""
    shows_only_last: bool = False
    """It lies face down until one card is left."""
    is_pocket: bool = False
    """A cell that takes a whole run from a column, once the stock is gone."""

    @property
    def count(self) -> int:
        return len(self.dealt)

    # What a pile takes.

    @cached_property
    def takes(self) -> tuple[Faces, ...]:
        """For each top face, the faces that may be put on it while the pile is below its capacity."""
        return (EVERY_FACE,) * DECK_SIZE if self.parks else followers(self.builds)

    def allows(self, card: Card, parent: Card) -> bool:
        return bool(self.takes[FACE[parent]] >> FACE[card] & 1)

    @property
    def steps(self) -> tuple[int, ...]:
        """By how many ranks a card may differ from the one beneath it."""
        return self.builds.offsets if self.builds else ()

    def ranks_from(self, first: int) -> list[int]:
        """Of a whole foundation that starts with this rank."""
        return [(first - 1 + place * self.steps[0]) % KING + 1 for place in range(self.capacity or KING)]

    @property
    def wraps(self) -> bool:
        return bool(self.builds and self.builds.wraps)

    @cached_property
    def suits_on(self) -> tuple[tuple[int, ...], ...]:
        """For each suit, the suits that may be built on it."""
        return self.builds.suits.partners if self.builds else ((),) * 4

    @cached_property
    def builds_in_suit(self) -> bool:
        return bool(self.builds and self.builds.suits is Suits.SAME)

    def starters(self, base: int = ACE) -> Faces:
        """What an empty pile takes, where the foundations start with the rank `base`."""
        return faces_of(self.starts_at) if self.starts_at else _starters(self.empty_takes, base)

    def start_rank(self, base: int = ACE) -> int | None:
        """The rank that an empty pile takes, if it takes just one."""
        return self.starts_at or self.empty_takes.rank(base)

    @cached_property
    def stays_empty(self) -> bool:
        return not (self.starters() or self.collects)

    @cached_property
    def starts_with_any(self) -> bool:
        return self.empty_takes is Empty.ANY

    @cached_property
    def starts_by_deal(self) -> bool:
        """The deal decides which rank an empty pile takes."""
        return self.empty_takes is Empty.FIRST_RANK

    @cached_property
    def takes_runs(self) -> bool:
        """A run from king to ace in one suit comes here by itself."""
        return self.collects is Collects.WHOLE_RUNS

    @cached_property
    def rises_in_suit(self) -> bool:
        """The usual foundations: each takes a whole suit, from the same rank upwards."""
        return self.kind is Kind.FOUNDATION and self.capacity == KING and not self.is_set

    @cached_property
    def takes_pairs(self) -> bool:
        return self.collects is Collects.PAIRS

    def partner_rank(self, card: Card) -> int:
        """The rank that makes a pair with the card. 0 for one that leaves alone."""
        return self.pair_sum - RANK[card] if self.pair_sum else RANK[card]

    @cached_property
    def takes_in_any_order(self) -> bool:
        return self.collects is Collects.ANY_ORDER

    @cached_property
    def takes_by_rank(self) -> bool:
        """One pile for each rank. Only the column with the number of the last card's rank shows a card."""
        return self.collects is Collects.RANKS

    @cached_property
    def takes_outranked(self) -> bool:
        """A free card comes here while a column ends in a higher one of its suit. Aces are high."""
        return self.collects is Collects.OUTRANKED

    # What a pile gives.

    @cached_property
    def gives(self) -> bool:
        """The game has such piles, and their top card can be played."""
        return bool(self.dealt) and self.lifts is not Lifts.NOTHING

    @cached_property
    def gives_back(self) -> bool:
        """Of foundations: a card may come back to a column."""
        return self.gives and not self.is_set

    @cached_property
    def gives_one_or_all(self) -> bool:
        return self.lifts is Lifts.ONE_OR_ALL

    @cached_property
    def joins(self) -> tuple[Faces, ...]:
        """For each face, the faces that move along with it when they lie on it."""
        return self.lifts.joins(self.builds)

    @cached_property
    def gives_groups(self) -> bool:
        return any(self.joins)

    @cached_property
    def gives_loads(self) -> bool:
        """Any face-up card moves, with all that lies on it."""
        return self.lifts is Lifts.FACE_UP

    @cached_property
    def joins_in_suit(self) -> bool:
        """Only cards of one suit move together."""
        run = self.lifts.run(self.builds)
        return bool(run and run.suits is Suits.SAME)

    @cached_property
    def needs_room(self) -> bool:
        """A run moves only if it could go card by card, through the free cells and empty columns."""
        return self.lifts is Lifts.RUN_BY_ROOM
