"""The plans from which a window chooses, and those for a game of plain columns."""

import math
from collections.abc import Sequence
from functools import lru_cache

from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import COLUMNS, RESERVE, STOCK, WASTE, Kind, Pile
from qt_solitaire.rules.plans import INDEX_WIDTH, LEFT_OUT, Fan, Place, Plan
from qt_solitaire.table.geometry.blocks import (
    GROUP_GAP,
    PITCH,
    ROW,
    ROWS_LEFT_REACH,
    SIDE_GAP,
    Places,
    finished_runs,
    moved,
    width_of,
)
from qt_solitaire.table.geometry.showing import cards_showing, lie_in_fans

_MOST_IN_A_ROW, _MOST_UNBUILT_IN_A_ROW, _FEWEST_UNDER_A_SPREAD = 14, 11, 6
_THIN_STOCK, _BESIDE_THE_COLUMNS = 0.12, 0.12
"""In card widths."""
_UNDER_THE_STOCK = 1.36
"""In card heights. It leaves room for a second line of the stock's label."""


@lru_cache(maxsize=256)
def plans_for(rules: Rules) -> tuple[Plan, ...]:
    given = [plan for plan in (_readable(rules, plan) for plan in rules.table.plans) if plan]
    whole = tuple(plan for plan in given if dict(plan.places).keys() >= set(rules.piles))
    if whole:
        return whole
    only_columns = not (rules.waste.count or rules.cells.count or rules.reserve.count)
    if given or not _is_plain(rules) or (rules.foundations.takes_runs and not only_columns):
        from qt_solitaire.table.geometry.shaped_plans import shaped_plans  # Most starts need none of it.

        return tuple(shaped_plans(rules, given))
    if rules.foundations.takes_runs:
        return _runs_at_the_side(rules), _runs_above(rules)
    if rules.table.spreads_waste and rules.foundations.count:
        return _waste_under_foundations(rules), _waste_beside_foundations(rules)
    shelves = _shelf(rules, 8), _shelf(rules, 4)
    if rules.table.spreads_waste or rules.reserve.count:
        return shelves  # Beside a few short columns, a reserve or a foundation would pass for one more.
    return *shelves, _sides(rules)


def _readable(rules: Rules, plan: Plan) -> Plan | None:
    """Without the piles whose face-up cards it would hide, as it may in a game that is based on its own."""
    hiding = {
        pile.kind
        for pile, place in plan.places
        if place.fan is Fan.SQUARED and pile != LEFT_OUT and cards_showing(rules, pile) > 1
    }
    hiding |= {Kind.STOCK} if Kind.WASTE in hiding else set()
    kept = tuple((pile, place) for pile, place in plan.places if pile.kind not in hiding)
    return None if Kind.COLUMN in hiding else plan._replace(places=kept)


def _is_plain(rules: Rules) -> bool:
    """One row of columns, and no other pile but the waste that spreads."""
    columns, showing = rules.columns, cards_showing(rules, COLUMNS[0])
    spreads = rules.reserve.count > 1 or rules.cells.is_pocket or rules.foundations.takes_in_any_order
    fit_in_a_row = columns.count <= (_MOST_IN_A_ROW if columns.builds else _MOST_UNBUILT_IN_A_ROW)
    if rules.table.spreads_waste:
        fit_in_a_row &= columns.count >= _FEWEST_UNDER_A_SPREAD and len(rules.piles_of[Kind.FOUNDATION]) <= 8
    return showing > 1 and fit_in_a_row and not (spreads or rules.grid or lie_in_fans(rules))


def _shelf(rules: Rules, per_row: int) -> Plan:
    """Everything else lies above the columns: what gives cards at the left, the foundations at the right."""
    foundations = rules.piles_of[Kind.FOUNDATION]
    in_row = min(len(foundations), per_row)
    supply = _supply(rules, PITCH, per_row)
    supply_slots = math.ceil(width_of(supply) / PITCH)
    slots = (
        max(rules.columns.count + 2, supply_slots + in_row) if rules.reserve.count else rules.columns.count
    )
    # Full cells and an unfanned waste look just like foundations, so only the gap tells them apart.
    gap = SIDE_GAP if rules.cells.count or (rules.waste.count and max(rules.draws) == 1) else GROUP_GAP
    width = max(1 + (slots - 1) * PITCH, width_of(supply) + gap + 1 + (in_row - 1) * PITCH)
    pitch = shelf_pitch = (width - 1) / max(1, slots - 1)
    if supply_slots + in_row <= slots and not rules.cells.count:
        supply = _supply(rules, pitch, per_row)  # There is room to line up with the columns.
    else:
        shelf_pitch = PITCH
    if rules.table.spreads_waste:
        supply |= _spread_waste(supply[WASTE], width)
    spare = width - 1 - (in_row - 1) * shelf_pitch
    shelf = supply | _grid(foundations, per_row, spare if supply else spare / 2, 0, shelf_pitch)
    below = max((place.y + ROW for place in shelf.values()), default=0) + (0 if STOCK in shelf else 0.06)
    body = _columns(rules, (slots - rules.columns.count) * pitch, below, pitch)
    if rules.reserve.count:
        # Under the waste, clear of the stock's label, unless it would pass for a column there.
        body[RESERVE] = Place(min(pitch, body[COLUMNS[0]].x - 1 - SIDE_GAP), below)
    return Plan(tuple((shelf | body).items()), label_above=below)


def _sides(rules: Rules) -> Plan:
    """In a wide window the columns take the whole height, between the supply and the foundations."""
    places = _supply(rules, PITCH, per_row=2)
    places |= _columns(rules, width_of(places) + SIDE_GAP if places else 0, 0, PITCH)
    foundations = rules.piles_of[Kind.FOUNDATION]
    per_row = 2 if len(foundations) > 4 or rules.waste.count or rules.cells.count else 1
    places |= _grid(foundations, per_row, width_of(places) + SIDE_GAP, 0, PITCH)
    return Plan(tuple(places.items()), stretch=1.2)


def _runs_at_the_side(rules: Rules) -> Plan:
    """No card is played to these foundations, so they lie under the stock and the columns get the height."""
    places: Places = {}
    if STOCK in rules.index:
        places[STOCK] = Place(0, 0, Fan.DRAWS_LEFT, _THIN_STOCK) if rules.stock else Place(0, 0)
    finished = Place(0, _UNDER_THE_STOCK if places else 0, Fan.FINISHED)
    places |= dict.fromkeys(rules.piles_of[Kind.FOUNDATION], finished)
    places |= _columns(rules, 1 + _THIN_STOCK + _BESIDE_THE_COLUMNS, 0, PITCH)
    return Plan(tuple(places.items()), stretch=1.2, label_above=1, label_span=1)


def _runs_above(rules: Rules) -> Plan:
    """For a tall window."""
    supply, columns = _supply(rules, PITCH, per_row=1), _columns(rules, 0, ROW, PITCH)
    finished = finished_runs(rules.piles_of[Kind.FOUNDATION])
    left = max(width_of(supply) + GROUP_GAP, width_of(columns) - width_of(finished))
    return Plan(tuple((supply | moved(finished, left, 0) | columns).items()), label_above=ROW)


def _waste_under_foundations(rules: Rules) -> Plan:
    foundations = rules.piles_of[Kind.FOUNDATION]
    places = _columns(rules, 0, 2 * ROW, PITCH)
    width = width_of(places)
    places |= _grid(foundations, 8, (width - 1 - (len(foundations) - 1) * PITCH) / 2, 0, PITCH)
    places |= {STOCK: Place(0, ROW)} | _spread_waste(Place(PITCH, ROW), width)
    return Plan(tuple(places.items()), label_above=2 * ROW)


def _waste_beside_foundations(rules: Rules) -> Plan:
    places = _columns(rules, 0, ROW, PITCH)
    width = width_of(places)
    places |= {STOCK: Place(0, 0)} | _spread_waste(Place(PITCH, 0), width)
    places |= _grid(rules.piles_of[Kind.FOUNDATION], 2, width + 2 * GROUP_GAP, 0, PITCH)
    return Plan(tuple(places.items()), stretch=1.2, label_above=ROW)


def _supply(rules: Rules, pitch: float, per_row: int) -> Places:
    places: Places = {}
    if rules.waste.count:
        places[STOCK] = Place(0, 0)
        places[WASTE] = Place(pitch, 0, Fan.LAST_DRAW, (max(rules.draws) - 1) * INDEX_WIDTH)
    elif rules.stock:
        places[STOCK] = Place(0, 0, Fan.DRAWS_LEFT, ROWS_LEFT_REACH)
    elif rules.redeal:
        places[STOCK] = Place(0, 0)
    left = width_of(places) + GROUP_GAP if places else 0
    return places | _grid(rules.piles_of[Kind.CELL], per_row, left, 0, PITCH)


def _spread_waste(start: Place, right_edge: float) -> Places:
    return {WASTE: Place(start.x, start.y, Fan.RIGHT, right_edge - 1 - start.x)}


def _columns(rules: Rules, left: float, top: float, pitch: float) -> Places:
    return {pile: Place(left + pile.slot * pitch, top, Fan.DOWN) for pile in rules.piles_of[Kind.COLUMN]}


def _grid(piles: Sequence[Pile], per_row: int, left: float, top: float, pitch: float) -> Places:
    return {
        pile: Place(left + pile.slot % per_row * pitch, top + pile.slot // per_row * ROW) for pile in piles
    }
