"""Layouts of the unseen cards that agree with all that the player has seen."""

import hashlib
from collections.abc import Callable, Hashable
from itertools import islice

from qt_solitaire.play.seen import UNSEEN, seen_faces, unseen_places
from qt_solitaire.rules.cards import FACE, Cards
from qt_solitaire.rules.deals import as_cards
from qt_solitaire.rules.moves import Pile
from qt_solitaire.rules.position import Position


def hides_cards(position: Position) -> bool:
    """Chance still has a part: a card is unseen, or a blind redeal is left."""
    return position.may_redeal_blindly or any(unseen_places(position, pile) for pile in position.piles)


def unseen_cards(position: Position) -> Cards:
    """Pile by pile, each from the top down."""
    return tuple(
        position.cards(pile)[at] for pile in position.piles for at in unseen_places(position, pile)[::-1]
    )


def sample(position: Position, number: int) -> Position:
    """The position with its unseen cards shuffled. The shuffle depends only on `number` and their faces."""
    unseen = sorted(FACE[card] for card in unseen_cards(position))
    lots = hashlib.shake_128(f"{number} {unseen}".encode()).digest(4 * len(unseen))
    shuffled = (face for _, face in sorted((lots[4 * at : 4 * at + 4], f) for at, f in enumerate(unseen)))
    return with_guesses(position, lambda pile, at: next(shuffled))


def with_guesses(position: Position, guess: Callable[[Pile, int], int]) -> Position:
    """`guess` gives the face in each unseen place. No trace is left of which copy of a face lay where."""
    faces = [
        guess(pile, at) if face == UNSEEN else face
        for pile in position.piles
        for at, face in enumerate(seen_faces(position, pile))
    ]
    cards = iter(as_cards(faces))
    return position._replace(contents=tuple(tuple(islice(cards, len(pile))) for pile in position.contents))


def as_seen(position: Position) -> Position:
    """One position that stands for all in which the coach's advice is the same."""
    score = position.rules.points.start
    return sample(position, 0)._replace(pass_number=pass_as_seen(position), score=score, streak=0)


def look_of(position: Position) -> Hashable:
    """The position as the player sees it: no unseen cards, and no difference between copies of a face."""
    faces = b"\xff".join(seen_faces(position, pile) for pile in position.piles)
    return position.rules, faces, pass_as_seen(position)


def pass_as_seen(position: Position) -> int:
    """Where passes are unlimited, the later ones are alike. The first differs by its unseen stock."""
    rules = position.rules
    return min(position.pass_number, rules.passes or len(rules.draws) + 1)
