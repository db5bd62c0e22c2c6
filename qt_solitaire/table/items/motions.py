"""The ways a card moves."""

import math
import random

from PySide6.QtCore import QPointF

from qt_solitaire.table.geometry.fans import Placement
from qt_solitaire.table.geometry.layout import Geometry
from qt_solitaire.table.items.animator import Motion
from qt_solitaire.table.items.card_item import FLYING, CardItem

JOIN_SECONDS = 0.3
_FLIP_SECONDS, _LEAVE_SECONDS = 0.24, 0.36


def _landing(share: float) -> float:
    return 1 - (1 - share) ** 3


def _turning(share: float) -> float:
    return (1 - math.cos(math.pi * share)) / 2


def land(item: CardItem) -> None:
    place = item.place
    item.setPos(place.x, place.y)
    item.set_turn(float(place.face_up))
    item.setZValue(place.z)
    item.set_tilt(0)
    item.lifted = False


def glide(item: CardItem, table: Geometry, fly: bool, delay: float = 0.0) -> Motion:
    """From wherever the card is to its place, turning over on the way if it must."""
    place, start, first_turn = item.place, item.pos(), item.turn
    way = QPointF(place.x, place.y) - start
    seconds = min(0.36, 0.15 + 0.07 * math.sqrt(math.hypot(way.x(), way.y()) / table.card_width))
    if first_turn != place.face_up:
        seconds = max(seconds, _FLIP_SECONDS)

    def step(share: float) -> None:
        if share >= 1:
            land(item)
            return
        item.lifted = fly
        item.setZValue(place.z + (FLYING if fly else 0))
        item.setPos(start + way * _landing(share))
        if first_turn != place.face_up:
            item.set_turn(first_turn + (place.face_up - first_turn) * _turning(share))

    return Motion(seconds, step, delay)


def leave_by_way_of(item: CardItem, stop: Placement, wait: float) -> Motion:
    """A card of a finished run: to the column that it completes, and after `wait` on to its place."""
    place, start, first_turn = item.place, item.pos(), item.turn
    there, end = QPointF(stop.x, stop.y), QPointF(place.x, place.y)
    joins = item.lifted or abs(start.x() - stop.x) > 1
    leaves_at = JOIN_SECONDS + wait
    seconds = leaves_at + _LEAVE_SECONDS

    def step(share: float) -> None:
        elapsed = share * seconds
        if share >= 1:
            land(item)
            return
        item.lifted = True
        if elapsed < leaves_at:
            joined = _landing(min(1.0, elapsed / JOIN_SECONDS))
            item.setZValue(stop.z + (FLYING if joins and joined < 1 else 0))
            item.setPos(start + (there - start) * joined)
            item.set_turn(first_turn + (1 - first_turn) * joined)
        else:
            item.set_turn(1.0)
            item.setZValue(FLYING + place.z)
            item.setPos(there + (end - there) * _turning((elapsed - leaves_at) / _LEAVE_SECONDS))

    return Motion(seconds, step)


def shake(item: CardItem, table: Geometry) -> Motion:
    land(item)

    def step(share: float) -> None:
        if share >= 1:
            land(item)
            return
        item.lifted = True
        item.setX(item.place.x + table.card_width * 0.07 * math.sin(share * 5 * math.pi) * (1 - share))

    return Motion(0.32, step)


def bounce_away(item: CardItem, table: Geometry, delay: float, chance: random.Random) -> Motion:
    """Its part in the win cascade: a leap from its pile, and bounces until it leaves the table."""
    place, frame = item.place, table.frame
    seconds = chance.uniform(1.5, 2.3)
    leftwards = chance.random() < 0.1 + 0.8 * place.x / frame.width
    exit_x = -1.6 * table.card_width if leftwards else frame.width + 0.6 * table.card_width
    floor = max(place.y, frame.height - table.card_height)
    gravity = frame.height * 4.2
    leap = -frame.height * chance.uniform(0.1, 0.6)
    spring = chance.uniform(0.68, 0.84)
    tilt = chance.uniform(10, 50) * (-1 if leftwards else 1)

    def height_after(elapsed: float) -> float:
        y, speed = place.y, leap
        for _ in range(12):
            impact = math.sqrt(speed**2 + 2 * gravity * (floor - y))
            fall = (impact - speed) / gravity
            if elapsed <= fall:
                return y + speed * elapsed + gravity * elapsed**2 / 2
            elapsed, y, speed = elapsed - fall, floor, -impact * spring
        return floor

    def step(share: float) -> None:
        item.lifted = share < 1
        item.set_turn(1.0)
        item.setZValue(FLYING + delay)
        item.setPos(place.x + (exit_x - place.x) * share, height_after(share * seconds))
        item.set_tilt(tilt * share)

    return Motion(seconds, step, delay)
