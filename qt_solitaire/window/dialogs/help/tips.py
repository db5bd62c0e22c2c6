"""Tips that follow from a game's rules. Those particular to one game are in its description."""

from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.parts import DOWN_IN_COLOURS, DOWN_IN_SUIT, UP_IN_SUIT, Empty, Lifts, Suits


def particular(rules: Rules) -> list[str]:
    return [tr(tip) for tip in rules.tips]


def general(rules: Rules) -> list[str]:
    return [tip for applies, tip in (*_for_columns(rules), *_for_the_rest(rules)) if applies]


def _for_columns(rules: Rules) -> list[tuple[object, str]]:
    columns, rising = rules.columns, rules.foundations.builds == UP_IN_SUIT
    hides, builds = any(columns.face_down), columns.builds
    return [
        (rising, tr("Send aces and twos up as soon as you can.")),
        (
            hides and builds,
            tr("Prefer a move that turns up a card, above all in the column with the most face-down cards."),
        ),
        (
            rising and not hides,
            tr("Read the columns before you move. Find the buried aces and twos, and plan how to free them."),
        ),
        (
            columns.empty_takes is Empty.KING,
            tr("An empty column is of no use until you have a king to put there."),
        ),
        (
            builds and columns.empty_takes is Empty.ANY and not columns.refills,
            tr("Empty a short column early and keep it free: it is the room you need to sort the others."),
        ),
        (
            rising and builds == DOWN_IN_COLOURS,
            tr("Keep the foundations level. A black five that goes up early cannot hold a red four."),
        ),
        (
            rising and builds == DOWN_IN_SUIT,
            tr("A card that lies on a lower one of its own suit blocks it. Move such cards first."),
        ),
        (
            builds
            and builds.suits is not Suits.SAME
            and columns.lifts is Lifts.RUN_IN_SUIT
            and len(set(rules.pack)) > 1,
            tr(
                "Build in one suit when you have the choice, because a mixed sequence cannot move as a group."
            ),
        ),
        (
            not builds and not columns.covered_by and min(columns.dealt) > 1,
            tr(
                "Given a choice, take from the longest column. Every column that lasts is one "
                "more card to choose from."
            ),
        ),
        (columns.covered_by, tr("Given a choice, take the card that frees the most others.")),
    ]


def _for_the_rest(rules: Rules) -> list[tuple[object, str]]:
    neighbours = rules.waste.builds or (not rules.columns.builds and rules.foundations.builds)
    return [
        (rules.cells.count, tr("Before you put a card in a cell, know how it will get out again.")),
        (
            rules.reserve.count,
            tr("When the same move is open to the reserve and to the waste, play the reserve."),
        ),
        (
            neighbours,
            tr(
                "Trace the whole chain before its first card. A sequence may turn round as often as you like."
            ),
        ),
        (
            rules.decks > 1 and len(set(rules.pack)) == 4,
            tr("Every card has a twin. Before you dig for one, see whether the other is easier to reach."),
        ),
        (
            max(rules.draws) > 1 and rules.passes != 1,
            tr("Each card that you take from the waste changes which cards come up in the next pass."),
        ),
        (
            rules.waste.count and rules.passes is not None,
            tr("The stock runs out, so look over the whole table before you draw again."),
        ),
        (
            rules.stock and not rules.waste.count,
            tr("A new row covers the end of every column, so make each useful move before you deal."),
        ),
    ]
