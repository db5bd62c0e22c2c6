"""What can be asked of practice. `Sides.open` takes each of these."""

from typing import NamedTuple

from qt_solitaire.store.database.exercises import Exercise
from qt_solitaire.window.chrome.notices import Offer


class PractiseMistakes(NamedTuple):
    mistakes: tuple[Exercise, ...]
    afterwards: Offer | None = None


PracticeRequest = PractiseMistakes
