"""Answers to common questions, and the aids that a game has."""

from qt_solitaire.deals.daily import has_daily
from qt_solitaire.i18n import tr
from qt_solitaire.odds.winnable import has_winnable_deals
from qt_solitaire.play.auto_complete import has_auto_complete
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.safety import has_safe_cards
from qt_solitaire.window.dialogs.help.score_words import losses
from qt_solitaire.window.dialogs.labels import microsoft_note

Entry = tuple[str, str]
"""A heading and its text."""


def questions(rules: Rules) -> list[Entry]:
    return [
        *((question, answer) for applies, question, answer in _about_the_game(rules) if applies),
        (
            tr("Do I lose my game if I quit?"),
            tr("No. Every move is saved as you make it, and each game keeps its own, ready to resume."),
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
    ]


def _about_the_game(rules: Rules) -> list[tuple[object, str, str]]:
    winnable = tr("No. Deals are shuffled at random, and some cannot be won however well you play.")
    if has_winnable_deals(rules):
        winnable = tr("No. To get only deals that can, choose Easy, Medium or Hard when you choose a game.")
    if not rules.has_choices:
        winnable = tr("No. This game has no choices: the deal alone decides it.")
    return [
        (
            losses(rules),
            tr("Why did my score go down?"),
            " ".join([*losses(rules), tr("Undo also takes back the points of the move.")]),
        ),
        (True, tr("Can every deal be won?"), winnable),
        (
            rules.has_microsoft_deals,
            tr("Can I play a deal that I know by its number?"),
            microsoft_note(),
        ),
        (
            True,
            tr("Why will this card not move?"),
            tr("Drag it to where you want it. If the move is refused, the table says which rule forbids it."),
        ),
        (
            rules.columns.needs_room,
            tr("Why will a whole run not move?"),
            tr("There is too little room to carry it over card by card. Make room, or move a part of it."),
        ),
        (
            rules.table.dims,
            tr("Why are some cards darker?"),
            tr("They cannot be lifted yet. You can turn this off in Settings, on the Game page."),
        ),
        (
            rules.waste.count and rules.passes is not None,
            tr("Why does the stock not turn over?"),
            tr("This game has only one pass through the stock.")
            if rules.passes == 1
            else tr(
                "You have used your last pass. The label under the stock counts the passes that are left."
            ),
        ),
        (
            rules.draw_waits,
            tr("Why can I not draw?"),
            tr("The waste holds a card. Play that one first."),
        ),
        (
            rules.rows_need_full_columns,
            tr("Why will the stock not deal?"),
            tr("A column is empty. Move a card into it first."),
        ),
    ]


def coaching() -> list[Entry]:
    """What the Coach menu holds."""
    return [
        (
            tr("Compare moves"),
            tr(
                "Marks the best moves, each with your chance of winning after it. The coach finds that "
                "chance by playing the game out many times, without peeking."
            ),
        ),
        (
            tr("Can I still win?"),
            tr("Answers yes, no or not sure. It knows the hidden cards, and says no only when it has proof."),
        ),
        (
            tr("Go back to where I could still win"),
            tr("Rewinds to the last position known to be winnable. You can take that back."),
        ),
        (
            tr("Show me a way to win"),
            tr("Plays a winning line from here, which you can pause and step through. It is not your win."),
        ),
        (
            tr("Review the game, move by move"),
            tr(
                "Draws your chance of winning at every move. A triangle marks a mistake, a disc a smaller "
                "one, and a die bad luck. You can watch the better moves, and try again from anywhere."
            ),
        ),
    ]


def other_aids(rules: Rules) -> list[Entry]:
    aids = (
        (
            True,
            tr("Hint"),
            tr("Shows the best move, from the cards that you have seen. Ask again for the next best."),
        ),
        (True, tr("Undo"), tr("Takes back as many moves as you like, right to the deal.")),
        (
            has_safe_cards(rules),
            tr("Send safe cards up"),
            tr("A card goes to its foundation when no column can need it."),
        ),
        (
            has_auto_complete(rules),
            tr("Auto-complete"),
            tr("Is offered once nothing is left to decide, and plays the game to its end. The win is yours."),
        ),
        (
            has_daily(rules),
            tr("Daily deal"),
            tr("Under Today, on the bar: a winnable deal for each day, the same for everyone."),
        ),
    )
    return [(name, text) for applies, name, text in aids if applies]
