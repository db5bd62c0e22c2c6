"""What the mouse and a finger do."""

from qt_solitaire.i18n import tr
from qt_solitaire.play.mixed_runs import has_mixed_runs
from qt_solitaire.rules.cards import KING
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.safety import has_safe_cards
from qt_solitaire.table.marks.related_cards import has_twins


def gestures(rules: Rules) -> list[tuple[str, str]]:
    found = [(tr("Drag"), _drag(rules)), (tr("Click a card"), _click(rules))]
    if has_mixed_runs(rules):
        steps = tr(
            "With empty columns to spare, drag or click them as one. They go over a suit at a time,"
            " and each step counts as a move."
        )
        found.append((tr("Cards in order, but of mixed suits"), steps))
    if rules.stock_plays:
        found.append((tr("Click Draw"), _stock_click(rules)))
    elif rules.stock:
        found.append((tr("Click the stock"), _stock_click(rules)))
    if rules.redeal:
        found.append(
            (tr("Click Redeal"), tr("Lays the cards out again. The label says how often you still may."))
        )
    if rules.sorts_grid:
        found.append((tr("Click a gap"), tr("Brings the card that fits there, if there is only one.")))
    if has_safe_cards(rules):
        found.append(
            (
                tr("Double-click or right-click the table"),
                tr("Sends up the cards that you no longer need for building."),
            )
        )
    return [
        *found,
        (tr("Right button or long press"), tr("Shows the whole of a covered face-up card.")),
        (tr("The mouse's Back and Forward buttons"), tr("Undo and redo.")),
        (
            tr("Pick, then place"),
            tr("Turn this on in Settings to move without dragging: click a card, then its new place."),
        ),
        (tr("Point at a card"), _pointing(rules)),
    ]


def _pointing(rules: Rules) -> str:
    sentences = [tr("Turn this on in Settings, and the cards that go with it are marked.")]
    if has_twins(rules):
        sentences.append(tr("An equals sign marks any card that fits the same places."))
    if rules.foundations.takes_pairs:
        sentences.append(tr("A plus sign marks its partners."))
    elif rules.sorts_through_gaps:
        sentences.append(tr("An arrow down marks the card that it must follow."))
    elif rules.columns.builds or rules.waste.builds or rules.foundations.builds or rules.grid:
        sentences.append(tr("An arrow down marks the cards that it could go on."))
    if rules.waste.builds:
        sentences.append(tr("Point at the waste, and an arrow up marks the cards that it takes."))
    elif rules.sorts_grid:
        sentences.append(tr("Point at a gap, and an arrow up marks the cards that fit there."))
    elif _takes_single_cards(rules):
        sentences.append(tr("Point at a foundation, and an arrow up marks the cards that it needs next."))
    return " ".join(sentences)


def _takes_single_cards(rules: Rules) -> bool:
    """Of the foundations."""
    group = rules.foundations
    only_pairs = group.takes_pairs and group.pair_sum != KING
    return bool(group.count) and not (group.takes_runs or rules.jumps or only_pairs)


def _drag(rules: Rules) -> str:
    if rules.foundations.takes_pairs:
        return tr("Let a card go on its partner to remove both.")
    if not rules.columns.gives_groups:
        return tr("Moves a card to the pile where you let go.")
    return tr("Moves a card, and the cards on it, to the pile where you let go.")


def _click(rules: Rules) -> str:
    if rules.foundations.pair_sum == KING:
        return tr("Removes a king. For a pair, click one card and then its partner.")
    if rules.foundations.takes_pairs:
        return tr("Chooses it. Then click its partner to remove both.")
    if rules.columns.parks:
        return tr("Sends it to a foundation if it fits. Otherwise, click the column where it is to wait.")
    if rules.jumps:
        return tr("Moves it. If it can go to several cards, click the one that you want.")
    if rules.grid:
        return tr("Plays it, if it fits.")
    targets = (
        (
            rules.foundations.count and not rules.foundations.takes_runs,
            tr("a foundation"),
        ),
        (rules.waste.builds, tr("the waste")),
        (rules.columns.builds, tr("a card in another column")),
        (rules.cells.count and not rules.cells.is_pocket, tr("a free cell")),
        (not rules.columns.stays_empty, tr("an empty column")),
        (rules.cells.is_pocket, tr("the pocket")),
    )
    places = [place for applies, place in targets if applies]
    if len(places) < 2:
        return tr("Plays it, if it fits.")
    order = tr("Sends it to the first of these that takes it: {places}.", places=", ".join(places))
    if not rules.columns.builds:
        return order
    return order + " " + tr("If it fits on several cards, it picks a good one. Click it again for another.")


def _stock_click(rules: Rules) -> str:
    if rules.closes_up:
        return tr("Closes the gaps, even when the stock is empty.")
    if rules.deals_onto_reserves:
        return tr("Deals a card onto each reserve.")
    if not rules.waste.count:
        return tr("Deals a row.")
    return tr("Draws.") if rules.passes == 1 else tr("Draws, or starts the stock again when it is empty.")
