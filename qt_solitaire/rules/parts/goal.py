"""What wins. It follows from what the foundations take."""

from enum import Enum, auto
from typing import assert_never

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import KING
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.keys import Values
from qt_solitaire.rules.parts.deal import Pack
from qt_solitaire.rules.parts.foundation import EVERY_CARD, TAKE


class Goal(Enum):
    EVERY_CARD_UP = auto()
    COLUMNS_CLEARED = auto()
    ONLY_ACES_LEFT = auto()

    def cards_up(self, pack: Pack) -> int | None:
        """How many cards on the foundations win. None where empty columns win."""
        match self:
            case Goal.EVERY_CARD_UP:
                return len(pack) * KING
            case Goal.ONLY_ACES_LEFT:
                return len(pack) * (KING - 1)
            case Goal.COLUMNS_CLEARED:
                return None
        assert_never(self)

    def sentence(self, pack: Pack, columns: PileGroup, foundations: PileGroup, waste: PileGroup) -> str:
        match self:
            case Goal.EVERY_CARD_UP:
                return _every_card_up(foundations, len(pack) * KING)
            case Goal.ONLY_ACES_LEFT:
                return tr("Discard {count} cards, so that only the aces are left.", count=self.cards_up(pack))
            case Goal.COLUMNS_CLEARED:
                return _columns_cleared(foundations, waste, sum(columns.dealt))
        assert_never(self)


def goal_of(values: Values, foundations: PileGroup, waste: PileGroup) -> Goal:
    if not foundations.count and not waste.builds:
        TAKE.refuse(tr("cards need either foundations or a waste to be played onto"))
    if foundations.count and waste.builds:
        TAKE.refuse(tr("a game has no foundations where cards are played onto the waste"))
    if foundations.takes_outranked:
        return Goal.ONLY_ACES_LEFT
    return (
        Goal.EVERY_CARD_UP
        if foundations.takes_runs or foundations.starters() or values[EVERY_CARD]
        else Goal.COLUMNS_CLEARED
    )


def _every_card_up(foundations: PileGroup, cards: int) -> str:
    counts = {"cards": cards, "foundations": foundations.count}
    if foundations.pair_sum:
        return tr("Remove all {cards} cards, as kings and as pairs that add to 13.", cards=cards)
    if foundations.takes_runs:
        return tr(
            "Sort all {cards} cards into {foundations} runs, each in one suit from king to ace.", **counts
        )
    if foundations.starts_by_deal:
        return tr(
            "Move all {cards} cards to the {foundations} foundations, each in one suit "
            "from the rank that the deal decides.",
            **counts,
        )
    return tr(
        "Move all {cards} cards to the {foundations} foundations, each in one suit from ace to king.",
        **counts,
    )


def _columns_cleared(foundations: PileGroup, waste: PileGroup, count: int) -> str:
    if foundations.pair_sum:
        return tr("Clear the {count} cards of the layout, as kings and as pairs that add to 13.", count=count)
    if waste.builds:
        return tr("Play all {count} cards of the layout onto the waste.", count=count)
    return tr("Play all {count} cards of the layout onto the foundation.", count=count)
