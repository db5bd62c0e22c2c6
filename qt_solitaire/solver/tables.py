"""A game's compiled rules, packed for the general search. general/rules.hpp says what each field is."""

from functools import cache
from typing import NamedTuple

from qt_solitaire.rules.cards import ACE, KING, Faces
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.safety import height_of, safe_conditions

MOST_COLUMNS, MOST_CELLS, MOST_FOUNDATIONS = 28, 8, 16
_MOST_SETS, _MOST_PASSES = 16, 200
_KNOWN_FEATURES = frozenset(
    {"cells", "reserve", "refills", "overlap", "limit", "loads", "room"}
    | {"waste", "rows", "rows-need-full-columns", "stock-plays"}
    | {
        "suits-up",
        "base-by-deal",
        "cards-return",
        "whole-runs",
        "pairs",
        "pairs-with-cover",
        "outranked",
        "chain",
    }
)

FacesByTop = tuple[Faces, ...]
"""An entry for each top face, and a last one for an empty pile."""


class Columns(NamedTuple):
    number: int
    takes: FacesByTop
    lifts_with: FacesByTop
    covers: tuple[int, ...]
    limit: int
    by_room: bool
    refills: bool


class Foundations(NamedTuple):
    number: int
    takes: FacesByTop
    rises_in_suit: bool
    first_rank: int
    come_back: bool
    collects: int
    pairs_with_cover: bool
    safe_when: tuple[tuple[Faces, ...], ...]


class Talon(NamedTuple):
    deals: int
    draws: tuple[int, ...]
    passes: int
    stock_plays: bool
    waste_takes: FacesByTop
    waste_plays: bool


class Tables(NamedTuple):
    columns: Columns
    foundations: Foundations
    cells: int
    talon: Talon
    pack: tuple[int, ...]
    goal: int
    points: tuple[int, ...]


@cache
def understands(rules: Rules) -> bool:
    """Whether the general search can play these rules. The kernel need not be installed."""
    return (
        rules.features <= _KNOWN_FEATURES
        and rules.columns.count <= MOST_COLUMNS
        and rules.cells.count <= MOST_CELLS
        and rules.foundations.count <= MOST_FOUNDATIONS
        and rules.reserve.count <= 1
        and len(rules.pack) <= _MOST_SETS
        and (rules.passes or 0) <= _MOST_PASSES
    )


@cache
def tables_of(rules: Rules, base: int = ACE) -> Tables:
    """For a deal whose foundations start with the rank `base`."""
    points = rules.points
    round_trip = points.from_foundation + points.to_foundation
    return Tables(
        _columns(rules, base),
        _foundations(rules, base),
        rules.cells.count,
        _talon(rules),
        rules.pack,
        _case(rules.cards_to_win is None, rules.foundations.takes_outranked),
        (points.waste_to_column, round_trip, points.streak, points.redeal, points.free_redeals),
    )


def _columns(rules: Rules, base: int) -> Columns:
    group = rules.columns
    takes, lifts_with = (*group.takes, group.starters(base)), (*group.joins, 0)
    covers = tuple(sum(1 << slot for slot in set(slots)) for slots in group.covered_by)
    limit = group.capacity or rules.card_count
    return Columns(group.count, takes, lifts_with, covers, limit, group.needs_room, group.refills)


def _foundations(rules: Rules, base: int) -> Foundations:
    group = rules.foundations
    takes = (0 if height_of(top, base) == group.capacity else faces for top, faces in enumerate(group.takes))
    return Foundations(
        group.count,
        (*takes, group.starters(base)),
        "suits-up" in rules.features,
        base - 1,
        group.gives,
        _case(group.takes_runs, bool(group.pair_sum), group.takes_outranked),
        group.pairs_with_cover,
        tuple(tuple(_cards_up(heights, base) for heights in table) for table in safe_conditions(rules, base)),
    )


@cache
def _cards_up(heights: tuple[int, ...], base: int) -> Faces:
    """The faces on foundations of these heights, one for each suit."""
    ranks = (
        (suit, (base - 1 + step) % KING) for suit, height in enumerate(heights) for step in range(height)
    )
    return sum(1 << suit * KING + rank for suit, rank in ranks)


def _talon(rules: Rules) -> Talon:
    deals = _case(rules.deals_rows and not rules.rows_need_full_columns, rules.rows_need_full_columns)
    waste = rules.waste
    return Talon(deals, rules.draws, rules.passes or 0, rules.stock_plays, (*waste.takes, 0), waste.gives)


def _case(*conditions: bool) -> int:
    """A member of one of the kernel's enums: 1 for the first condition, 2 for the second, 0 for none."""
    return conditions.index(True) + 1 if any(conditions) else 0
