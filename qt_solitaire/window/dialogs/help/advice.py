"""Answers to common questions, and the aids that a game has."""

from qt_solitaire.deals.daily import has_daily
from qt_solitaire.i18n import tr
from qt_solitaire.odds.winnable import has_winnable_deals
from qt_solitaire.play.auto_complete import has_auto_complete
from qt_solitaire.rules.description import VEGAS, Rules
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
            tr("No. Every move is saved, even if you switch to another game."),
        ),
        (
            tr("What counts as a loss?"),
            tr("Starting a new deal before you have won the one that you began. Restarting it is no loss."),
        ),
        (
            tr("What does the star on a win mean?"),
            tr(
                "You won without undo, a restart or any help from the coach. A win without a star counts too."
            ),
        ),
    ]


def _about_the_game(rules: Rules) -> list[tuple[object, str, str]]:
    winnable = tr("No. Deals are shuffled at random, and some cannot be won however well you play.")
    if has_winnable_deals(rules) and rules.scoring != VEGAS:
        winnable = tr(
            "Not every shuffle can. “Winnable deals only”, in Settings, leaves out those that cannot."
        )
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
            tr("Drag it to where you want it. If it cannot go there, the line under the table says why."),
        ),
        (
            rules.columns.needs_room,
            tr("Why will a whole run not move?"),
            tr("You need more empty places to move so many cards at once. Make room, or move fewer cards."),
        ),
        (
            rules.table.dims,
            tr("Why are some cards darker?"),
            tr("They cannot be moved yet. You can turn this off in Settings, on the Game page."),
        ),
        (
            rules.waste.count and rules.passes is not None,
            tr("Why does the stock not turn over?"),
            tr("In this game you go through the stock only once.")
            if rules.passes == 1
            else tr("You have been through it as often as this game allows."),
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
            tr("Shows the best moves side by side. Like you, it cannot see the face-down cards."),
        ),
        (
            tr("Can I still win?"),
            tr("Answers yes, no or not sure. For this the coach looks at the face-down cards too."),
        ),
        (
            tr("Go back to where I could still win"),
            tr("Takes back moves until the coach can see a way to win. Undo brings them back."),
        ),
        (
            tr("Show me a way to win"),
            tr("Plays the rest of the game while you watch. That does not count as your win."),
        ),
        (
            tr("Review the game, move by move"),
            tr(
                "Shows where the game went wrong, and what would have been better. A triangle marks a "
                "mistake, a dot a small mistake, and a die bad luck."
            ),
        ),
    ]


def other_aids(rules: Rules) -> list[Entry]:
    aids = (
        (
            True,
            tr("Hint"),
            tr("Suggests a move, and says why. Ask again for another."),
        ),
        (True, tr("Undo"), tr("Takes back your moves, one at a time.")),
        (
            has_safe_cards(rules),
            tr("Auto-play"),
            tr("Moves cards to the foundations as soon as you no longer need them."),
        ),
        (
            has_auto_complete(rules),
            tr("Finish"),
            tr("Plays the last cards for you once nothing is left to decide."),
        ),
        (
            has_daily(rules),
            tr("Daily deal"),
            tr("Click Today for the deal of the day. It can be won, and is the same for everyone."),
        ),
    )
    return [(name, text) for applies, name, text in aids if applies]
