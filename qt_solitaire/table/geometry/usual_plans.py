"""Plans for a game of plain columns, worked out from its piles."""

import math
from collections.abc import Sequence
from functools import cache

from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import RESERVE, STOCK, WASTE, Kind, Pile
from qt_solitaire.rules.plans import Fan, Place, Plan

Places = dict[Pile, Place]

# In card widths.
_PITCH, _GROUP_GAP, _SIDE_GAP, _ROWS_LEFT_REACH = 1.05, 0.22, 0.6, 0.6
_INDEX_WIDTH = 0.33
"""What a fanned waste keeps for each card. It is the same for every deck, so that none gets smaller cards."""
# In card heights.
_ROW = 1.08


@cache
def plans_for(rules: Rules) -> tuple[Plan, ...]:
    if rules.table.plans:
        return rules.table.plans
    if rules.table.spreads_waste and rules.foundations.count:
        return _waste_under_foundations(rules), _waste_beside_foundations(rules)
    shelves = _shelf(rules, 8), _shelf(rules, 4)
    if rules.table.spreads_waste or rules.reserve.count:
        return shelves  # Beside a few short columns, a reserve or a foundation would pass for one more.
    return *shelves, _sides(rules)


def _shelf(rules: Rules, per_row: int) -> Plan:
    """Everything else lies above the columns: what gives cards at the left, the foundations at the right."""
    foundations = rules.piles_of[Kind.FOUNDATION]
    in_row = min(len(foundations), per_row)
    supply = _supply(rules, _PITCH, per_row)
    supply_slots = math.ceil(_width(supply) / _PITCH)
    slots = (
        max(rules.columns.count + 2, supply_slots + in_row) if rules.reserve.count else rules.columns.count
    )
    # Full cells and an unfanned waste look just like foundations, so only the gap tells them apart.
    gap = _SIDE_GAP if rules.cells.count or (rules.waste.count and max(rules.draws) == 1) else _GROUP_GAP
    width = max(1 + (slots - 1) * _PITCH, _width(supply) + gap + 1 + (in_row - 1) * _PITCH)
    pitch = shelf_pitch = (width - 1) / max(1, slots - 1)
    if supply_slots + in_row <= slots and not rules.cells.count:
        supply = _supply(rules, pitch, per_row)  # There is room to line up with the columns.
    else:
        shelf_pitch = _PITCH
    if rules.table.spreads_waste:
        supply |= _spread_waste(supply[WASTE], width)
    spare = width - 1 - (in_row - 1) * shelf_pitch
    shelf = supply | _grid(foundations, per_row, spare if supply else spare / 2, 0, shelf_pitch)
    below = max((place.y + _ROW for place in shelf.values()), default=0) + (0 if rules.stock else 0.06)
    body = _columns(rules, (slots - rules.columns.count) * pitch, below, pitch)
    if rules.reserve.count:
        body[RESERVE] = Place(pitch, below)  # Under the waste, clear of the stock's label.
    return Plan(tuple((shelf | body).items()), label_above=below)


def _sides(rules: Rules) -> Plan:
    """In a wide window the columns take the whole height, between the supply and the foundations."""
    places = _supply(rules, _PITCH, per_row=2)
    places |= _columns(rules, _width(places) + _SIDE_GAP if places else 0, 0, _PITCH)
    foundations = rules.piles_of[Kind.FOUNDATION]
    per_row = 2 if len(foundations) > 4 or rules.waste.count or rules.cells.count else 1
    places |= _grid(foundations, per_row, _width(places) + _SIDE_GAP, 0, _PITCH)
    return Plan(tuple(places.items()), stretch=1.2)


def _waste_under_foundations(rules: Rules) -> Plan:
    foundations = rules.piles_of[Kind.FOUNDATION]
    places = _columns(rules, 0, 2 * _ROW, _PITCH)
    width = _width(places)
    places |= _grid(foundations, 8, (width - 1 - (len(foundations) - 1) * _PITCH) / 2, 0, _PITCH)
    places |= {STOCK: Place(0, _ROW)} | _spread_waste(Place(_PITCH, _ROW), width)
    return Plan(tuple(places.items()), label_above=2 * _ROW)


def _waste_beside_foundations(rules: Rules) -> Plan:
    places = _columns(rules, 0, _ROW, _PITCH)
    width = _width(places)
    places |= {STOCK: Place(0, 0)} | _spread_waste(Place(_PITCH, 0), width)
    places |= _grid(rules.piles_of[Kind.FOUNDATION], 2, width + 2 * _GROUP_GAP, 0, _PITCH)
    return Plan(tuple(places.items()), stretch=1.2, label_above=_ROW)


def _supply(rules: Rules, pitch: float, per_row: int) -> Places:
    places: Places = {}
    if rules.waste.count:
        places[STOCK] = Place(0, 0)
        places[WASTE] = Place(pitch, 0, Fan.LAST_DRAW, (max(rules.draws) - 1) * _INDEX_WIDTH)
    elif rules.stock:
        places[STOCK] = Place(0, 0, Fan.DRAWS_LEFT, _ROWS_LEFT_REACH)
    left = _width(places) + _GROUP_GAP if places else 0
    return places | _grid(rules.piles_of[Kind.CELL], per_row, left, 0, _PITCH)


def _spread_waste(start: Place, right_edge: float) -> Places:
    return {WASTE: Place(start.x, start.y, Fan.RIGHT, right_edge - 1 - start.x)}


def _columns(rules: Rules, left: float, top: float, pitch: float) -> Places:
    return {pile: Place(left + pile.slot * pitch, top, Fan.DOWN) for pile in rules.piles_of[Kind.COLUMN]}


def _grid(piles: Sequence[Pile], per_row: int, left: float, top: float, pitch: float) -> Places:
    return {
        pile: Place(left + pile.slot % per_row * pitch, top + pile.slot // per_row * _ROW) for pile in piles
    }


def _width(places: Places) -> float:
    return max((place.x + place.reach + 1 for place in places.values()), default=0)
