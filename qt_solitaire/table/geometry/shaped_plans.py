"""Plans for tables that are more than plain columns: grids, fans, rings, and spread piles around them."""

import math
from collections.abc import Iterator, Sequence

from qt_solitaire.rules.cards import KING
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import RESERVE, STOCK, WASTE, Kind, Pile
from qt_solitaire.rules.plans import INDEX_WIDTH, Fan, Place, Plan
from qt_solitaire.table.geometry.blocks import (
    GROUP_GAP,
    PITCH,
    ROW,
    SIDE_GAP,
    Places,
    finished_runs,
    height_of,
    moved,
    side_by_side,
    stacked,
    tiled,
    width_of,
)
from qt_solitaire.table.geometry.showing import cards_showing, lie_in_fans

_SQUARED = Place(0, 0)
# In card widths.
_SIDE_STEP, _SPREAD_STEP, _BOUQUET_STEP, _BUILT_FAN, _PLACED_FAN = 0.26, 0.31, 0.34, 1.0, 0.24
_LONG_REACH, _WASTE_REACH, _WIDEST_PITCH, _PAIR = 1.6, 5.0, 1.25, 1.04
# In card heights.
_DOWN_STEP, _LONG_DROP, _UNDER_A_LABEL, _UNDER_A_SHELF, _LINE_ROW = 0.19, 1.5, 0.62, 0.14, 1.12
_TO_THREE_O_CLOCK = ((0, -1.95), (2.4, -1.72), (4.8, -1.16), (5.3, 0))
_MANY_COLUMNS = 12


def shaped_plans(rules: Rules, given: Sequence[Plan]) -> Iterator[Plan]:
    """A plan that is `given` has the columns, and maybe more. The piles that it lacks are put around it."""
    if given:
        for plan in given:
            left = min(min(place.x, place.x + place.reach) for _, place in plan.places)
            top = min(place.y for _, place in plan.places)
            yield from _framed(rules, moved(dict(plan.places), -left, -top))
    elif not rules.has_choices:
        yield _dial(rules)
    elif rules.jumps:
        yield from (_line(rules, per_row) for per_row in (11, 14, 9, 7))
    else:
        for body in _bodies(rules):
            yield from _framed(rules, body)


def _bodies(rules: Rules) -> Iterator[Places]:
    """The ways in which the columns can lie."""
    piles = rules.piles_of[Kind.COLUMN]
    covered = cards_showing(rules, piles[0]) - 1

    def in_rows(fan: Place, rows: int) -> Places:
        return tiled(dict.fromkeys(piles, fan), math.ceil(len(piles) / rows), centred=True)

    if rules.grid:
        built = Place(0, 0, Fan.RIGHT, _PLACED_FAN) if rules.builds_by_threes else _SQUARED
        fans = dict.fromkeys(piles, built) | dict.fromkeys(rules.row_targets, Place(0, 0, Fan.DOWN))
        yield tiled(fans, rules.grid.across)
    elif not covered:
        yield from (in_rows(_SQUARED, rows) for rows in (4, 3, 2, 1) if rows * rows <= len(piles))
    elif lie_in_fans(rules):
        yield from (in_rows(Place(0, 0, Fan.RIGHT, _BUILT_FAN), rows) for rows in (4, 3, 6))
    else:
        yield in_rows(Place(0, 0, Fan.DOWN), 1)
        if len(piles) >= _MANY_COLUMNS:
            yield in_rows(Place(0, 0, Fan.DOWN, drop=min(covered * _DOWN_STEP, _LONG_DROP)), 2)


def _framed(rules: Rules, body: Places) -> list[Plan]:
    """The body with the other piles on a shelf above it, at its sides, or both."""
    foundations = _lacking(rules, Kind.FOUNDATION, body)
    shelves = [_shelved(rules, body, _tiles(rules, foundations, per_row)) for per_row in (8, 4, 1)]
    sides, both = [], []
    for rows in (4, 2):
        block = _tiles(rules, foundations, math.ceil(len(foundations) / rows))
        supply = _supply_at_the_side(rules, body, rows)
        sides.append(side_by_side(supply, body, block))
        sides.append(side_by_side(stacked(supply, block, gap=_UNDER_A_LABEL), body))
        shelf = _shelved(rules, body, {})
        span = width_of(dict(shelf.places))
        beside = moved(block, span + SIDE_GAP, 0)
        both.append(shelf._replace(places=(*shelf.places, *beside.items()), label_span=span))
    beside_it = [Plan(tuple(places.items()), stretch=1.15) for places in sides]
    is_low = width_of(body) > 3 * height_of(body)
    return [*shelves, *both, *beside_it] if is_low else [*beside_it, *shelves]


def _shelved(rules: Rules, body: Places, foundations: Places) -> Plan:
    supply = side_by_side(
        _stock_and_waste(rules, body),
        _tiles(rules, _lacking(rules, Kind.CELL, body), 8),
        gap=GROUP_GAP,
    )
    others = sum(width_of(block) + SIDE_GAP for block in (supply, foundations) if block)
    reserves = _reserves_in_a_row(rules, _lacking(rules, Kind.RESERVE, body), width_of(body) - others)
    shelf = side_by_side(supply, reserves)
    if shelf:
        left = max(width_of(shelf) + SIDE_GAP, width_of(body) - width_of(foundations))
        shelf |= moved(foundations, left, 0)
    shelf = shelf or moved(foundations, max(0, width_of(body) - width_of(foundations)) / 2, 0)
    body = _widened(body, width_of(shelf))
    body = moved(body, max(0, width_of(shelf) - width_of(body)) / 2, 0)
    gap = ROW - 1 if STOCK in shelf else _UNDER_A_SHELF
    places = stacked(shelf, body, gap=gap)
    return Plan(tuple(places.items()), 1.15, label_above=height_of(shelf) if STOCK in shelf else None)


def _widened(body: Places, width: float) -> Places:
    """Plain columns move apart under a shelf that is wider than they are."""
    if any(place.fan is not Fan.DOWN for place in body.values()) or not 1 < width_of(body) < width:
        return body
    scale = min(_WIDEST_PITCH / PITCH, (width - 1) / (width_of(body) - 1))
    return {pile: place._replace(x=place.x * scale) for pile, place in body.items()}


def _supply_at_the_side(rules: Rules, body: Places, rows: int) -> Places:
    cells, reserves = _lacking(rules, Kind.CELL, body), _lacking(rules, Kind.RESERVE, body)
    if rules.cells.is_pocket:
        cell_block = dict.fromkeys(cells, Place(0, 0, Fan.DOWN, drop=_LONG_DROP))
    else:
        cell_block = _tiles(rules, cells, 2)
    stock = _stock_and_waste(rules, body)
    per_row = math.ceil(len(reserves) / (rows - bool(stock)))
    return stacked(stock, cell_block, _tiles(rules, reserves, per_row), gap=_UNDER_A_LABEL)


def _stock_and_waste(rules: Rules, body: Places) -> Places:
    places = dict.fromkeys(_lacking(rules, Kind.STOCK, body), _SQUARED)
    if _lacking(rules, Kind.WASTE, body):
        last_draw = Place(0, 0, Fan.LAST_DRAW, (max(rules.draws) - 1) * INDEX_WIDTH)
        waste = Place(0, 0, Fan.RIGHT, _WASTE_REACH) if rules.table.spreads_waste else last_draw
        return side_by_side(places, {WASTE: waste}, gap=PITCH - 1)
    return places


def _reserves_in_a_row(rules: Rules, piles: Sequence[Pile], room: float) -> Places:
    """Single cards overlap as far as they must, like a hand of cards."""
    if not piles or RESERVE in piles:
        return dict.fromkeys(piles, _SQUARED)
    if covered := cards_showing(rules, piles[0]) - 1:
        fan = Place(0, 0, Fan.DOWN, drop=min(covered * _DOWN_STEP, _LONG_DROP))
        return tiled(dict.fromkeys(piles, fan), 8)
    pitch = min(PITCH, max(_BOUQUET_STEP, (room - 1) / max(1, len(piles) - 1)))
    return tiled(dict.fromkeys(piles, _SQUARED), len(piles), pitch)


def _tiles(rules: Rules, piles: Sequence[Pile], per_row: int) -> Places:
    """A pile whose buried cards must show fans to the right."""

    def fan(pile: Pile) -> Place:
        covered = cards_showing(rules, pile) - 1
        reach = covered * _SPREAD_STEP if pile.kind is Kind.FOUNDATION else covered * _SIDE_STEP
        most = _LONG_REACH if pile.kind is Kind.CELL else KING * _SPREAD_STEP
        return Place(0, 0, Fan.RIGHT, min(reach, most)) if covered else _SQUARED

    if piles and rules.group_of[piles[0]].takes_runs:
        return finished_runs(piles)
    return tiled({pile: fan(pile) for pile in piles}, max(1, per_row))


def _lacking(rules: Rules, kind: Kind, body: Places) -> list[Pile]:
    return [pile for pile in rules.piles_of[kind] if pile not in body]


def _line(rules: Rules, per_row: int) -> Plan:
    """It reads as a page does, for either hand. The cards that have left lie in the last corner."""
    piles = rules.piles_of[Kind.COLUMN]
    slots = {pile: pile.slot for pile in piles}
    slots[rules.piles_of[Kind.FOUNDATION][0]] = (len(piles) // per_row + 1) * per_row - 1
    places = ((pile, Place(n % per_row * PITCH, n // per_row * _LINE_ROW)) for pile, n in slots.items())
    return Plan(tuple(places), stretch=1.12, mirrors=False, margin=0.24)


def _dial(rules: Rules) -> Plan:
    """At each hour a pile and its foundation, and the kings in the middle."""
    to_six = [*_TO_THREE_O_CLOCK, *((x, -y) for x, y in _TO_THREE_O_CLOCK[-2::-1])]
    hours = [*to_six[1:], *((-x, y) for x, y in to_six[-2::-1]), (0, 0)]
    top = -min(y for _, y in hours)
    places = (
        (pile, Place(x + shift, y + top))
        for kind, shift in ((Kind.FOUNDATION, _PAIR), (Kind.COLUMN, 0))
        for pile, (x, y) in zip(rules.piles_of[kind], hours, strict=True)
    )
    return Plan(tuple(places), stretch=1.02, mirrors=False, margin=0.04)
