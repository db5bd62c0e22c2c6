"""What reaches a foundation that is not built on rank by rank."""

from enum import StrEnum
from typing import assert_never

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import KING

SAME_RANK = 0
"""In place of the sum that a pair's ranks make."""


class Collects(StrEnum):
    WHOLE_RUNS = "whole-runs"
    """King to ace in one suit, which leaves the end of a column by itself."""
    PAIRS = "pairs"
    """Two free cards whose ranks make the group's `pair_sum`, or one that makes it alone."""
    OUTRANKED = "outranked"
    """A free card, while a column ends in a higher one of its suit. Aces are high."""
    ANY_ORDER = "any-order"
    """A suit to each, but only the ranks that the foundation before it holds."""
    RANKS = "ranks"
    """A rank to each. The card then says which column turns up the next."""
    COVERED = "covered"
    """The card that another lands on."""
    ACES = "aces"

    def sentences(self, pair_sum: int) -> list[str]:
        match self:
            case Collects.WHOLE_RUNS:
                return [
                    tr("No single card goes to a foundation."),
                    tr(
                        "A run from king to ace in one suit leaves by itself "
                        "once it lies at the end of a column."
                    ),
                ]
            case Collects.PAIRS:
                return _pair_sentences(pair_sum)
            case Collects.OUTRANKED:
                return [
                    tr(
                        "Remove the last card of a column "
                        "while another column ends in a higher card of its suit."
                    ),
                    tr("Aces are high, so they are never removed."),
                ]
            case Collects.ANY_ORDER:
                return [
                    tr("The first foundation takes the cards of its suit, in any order."),
                    tr("The others start one after another, each with the rank that the first was dealt."),
                    tr("Each then takes its own suit, but only ranks that the foundation before it holds."),
                ]
            case Collects.RANKS:
                return [
                    tr("The face-up card goes to the foundation of its rank."),
                    tr("Then the pile with that number turns up its next card."),
                    tr("An ace counts 1, a jack 11, a queen 12 and a king 13."),
                    tr("There is nothing to choose: the deal alone decides the game."),
                ]
            case Collects.COVERED:
                return []
            case Collects.ACES:
                return [tr("Any free ace can be put away here.")]
        assert_never(self)

    def refusal(self, pair_sum: int) -> str:
        match self:
            case Collects.WHOLE_RUNS:
                return tr("A run from king to ace in one suit leaves by itself")
            case Collects.PAIRS if pair_sum == KING:
                return tr("Only a king leaves alone; other cards leave in pairs that add to 13")
            case Collects.PAIRS:
                return tr("Cards leave only in pairs")
            case Collects.OUTRANKED:
                return tr("A card leaves only while a higher one of its suit is free")
            case Collects.ANY_ORDER:
                return tr("A foundation takes its own suit, and only ranks that the one before it holds")
            case Collects.RANKS:
                return tr("A card goes to the foundation of its rank")
            case Collects.COVERED:
                return tr("A card leaves when another lands on it")
            case Collects.ACES:
                return tr("Only aces are put away")
        assert_never(self)


def _pair_sentences(pair_sum: int) -> list[str]:
    if pair_sum == SAME_RANK:
        return [tr("Remove two free cards of the same rank, whatever their suits.")]
    if pair_sum == KING:
        return [
            tr("Remove two free cards that add to 13, whatever their suits. A king goes alone."),
            tr("An ace counts 1, a jack 11 and a queen 12."),
        ]
    return [
        tr("Remove two free cards that add to 14, whatever their suits."),
        tr("An ace counts 1, a jack 11, a queen 12 and a king 13."),
    ]


def pair_rule(pair_sum: int) -> str:
    if pair_sum == SAME_RANK:
        return tr("A pair is two cards of the same rank")
    return tr("A pair is two cards that add to {sum}", sum=pair_sum)
