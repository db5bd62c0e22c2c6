"""How large the cards are and where each pile lies: pure functions of the window and the game's plans."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import Kind, Pile
from qt_solitaire.rules.parts import Lifts
from qt_solitaire.rules.plans import Fan, Place, Plan
from qt_solitaire.rules.position import Position
from qt_solitaire.table.usual_plans import plans_for

Point = tuple[float, float]

READABLE = 0.92
"""Of a deck's strips, which end in a little white space."""
BOTTOM_MARGIN = 0.06
"""In card heights, as is the top one. The side margin is in widths."""
_TOP_MARGIN, _SIDE_MARGIN = 0.11, 0.14
_SMALLEST_SHRINK = 0.72
_WORTH_REARRANGING = 1.12
"""How much larger a later plan must make the cards, unless the window is tall or very wide."""
_VERY_WIDE = 2.6
_MOST_VERTICAL_STRETCH = 1.3
_COLUMN_UNDER_A_STRIP = 7


class CardShape(NamedTuple):
    aspect: float
    top_strip: float
    left_strip: float


class Frame(NamedTuple):
    width: float
    height: float
    pixel_ratio: float = 1.0
    label_height: float = 16.0
    left_handed: bool = False
    strip_height: float = 0.0
    """What a strip below the table has taken from its height for a while."""


class Fanning(NamedTuple):
    fan: Fan
    reach: float
    """In pixels; below 0 it is to the left."""
    layer: int
    """Above 0 for a pile that lies on others."""


@dataclass(frozen=True)
class Geometry:
    frame: Frame
    shape: CardShape
    card_width: float
    card_height: float
    slots: dict[Pile, Point]
    fans: dict[Pile, Fanning]

    def snap(self, length: float) -> float:
        """Down to whole device pixels, which keeps cards crisp."""
        return _snap(length, self.frame)


def _snap(length: float, frame: Frame) -> float:
    return math.floor(length * frame.pixel_ratio + 1e-6) / frame.pixel_ratio


def usual_column(rules: Rules) -> int:
    """The face-up cards that a column is always given room for."""
    columns, deals_rows = rules.columns, rules.stock and not rules.waste.count
    if not columns.builds:
        return 10 if deals_rows else max(columns.dealt)
    return 16 if deals_rows or columns.lifts is Lifts.FACE_UP else 13


def longest_column(position: Position) -> int:
    """The face-up cards to leave room for, in steps of three so that the card size seldom changes."""
    usual = usual_column(position.rules)
    longest = max(len(cards) - down for cards, down in zip(position.columns, position.hidden, strict=True))
    return usual + 3 * math.ceil(max(0, longest - usual) / 3)


def geometry(rules: Rules, frame: Frame, shape: CardShape, longest: int | None = None) -> Geometry:
    """Cards are as large as leaves a column of `longest` face-up cards readable."""
    usual = usual_column(rules)
    longest = longest or usual
    label = frame.label_height if rules.stock else 0
    # A strip comes and goes, so the table is arranged as if it were not there, and only squeezes its fans.
    full_height = frame.height + frame.strip_height - label

    def width_for(plan: Plan, column: int, height: float = full_height) -> float:
        left, right = _sides(plan)
        heights = _TOP_MARGIN + _foot(plan, column, shape) + BOTTOM_MARGIN
        return min(frame.width / (right - left + 2 * _SIDE_MARGIN), height / heights / shape.aspect)

    plan, *others = plans_for(rules, shape.left_strip)
    worth = _WORTH_REARRANGING if 1 < frame.width / full_height < _VERY_WIDE else 1
    for other in others:
        if width_for(other, min(usual, longest)) > worth * width_for(plan, min(usual, longest)):
            plan = other
    width = max(width_for(plan, longest), width_for(plan, usual) * _SMALLEST_SHRINK)
    width = min(width, width_for(plan, min(longest, _COLUMN_UNDER_A_STRIP), frame.height - label))
    width = max(8.0, _snap(width, frame))
    height = _snap(width * shape.aspect, frame)
    places = _in_pixels(plan, frame, width, height, label)
    if frame.left_handed:
        places = _mirrored(places, frame.width - width)
    rows = sorted({place.y for place in places.values()}) if rules.columns.covered_by else []
    return Geometry(
        frame=frame,
        shape=shape,
        card_width=width,
        card_height=height,
        slots={pile: (_snap(place.x, frame), _snap(place.y, frame)) for pile, place in places.items()},
        fans={
            pile: Fanning(
                place.fan, place.reach, rows.index(place.y) if rows and pile.kind is Kind.COLUMN else 0
            )
            for pile, place in places.items()
        },
    )


def _sides(plan: Plan) -> tuple[float, float]:
    edges = [x for _, place in plan.places for x in (place.x, place.x + place.reach)]
    return min(edges), max(edges) + 1


def _foot(plan: Plan, column: int, shape: CardShape) -> float:
    fanned = 0.12 + (column - 1) * shape.top_strip * READABLE
    return 1 + max(place.y + (fanned if place.fan is Fan.DOWN else 0) for _, place in plan.places)


def _in_pixels(plan: Plan, frame: Frame, width: float, height: float, label: float) -> dict[Pile, Place]:
    """Spare width moves the piles apart. Spare height does too, unless there are columns to use it."""
    left, right = _sides(plan)
    span = max(right - 1 - left, 0.01)
    across = min(plan.stretch * width, (frame.width - (1 + 2 * _SIDE_MARGIN) * width) / span)
    x = (frame.width - width - span * across) / 2 - left * across
    y, down = _TOP_MARGIN * height, height
    if all(place.fan is not Fan.DOWN for _, place in plan.places):
        lowest = max(0.01, *(place.y for _, place in plan.places))
        room = frame.height - label - y - (1 + BOTTOM_MARGIN) * height
        down = min(_MOST_VERTICAL_STRETCH * height, room / lowest)
        y += (room - lowest * down) * 0.4

    def converted(place: Place) -> Place:
        lowered = plan.label_above is not None and place.y >= plan.label_above
        reach = place.reach * (width if place.fan is Fan.LAST_DRAW else across)
        return Place(x + place.x * across, y + place.y * down + (label if lowered else 0), place.fan, reach)

    return {pile: converted(place) for pile, place in plan.places}


def _mirrored(places: dict[Pile, Place], across: float) -> dict[Pile, Place]:
    """The columns keep their order, and face-up cards still fan to the right, where their indices show."""
    columns = [place for pile, place in places.items() if pile.kind is Kind.COLUMN]
    shift = across - min(place.x for place in columns) - max(place.x + place.reach for place in columns)

    def mirrored(pile: Pile, place: Place) -> Place:
        if pile.kind is Kind.COLUMN:
            return place._replace(x=place.x + shift)
        if place.fan is Fan.DRAWS_LEFT:
            return place._replace(x=across - place.x, reach=-place.reach)
        return place._replace(x=across - place.x - place.reach)

    return {pile: mirrored(pile, place) for pile, place in places.items()}
