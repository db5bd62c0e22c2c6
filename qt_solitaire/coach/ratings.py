"""How the coach rates a move."""

from typing import NamedTuple

from qt_solitaire.rules.moves import Move

Plan = tuple[Move, ...]


class Rating(NamedTuple):
    plan: Plan
    """The move, and those that follow it to the first that shows a card or cannot be taken back."""
    wins: int
    """In how many of the sampled layouts a win was found after the plan."""
    samples: int
    """1 where nothing is hidden."""

    @property
    def move(self) -> Move:
        return self.plan[0]

    @property
    def share(self) -> float:
        """Not the chance of winning: the search of a sample knows all of its cards."""
        return self.wins / self.samples
