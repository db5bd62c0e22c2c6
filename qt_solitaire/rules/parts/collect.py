"""What reaches a foundation that is not built on."""

from enum import StrEnum
from typing import assert_never

from qt_solitaire.i18n import tr

PAIR_SUM = 13


class Collects(StrEnum):
    WHOLE_RUNS = "whole-runs"
    """King to ace in one suit, which leaves the end of a column by itself."""
    THIRTEENS = "pairs"
    """A king, or two free cards that add to 13."""
    OUTRANKED = "outranked"
    """A free card, while a column ends in a higher one of its suit. Aces are high."""

    def sentences(self) -> list[str]:
        match self:
            case Collects.WHOLE_RUNS:
                return [
                    tr("No single card goes to a foundation."),
                    tr(
                        "A run from king to ace in one suit leaves by itself "
                        "once it lies at the end of a column."
                    ),
                ]
            case Collects.THIRTEENS:
                return [
                    tr("Remove two free cards that add to 13, whatever their suits. A king goes alone."),
                    tr("An ace counts 1, a jack 11 and a queen 12."),
                ]
            case Collects.OUTRANKED:
                return [
                    tr(
                        "Remove the last card of a column "
                        "while another column ends in a higher card of its suit."
                    ),
                    tr("Aces are high, so they are never removed."),
                ]
        assert_never(self)

    def refusal(self) -> str:
        match self:
            case Collects.WHOLE_RUNS:
                return tr("A run from king to ace in one suit leaves by itself")
            case Collects.THIRTEENS:
                return tr("Only a king leaves alone; other cards leave in pairs that add to 13")
            case Collects.OUTRANKED:
                return tr("A card leaves only while a higher one of its suit is free")
        assert_never(self)
