"""How a game's table is arranged, where the usual arrangements will not do."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from qt_solitaire.i18n import tr
from qt_solitaire.rules.keys import Key, Parser, Values, distance, flag, list_of, table_of
from qt_solitaire.rules.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE, Kind, Pile
from qt_solitaire.rules.parts.columns import ROWS, Rows, parse_rows
from qt_solitaire.rules.plans import Fan, Place, Plan, TableSetup

_NEXT_PLACE = 1.12
_point = list_of(distance, 2, 2)


class _Sketch(NamedTuple):
    """One entry of `table.plans`. Distances are in card widths and heights."""

    rows: Rows = ()
    """Where the columns lie, if not as `columns.rows` says."""
    pitch: tuple[float, ...] = (1.06, 0.5)
    """From one column to the next, and from one row to the next."""
    fan: float = 0
    """How far each column may fan to the right."""
    stretch: float = 1.12
    stock: tuple[float, ...] = ()
    stock_fan: float = 0
    waste: tuple[float, ...] = ()
    foundations: Rows = ()


_PARSERS: dict[str, Parser[Any]] = {
    "rows": parse_rows,
    "foundations": list_of(_point, len(FOUNDATIONS)),
    **dict.fromkeys(("pitch", "stock", "waste"), _point),
    **dict.fromkeys(("fan", "stretch", "stock_fan"), distance),
}


def _sketch(value: object) -> _Sketch:
    sketch = _Sketch(**table_of(value, _PARSERS, "table.plans"))
    if min(*sketch.pitch, sketch.stretch) <= 0:
        raise ValueError(tr("pitch and stretch must be above 0"))
    return sketch


PLANS: Key[tuple[_Sketch, ...]] = Key("table.plans", list_of(_sketch, 8), ())
DIMS = Key("table.dims", flag, False)
SPREADS_WASTE = Key("table.spreads_waste", flag, False)


def read(values: Values, piles: Iterable[Pile], deals_rows: bool) -> TableSetup:
    piles = list(piles)
    columns = sum(pile.kind is Kind.COLUMN for pile in piles)
    sketches = [sketch._replace(rows=values[ROWS] or sketch.rows) for sketch in values[PLANS]]
    if deals_rows or any(sum(map(len, sketch.rows)) != columns for sketch in sketches):
        values.ignore(PLANS)
        sketches = []
    if values[ROWS] and not sketches:
        sketches = [_Sketch(values[ROWS])]
    plans = tuple(_plan(sketch, piles) for sketch in sketches)
    kinds = {pile.kind for pile in piles}
    if plans or Kind.WASTE not in kinds or kinds & {Kind.CELL, Kind.RESERVE}:
        values.ignore(SPREADS_WASTE)
    return TableSetup(plans, spreads_waste=values[SPREADS_WASTE], dims=values[DIMS])


def _plan(sketch: _Sketch, piles: list[Pile]) -> Plan:
    """Piles that the sketch leaves out go in a row beneath the others."""
    (across, down), fan = sketch.pitch, Fan.RIGHT if sketch.fan else Fan.SQUARED
    places: dict[Pile, Place] = {}
    foundations = zip(FOUNDATIONS, sketch.foundations, strict=False)
    for pile, at in ((STOCK, sketch.stock), (WASTE, sketch.waste), *foundations):
        if at and pile in piles:
            places[pile] = Place(at[0], at[1])
    if sketch.stock_fan and STOCK in places:
        places[STOCK] = places[STOCK]._replace(fan=Fan.DRAWS_LEFT, reach=sketch.stock_fan)
    spots = (Place(x * across, y * down, fan, sketch.fan) for y, row in enumerate(sketch.rows) for x in row)
    places |= zip(COLUMNS, spots, strict=False)
    foot = max(place.y for place in places.values()) + _NEXT_PLACE
    left_out = [pile for pile in piles if pile not in places]
    places |= {pile: Place(index * _NEXT_PLACE, foot) for index, pile in enumerate(left_out)}
    return Plan(tuple(places.items()), sketch.stretch)
