"""Where every pile and card lies: pure functions of the window and the position."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from qt_solitaire.rules.cards import Card
from qt_solitaire.rules.games import Rules
from qt_solitaire.rules.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE, Kind, Pile
from qt_solitaire.rules.position import Position

Point = tuple[float, float]

_WIDE, _TALL = 2.25, 0.95  # Width over height.
_USUAL_COLUMN = 13
_SMALLEST_SHRINK = 0.72
_READABLE = 0.92  # Of a deck's top strip, which ends in a little white space.
# Shares of the card's height.
_TOP_MARGIN, _BOTTOM_MARGIN = 0.11, 0.06
_DOWN_STEP, _TIGHTEST_DOWN_STEP = 0.15, 0.02
# Shares of the card's width.
_SIDE_MARGIN, _TIGHT_GAP, _GAP, _WIDEST_GAP, _GROUP_GAP, _SIDE_GAP = 0.14, 0.05, 0.11, 0.42, 0.22, 0.7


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


class Spot(NamedTuple):
    """A card's place in the model. An empty pile has just depth 0."""

    pile: Pile
    depth: int
    """From 0 at the bottom of the pile."""


class Place(NamedTuple):
    x: float
    y: float
    face_up: bool
    spot: Spot


@dataclass(frozen=True)
class Geometry:
    frame: Frame
    shape: CardShape
    card_width: float
    card_height: float
    slots: dict[Pile, Point]
    fan_step: float
    widest_step: float

    def snap(self, length: float) -> float:
        """Down to whole device pixels, which keeps cards crisp."""
        return _snap(length, self.frame)


def _snap(length: float, frame: Frame) -> float:
    return math.floor(length * frame.pixel_ratio + 1e-6) / frame.pixel_ratio


def longest_column(position: Position) -> int:
    """The face-up cards to leave room for, in steps of three so that the card size seldom changes."""
    longest = max(len(cards) - down for cards, down in zip(position.columns, position.hidden, strict=True))
    return _USUAL_COLUMN + 3 * math.ceil(max(0, longest - _USUAL_COLUMN) / 3)


def geometry(rules: Rules, frame: Frame, shape: CardShape, longest: int = _USUAL_COLUMN) -> Geometry:
    """Cards are as large as leaves a column of `longest` face-up cards readable."""
    proportion = frame.width / frame.height
    fan = (max(rules.draws) - 1) * shape.left_strip
    plan = _Sides(rules, fan) if proportion >= _WIDE else _TopRow(rules, fan, tall=proportion < _TALL)

    def width_for(cards: int) -> float:
        column = 1.12 + (cards - 1) * shape.top_strip * _READABLE
        heights = _TOP_MARGIN + plan.heights(column) + _BOTTOM_MARGIN
        by_height = (frame.height - plan.label_rows * frame.label_height) / heights / shape.aspect
        return min(frame.width / (plan.widths + 2 * _SIDE_MARGIN), by_height)

    width = max(8.0, _snap(max(width_for(longest), width_for(_USUAL_COLUMN) * _SMALLEST_SHRINK), frame))
    height = _snap(width * shape.aspect, frame)
    slots = plan.slots(frame, width, height)
    if frame.left_handed:
        slots = _mirrored(slots, rules, frame.width - width, fan * width)
    return Geometry(
        frame=frame,
        shape=shape,
        card_width=width,
        card_height=height,
        slots={pile: (_snap(x, frame), _snap(y, frame)) for pile, (x, y) in slots.items()},
        fan_step=_snap(shape.left_strip * width, frame),
        widest_step=height * max(shape.top_strip * 1.2, 0.56 if proportion < _TALL else 0.32),
    )


class _TopRow:
    """Stock, waste and foundations above the columns. A tall window spends height to gain width."""

    label_rows = 1

    def __init__(self, rules: Rules, fan: float, tall: bool) -> None:
        self._rules, self._fan = rules, fan
        self._rows = rules.decks if tall else 1
        self._in_row = rules.foundations // self._rows
        top = 2 + _GAP + fan + _GROUP_GAP + self._in_row * (1 + _TIGHT_GAP) - _TIGHT_GAP
        self.widths = max(top, rules.columns + (rules.columns - 1) * (_TIGHT_GAP if tall else _GAP))

    def heights(self, column: float) -> float:
        return self._rows * 1.08 + column

    def slots(self, frame: Frame, width: float, height: float) -> dict[Pile, Point]:
        count = self._rules.columns
        span = min(frame.width - 2 * _SIDE_MARGIN * width, width * (count + (count - 1) * _WIDEST_GAP))
        left, pitch, top = (frame.width - span) / 2, (span - width) / (count - 1), _TOP_MARGIN * height
        last, waste = left + span - width, left + pitch
        room = last - (1 + self._fan + _GROUP_GAP) * width
        foundation_pitch = pitch
        if room - waste < (self._in_row - 1) * pitch:
            waste = left + (1 + _GAP) * width
            foundation_pitch = min(pitch, (room - waste) / (self._in_row - 1))
        slots = {STOCK: (left, top), WASTE: (waste, top)}
        for pile in FOUNDATIONS[: self._rules.foundations]:
            row, place = divmod(pile.slot, self._in_row)
            slots[pile] = (last - (self._in_row - 1 - place) * foundation_pitch, top + row * 1.08 * height)
        below = top + self._rows * 1.08 * height + frame.label_height
        return slots | {pile: (left + pile.slot * pitch, below) for pile in COLUMNS[:count]}


class _Sides:
    """In a very wide window the columns take the whole height, between the stock and the foundations."""

    label_rows = 0

    def __init__(self, rules: Rules, fan: float) -> None:
        self._rules = rules
        self._left = 2 + _GAP + fan + _SIDE_GAP
        self._right = 2 + _GAP + _SIDE_GAP
        self.widths = self._left + rules.columns * (1 + _GAP) - _GAP + self._right

    def heights(self, column: float) -> float:
        return max(column, self._rules.foundations / 2 * 1.06)

    def slots(self, frame: Frame, width: float, height: float) -> dict[Pile, Point]:
        count = self._rules.columns
        widest = width * (self.widths + (count - 1) * (_WIDEST_GAP - _GAP))
        span = min(frame.width - 2 * _SIDE_MARGIN * width, widest)
        left, top, step = (frame.width - span) / 2, _TOP_MARGIN * height, (1 + _GAP) * width
        pitch = (span - (self._left + self._right + 1) * width) / (count - 1)
        slots = {STOCK: (left, top), WASTE: (left + step, top)}
        for pile in FOUNDATIONS[: self._rules.foundations]:
            row, place = divmod(pile.slot, 2)
            slots[pile] = (left + span - width - (1 - place) * step, top + row * 1.06 * height)
        first = left + self._left * width
        return slots | {pile: (first + pile.slot * pitch, top) for pile in COLUMNS[:count]}


def _mirrored(slots: dict[Pile, Point], rules: Rules, across: float, fan: float) -> dict[Pile, Point]:
    """The columns keep their order, and the waste still fans to the right, where the indices show."""
    mirrored = {pile: (across - x - (fan if pile == WASTE else 0), y) for pile, (x, y) in slots.items()}
    columns = COLUMNS[: rules.columns]
    return mirrored | {pile: mirrored[twin] for pile, twin in zip(columns, reversed(columns), strict=True)}


def places(position: Position, table: Geometry) -> dict[Card, Place]:
    placed = {}
    for pile in position.piles:
        left, top = table.slots[pile]
        down = position.face_down(pile)
        offsets = _offsets(position, pile, table)
        for depth, (card, (dx, dy)) in enumerate(zip(position.cards(pile), offsets, strict=True)):
            placed[card] = Place(left + dx, top + dy, depth >= down, Spot(pile, depth))
    return placed


def _offsets(position: Position, pile: Pile, table: Geometry) -> list[Point]:
    count = len(position.cards(pile))
    if pile.kind is Kind.COLUMN:
        down = position.face_down(pile)
        down_step, up_step = _column_steps(table, table.slots[pile][1], down, max(0, count - down - 1))
        return [(0, min(n, down) * down_step + max(0, n - down) * up_step) for n in range(count)]
    if pile.kind is Kind.WASTE:
        squared = max(0, count - position.rules.draw_size(position.pass_number))
        return [(max(0, n - squared) * table.fan_step, 0) for n in range(count)]
    if pile.kind is Kind.STOCK:
        edge = max(table.snap(table.card_width / 70), 1 / table.frame.pixel_ratio)
        cards_per_edge = math.ceil(position.rules.stock_size / 4)
        return [(-(n // cards_per_edge) * edge,) * 2 for n in range(count)]
    return [(0, 0)] * count


def _column_steps(table: Geometry, top: float, down: int, covered: int) -> tuple[float, float]:
    """Face-down cards squeeze first, so that the others stay readable."""
    height = table.card_height
    room = max(0.0, table.frame.height - top - height * (1 + _BOTTOM_MARGIN))
    spare = room - covered * table.shape.top_strip * height * 1.15
    down_step = min(max(spare / max(down, 1), _TIGHTEST_DOWN_STEP * height), _DOWN_STEP * height)
    down_step = table.snap(down_step)
    up_step = min(table.widest_step, (room - down * down_step) / max(covered, 1))
    return down_step, max(table.snap(up_step), 1 / table.frame.pixel_ratio)
