"""A game's rules and scoring in words. Every figure comes from its description."""

from PySide6.QtCore import QLocale

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.cards import DECK_SIZE
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.parts import Empty, Lifts, Suits
from qt_solitaire.window import formatting


def signed(points: int) -> str:
    return (QLocale().positiveSign() if points > 0 else "") + formatting.number(points)


def goal(rules: Rules) -> str:
    return tr(
        "Move all {cards} cards to the {foundations} foundations, each in one suit from ace to king.",
        cards=formatting.number(DECK_SIZE * rules.decks),
        foundations=formatting.number(rules.foundations.count),
    )


def piles(rules: Rules) -> list[str]:
    """The stock, the waste, the foundations and the columns."""
    count = formatting.number(rules.columns.count)
    if rules.columns.face_down:
        columns = tr("The {count} columns start with 1 to {count} cards, only the last face up.", count=count)
    else:
        columns = tr("The {count} columns start with 1 to {count} cards, all face up.", count=count)
    return [
        tr(
            "The stock holds the {count} cards left over from the deal.",
            count=formatting.number(rules.stock_size),
        ),
        tr("The waste takes the cards that you draw. Only its top card plays."),
        tr(
            "The {count} foundations start empty. Any ace can begin one.",
            count=formatting.number(rules.foundations.count),
        ),
        columns,
    ]


def column_rules(rules: Rules) -> list[str]:
    building = {
        Suits.ALTERNATE_COLOURS: tr("Build down in alternating colours: a red six goes on a black seven."),
        Suits.SAME: tr("Build down in one suit: the six of hearts goes on the seven of hearts."),
        Suits.ANY: tr("Build down in any suit: any six goes on any seven."),
    }
    sentences = [
        *([building[rules.columns.builds.suits]] if rules.columns.builds else []),
        tr("Cards move together only if they are in sequence and of one suit. You may split such a group.")
        if rules.columns.lifts is Lifts.RUN_IN_SUIT
        else tr("Any face-up card can move, and takes the cards on top of it along."),
        tr("An empty column takes only a king, or a group led by one.")
        if rules.columns.empty_takes is Empty.KING
        else tr("An empty column takes any card or group."),
        tr("Nothing goes on an ace: a sequence does not wrap round to the king."),
    ]
    if rules.columns.face_down:
        sentences.append(tr("A face-down card turns up by itself once it is uncovered."))
    return sentences


def foundation_rules() -> list[str]:
    return [
        tr("Start with an ace and build up in its suit, one card at a time."),
        tr("The top card may come back to a column that takes it, but never go to another foundation."),
    ]


def stock_rules(rules: Rules) -> list[str]:
    if len(rules.draws) == 1:
        drawing = tr_n(
            "A draw turns {n} card onto the waste.", "A draw turns {n} cards onto the waste.", rules.draws[0]
        )
    else:
        drawing = tr(
            "The number of cards that a draw turns changes with each pass: {counts}.",
            counts=QLocale().createSeparatedList([formatting.number(count) for count in rules.draws]),
        )
    sentences = [drawing]
    if max(rules.draws) > 1:
        sentences.append(tr("Only the last card turned can be played. Playing it frees the one beneath."))
    if rules.passes != 1:
        sentences.append(tr("When the stock is empty, click it to turn the waste over, unshuffled."))
    if rules.passes is None:
        return [*sentences, tr("You may go through the stock as often as you like.")]
    limit = tr_n(
        "You have {n} pass through the stock.", "You have {n} passes through the stock.", rules.passes
    )
    return [*sentences, limit]


def score_table(rules: Rules) -> list[tuple[int, str]]:
    """Each thing that changes the score."""
    points = rules.points
    redeal = tr("Each redeal")
    if points.free_redeals:
        redeal = tr_n(
            "Each redeal after {n} free one", "Each redeal after {n} free ones", points.free_redeals
        )
    entries = (
        (points.start, tr("The stake, paid at the deal")),
        (points.to_foundation, tr("A card goes to a foundation")),
        (points.waste_to_column, tr("A card goes from the waste to a column")),
        (points.turn_up if rules.columns.face_down else 0, tr("A face-down card turns up")),
        (points.from_foundation, tr("A card comes back from a foundation")),
        (points.redeal, redeal),
    )
    return [entry for entry in entries if entry[0]]


def score_notes(rules: Rules) -> list[str]:
    points, notes = rules.points, []
    if points.start < 0:
        cards = -points.start // points.to_foundation + 1
        notes.append(
            tr_n(
                "You are in profit with {n} card on the foundations.",
                "You are in profit with {n} cards on the foundations.",
                cards,
            )
        )
    if not points.redeal and rules.passes != 1:
        notes.append(tr("Redeals are free."))
    if points.floor is not None:
        notes.append(tr("The score never falls below {floor}.", floor=formatting.number(points.floor)))
    return [*notes, tr("Time costs nothing, and undo puts back the exact earlier score.")]
