"""Judges a move in a practice position, from the cards that have been seen."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from qt_solitaire.coach import chances
from qt_solitaire.coach.plans import shows_a_card, way_back
from qt_solitaire.coach.ranked_moves import Coach
from qt_solitaire.coach.ratings import Grade, Plan, Rating, least_inaccuracy
from qt_solitaire.coach.rollouts import sample_count
from qt_solitaire.coach.samples import as_seen, hides_cards
from qt_solitaire.play.safe_cards import safe_move
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.moves import DRAW, REDEAL, Move
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.refusals import refusal

_STANDARD_ERRORS = 2.5
_MOST_ROUNDS = 8
_BATCHES_REMEMBERED = 64


class Outcome(Enum):
    RIGHT = auto()
    WRONG = auto()
    UNSURE = auto()
    HARMLESS = auto()
    """It loses nothing, and the choice is still to be made."""


class Ruling(NamedTuple):
    outcome: Outcome
    chance: float | None = None
    """After the move, as Compare moves gives it."""


class Judge:
    """For one thread at a time. Raises as `Coach` does."""

    def __init__(self) -> None:
        self.coach = Coach()
        # Every move is compared with the best one, whose batches are worth keeping.
        self._batch = lru_cache(_BATCHES_REMEMBERED)(self._roll_out)

    def best(self, position: Position) -> Rating | None:
        return self.coach.best([position])

    def answer(self, start: Position, mistake: Move, position: Position, move: Move) -> Ruling:
        """For a move in `position`, to which only harmless moves have led from `start`."""
        if way_back(position, move):
            return Ruling(Outcome.HARMLESS)
        ruling, after = self.rule(position, move), advance(position, move)
        still_tempts = (
            ruling.outcome is Outcome.RIGHT
            and _is_routine(position, move)
            and moves_the_same(start, after, mistake)
            and self.rule(after, mistake).outcome is Outcome.WRONG
        )
        return Ruling(Outcome.HARMLESS) if still_tempts else ruling

    def rule(self, position: Position, move: Move, margin: float = 1.0) -> Ruling:
        """A move is wrong only if it surely loses `margin` times the least loss that matters."""
        best, rating = self.best(position), self.coach.rate([position], move)
        if rating.chance is None:
            return Ruling(Outcome.UNSURE)
        if not hides_cards(position):
            lost = Outcome.WRONG if best and best.chance else Outcome.UNSURE
            return Ruling(Outcome.RIGHT if rating.chance else lost, rating.chance)
        assert best and best.chance is not None
        if rating.grade is not Grade.RISKY:  # Hint may offer it, so it must not be called wrong.
            return Ruling(Outcome.RIGHT, rating.chance)
        least = least_inaccuracy(best.chance)
        return Ruling(self._second_look(position, best.plan, rating.plan, least, margin), rating.chance)

    def _second_look(
        self, position: Position, best: Plan, plan: Plan, least: float, margin: float
    ) -> Outcome:
        """On fresh samples, since those that chose the best plan flatter it."""
        position, theirs, ours = as_seen(position), list[float](), list[float]()
        for number in range(_MOST_ROUNDS):
            theirs += self._batch(position, best, number)
            ours += self._batch(position, plan, number)
            loss, error = chances.loss_between(position, theirs, ours)
            if loss - _STANDARD_ERRORS * error >= least and loss >= margin * least:
                return Outcome.WRONG
            if loss + _STANDARD_ERRORS * error < least and number > 0:
                break
        return Outcome.RIGHT if loss < least else Outcome.UNSURE

    def _roll_out(self, position: Position, plan: Plan, number: int) -> Sequence[float]:
        size = sample_count(position)
        return self.coach.rollouts.fresh_outcomes(position, plan, range(number * size, (number + 1) * size))


def moves_the_same(one: Position, other: Position, move: Move) -> bool:
    """Whether a move of the one position can be made in the other too, with the same cards."""
    if refusal(other, move):
        return False
    return move in (DRAW, REDEAL) or one.moved_cards(move) == other.moved_cards(move)


def _is_routine(position: Position, move: Move) -> bool:
    """A card that is safe to send up, or a turn of a stock that has been seen."""
    if shows_a_card(position, move):
        return False
    safe = safe_move(position)
    is_safe = safe is not None and (safe.source, safe.target.kind) == (move.source, move.target.kind)
    return is_safe or move in (DRAW, REDEAL)
