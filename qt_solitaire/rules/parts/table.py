"""How a game's table is arranged, where the usual arrangements will not do."""

from typing import Any, NamedTuple

from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.keys import Key, Parser, Values, distance, flag, list_of, table_of
from qt_solitaire.rules.moves import COLUMNS, STOCK, WASTE, Kind, Pile
from qt_solitaire.rules.parts.columns import ROWS, Rows, parse_rows
from qt_solitaire.rules.plans import INDEX_WIDTH, LEFT_OUT, Fan, Place, Plan, TableSetup

_point = list_of(distance, 2, 2)
_spot = list_of(distance, 3, 2)
"""A point, and maybe how far the pile there fans to the right."""


class _Sketch(NamedTuple):
    """One entry of `table.plans`. Distances are in card widths and heights."""

    rows: Rows = ()
    """Where the columns lie, if not as `columns.rows` says."""
    pitch: tuple[float, ...] = (1.06, 0.5)
    """From one column to the next, and from one row to the next."""
    columns: Rows = ()
    """In place of `rows`, a point for each."""
    fan: float = 0
    """How far each column may fan to the right."""
    drop: float = 0
    """In place of `fan`, the room for each column to fan downwards."""
    stretch: float = 1.12
    stock: tuple[float, ...] = ()
    stock_fan: float = 0
    waste: tuple[float, ...] = ()
    foundations: Rows = ()
    reserves: Rows = ()
    cells: Rows = ()
    left_out: tuple[float, ...] = ()

    def column_points(self) -> Rows:
        across, down = self.pitch
        return tuple((x * across, y * down) for y, row in enumerate(self.rows) for x in row) or self.columns


_PARSERS: dict[str, Parser[Any]] = {
    "rows": parse_rows,
    "columns": list_of(_point, len(COLUMNS)),
    "waste": _spot,
    **dict.fromkeys(("foundations", "reserves", "cells"), list_of(_spot, 16)),
    **dict.fromkeys(("pitch", "stock", "left_out"), _point),
    **dict.fromkeys(("fan", "drop", "stretch", "stock_fan"), distance),
}


def _sketch(value: object) -> _Sketch:
    sketch = _Sketch(**table_of(value, _PARSERS, "table.plans"))
    if min(*sketch.pitch, sketch.stretch) <= 0:
        raise ValueError(tr("pitch and stretch must be above 0"))
    return sketch


PLANS: Key[tuple[_Sketch, ...]] = Key("table.plans", list_of(_sketch, 8), ())
DIMS = Key("table.dims", flag, False)
SPREADS_WASTE = Key("table.spreads_waste", flag, False)


def read(values: Values, rules: Rules) -> TableSetup:
    sketches = [sketch._replace(rows=values[ROWS] or sketch.rows) for sketch in values[PLANS]]
    fit = all(len(sketch.column_points()) == rules.columns.count for sketch in sketches)
    if rules.deals_rows or rules.grid or not (fit and rules.has_choices):
        values.ignore(PLANS)
        sketches = []
    if values[ROWS] and not sketches:
        sketches = [_Sketch(values[ROWS])]
    plans = tuple(_plan(sketch, rules) for sketch in sketches)
    if plans or not rules.waste.count or rules.cells.count or rules.reserve.count:
        values.ignore(SPREADS_WASTE)
    return TableSetup(plans, spreads_waste=values[SPREADS_WASTE], dims=values[DIMS])


def _plan(sketch: _Sketch, rules: Rules) -> Plan:
    places: dict[Pile, Place] = {}
    for kind, spots in (
        (Kind.STOCK, [sketch.stock]),
        (Kind.WASTE, [sketch.waste]),
        (Kind.RESERVE, sketch.reserves),
        (Kind.CELL, sketch.cells),
        (Kind.FOUNDATION, sketch.foundations),
    ):
        if len(spots) >= len(rules.piles_of[kind]) and all(spots):
            places |= {pile: _place(*spot) for pile, spot in zip(rules.piles_of[kind], spots, strict=False)}
    if WASTE in places and places[WASTE].reach:
        reach = max(places[WASTE].reach, (max(rules.draws) - 1) * INDEX_WIDTH)
        places[WASTE] = places[WASTE]._replace(fan=Fan.LAST_DRAW, reach=reach)
    if sketch.stock_fan and STOCK in places and not rules.redeal:
        places[STOCK] = places[STOCK]._replace(fan=Fan.DRAWS_LEFT, reach=sketch.stock_fan)
    if sketch.left_out and rules.left_out:
        places[LEFT_OUT] = _place(*sketch.left_out)
    for pile, (x, y) in zip(COLUMNS, sketch.column_points(), strict=False):
        places[pile] = (
            Place(x, y, Fan.DOWN, drop=sketch.drop) if sketch.drop > 0 else _place(x, y, sketch.fan)
        )
    return Plan(tuple(places.items()), sketch.stretch)


def _place(x: float, y: float, reach: float = 0) -> Place:
    return Place(x, y, Fan.RIGHT, reach) if reach > 0 else Place(x, y)
