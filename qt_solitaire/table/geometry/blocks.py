"""Blocks of places, in card units, and the ways to put them together."""

from collections.abc import Mapping, Sequence

from qt_solitaire.rules.moves import Pile
from qt_solitaire.rules.plans import Fan, Place

Places = dict[Pile, Place]

# In card widths.
PITCH, GROUP_GAP, SIDE_GAP, ROWS_LEFT_REACH = 1.05, 0.22, 0.6, 0.6
_BETWEEN_FANS, _FINISHED_STEP = 0.12, 0.26
# In card heights.
ROW = 1.08


def width_of(places: Places) -> float:
    return max((place.x + place.reach + 1 for place in places.values()), default=0)


def height_of(places: Places) -> float:
    return max((place.y + place.drop + 1 for place in places.values()), default=0)


def moved(places: Places, right: float, down: float) -> Places:
    return {pile: place._replace(x=place.x + right, y=place.y + down) for pile, place in places.items()}


def tiled(fans: Mapping[Pile, Place], per_row: int, pitch: float = PITCH, *, centred: bool = False) -> Places:
    """In rows, each pile with room for the longest fan. `centred` is about a last row that is not full."""
    reach = max((place.reach for place in fans.values()), default=0)
    across = pitch + reach + (_BETWEEN_FANS if reach else 0)
    places, piles = Places(), list(fans)
    for start in range(0, len(piles), per_row):
        row, top = piles[start : start + per_row], height_of(places) + ROW - 1 if places else 0
        indent = (per_row - len(row)) / 2 if centred and start else 0
        places |= {pile: fans[pile]._replace(x=(indent + n) * across, y=top) for n, pile in enumerate(row)}
    return places


def finished_runs(foundations: Sequence[Pile]) -> Places:
    """One fan to the right."""
    return dict.fromkeys(foundations, Place(0, 0, Fan.FINISHED, (len(foundations) - 1) * _FINISHED_STEP))


def side_by_side(*blocks: Places, gap: float = SIDE_GAP) -> Places:
    """Level at the top."""
    places = Places()
    for block in blocks:
        places |= moved(block, width_of(places) + gap if places else 0, 0)
    return places


def stacked(*blocks: Places, gap: float) -> Places:
    """Level at the left."""
    places = Places()
    for block in blocks:
        places |= moved(block, 0, height_of(places) + gap if places else 0)
    return places
