"""Where each card lies in its pile."""

import math
from itertools import accumulate, pairwise
from typing import NamedTuple

from qt_solitaire.rules.cards import RANK, SUIT, Card, Cards
from qt_solitaire.rules.deals import dealt_size
from qt_solitaire.rules.moves import RESERVE, STOCK, Kind, Pile
from qt_solitaire.rules.plans import Fan
from qt_solitaire.rules.position import Position
from qt_solitaire.table.geometry.layout import (
    BOTTOM_MARGIN,
    READABLE,
    Geometry,
    Point,
    tightest_step,
    usual_column,
)

# Shares of the card's height.
_DOWN_STEP, _TIGHTEST_DOWN_STEP, _TIGHTEST_RUN_STEP = 0.15, 0.02, 0.06
_USUAL_STEP, _WIDEST_STEP = 0.32, 0.56
# Shares of the card's width.
_WIDEST_SIDE_STEP, _TIGHTEST_SIDE_STEP, _DRAW_EDGE, _THICKEST_PILE = 0.42, 0.03, 0.15, 0.045
_FOR_THE_NEWEST = 0.7
"""The share of a crowded spread that is kept for its latest cards."""


class Spot(NamedTuple):
    """A card's place in the model. An empty pile has just depth 0."""

    pile: Pile
    depth: int
    """From 0 at the bottom of the pile."""


class Placement(NamedTuple):
    x: float
    y: float
    z: int
    face_up: bool
    spot: Spot


def places(
    position: Position, table: Geometry, earlier: tuple[Position, dict[Card, Placement]] | None = None
) -> dict[Card, Placement]:
    """From back to front. A pile that is as it was `earlier`, on this table, is not worked out again."""
    placed: dict[Card, Placement] = {}
    before, known = earlier if earlier and earlier[0].pass_number == position.pass_number else (None, {})
    for pile, cards in zip(position.piles, position.contents, strict=True):
        left, top = table.slots[pile]
        down, layer = position.face_down(pile), table.fans[pile].layer
        if before and cards == before.cards(pile) and down == before.face_down(pile):
            placed |= {card: known[card] for card in cards}
            continue
        face_down = position.face_down_places(pile)
        for depth, (card, (dx, dy)) in enumerate(zip(cards, _offsets(position, pile, table), strict=False)):
            placed[card] = Placement(
                left + dx, top + dy, layer + depth, depth not in face_down, Spot(pile, depth)
            )
    return placed


def _offsets(position: Position, pile: Pile, table: Geometry) -> list[Point]:
    count, (fan, reach, _) = len(position.cards(pile)), table.fans[pile]
    if fan is Fan.DOWN:
        return [(0, y) for y in accumulate(_column_steps(position, pile, table), initial=0.0)]
    if fan is Fan.RIGHT:
        return [(x, 0) for x in accumulate(_spread_steps(position, pile, table), initial=0.0)]
    if fan is Fan.LAST_DRAW:
        squared = max(0, count - position.rules.draw_size(position.pass_number))
        step = table.snap(table.shape.left_strip * table.card_width)
        return [(max(0, n - squared) * step, 0) for n in range(count)]
    if fan is Fan.DRAWS_LEFT:
        return _draws_left(position, count, reach, table)
    if fan is Fan.FINISHED:
        return [_finished_run(position, pile, table)] * count
    if count and (pile in (STOCK, RESERVE) or (pile.kind is Kind.COLUMN and not position.rules.has_choices)):
        edge = max(table.snap(table.card_width / 70), 1 / table.frame.pixel_ratio)
        edges = min(3, int(_THICKEST_PILE * table.card_width / edge))
        cards_per_edge = math.ceil(dealt_size(position.rules, pile) / (edges + 1))
        return [(-(n // cards_per_edge) * edge,) * 2 for n in range(count)]
    return [(0, 0)] * count


def _finished_run(position: Position, pile: Pile, table: Geometry) -> Point:
    """Each shows its king's corner, if there is room."""
    steps, reach = max(1, position.rules.foundations.count - 1), table.fans[pile].reach
    if reach:
        return pile.slot * table.snap(reach / steps), 0
    room = table.frame.height - table.slots[pile][1] - table.card_height * (1 + BOTTOM_MARGIN)
    step = min(room / steps, 1.2 * table.shape.top_strip * table.card_height)
    return 0, pile.slot * max(1 / table.frame.pixel_ratio, table.snap(step))


def _draws_left(position: Position, count: int, reach: float, table: Geometry) -> list[Point]:
    """The next draw stays where it is, so that the pointer need not follow it."""
    rules = position.rules
    size = rules.draw_size(position.pass_number) if rules.waste.count else len(rules.row_targets)
    edges = max(1, math.ceil(rules.stock_size / size) - 1)
    step = math.copysign(table.snap(min(abs(reach) / edges, _DRAW_EDGE * table.card_width)), reach)
    return [((count - 1 - n) // size * step, 0) for n in range(count)]


def _column_steps(position: Position, pile: Pile, table: Geometry) -> list[float]:
    """Face-down cards squeeze first, then the inside of runs, so that the others stay readable."""
    height, cards, face_down = table.card_height, position.cards(pile), position.face_down_places(pile)
    face_up = tuple(card for depth, card in enumerate(cards) if depth not in face_down)
    down, covered, strip = len(face_down), max(0, len(face_up) - 1), table.shape.top_strip * height
    to_the_foot = table.frame.height - table.slots[pile][1] - height * (1 + BOTTOM_MARGIN)
    room = max(0.0, min(to_the_foot, table.fans[pile].reach))
    spare = room - covered * strip * 1.15
    down_step = table.snap(min(max(spare / max(down, 1), _TIGHTEST_DOWN_STEP * height), _DOWN_STEP * height))
    roomy = min(max(_USUAL_STEP * height, room / usual_column(position.rules)), _WIDEST_STEP * height)
    limits = (
        _TIGHTEST_RUN_STEP * height,
        tightest_step(position.rules, table.shape) * height,
        max(strip * 1.2, roomy if table.fans[pile].reach == math.inf else 0),
    )
    steps = iter(_fitted(_inside_a_run(face_up), room - down * down_step, limits, table))
    return [down_step if depth in face_down else next(steps, 0) for depth in range(len(cards) - 1)]


def _inside_a_run(cards: Cards) -> list[bool]:
    """For each covered card, whether its two neighbours tell what it is."""
    steps = [RANK[card] - RANK[under] if SUIT[card] == SUIT[under] else 0 for under, card in pairwise(cards)]
    return [before == after and abs(after) == 1 for before, after in pairwise([0, *steps])]


def _spread_steps(position: Position, pile: Pile, table: Geometry) -> list[float]:
    """In a waste the oldest cards squeeze first, and elsewhere backs and the inside of runs."""
    width, cards, reach = table.card_width, position.cards(pile), table.fans[pile].reach
    readable = table.shape.left_strip * width * READABLE
    if pile.kind is Kind.WASTE:
        newest = max(2, int(_FOR_THE_NEWEST * reach / readable))
        gives_way = [depth < len(cards) - 1 - newest for depth in range(len(cards) - 1)]
    else:
        face_down = position.face_down_places(pile)
        gives_way = [inside or depth in face_down for depth, inside in enumerate(_inside_a_run(cards))]
    limits = _TIGHTEST_SIDE_STEP * width, readable, max(readable, _WIDEST_SIDE_STEP * width)
    return _fitted(gives_way, reach, limits, table)


def _fitted(
    gives_way: list[bool], room: float, limits: tuple[float, float, float], table: Geometry
) -> list[float]:
    """A step for each covered card: all alike while they are readable, and then some give way."""
    tightest, readable, widest = limits
    step = tight_step = min(widest, room / max(len(gives_way), 1))
    giving, others = sum(gives_way), gives_way.count(False)
    if step < readable and giving:
        tight_step = min(step, max(tightest, (room - others * readable) / giving))
        step = (room - giving * tight_step) / max(others, 1)
    least = 1 / table.frame.pixel_ratio
    step, tight_step = max(table.snap(step), least), max(table.snap(tight_step), least)
    return [tight_step if gives else step for gives in gives_way]
