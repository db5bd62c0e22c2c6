"""What an empty pile takes."""

from enum import StrEnum
from typing import assert_never

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import ACE, EVERY_FACE, KING, Faces, faces_of, rank_name


class Empty(StrEnum):
    NOTHING = "nothing"
    ANY = "any"
    KING = "king"
    ACE = "ace"
    FIRST_RANK = "dealt"
    """The rank that the first foundation was dealt."""
    LAST_RANK = "last"
    """The rank that goes up last: the one below the first."""

    def rank(self, base: int) -> int | None:
        """The one rank that it takes, where the foundations start with `base`."""
        match self:
            case Empty.NOTHING | Empty.ANY:
                return None
            case Empty.KING:
                return KING
            case Empty.ACE:
                return ACE
            case Empty.FIRST_RANK:
                return base
            case Empty.LAST_RANK:
                return (base - 2) % KING + 1
        assert_never(self)

    def faces(self, base: int) -> Faces:
        rank = self.rank(base)
        return faces_of(rank) if rank else EVERY_FACE if self is Empty.ANY else 0

    def sentence(self, groups_move: bool) -> str:
        """For columns."""
        if self is Empty.LAST_RANK:
            return tr("An empty column takes only the rank just below the one that starts the foundations.")
        if self is Empty.ANY and groups_move:
            return tr("An empty column takes any card or group.")
        if self is Empty.ANY:
            return tr("An empty column takes any card.")
        if self is Empty.KING and groups_move:
            return tr("An empty column takes only a king, or a group led by one.")
        return (
            tr("An empty column takes only a king.")
            if self is Empty.KING
            else tr("An empty column stays empty.")
        )

    def refusal(self, base: int) -> str:
        """For columns."""
        if self is Empty.LAST_RANK:
            rank = rank_name(self.rank(base) or KING)
            return tr("In this deal, the rank that starts an empty column is the {rank}", rank=rank)
        if self is Empty.KING:
            return tr("Only a king can start an empty column")
        return tr("An empty column stays empty in this game")


COLUMN_GAPS = (Empty.ANY, Empty.KING, Empty.LAST_RANK, Empty.NOTHING)
"""Those that a column can have, and that the sentences above cover."""
