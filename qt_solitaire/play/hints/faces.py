"""Sets of faces as bit masks."""

from collections.abc import Iterable

from qt_solitaire.rules.cards import DECK_SIZE, Faces

FACES = range(DECK_SIZE)
BIT = (*(1 << face for face in FACES), 0)
"""By face. The last entry is for an unseen card, which is in no set."""
BLANK = -1
"""An unseen card that the engine can shift. As an index it finds that last entry too."""


def mask_of(faces: Iterable[int]) -> Faces:
    return sum({BIT[face] for face in faces})


def with_unseen(by_face: tuple[Faces, ...]) -> tuple[Faces, ...]:
    """A table of the rules, with an empty set for an unseen card."""
    return (*by_face, 0)
