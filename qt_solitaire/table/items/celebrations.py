"""The shows for a win. Each fills the table with the cards for a few seconds."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve

from qt_solitaire.rules.cards import DECK_SIZE
from qt_solitaire.table.geometry.layout import Geometry
from qt_solitaire.table.items import motions
from qt_solitaire.table.items.animator import Motion
from qt_solitaire.table.items.card_item import FLYING, CardItem

Show = Callable[[Sequence[CardItem], Geometry, random.Random], Iterator[tuple[CardItem, Motion]]]
"""From the cards in the order in which they can leave their piles."""

_CASCADE_GAP = 0.09
_SECONDS, _FLIGHT_SECONDS, _STAGGER_SECONDS = 6.5, 0.8, 0.9
_FLIGHT = QEasingCurve(QEasingCurve.Type.InOutCubic)
_GOLDEN_SHARE = (math.sqrt(5) - 1) / 2


class Pose(NamedTuple):
    x: float
    y: float
    """x and y run from -1 to 1, where the card touches the table's edge."""
    tilt: float = 0.0
    turn: float = 1.0


Dance = Callable[[int, int, float], Pose]
"""From which card it is, of how many, and the seconds gone by."""


def _cascade(
    items: Sequence[CardItem], table: Geometry, chance: random.Random
) -> Iterator[tuple[CardItem, Motion]]:
    for order, item in enumerate(items):
        yield item, motions.bounce_away(item, table, order * _CASCADE_GAP, chance)


def _wheels(index: int, count: int, seconds: float) -> Pose:
    """Two rings that turn against each other."""
    inner = count * 3 // 10
    is_inner = index >= count - inner
    share = (index - (count - inner)) / inner if is_inner else index / (count - inner)
    angle = math.tau * share + seconds * (-1.1 if is_inner else 0.6)
    reach = 0.42 + 0.06 * math.sin(2 * seconds) if is_inner else 0.95
    return Pose(reach * math.sin(angle), -reach * math.cos(angle), math.degrees(angle))


def _ribbons(index: int, count: int, seconds: float) -> Pose:
    """Two waves that cross."""
    half = math.ceil(count / 2)
    x = 2 * (index % half) / (half - 1) - 1
    phase = 3.6 * x - 1.9 * seconds + math.pi * (index >= half)
    return Pose(x, 0.92 * math.sin(phase), 38 * math.cos(phase))


def _fountain(index: int, count: int, seconds: float) -> Pose:
    flight = (seconds / 2.6 + index / count) % 1
    spread = 2 * (index * _GOLDEN_SHARE % 1) - 1
    height = 3.1 - 1.3 * spread**2
    return Pose(1.5 * spread * flight, 2.1 - 4 * height * flight * (1 - flight), 220 * spread * flight)


def _ripple(index: int, count: int, seconds: float) -> Pose:
    """A carpet of cards, which turn over in rings from its middle."""
    columns = math.ceil(count / 4)
    x, y = 2 * (index // 4) / (columns - 1) - 1, 2 * (index % 4) / 3 - 1
    phase = (seconds / 2.2 - 0.4 * math.hypot(x, y / 2)) % 1
    return Pose(0.97 * x, 0.94 * y, 0, 1 - math.sin(math.pi * min(1.0, phase / 0.55)) ** 2)


def _danced(
    dance: Dance, items: Sequence[CardItem], table: Geometry, _: random.Random
) -> Iterator[tuple[CardItem, Motion]]:
    """With one deck's worth at most, since more would only hide each other."""
    dancers = items[:DECK_SIZE]
    for index, item in enumerate(dancers):
        yield item, _part_in(partial(dance, index, len(dancers)), item, table, index / len(dancers))


def _part_in(pose_at: Callable[[float], Pose], item: CardItem, table: Geometry, order: float) -> Motion:
    """From its pile into the dance and back. The last to leave is the first to return."""
    place, wait = item.place, order * _STAGGER_SECONDS
    across, down = (table.frame.width - table.card_width) / 2, (table.frame.height - table.card_height) / 2

    def step(share: float) -> None:
        seconds = share * _SECONDS
        away = (min(seconds, _SECONDS - seconds) - wait) / _FLIGHT_SECONDS
        if away <= 0:
            motions.land(item)
            return
        pose, weight = pose_at(seconds), _FLIGHT.valueForProgress(min(1.0, away))
        item.lifted = True
        item.setZValue(FLYING + order)
        item.setPos(
            place.x + weight * (across * (1 + pose.x) - place.x),
            place.y + weight * (down * (1 + pose.y) - place.y),
        )
        item.set_tilt(weight * math.remainder(pose.tilt, 360))
        item.set_turn(place.face_up + weight * (pose.turn - place.face_up))

    return Motion(_SECONDS, step)


SHOWS: dict[str, Show] = {
    "cascade": _cascade,
    "wheels": partial(_danced, _wheels),
    "fountain": partial(_danced, _fountain),
    "ribbons": partial(_danced, _ribbons),
    "ripple": partial(_danced, _ripple),
}
