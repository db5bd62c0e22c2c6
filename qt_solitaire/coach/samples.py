"""Layouts of the unseen cards that agree with all that the player has seen."""

import hashlib
from collections import Counter

from qt_solitaire.play.seen import UNSEEN, seen_faces, unseen_count
from qt_solitaire.rules.cards import DECK_SIZE, FACE, Cards
from qt_solitaire.rules.position import Position


def hides_cards(position: Position) -> bool:
    return any(unseen_count(position, pile) for pile in position.piles)


def unseen_cards(position: Position) -> Cards:
    return tuple(
        card for pile in position.piles for card in position.cards(pile)[: unseen_count(position, pile)]
    )


def sample(position: Position, number: int) -> Position:
    """The same for all positions that look alike. Moves that show no card leave the unseen ones in place."""
    unseen = sorted(FACE[card] for card in unseen_cards(position))
    lots = hashlib.shake_128(f"{number} {unseen}".encode()).digest(4 * len(unseen))
    shuffled = (face for _, face in sorted((lots[4 * at : 4 * at + 4], f) for at, f in enumerate(unseen)))
    copies: Counter[int] = Counter()

    def card_for(seen: int) -> int:
        face = next(shuffled) if seen == UNSEEN else seen
        copies[face] += 1
        return face + DECK_SIZE * (copies[face] - 1)

    contents = tuple(tuple(map(card_for, seen_faces(position, pile))) for pile in position.piles)
    return position._replace(contents=contents)
