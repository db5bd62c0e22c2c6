"""Which suits may lie on which."""

from enum import StrEnum
from functools import cached_property
from typing import assert_never

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import IS_RED, KING


class Suits(StrEnum):
    ALTERNATE_COLOURS = "alternate"
    SAME = "same"
    SAME_COLOUR = "same-colour"
    OTHER = "other"
    ANY = "any"

    @cached_property
    def partners(self) -> tuple[tuple[int, ...], ...]:
        """For each suit, the suits that may lie on it."""
        return tuple(tuple(suit for suit in range(4) if self._allows(suit, under)) for under in range(4))

    def _allows(self, suit: int, under: int) -> bool:
        same_colour = IS_RED[suit * KING] == IS_RED[under * KING]
        match self:
            case Suits.ALTERNATE_COLOURS:
                return not same_colour
            case Suits.SAME:
                return suit == under
            case Suits.SAME_COLOUR:
                return same_colour
            case Suits.OTHER:
                return suit != under
            case Suits.ANY:
                return True
        assert_never(self)

    @property
    def phrase(self) -> str:
        """It follows "build down"."""
        return self._words()[0]

    @property
    def example(self) -> str:
        """Of building down."""
        return self._words()[1]

    def _words(self) -> tuple[str, str]:
        match self:
            case Suits.ALTERNATE_COLOURS:
                # Not every deck prints them red and black.
                example = tr("a red six (hearts or diamonds) goes on a black seven (spades or clubs)")
                return tr("in alternating colours"), example
            case Suits.SAME:
                return tr("in one suit"), tr("the six of hearts goes on the seven of hearts")
            case Suits.SAME_COLOUR:
                example = tr("a red six goes on a red seven (red is hearts and diamonds)")
                return tr("in one colour"), example
            case Suits.OTHER:
                return tr("in differing suits"), tr("the six of hearts goes on any seven that is not a heart")
            case Suits.ANY:
                return tr("in any suit"), tr("any six goes on any seven")
        assert_never(self)
