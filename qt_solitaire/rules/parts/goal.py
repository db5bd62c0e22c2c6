"""What wins. It follows from what the foundations take."""

from enum import Enum, auto

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import KING
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.keys import Values
from qt_solitaire.rules.parts.foundation import EVERY_CARD, TAKE


class Goal(Enum):
    EVERY_CARD_UP = auto()
    COLUMNS_CLEARED = auto()
    """And the reserves and cells."""
    ONLY_ACES_LEFT = auto()
    ONE_LEFT = auto()
    ALL_PLACED = auto()
    """Every card is in its place on the grid, or on the foundation."""

    def cards_up(self, cards: int) -> int | None:
        """How many of a pack's cards on the foundations win. None where something else wins."""
        return {
            Goal.EVERY_CARD_UP: cards,
            Goal.ONLY_ACES_LEFT: cards - cards // KING,
            Goal.ONE_LEFT: cards - 1,
        }.get(self)


def goal_of(values: Values, foundations: PileGroup, waste: PileGroup) -> Goal:
    if not foundations.count and not waste.builds:
        TAKE.refuse(tr("cards need either foundations or a waste to be played onto"))
    if foundations.count and waste.builds:
        TAKE.refuse(tr("a game has no foundations where cards are played onto the waste"))
    if foundations.takes_outranked:
        return Goal.ONLY_ACES_LEFT
    clears = waste.builds or foundations.takes_pairs or len(foundations.steps) > 1
    return Goal.COLUMNS_CLEARED if clears and not values[EVERY_CARD] else Goal.EVERY_CARD_UP


def every_card_up(group: PileGroup, cards: int, foundations: int) -> str:
    counts = {"cards": cards, "foundations": foundations}
    if group.pair_sum == KING:
        return tr("Remove all {cards} cards, as kings and as pairs that add to 13.", cards=cards)
    if group.takes_pairs:
        return tr("Remove all {cards} cards in pairs.", cards=cards)
    if group.takes_runs:
        return tr(
            "Sort all {cards} cards into {foundations} runs, each in one suit from king to ace.", **counts
        )
    if not group.rises_in_suit:
        return tr("Move all {cards} cards to the {foundations} foundations.", **counts)
    if group.starts_by_deal:
        return tr(
            "Move all {cards} cards to the {foundations} foundations, each in one suit "
            "from the rank that the deal decides.",
            **counts,
        )
    return tr(
        "Move all {cards} cards to the {foundations} foundations, each in one suit from ace to king.",
        **counts,
    )


def columns_cleared(foundations: PileGroup, waste: PileGroup, count: int) -> str:
    if foundations.pair_sum == KING:
        return tr("Clear the {count} cards of the layout, as kings and as pairs that add to 13.", count=count)
    if foundations.takes_pairs:
        return tr("Clear the {count} cards of the layout in pairs.", count=count)
    if waste.builds:
        return tr("Play all {count} cards of the layout onto the waste.", count=count)
    return tr("Play all {count} cards of the layout onto the foundation.", count=count)
