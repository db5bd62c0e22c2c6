"""The ways a card moves."""

import math
import random

from PySide6.QtCore import QEasingCurve, QPointF

from qt_solitaire.table.animator import Motion
from qt_solitaire.table.card_item import FLYING, CardItem
from qt_solitaire.table.layout import Geometry

_FLIP_SECONDS = 0.24
_LANDING = QEasingCurve(QEasingCurve.Type.OutCubic)
_TURNING = QEasingCurve(QEasingCurve.Type.InOutSine)


def land(item: CardItem) -> None:
    place = item.place
    item.setPos(place.x, place.y)
    item.set_turn(float(place.face_up))
    item.setZValue(place.spot.depth)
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
        item.setZValue(place.spot.depth + (FLYING if fly else 0))
        item.setPos(start + way * _LANDING.valueForProgress(share))
        if first_turn != place.face_up:
            item.set_turn(first_turn + (place.face_up - first_turn) * _TURNING.valueForProgress(share))

    return Motion(seconds, step, delay)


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
    """Its part in the win cascade: a leap from the foundation, and bounces until it leaves the table."""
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
        item.setZValue(FLYING + delay)
        item.setPos(place.x + (exit_x - place.x) * share, height_after(share * seconds))
        item.set_tilt(tilt * share)

    return Motion(seconds, step, delay)
