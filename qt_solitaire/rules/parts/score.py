"""What each event scores."""

from itertools import count, islice
from typing import NamedTuple

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import KING
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.keys import Key, Number, Values, flag, list_of
from qt_solitaire.rules.moves import COLUMNS, Kind
from qt_solitaire.rules.parts.columns import ROWS
from qt_solitaire.rules.parts.stock import parse_passes

STANDARD, VEGAS = "standard", "vegas"
_TIME_BONUS, _LEAST_SECONDS = 700_000, 30


class Points(NamedTuple):
    """What each event scores."""

    start: int = 0
    move: int = 0
    """Any move or draw."""
    waste_to_column: int = 0
    to_foundation: int = 0
    """For a card; on a grid, also for each card while it is in its place."""
    from_foundation: int = 0
    to_waste: int = 0
    streak: int = 0
    """Added to `to_waste` for each card that has gone there since the last draw."""
    turn_up: int = 0
    whole_run: int = 0
    redeal: int = 0
    free_redeals: int = 0
    pair: int = 0
    areas: tuple[tuple[int, ...], ...] = ()
    """Sets of columns that earn a bonus once they are empty."""
    area_bonuses: tuple[int, ...] = ()
    """For the first area that is cleared, the second, and so on."""
    floor: int | None = 0
    timed: bool = False

    def with_time(self, score: int, elapsed_ms: int, won: bool) -> int:
        """A position's score, once the clock is counted. The figures are those of Windows Solitaire."""
        if not self.timed:
            return score
        seconds = elapsed_ms // 1000
        bonus = _TIME_BONUS // seconds if won and seconds >= _LEAST_SECONDS else 0
        return max(0, score - seconds // 10 * 2) + bonus

    def for_redeal(self, pass_number: int) -> int:
        """For the redeal that ends this pass."""
        return self.redeal if pass_number > self.free_redeals else 0

    def for_streak(self, streak: int) -> int:
        """For the card that goes to the waste after so many others."""
        return self.to_waste + self.streak * streak


STANDARD_POINTS = Points(waste_to_column=5, to_foundation=10, from_foundation=-15, turn_up=5)

_amount = Number(-10_000, 10_000)
_AMOUNTS = {
    field: Key(f"score.{field}", _amount, getattr(STANDARD_POINTS, field))
    for field in Points._fields[: Points._fields.index("free_redeals")]
}
PER_CARD = Key("score.per_card", flag, False)
"""A pair scores `to_foundation` for each of its cards, and not once."""
TIMED = Key("score.timed", flag, False)
FREE_REDEALS = Key("score.free_redeals", Number(0, 99), 0)
ROW_BONUSES: Key[tuple[int, ...]] = Key("score.rows", list_of(_amount, len(COLUMNS)), ())
PEAK_BONUSES: Key[tuple[int, ...]] = Key("score.peaks", list_of(_amount, len(COLUMNS)), ())
VEGAS_PASSES: Key[int | None] = Key("vegas.passes", parse_passes, 0, inherited=False)
"""A game has Vegas scoring if its file gives this key."""


def read(values: Values, groups: dict[Kind, PileGroup], passes: int | None, counts_placed: bool) -> Points:
    """`counts_placed`: the score follows from the position alone."""
    if counts_placed:
        values.ignore(*(key for field, key in _AMOUNTS.items() if field != "to_foundation"))
    columns, foundations, waste = groups[Kind.COLUMN], groups[Kind.FOUNDATION], groups[Kind.WASTE]
    happens = {
        "waste_to_column": waste.gives and (columns.builds or not columns.stays_empty),
        "to_foundation": counts_placed or (foundations.count and not foundations.takes_runs),
        "from_foundation": foundations.gives_back,
        "to_waste": waste.builds,
        "streak": waste.builds,
        "turn_up": columns.face_down,
        "whole_run": foundations.takes_runs,
        "redeal": passes != 1,
    }
    amounts = {field: values[key] for field, key in _AMOUNTS.items()}
    pair = _for_a_pair(values, foundations)
    points = Points(**amounts, free_redeals=values[FREE_REDEALS], pair=pair, timed=values[TIMED])
    if not waste.builds:
        points = points._replace(to_waste=0, streak=0)
    values.ignore(*(_AMOUNTS[field] for field, possible in happens.items() if not possible))
    if not values[_AMOUNTS["redeal"]]:
        values.ignore(FREE_REDEALS)
    elif passes and values[FREE_REDEALS] >= passes - 1:
        values.settle(_AMOUNTS["redeal"], 0)
        values.settle(FREE_REDEALS, 0)
    return _with_bonuses(values, points)


def _for_a_pair(values: Values, foundations: PileGroup) -> int:
    if not foundations.takes_pairs:
        values.ignore(PER_CARD)
        return 0
    card = _AMOUNTS["to_foundation"]
    pair: int = values[card] * (2 if values[PER_CARD] else 1)
    if not pair or foundations.pair_sum != KING:  # Then both keys come to one number.
        values.settle(card, pair)
        values.settle(PER_CARD, False)
    return pair


def _with_bonuses(values: Values, points: Points) -> Points:
    slots = count()
    rows = tuple(tuple(islice(slots, len(row))) for row in values[ROWS])
    if not rows:
        values.ignore(ROW_BONUSES, PEAK_BONUSES)
        return points
    if values[ROW_BONUSES] and values[PEAK_BONUSES]:
        PEAK_BONUSES.refuse(tr("a game scores its peaks or its rows, not both"))
    key, areas = (ROW_BONUSES, rows) if values[ROW_BONUSES] else (PEAK_BONUSES, tuple(zip(rows[0])))
    if values[key] and len(values[key]) != len(areas):
        key.refuse(tr("needs one number for each ({count})", count=len(areas)))
    return points._replace(areas=areas, area_bonuses=values[key]) if values[key] else points


def vegas_points(cards: int) -> Points:
    return Points(start=-cards, to_foundation=5, from_foundation=-5, floor=None)
