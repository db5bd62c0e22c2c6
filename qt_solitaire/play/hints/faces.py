"""Sets of faces as bit masks."""

from collections.abc import Iterable
from functools import cache

from qt_solitaire.rules.cards import DECK_SIZE, KING
from qt_solitaire.rules.parts import Empty, Match

FACES = range(DECK_SIZE)
BIT = (*(1 << face for face in FACES), 0)
"""An unseen card is in no set."""
EVERY_FACE = (1 << DECK_SIZE) - 1


def mask_of(faces: Iterable[int]) -> int:
    return sum({BIT[face] for face in faces})


@cache
def followers(match: Match | None) -> tuple[int, ...]:
    """For each face, those that may go on it. Nothing goes on an unseen card."""

    def on(parent: int) -> int:
        near = (suit + (parent + step) % KING for suit in FACES[::KING] for step in (-1, 1))
        return mask_of(face for face in near if match and match.allows(face, parent))

    return (*map(on, FACES), 0)


def starters(empty: Empty, first_rank: int) -> int:
    """The faces that an empty pile takes."""
    rank = {Empty.KING: KING, Empty.ACE: 1, Empty.FIRST_RANK: first_rank}.get(empty)
    if rank:
        return mask_of(FACES[rank - 1 :: KING])
    return EVERY_FACE if empty is Empty.ANY else 0
