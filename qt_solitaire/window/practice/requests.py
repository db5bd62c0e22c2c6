"""What can be asked of practice. `Sides.open` takes each of these."""

from typing import NamedTuple

from qt_solitaire.coach.ideas import Idea
from qt_solitaire.store.database.exercises import Exercise
from qt_solitaire.window.chrome.notices import Offer


class PractiseMistakes(NamedTuple):
    mistakes: tuple[Exercise, ...]
    afterwards: Offer | None = None


class PractiseIdea(NamedTuple):
    """The mistakes of one kind in a game's stored reviews, and then puzzles about it."""

    idea: Idea
    game: str


class SolvePuzzles(NamedTuple):
    game: str
    topic: str
    """The key of the idea that they teach."""


PracticeRequest = PractiseMistakes | PractiseIdea | SolvePuzzles
