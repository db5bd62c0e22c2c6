"""How large the cards are and where each pile lies: pure functions of the window and the game's plans."""

import math
from typing import NamedTuple

from qt_solitaire.rules.cards import KING
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import STOCK, Kind, Pile
from qt_solitaire.rules.plans import Fan, Place, Plan
from qt_solitaire.rules.position import Position
from qt_solitaire.table.geometry.card_sizes import NORMAL, PICTURE, CardSize
from qt_solitaire.table.geometry.usual_plans import plans_for

Point = tuple[float, float]

READABLE = 0.92
"""Of a deck's strips, which end in a little white space."""
BOTTOM_MARGIN = 0.05
"""In card heights, as is the top one. The side margin is in widths."""
_TOP_MARGIN, _SIDE_MARGIN = 0.08, 0.09
_ONE_ROW, _FACE_DOWN_ROOM = _TOP_MARGIN + 1 + BOTTOM_MARGIN, 0.12
_LEGIBLE_STEP, _LEGIBLE_STEP_UNDER_A_STRIP = 14, 11
"""In pixels: cards never grow so large that a covered card shows less than this."""
_RUN, _GROWTH = 13, 3
_BETWEEN_TIERS = 0.08
_SMALLEST_SHRINK = 0.72
_WORTH_REARRANGING = 1.12
"""How much larger a later plan must make the cards, unless the window is tall or very wide."""
_SMALL_CARD = 45
"""In pixels. For narrower cards, any gain is worth it."""
_VERY_WIDE = 2.6
_MOST_VERTICAL_STRETCH = 1.3
_COLUMN_UNDER_A_STRIP, _PILE_IN_A_GRID = 7, 5
BUTTON_LINES = 2.1
"""The room that a Draw button takes under the stock, in lines of a label."""


class CardShape(NamedTuple):
    aspect: float
    top_strip: float
    left_strip: float
    size: CardSize = PICTURE


_USUAL_SHAPE = CardShape(1.4, 0.19, 0.24, NORMAL)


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
    """In pixels; below 0 it is to the left. Downwards, it is infinite for a column that grows."""
    layer: int
    """Above 0 for a pile that lies on others."""


class Geometry(NamedTuple):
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
    columns, deals_rows = rules.columns, rules.deals_rows
    if rules.grid:
        return _PILE_IN_A_GRID
    if columns.capacity and not deals_rows:
        return min(columns.capacity, _RUN)
    if not (columns.builds or columns.parks):
        return 10 if deals_rows else max(columns.dealt)
    return 16 if deals_rows or columns.gives_loads else _RUN


def longest_column(position: Position) -> int:
    """The face-up cards to leave room for, in steps of three so that the card size seldom changes."""
    usual = usual_column(position.rules)
    longest = max(len(cards) - down for cards, down in zip(position.columns, position.hidden, strict=True))
    longest = max(longest, usual - _GROWTH, *position.rules.columns.dealt)
    return usual + _GROWTH * math.ceil((longest - usual) / _GROWTH)


def tightest_step(rules: Rules, shape: CardShape) -> float:
    """The least share of its height that a covered card shows before all cards shrink instead."""
    columns = rules.columns
    dealt_face_up = max(columns.dealt) - max(columns.face_down, default=0)
    only_runs = columns.builds and dealt_face_up <= 1 and usual_column(rules) == _RUN
    return min(shape.top_strip * READABLE, shape.size.run_step if only_runs else shape.size.mixed_step)


class _Fit(NamedTuple):
    """How wide the cards of a shape can be in a frame."""

    rules: Rules
    frame: Frame
    shape: CardShape

    @property
    def label(self) -> float:
        return self.frame.label_height if STOCK in self.rules.index else 0

    def button(self, plan: Plan) -> float:
        """The height that other piles give up to a Draw button."""
        makes_way = self.rules.stock_plays and plan.label_above is not None
        return BUTTON_LINES * self.frame.label_height if makes_way else 0

    @property
    def full_height(self) -> float:
        """A strip comes and goes, so the table is arranged as if it were not there, and squeezes its fans."""
        return self.frame.height + self.frame.strip_height - self.label

    def width(self, plan: Plan, column: int, height: float | None = None) -> float:
        """With room for a column of so many face-up cards."""
        height, shape = (height or self.full_height) - self.button(plan), self.shape
        left, right = _sides(plan)
        rows = _ONE_ROW + max(place.y + place.drop for _, place in plan.places)
        widest = min(
            self.frame.width / (right - left + 2 * (_SIDE_MARGIN + plan.margin)), height / rows / shape.aspect
        )
        if not _has_columns(plan):
            return widest
        heights, covered = self._beside_the_fan(plan), column - 1
        # A squat deck spends half of the height that it saves on wider cards, and half on its columns.
        aspect = max(shape.aspect, (shape.aspect + _USUAL_SHAPE.aspect) / 2)
        step = tightest_step(self.rules, shape)
        tight = height / (heights + covered * step) / aspect
        legible = (height - covered * _LEGIBLE_STEP) / heights / aspect
        # In a tiny window, the cards shrink no further than until a usual index shows whole.
        whole = height / (heights + covered * max(step, _USUAL_SHAPE.top_strip * READABLE)) / shape.aspect
        return min(widest, max(whole, min(tight, legible)))

    def width_over_strip(self, plan: Plan, column: int) -> float:
        """A strip shrinks the cards only if a short column would be cut, or a long one illegible."""
        height = self.frame.height - self.label
        width = self.width(plan, min(column, _COLUMN_UNDER_A_STRIP), height)
        if self.frame.strip_height and _has_columns(plan) and column >= usual_column(self.rules):
            room = height - (column - 1) * _LEGIBLE_STEP_UNDER_A_STRIP
            legible = room / self._beside_the_fan(plan) / self.shape.aspect
            width = min(width, max(legible, self.width(plan, column, height)))
        return width

    def _beside_the_fan(self, plan: Plan) -> float:
        """The card heights that the table needs, apart from a column's covered face-up cards."""
        top = max(place.y for _, place in plan.places if _grows(place))
        return top + _ONE_ROW + (_FACE_DOWN_ROOM if self.rules.columns.face_down else 0)

    def best_plan(self, column: int) -> Plan:
        worth = _WORTH_REARRANGING if 1 < self.frame.width / self.full_height < _VERY_WIDE else 1
        plan, *others = plans_for(self.rules)
        for other in others:
            width = self.width(plan, column)
            if self.width(other, column) > (worth * width if width >= _SMALL_CARD else width):
                plan = other
        return plan


def table_plan(rules: Rules, frame: Frame) -> Plan:
    """The same plan for every deck and card size, or large print could come out smaller."""
    return _Fit(rules, frame, _USUAL_SHAPE).best_plan(usual_column(rules))


def _plan_for_size(rules: Rules, frame: Frame, size: CardSize) -> Plan:
    """Finished runs beside the columns cost width, so larger cards may need them above."""
    plan = table_plan(rules, frame)
    if not (size.fewer_cards and rules.foundations.takes_runs):
        return plan
    fit, column = _Fit(rules, frame, _USUAL_SHAPE._replace(size=size)), usual_column(rules) - size.fewer_cards
    return max((plan, *plans_for(rules)), key=lambda each: fit.width(each, max(1, column)))


def geometry(
    rules: Rules, frame: Frame, shape: CardShape, longest: int | None = None, plan: Plan | None = None
) -> Geometry:
    """The largest cards with which a column of `longest` face-up cards is still readable."""
    fit, usual = _Fit(rules, frame, shape), usual_column(rules)
    longest, plan = longest or usual, plan or _plan_for_size(rules, frame, shape.size)
    planned = max(longest, usual - shape.size.fewer_cards)
    width = min(fit.width(plan, planned), fit.width_over_strip(plan, longest))
    least = min(fit.width(plan, usual) * _SMALLEST_SHRINK, fit.width_over_strip(plan, usual))
    width = max(width, least) * shape.size.scale
    width = max(8.0, _snap(width, frame))
    height = _snap(width * shape.aspect, frame)
    places = _in_pixels(plan, fit, width, height)
    if frame.left_handed and plan.mirrors:
        places = _mirrored(rules, places, frame.width - width)
    rows = sorted({place.y for place in places.values()}) if rules.columns.covered_by else []

    def fanning(pile: Pile, place: Place) -> Fanning:
        reach = _room_below(pile, places, fit, width, height) if place.fan is Fan.DOWN else place.reach
        if place.fan is Fan.FINISHED:
            return Fanning(place.fan, reach, pile.slot * KING)
        if pile.kind is Kind.RESERVE:
            return Fanning(place.fan, reach, max(0, pile.slot))
        return Fanning(place.fan, reach, rows.index(place.y) if rows and pile.kind is Kind.COLUMN else 0)

    return Geometry(
        frame=frame,
        shape=shape,
        card_width=width,
        card_height=height,
        slots={pile: (_snap(place.x, frame), _snap(place.y, frame)) for pile, place in places.items()},
        fans={pile: fanning(pile, place) for pile, place in places.items()},
    )


def _room_below(pile: Pile, places: dict[Pile, Place], fit: _Fit, width: float, height: float) -> float:
    """A column that is built on may run on to the next pile. Others keep to their drop, and so look alike."""
    place = places[pile]
    if not place.drop:
        return math.inf
    if pile.kind is Kind.RESERVE or not fit.rules.columns.builds:
        return place.drop
    beneath = (
        other.y - _BETWEEN_TIERS * height
        for other in places.values()
        if other.y > place.y and other.x - width < place.x < other.x + other.reach + width
    )
    return min(beneath, default=fit.frame.height) - place.y - height * (1 + BOTTOM_MARGIN)


def _sides(plan: Plan) -> tuple[float, float]:
    edges = [x for _, place in plan.places for x in (place.x, place.x + place.reach)]
    return min(edges), max(edges) + 1


def _has_columns(plan: Plan) -> bool:
    return any(_grows(place) for _, place in plan.places)


def _grows(place: Place) -> bool:
    return place.fan is Fan.DOWN and not place.drop


def _in_pixels(plan: Plan, fit: _Fit, width: float, height: float) -> dict[Pile, Place]:
    """Spare width moves the piles apart. Spare height does too, unless there are columns to use it."""
    frame, label = fit.frame, fit.label + fit.button(plan)
    left, right = _sides(plan)
    span = max(right - 1 - left, 0.01)
    across = min(plan.stretch * width, (frame.width - (1 + 2 * (_SIDE_MARGIN + plan.margin)) * width) / span)
    x = (frame.width - width - span * across) / 2 - left * across
    y, down = _TOP_MARGIN * height, height
    if not _has_columns(plan):
        lowest = max(0.01, *(place.y + place.drop for _, place in plan.places))
        room = frame.height - label - y - (1 + BOTTOM_MARGIN) * height
        down = min(_MOST_VERTICAL_STRETCH * height, room / lowest)
        y += (room - lowest * down) * 0.4

    def converted(place: Place) -> Place:
        lowered = plan.label_above is not None and place.y >= plan.label_above and place.x < plan.label_span
        reach = place.reach * (width if place.fan is Fan.LAST_DRAW else across)
        top = y + place.y * down + (label if lowered else 0)
        return Place(x + place.x * across, top, place.fan, reach, place.drop * down)

    return {pile: converted(place) for pile, place in plan.places}


def _mirrored(rules: Rules, places: dict[Pile, Place], across: float) -> dict[Pile, Place]:
    """Piles keep an order that matters, and face-up cards still fan to the right, where indices show."""
    shifts = {}
    for kind in (Kind.COLUMN, Kind.RESERVE, *[Kind.FOUNDATION] * rules.foundations.is_set):
        if block := [place for pile, place in places.items() if pile.kind is kind]:
            shifts[kind] = across - min(at.x for at in block) - max(at.x + at.reach for at in block)

    def mirrored(pile: Pile, place: Place) -> Place:
        if pile.kind in shifts:
            return place._replace(x=place.x + shifts[pile.kind])
        if place.fan is Fan.DRAWS_LEFT:
            return place._replace(x=across - place.x, reach=-place.reach)
        return place._replace(x=across - place.x - place.reach)

    return {pile: mirrored(pile, place) for pile, place in places.items()}
