"""What a move brings about. Score, sound, motion and speech all follow from these."""

from typing import NamedTuple

from qt_solitaire.rules.cards import Card, Cards
from qt_solitaire.rules.moves import Pile


class Moved(NamedTuple):
    cards: Cards
    source: Pile
    target: Pile

    @property
    def sources(self) -> tuple[Pile, ...]:
        return (self.source,)


class Paired(NamedTuple):
    cards: Cards
    sources: tuple[Pile, ...]
    target: Pile


class Drew(NamedTuple):
    cards: Cards
    """In the order in which they were turned, so the waste's new top card is last."""


class DealtRow(NamedTuple):
    cards: Cards
    targets: tuple[Pile, ...]
    """One for each card."""


class ClosedUp(NamedTuple):
    """The cards of a grid slid into the gaps before them."""


class Covered(NamedTuple):
    """A card left the game because another landed on it."""

    card: Card
    source: Pile
    target: Pile


class Redealt(NamedTuple):
    ended_pass: int


class TurnedUp(NamedTuple):
    card: Card
    pile: Pile


class Refilled(NamedTuple):
    card: Card
    target: Pile
    source: Pile


class RunLeft(NamedTuple):
    cards: Cards
    """As they lay in the column, the king first."""
    source: Pile
    target: Pile


class AreaCleared(NamedTuple):
    earlier: int
    """How many were cleared before it."""


Event = (
    Moved
    | Paired
    | Drew
    | DealtRow
    | ClosedUp
    | Covered
    | Redealt
    | TurnedUp
    | Refilled
    | RunLeft
    | AreaCleared
)
