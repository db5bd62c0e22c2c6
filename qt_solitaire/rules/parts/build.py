"""Which card may lie on which."""

from enum import StrEnum
from functools import cache, cached_property
from typing import NamedTuple, assert_never

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import (
    DECK_SIZE,
    FACE,
    HEARTS,
    KING,
    RANK,
    SUIT,
    Card,
    Faces,
    card_name,
    faces_of,
)
from qt_solitaire.rules.parts.suits import Suits


class Step(StrEnum):
    DOWN = "down"
    UP = "up"
    EITHER = "either"

    @cached_property
    def offsets(self) -> tuple[int, ...]:
        """By how many ranks a card may differ from the one beneath it."""
        match self:
            case Step.DOWN:
                return (-1,)
            case Step.UP:
                return (1,)
            case Step.EITHER:
                return (-1, 1)
        assert_never(self)


class Match(NamedTuple):
    """A way to build."""

    step: Step
    suits: Suits
    wraps: bool = False
    """King and ace are neighbours."""
    by: int = 1
    """How many ranks each step is. Only foundations take longer ones."""

    @property
    def offsets(self) -> tuple[int, ...]:
        return tuple(offset * self.by for offset in self.step.offsets)

    def allows(self, card: Card, parent: Card) -> bool:
        return bool(followers(self)[FACE[parent]] >> FACE[card] & 1)

    def sentences(self) -> list[str]:
        if self.wraps:
            return [self._rule(), tr("King and ace are neighbours, so a sequence can go round the corner.")]
        if self.step is Step.DOWN:
            return [self._rule(), tr("Nothing goes on an ace: a sequence does not wrap round to the king.")]
        if self.step is Step.EITHER:
            ends = tr("King and ace are not neighbours: a king takes only a queen, and an ace only a two.")
            return [self._rule(), ends]
        return [self._rule()]

    def _rule(self) -> str:
        suits = self.suits.phrase
        match self.step:
            case Step.DOWN:
                return tr("Build down {suits}: {example}.", suits=suits, example=self.suits.example)
            case Step.UP:
                eight, seven = self.suits.partners[HEARTS][-1] * KING + 7, HEARTS * KING + 6
                names = {"card": card_name(eight), "other": card_name(seven)}
                return tr("Build up {suits}: the {card} goes on the {other}.", suits=suits, **names)
            case Step.EITHER:
                return tr(
                    "Play a card one rank higher or lower, {suits}: a six or an eight goes on a seven.",
                    suits=suits,
                )
        assert_never(self.step)

    def refusal(self) -> str:
        """For a card that does not fit on a column, or on any pile that builds both ways."""
        any_suit, suits = self.suits is Suits.ANY, self.suits.phrase
        match self.step:
            case Step.DOWN if any_suit:
                return tr("Columns build down one rank at a time")
            case Step.DOWN:
                return tr("Columns build down {suits}", suits=suits)
            case Step.UP:
                return tr("Columns build up {suits}", suits=suits)
            case Step.EITHER if not any_suit:
                rule = tr("The next card must be one rank higher or lower, {suits}", suits=suits)
            case Step.EITHER:
                rule = tr("The next card must be one rank higher or lower")
            case _:
                assert_never(self.step)
        return rule if self.wraps else tr("{rule}; king and ace are not neighbours", rule=rule)


DOWN_IN_SUIT = Match(Step.DOWN, Suits.SAME)
UP_IN_SUIT = Match(Step.UP, Suits.SAME)


@cache
def followers(match: Match | None) -> tuple[Faces, ...]:
    """For each face, the faces that may lie on it."""
    if not match:
        return (0,) * DECK_SIZE
    return tuple(
        sum(
            faces_of((RANK[top] + offset - 1) % KING + 1, match.suits.partners[SUIT[top]])
            for offset in match.offsets
            if match.wraps or 1 <= RANK[top] + offset <= KING
        )
        for top in range(DECK_SIZE)
    )
