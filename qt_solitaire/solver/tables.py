"""A game's compiled rules, packed for the general search. general/rules.hpp says what each field is."""

from functools import lru_cache
from typing import NamedTuple

from qt_solitaire.rules.cards import ACE, KING, RANK, Card, Cards, Faces
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.moves import FOUNDATIONS, Kind, Pile
from qt_solitaire.rules.safety import height_of, safe_conditions

MOST_COLUMNS, MOST_CELLS, MOST_FOUNDATIONS = 28, 8, 16
MOST_COLUMNS_AND_SIDES = 37
_REDEALS = (None, "in-order", "shuffle", "zigzag", "rotate")
_MOST_SETS, MOST_PASSES = 16, 200
_KNOWN_FEATURES = frozenset(
    {"cells", "reserve", "refills", "overlap", "limit", "loads", "room"}
    | {"reserves", "pocket", "only-last-plays", "one-or-all", "every-other-hidden", "parking"}
    | {"redeal", "draw-waits", "stock-fills", "rows-on-reserves"}
    | {"foundation-sets", "foundations-swap", "any-order"}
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
    one_or_all: bool
    parks: bool
    hides_every_other: bool


class Foundations(NamedTuple):
    number: int
    takes: FacesByTop
    rises_in_suit: bool
    first_rank: int
    come_back: bool
    collects: int
    pairs_with_cover: bool
    safe_when: tuple[tuple[Faces, ...], ...]
    pair_sum: int
    own: tuple[tuple[FacesByTop, Faces], ...]
    swap: bool


class Spares(NamedTuple):
    cells: int
    reserves: int
    has_pocket: bool
    only_last_plays: bool


class Talon(NamedTuple):
    deals: int
    draws: tuple[int, ...]
    passes: int
    stock_plays: bool
    waste_takes: FacesByTop
    waste_plays: bool
    draw_waits: bool
    stock_fills: bool
    redeal: int
    redeal_size: int


class Tables(NamedTuple):
    columns: Columns
    foundations: Foundations
    spares: Spares
    talon: Talon
    pack: tuple[int, ...]
    left_out: Cards
    goal: int
    points: tuple[int, ...]


@lru_cache(maxsize=256)
def understands(rules: Rules) -> bool:
    """Whether the general search can play these rules. The kernel need not be installed."""
    return (
        rules.features <= _KNOWN_FEATURES
        and rules.columns.count <= MOST_COLUMNS
        and rules.cells.count <= MOST_CELLS
        and len(rules.piles_of[Kind.FOUNDATION]) <= MOST_FOUNDATIONS
        and rules.columns.count + len(side_piles(rules)) <= MOST_COLUMNS_AND_SIDES
        and len(rules.pack) <= _MOST_SETS
        and (rules.passes or 0) <= MOST_PASSES
    )


@lru_cache(maxsize=256)
def side_piles(rules: Rules) -> tuple[Pile, ...]:
    """The kernel keeps several reserves, and a pocket, as it keeps columns."""
    reserves = rules.piles_of[Kind.RESERVE] if rules.reserve.count > 1 else ()
    return reserves + rules.piles_of[Kind.CELL] * rules.cells.is_pocket


@lru_cache(maxsize=256)
def tables_of(rules: Rules, base: int = ACE, firsts: Cards = ()) -> Tables:
    """For a deal whose foundations start with the rank `base`, or in sets with the faces `firsts`."""
    points, pockets = rules.points, int(rules.cells.is_pocket)
    round_trip = points.from_foundation + points.to_foundation
    return Tables(
        _columns(rules, base),
        _foundations(rules, base, firsts),
        Spares(
            rules.cells.count - pockets,
            len(side_piles(rules)) - pockets,
            bool(pockets),
            rules.reserve.shows_only_last,
        ),
        _talon(rules),
        rules.pack,
        rules.left_out,
        _case(rules.cards_to_win is None, rules.foundations.takes_outranked),
        (points.waste_to_column, round_trip, points.streak, points.redeal, points.free_redeals),
    )


def _columns(rules: Rules, base: int) -> Columns:
    group = rules.columns
    takes, lifts_with = (*group.takes, group.starters(base)), (*group.joins, 0)
    covers = tuple(sum(1 << slot for slot in set(slots)) for slots in group.covered_by)
    limit = group.capacity or rules.card_count
    ways = group.needs_room, group.refills, group.gives_one_or_all, group.parks, group.hides_every_other
    return Columns(group.count, takes, lifts_with, covers, limit, *ways)


def _foundations(rules: Rules, base: int, firsts: Cards) -> Foundations:
    group = rules.foundations
    takes = (0 if height_of(top, base) == group.capacity else faces for top, faces in enumerate(group.takes))
    return Foundations(
        len(rules.piles_of[Kind.FOUNDATION]),
        (*takes, group.starters(base)),
        group.rises_in_suit,
        base - 1,
        group.gives_back,
        _case(group.takes_runs, group.takes_pairs, group.takes_outranked, group.takes_in_any_order),
        group.pairs_with_cover,
        tuple(tuple(_cards_up(heights, base) for heights in table) for table in safe_conditions(rules, base)),
        group.pair_sum,
        tuple(
            _own_foundation(rules.group_of[pile], first)
            for pile, first in zip(FOUNDATIONS, firsts, strict=False)
        ),
        group.is_set and group.gives,
    )


def _own_foundation(group: PileGroup, first: Card) -> tuple[FacesByTop, Faces]:
    """What it takes, and what it starts with. `first` counts only where the game names that card."""
    last = group.ranks_from(group.starts_at or RANK[first])[-1]
    takes = (0 if RANK[top] == last else faces for top, faces in enumerate(group.takes))
    return (*takes, group.starters()), group.starters() or 1 << first


@lru_cache(maxsize=4096)
def _cards_up(heights: tuple[int, ...], base: int) -> Faces:
    """The faces on foundations of these heights, one for each suit."""
    ranks = (
        (suit, (base - 1 + step) % KING) for suit, height in enumerate(heights) for step in range(height)
    )
    return sum(1 << suit * KING + rank for suit, rank in ranks)


def _talon(rules: Rules) -> Talon:
    full = rules.rows_need_full_columns
    deals = _case(rules.deals_rows and not full, full, rules.deals_onto_reserves)
    way, _, size = rules.redeal or (None, 0, 0)
    takes, plays = (*rules.waste.takes, 0), rules.waste.gives
    extras = rules.draw_waits, bool(rules.stock_fills), _REDEALS.index(way), size
    return Talon(deals, rules.draws, rules.passes or 0, rules.stock_plays, takes, plays, *extras)


def _case(*conditions: bool) -> int:
    """A member of one of the kernel's enums: 1 for the first condition, 2 for the second, 0 for none."""
    return conditions.index(True) + 1 if any(conditions) else 0
