"""What the puzzles teach. The generator gives a puzzle an idea only if the idea's reason is true of it."""

from typing import NamedTuple

from qt_solitaire.i18n import mark, tr
from qt_solitaire.rules.cards import Cards, card_name


class Idea(NamedTuple):
    key: str
    marked_title: str
    marked_lesson: str
    marked_reason: str

    @property
    def title(self) -> str:
        return tr(self.marked_title)

    @property
    def lesson(self) -> str:
        return tr(self.marked_lesson)

    def reason(self, cards: Cards) -> str:
        return tr(self.marked_reason, card=card_name(cards[0]), other=card_name(cards[-1]))


_IDEAS = (
    Idea(
        "turn-up",
        mark("Turn up hidden cards"),
        mark("Every card that you turn up gives you more to play with. Prefer the move that shows one."),
        mark("Moving the {card} turns up a card. The {other} would take its place and turn up nothing."),
    ),
    Idea(
        "most-hidden",
        mark("Dig where most is hidden"),
        mark("A tall face-down pile takes longest to open. When two cards want one place, start there."),
        mark("Both want one place, and more cards are hidden under the {card} than under the {other}."),
    ),
    Idea(
        "hold-back",
        mark("Do not hurry cards up"),
        mark(
            "Nothing can be built on a card once it is on a foundation. First see whether it is still needed."
        ),
        mark("The {card} is the only free card that the {other} can go on, so it must stay down for now."),
    ),
    Idea(
        "empty-column",
        mark("Empty a column"),
        mark("An empty column gives you room to move cards about. Do not block a move that makes one."),
        mark("Moving the {card} empties a column. Moving the {other} first would block that."),
    ),
    Idea(
        "look-ahead",
        mark("Look one card ahead"),
        mark("Room is scarce. Before you spend it, look at the card that each move uncovers."),
        mark(
            "Moving the {card} frees the {other}, which can go up at once. The other move frees no such card."
        ),
    ),
    Idea(
        "parent",
        mark("Free a card to build on"),
        mark("A move is worth more if another can follow it. Uncover a card that a waiting card can go on."),
        mark("The better move uncovers the {card}, and the {other} can then go on it."),
    ),
    Idea(
        "last-cell",
        mark("Keep a cell free"),
        mark("With every cell full, little can move. Fill the last one only if you can see how to go on."),
        mark("With the {other} in the last cell, you are soon stuck. Moving the {card} can still win."),
    ),
    Idea(
        "in-suit",
        mark("Build in suit"),
        mark("Only a run in one suit moves as a whole. A card of another suit pins down the one beneath it."),
        mark("The {card} joins its own suit. The {other} would take that place and make a mixed pile."),
    ),
    Idea(
        "high-first",
        mark("Move high cards first"),
        mark("The order of moves matters. Move a card before you cover it with one of another suit."),
        mark("Move the {card} first, and the {other} can still follow. The other order blocks the {card}."),
    ),
    Idea(
        "in-pyramid",
        mark("Pair within the pyramid"),
        mark("Only the pyramid has to go. A pair within it clears two cards, and saves the stock for later."),
        mark("With the {card}, two cards leave the pyramid. With the {other}, only one does."),
    ),
    Idea(
        "save-partner",
        mark("Save a partner"),
        mark("A card can never pair with one that it covers, or that covers it. Count its other partners."),
        mark("The other move uses the {other}, and after that the {card} could never be paired."),
    ),
    Idea(
        "uncover-more",
        mark("Uncover more cards"),
        mark("Of two cards of one rank, take the one that uncovers more. More free cards give more moves."),
        mark("Taking the {card} uncovers more cards than taking the {other}."),
    ),
    Idea(
        "long-chain",
        mark("Find the longer chain"),
        mark("The stock soon runs out. Before you take a card, follow its chain up and down to the end."),
        mark("The {card} starts a longer chain of face-up cards than the {other}."),
    ),
    Idea(
        "corner",
        mark("Go round the corner"),
        mark("King and ace are neighbours. A chain can run from the queen to the two, or back."),
        mark("The {card} starts the longer chain: it goes round the corner between king and ace."),
    ),
    Idea(
        "split-run",
        mark("Split a run"),
        mark("A run need not stay together. Move a part of it to reach the card that you need."),
        mark("Sending cards up and moving whole runs is not enough. Move the {card} off the {other}."),
    ),
    Idea(
        "take-back",
        mark("Take a card back"),
        mark("A card may come back down from a foundation, to give another card a place."),
        mark(
            "There is no win without taking a card back. One way is to bring the {card} down for the {other}."
        ),
    ),
    Idea(
        "off-suit",
        mark("Borrow another suit"),
        mark("When no move in suit helps, park a run on another suit to reach what lies under it."),
        mark(
            "There is no win without building on another suit. One way is to put the {card} on the {other}."
        ),
    ),
    Idea(
        "way-out",
        mark("Find the way out"),
        mark(
            "In a tight spot most moves lose. Find a card that could go up, and count the moves to free it."
        ),
        mark("The win starts with the {card}. Moving any other card first loses."),
    ),
    Idea(
        "last-pairs",
        mark("Plan the last pairs"),
        mark("Near the end each card has few partners. Settle who takes whom before you remove a pair."),
        mark("The win starts by pairing the {card} and the {other}. Every other first move loses."),
    ),
    Idea(
        "last-chain",
        mark("Finish in one chain"),
        mark(
            "With the stock gone, one chain must take every card. Always start the longest one that you see."
        ),
        mark("The {card} starts the longest chain of face-up cards. Every other first move loses."),
    ),
)
IDEAS = {idea.key: idea for idea in _IDEAS}
