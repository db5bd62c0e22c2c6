"""A move and the better one, side by side."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from qt_solitaire.coach.plans import gist
from qt_solitaire.coach.samples import sample
from qt_solitaire.play.seen import seen_cards
from qt_solitaire.rules.cards import Card, Cards
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import movable_size
from qt_solitaire.rules.moves import DRAW, REDEAL, Kind, Move, Pile
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.refusals import refusal


class Step(NamedTuple):
    before: Position
    move: Move
    after: Position

    @property
    def cards(self) -> Cards:
        """The lead card first. A turn of the stock has none."""
        return () if self.move in (DRAW, REDEAL) else self.before.moved_cards(self.move)

    @property
    def lands_in_a_column(self) -> bool:
        return self.move.target.kind is Kind.COLUMN and not self.move.is_pair

    @property
    def parent(self) -> Card | None:
        """The card in a column that the move builds on."""
        cards = self.before.cards(self.move.target)
        return cards[-1] if cards and self.lands_in_a_column else None

    @property
    def turned_columns(self) -> list[int]:
        return [slot for slot, hidden in enumerate(self.before.hidden) if self.after.hidden[slot] < hidden]


class Choice(NamedTuple):
    played: Step
    better: tuple[Step, ...]
    seen: set[Card]
    """No other card may be named or reasoned from."""

    @classmethod
    def between(cls, position: Position, played: Move, better: Sequence[Move]) -> "Choice | None":
        """None if the moves do not fit the position, as findings from elsewhere may not."""
        position = sample(position, 0)  # Shuffles the unseen cards, so no reason can reveal them.
        one, other = _steps(position, (played,)), _steps(position, better)
        if not one or not other:
            return None
        return cls(one[0], other[: len(gist(position, tuple(better)))], seen_cards(position))

    @property
    def before(self) -> Position:
        return self.played.before

    @property
    def after(self) -> Position:
        return self.played.after

    @property
    def otherwise(self) -> Position:
        return self.better[-1].after

    @property
    def gives_up_the_better_move(self) -> bool:
        """False if the better move can still be made after the played one, so its gain is not lost."""
        again = _steps(self.after, [step.move for step in self.better])
        return [step.cards for step in again] != [step.cards for step in self.better]


def _steps(position: Position, moves: Sequence[Move]) -> tuple[Step, ...]:
    """Empty if any move is refused."""
    steps = []
    for move in moves:
        if refusal(position, move):
            return ()
        steps.append(Step(position, move, advance(position, move)))
        position = steps[-1].after
    return tuple(steps)


def columns(position: Position) -> tuple[Pile, ...]:
    return position.rules.piles_of[Kind.COLUMN]


def free_cards(position: Position, piles: Sequence[Pile]) -> Iterator[Card]:
    return (position.cards(pile)[-1] for pile in piles if movable_size(position, pile))
