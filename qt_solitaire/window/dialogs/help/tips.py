"""Tips that follow from a game's rules. Those particular to one game are in its file."""

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import HEARTS, KING, SPADES
from qt_solitaire.rules.description import Rules


def particular(rules: Rules) -> list[str]:
    return [tr(tip) for tip in rules.tips]


def general(rules: Rules) -> list[str]:
    found = (*_for_columns(rules), *_for_the_rest(rules)) if rules.has_choices else ()
    return [tip for applies, tip in found if applies]


def _for_columns(rules: Rules) -> list[tuple[object, str]]:
    columns = rules.columns
    rising = rules.builds_suits_up and not rules.foundations.starts_by_deal
    builds_down = rising and columns.steps == (-1,)
    hides, builds = any(columns.face_down), columns.builds
    timing_matters = rules.stock_fills or (rules.redeal and not rules.redeal.reshuffles)
    return [
        (
            rising and 1 not in columns.steps and not timing_matters,
            tr("Move aces and twos to the foundations as soon as you can."),
        ),
        (
            hides and builds,
            tr("Prefer a move that turns up a card, above all in the column with the most face-down cards."),
        ),
        (
            rising and not hides and max(columns.dealt) > 1,
            tr("Read the columns before you move. Find the buried low cards, and plan how to free them."),
        ),
        (
            columns.start_rank() == KING and not rules.foundations.starts_by_deal,
            tr("An empty column is of no use until you have a king to put there."),
        ),
        (
            builds and columns.starts_with_any and not (columns.refills or rules.stock_fills),
            tr("Empty a short column early and keep it free: it is the room you need to sort the others."),
        ),
        (
            builds_down and HEARTS in columns.suits_on[SPADES],
            tr("Keep the foundations level. Once a black five is there, a red four cannot be put on it."),
        ),
        (
            builds_down and columns.builds_in_suit,
            tr("A card that lies on a lower one of its own suit blocks it. Move such cards first."),
        ),
        (
            builds
            and not columns.builds_in_suit
            and SPADES in columns.suits_on[SPADES]
            and columns.joins_in_suit
            and len(set(rules.pack)) > 1,
            tr(
                "Build in one suit when you have the choice, because a mixed sequence cannot move as a group."
            ),
        ),
        (
            not (builds or columns.covered_by or rules.foundations.takes_in_any_order)
            and min(columns.dealt) > 1,
            tr("Given a choice, take from the longest column. That keeps more cards to choose from."),
        ),
        (columns.covered_by, tr("Given a choice, take the card that frees the most others.")),
    ]


def _for_the_rest(rules: Rules) -> list[tuple[object, str]]:
    return [
        (
            rules.cells.count and not rules.cells.is_pocket,
            tr("Before you put a card in a cell, know how it will get out again."),
        ),
        (
            rules.columns.parks,
            tr("Where you can, lay a card on one that the foundations will need later than it."),
        ),
        (rules.redeal and rules.passes, tr("Redeals are few, so make every useful move before you use one.")),
        (rules.deals_onto_reserves, tr("A deal covers every reserve, so play what you can from them first.")),
        (
            rules.reserve.count == 1 and rules.waste.gives and not rules.reserve.shows_only_last,
            tr("If a card from the reserve and one from the waste both fit, play the one from the reserve."),
        ),
        (
            rules.chain_pile,
            tr("Plan the whole chain before you start it. It may go up and down as often as you like."),
        ),
        (
            rules.decks > 1 and len(set(rules.pack)) == 4,
            tr("There are two of every card. Before you dig for one, see if the other is easier to reach."),
        ),
        (
            max(rules.draws) > 1 and rules.passes != 1,
            tr(
                "Each card that you take from the waste changes which cards come up "
                "the next time through the stock."
            ),
        ),
        (
            rules.waste.count and rules.passes is not None,
            tr("The stock runs out, so look over the whole table before you draw again."),
        ),
        (
            rules.deals_rows and not rules.grid,
            tr("A new row covers the end of every column, so make each useful move before you deal."),
        ),
    ]
