"""Which of several cards a good player would build on. It looks only at face-up cards."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from qt_solitaire.play.safe_cards import builds_foundations, move_up
from qt_solitaire.rules.cards import FACE, SUIT, Card, Cards
from qt_solitaire.rules.engine import ends_in_whole_run
from qt_solitaire.rules.legality import movable_size, moves_from
from qt_solitaire.rules.moves import Kind, Move, Pile
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.safety import height_of


class Merits(NamedTuple):
    """Of building on a column. More is better, and an earlier field outweighs all later ones.

    tests/benchmarks/clicks.py shows what another order would do.
    """

    suit_run: int = 0
    """Where suits matter, how many cards of their own suit the moved ones join."""
    spares_a_card_that_can_go_up: bool = False
    spares_a_move: bool = False
    lowest_buried: int = 0
    """The later a foundation needs the column's cards, the less it costs to cover them."""
    run: int = 0
    few_face_down: int = 0
    """A column with many cards to turn over is better kept open."""


def completes_a_suit(position: Position, move: Move) -> bool:
    cards = _face_up(position, move.target) + position.moved_cards(move)
    return position.rules.foundations.takes_runs and ends_in_whole_run(cards)


def merits(position: Position, move: Move) -> Merits:
    """Of a move onto a card of a column."""
    rules, columns, target = position.rules, position.rules.columns, move.target
    cards, lead = _face_up(position, target), position.moved_cards(move)[0]

    def in_suit(card: Card, parent: Card) -> bool:
        return SUIT[card] == SUIT[parent] and columns.allows(card, parent)

    suits_matter = columns.joins_in_suit or rules.foundations.takes_runs
    moves_along = bool(columns.joins[FACE[cards[-1]]] >> FACE[lead] & 1)
    heights = [height_of(card, position.base_rank) for card in cards] if rules.builds_suits_up else [0]
    return Merits(
        suit_run=_run((*cards, lead), in_suit) if suits_matter else 0,
        spares_a_card_that_can_go_up=not (builds_foundations(rules) and move_up(position, target)),
        spares_a_move=moves_along or not _can_be_built_elsewhere(position, target, move.source),
        lowest_buried=min(heights),
        run=_run(cards, columns.allows),
        few_face_down=-position.face_down(target),
    )


def _face_up(position: Position, pile: Pile) -> Cards:
    return position.cards(pile)[position.face_down(pile) :]


def _run(cards: Cards, follows: Callable[[Card, Card], bool]) -> int:
    """How many of the last cards each follow the one before."""
    links = [follows(card, parent) for card, parent in pairwise(reversed(cards))]
    return [*links, False].index(False)


def _can_be_built_elsewhere(position: Position, column: Pile, but_for: Pile) -> bool:
    size = movable_size(position, column)
    targets = [move.target for move in moves_from(position, column, size)] if size else []
    return any(pile.kind is Kind.COLUMN and pile != but_for and position.cards(pile) for pile in targets)
