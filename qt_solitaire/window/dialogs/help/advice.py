"""Tips and answers, chosen by what a game's rules make important."""

from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.parts import DOWN_IN_ANY_SUIT, DOWN_IN_COLOURS, DOWN_IN_SUIT, Empty, Lifts
from qt_solitaire.window import formatting


def tips(rules: Rules) -> list[str]:
    candidates = (
        (True, tr("Send aces and twos up as soon as you can.")),
        (
            any(rules.columns.face_down),
            tr("Prefer a move that turns up a card, above all in the column with the most face-down cards."),
        ),
        (
            not any(rules.columns.face_down),
            tr("Read the columns before you draw. Find the buried aces and twos, and plan how to free them."),
        ),
        (
            rules.columns.empty_takes is Empty.KING,
            tr("An empty column is of no use until you have a king to put there."),
        ),
        (
            rules.columns.empty_takes is Empty.ANY,
            tr("Empty a short column early and keep it free: it is the room you need to sort the others."),
        ),
        (
            rules.columns.builds == DOWN_IN_COLOURS,
            tr("Keep the foundations level. A black five that goes up early cannot hold a red four."),
        ),
        (
            rules.columns.builds == DOWN_IN_SUIT,
            tr("A card that lies on a lower one of its own suit blocks it. Move such cards first."),
        ),
        (
            rules.columns.builds == DOWN_IN_ANY_SUIT and rules.columns.lifts is Lifts.RUN_IN_SUIT,
            tr(
                "Build in one suit when you have the choice, because a mixed sequence cannot move as a group."
            ),
        ),
        (
            rules.decks > 1,
            tr("Every card has a twin. Before you dig for one, see whether the other is easier to reach."),
        ),
        (
            max(rules.draws) > 1 and rules.passes != 1,
            tr("Each card that you take from the waste changes which cards come up in the next pass."),
        ),
        (
            rules.passes is not None,
            tr("Passes are limited, so look over every column before you draw again."),
        ),
    )
    return [tip for applies, tip in candidates if applies]


def _lost_points(rules: Rules) -> str:
    points = rules.points
    causes = [
        tr(
            "Taking a card back from a foundation costs {cost}.",
            cost=formatting.number(-points.from_foundation),
        )
    ]
    if points.redeal and points.free_redeals:
        causes.append(
            tr(
                "Once the free redeals are used, each one costs {cost}.",
                cost=formatting.number(-points.redeal),
            )
        )
    elif points.redeal:
        causes.append(tr("Each redeal costs {cost}.", cost=formatting.number(-points.redeal)))
    if points.start < 0:
        causes.append(tr("Each new deal costs a stake of {cost}.", cost=formatting.number(-points.start)))
    return " ".join([*causes, tr("Undo also takes back the points of the move.")])


def questions(rules: Rules) -> list[tuple[str, str]]:
    answers = [
        (tr("Why did my score go down?"), _lost_points(rules)),
        (
            tr("Can every deal be won?"),
            tr("No. To get only deals that can, choose Easy, Medium or Hard when you choose a game."),
        ),
        (
            tr("Why will this card not move?"),
            tr("Drag it to where you want it. If the move is refused, the table says which rule forbids it."),
        ),
    ]
    if rules.passes is not None:
        spent = tr("You have used your last pass. The label under the stock counts the passes that are left.")
        answers.append((tr("Why does the stock not turn over?"), spent))
    return [
        *answers,
        (
            tr("Do I lose my game if I quit?"),
            tr("No. Every move is saved as you make it, and each game and draw mode keeps its own."),
        ),
        (
            tr("What counts as a loss?"),
            tr("Only replacing a deal that you have begun with a new one. Restarting it does not."),
        ),
        (
            tr("What is an assisted win?"),
            tr(
                "A win with undo, a hint, a restart, a rewind or a look at whether you can still win. "
                "It is still a win; the statistics show clean wins beside it."
            ),
        ),
        (
            tr("When can the game finish by itself?"),
            tr(
                "Auto-complete is offered once no column card is face down and all that remains "
                "is to draw and to send cards up."
            ),
        ),
    ]


def coaching() -> list[tuple[str, str]]:
    """What the Coach menu holds."""
    return [
        (
            tr("Can I still win?"),
            tr("Answers yes, no or not sure. It knows the hidden cards, and says no only when it has proof."),
        ),
        (tr("Rewind"), tr("Goes back to the last position known to be winnable. You can take that back.")),
        (
            tr("Show me"),
            tr("Plays a winning line from here, which you can pause and step through. It is not your win."),
        ),
        (
            tr("Review"),
            tr("Steps through a game, marks the move that lost it and lets you play on from there."),
        ),
    ]


def other_aids() -> list[tuple[str, str]]:
    return [
        (tr("Hint"), tr("Shows the best move. Ask again for the next best.")),
        (
            tr("Daily deal"),
            tr("In the Game menu: a winnable deal for each game and day, the same for everyone."),
        ),
    ]
