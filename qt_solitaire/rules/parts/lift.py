"""What can be taken off a pile in one move."""

from enum import StrEnum
from typing import assert_never

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import DECK_SIZE, EVERY_FACE, HEARTS, Faces
from qt_solitaire.rules.parts.build import Match, followers
from qt_solitaire.rules.parts.suits import Suits


class Lifts(StrEnum):
    NOTHING = "nothing"
    TOP = "one"
    RUN = "run"
    """A sequence by the pile's own build."""
    RUN_IN_SUIT = "suit-run"
    """A run whose cards are of one suit. Where a card cannot be built on its own suit, there is none."""
    RUN_BY_ROOM = "room"
    """A run that could be carried over card by card, through the free cells and empty columns."""
    ONE_OR_ALL = "one-or-all"
    """The last card, or a whole pile that is one run."""
    FACE_UP = "load"
    """Any face-up card, with all that lies on it."""

    def run(self, builds: Match | None) -> Match | None:
        """The sequence that moves as one, if a sequence is what moves."""
        match self:
            case Lifts.NOTHING | Lifts.TOP | Lifts.FACE_UP:
                return None
            case Lifts.RUN | Lifts.RUN_BY_ROOM | Lifts.ONE_OR_ALL:
                return builds
            case Lifts.RUN_IN_SUIT:
                builds_in_suit = builds and HEARTS in builds.suits.partners[HEARTS]
                return builds._replace(suits=Suits.SAME) if builds and builds_in_suit else None
        assert_never(self)

    def joins(self, builds: Match | None) -> tuple[Faces, ...]:
        """For each face, the faces that move along with it when they lie on it."""
        return (EVERY_FACE,) * DECK_SIZE if self is Lifts.FACE_UP else followers(self.run(builds))

    def sentence(self) -> str:
        """For columns."""
        match self:
            case Lifts.NOTHING | Lifts.TOP:
                return tr("Only the last card of a column can move.")
            case Lifts.RUN:
                return tr(
                    "Cards that are built on each other form a run, which moves as one. You may split it."
                )
            case Lifts.RUN_IN_SUIT:
                return tr("Cards move together only as a run of one suit. You may split it.")
            case Lifts.RUN_BY_ROOM:
                return tr("A run moves as one if there is room to carry it over card by card.")
            case Lifts.ONE_OR_ALL:
                return tr("The last card of a column can move, or the whole column if it is one run.")
            case Lifts.FACE_UP:
                return tr("Any face-up card can move, and takes all the cards on it along, in order or not.")
        assert_never(self)

    def refusal(self, builds: Match | None) -> str:
        """For face-up cards that cannot be lifted together."""
        if self is Lifts.NOTHING:
            return tr("A card that lies here stays here")
        if self is Lifts.ONE_OR_ALL:
            return tr("Move one card, or a whole column that is in sequence")
        run = self.run(builds)
        if not run:
            return tr("Only the last card of a pile can move")
        if run.suits is Suits.SAME:
            return tr("A group moves only if it is in sequence and of one suit")
        if run.suits is Suits.ANY:
            return tr("A group moves only if it is in sequence")
        return tr("A group moves only if it is in sequence and {suits}", suits=run.suits.phrase)
