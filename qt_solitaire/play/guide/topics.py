"""What there is to learn from a move: its kind, and what follows from it by itself."""

from collections.abc import Iterable
from enum import Enum, auto

from qt_solitaire.rules.cards import SUIT
from qt_solitaire.rules.events import Event, Refilled, RunLeft, TurnedUp
from qt_solitaire.rules.legality import pairs_with_cover
from qt_solitaire.rules.moves import DRAW, REDEAL, Kind, Move
from qt_solitaire.rules.position import Position


class Topic(Enum):
    DRAWING = auto()
    REDEALING = auto()
    PAIR = auto()
    PAIR_WITH_COVER = auto()
    FIRST_UP = auto()
    UP = auto()
    CHAIN = auto()
    BUILD = auto()
    MIXED_SUITS = auto()
    GAP = auto()
    GROUP = auto()
    TO_CELL = auto()
    FROM_CELL = auto()
    FROM_RESERVE = auto()
    FROM_STOCK = auto()
    FROM_WASTE = auto()
    BACK_DOWN = auto()
    BETWEEN_FOUNDATIONS = auto()


class Sequel(Enum):
    TURN_UP = auto()
    REFILL = auto()
    WHOLE_RUN = auto()


_SOURCES = {
    Kind.CELL: Topic.FROM_CELL,
    Kind.RESERVE: Topic.FROM_RESERVE,
    Kind.STOCK: Topic.FROM_STOCK,
    Kind.WASTE: Topic.FROM_WASTE,
}


def topics_of(position: Position, move: Move) -> list[Topic]:
    """The most basic first."""
    if move in (DRAW, REDEAL):
        return [Topic.DRAWING if move == DRAW else Topic.REDEALING]
    if move.source.kind is Kind.FOUNDATION:
        return [Topic.BETWEEN_FOUNDATIONS if move.target.kind is Kind.FOUNDATION else Topic.BACK_DOWN]
    if move.is_pair and move in pairs_with_cover(position):
        return [Topic.PAIR_WITH_COVER]
    columns, onto = position.rules.columns, position.cards(move.target)
    topics = [_by_target(position, move)]
    if topics == [Topic.BUILD] and columns.joins_in_suit:
        topics += [Topic.MIXED_SUITS] * (SUIT[onto[-1]] != SUIT[position.moved_cards(move)[0]])
    topics += [Topic.GROUP] * (move.size > 1)
    sources = (move.source, move.target) if move.is_pair else (move.source,)
    return topics + [_SOURCES[pile.kind] for pile in sources if pile.kind in _SOURCES]


def _by_target(position: Position, move: Move) -> Topic:
    is_empty = not position.cards(move.target)
    if move.is_pair:
        return Topic.PAIR
    if move.target == position.rules.chain_pile:
        return Topic.CHAIN
    if move.target.kind is Kind.COLUMN:
        return Topic.GAP if is_empty and not position.rules.columns.parks else Topic.BUILD
    if move.target.kind is Kind.CELL:
        return Topic.TO_CELL
    return Topic.FIRST_UP if is_empty and position.rules.group_of[move.target].builds else Topic.UP


def sequels_of(events: Iterable[Event]) -> dict[Sequel, TurnedUp | Refilled | RunLeft]:
    found: dict[Sequel, TurnedUp | Refilled | RunLeft] = {}
    for event in events:
        if isinstance(event, RunLeft):
            found[Sequel.WHOLE_RUN] = event
        elif isinstance(event, Refilled):
            found[Sequel.REFILL] = event
        elif isinstance(event, TurnedUp) and event.pile.kind is Kind.COLUMN:
            found[Sequel.TURN_UP] = event
    return found
