"""Sampled layouts that last through a game, so that its graph does not jump with the sampling."""

from random import Random

from qt_solitaire.coach.samples import sample, with_guesses
from qt_solitaire.play.seen import unseen_count
from qt_solitaire.rules.cards import FACE, Card
from qt_solitaire.rules.moves import Pile
from qt_solitaire.rules.position import Position

Place = tuple[Pile, int]


def shown_cards(before: Position, after: Position) -> dict[Place, Card]:
    """The faces that a move showed, by where they lay."""
    return {
        (pile, at): FACE[before.cards(pile)[at]]
        for pile in before.piles
        for at in range(unseen_count(after, pile), unseen_count(before, pile))
    }


class Layout:
    """A guess at the face in each unseen place. A card keeps its place for as long as it is unseen."""

    def __init__(self, start: Position, number: int) -> None:
        guess = sample(start, number)
        self._chance = Random(number)
        self._faces = {
            (pile, at): FACE[guess.cards(pile)[at]]
            for pile in start.piles
            for at in range(unseen_count(start, pile))
        }

    def correct(self, shown: dict[Place, Card]) -> None:
        """One swap puts each wrong guess right, and leaves all layouts that still fit equally likely."""
        for place, face in shown.items():
            holders = [holder for holder, guess in self._faces.items() if guess == face]
            self._faces[holders[int(self._chance.random() * len(holders))]] = self._faces[place]
            del self._faces[place]

    def under(self, position: Position) -> Position:
        """The position with these guesses for its unseen cards."""
        return with_guesses(position, lambda pile, at: self._faces[pile, at])
