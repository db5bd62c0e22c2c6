"""What the mouse and a finger do."""

from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import Kind
from qt_solitaire.rules.parts import Collects, Empty, Lifts


def gestures(rules: Rules) -> list[tuple[str, str]]:
    found = [(tr("Drag"), _drag(rules)), (tr("Click a card"), _click(rules))]
    if rules.stock:
        found.append((tr("Click the stock"), _stock_click(rules)))
    return [
        *found,
        (tr("Right button or long press"), tr("Shows the whole of a covered face-up card.")),
        (
            tr("Pick, then place"),
            tr("Turn this on in Settings to move without dragging: click a card, then its new place."),
        ),
    ]


def _plays_pairs(rules: Rules) -> bool:
    return rules.foundations.collects is Collects.THIRTEENS


def _drag(rules: Rules) -> str:
    if _plays_pairs(rules):
        return tr("Let a card go on its partner to remove both.")
    if rules.columns.lifts is Lifts.TOP:
        return tr("Moves a card to the pile where you let go.")
    return tr("Moves a card, and the cards on it, to the pile where you let go.")


def _click(rules: Rules) -> str:
    if _plays_pairs(rules):
        return tr("Removes a king. For a pair, click one card and then its partner.")
    targets = (
        (
            rules.foundations.count and rules.foundations.collects is not Collects.WHOLE_RUNS,
            tr("a foundation"),
        ),
        (rules.waste.builds, tr("the waste")),
        (rules.columns.builds, tr("a card in another column")),
        (rules.cells.count, tr("a free cell")),
        (rules.columns.empty_takes is not Empty.NOTHING, tr("an empty column")),
    )
    places = [place for applies, place in targets if applies]
    if len(places) > 1:
        return tr("Sends it to the first of these that takes it: {places}.", places=", ".join(places))
    return tr("Plays it, if it fits.")


def _stock_click(rules: Rules) -> str:
    if not rules.waste.count:
        return tr("Deals a row.")
    turns = rules.passes != 1
    sentences = [tr("Draws, or turns the waste over when the stock is empty.") if turns else tr("Draws.")]
    if _plays_pairs(rules) and rules.groups[Kind.STOCK].lifts is Lifts.TOP:
        sentences.append(tr("If its top card has a partner, that card is chosen, and a second click draws."))
    return " ".join(sentences)
