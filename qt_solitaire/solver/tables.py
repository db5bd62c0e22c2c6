"""A game's rules as the tables that the general search reads. general/rules.hpp says what each field is."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from qt_solitaire.rules.cards import ACE, DECK_SIZE, KING, RANK, Card
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.parts import (
    UP_IN_SUIT,
    Collects,
    Deals,
    Empty,
    Goal,
    Lifts,
    Match,
    PileGroup,
    Stock,
    Suits,
    cells,
)

# All in the order of general/rules.hpp.
_COLLECTS = (None, Collects.WHOLE_RUNS, Collects.THIRTEENS, Collects.OUTRANKED)
_DEALS = (Deals.TO_WASTE, Deals.ROW, Deals.ROW_IF_FULL)
_GOALS = (Goal.EVERY_CARD_UP, Goal.COLUMNS_CLEARED, Goal.ONLY_ACES_LEFT)
_LIFTS = (Lifts.TOP, Lifts.RUN, Lifts.RUN_IN_SUIT, Lifts.RUN_BY_ROOM, Lifts.FACE_UP)
_EMPTY_COLUMNS = (Empty.NOTHING, Empty.ANY, Empty.KING, Empty.ACE)
_MOST_PASSES = 200
_FACES = range(DECK_SIZE)


FacesByTop = tuple[int, ...]
"""A set of faces, as bits, for each top card; and a last one for an empty pile."""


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
    """Every part of the description is one that the search reads. It need not be installed."""
    columns, foundations, waste, stock = rules.columns, rules.foundations, rules.waste, rules.stock or Stock()
    only_columns_and_talon = not (rules.cells.count or rules.reserve.count)
    return all(
        (
            _has_only(
                columns, "face_down", "builds", "empty_takes", "lifts", "kings_sink", "refills", "covered_by"
            ),
            columns.lifts in _LIFTS and columns.empty_takes in _EMPTY_COLUMNS,
            not (columns.refills and columns.covered_by),
            not (
                columns.lifts is Lifts.RUN_IN_SUIT
                and columns.builds
                and columns.builds.suits is Suits.ALTERNATE_COLOURS
            ),
            not (waste.builds and foundations.count and foundations.lifts is Lifts.TOP),
            not rules.cells.count or replace(rules.cells, dealt=()) == cells(0),
            _has_only(rules.reserve),
            _has_only(waste, "builds", "lifts") and not (waste.builds and stock.top_plays),
            stock.deals in _DEALS and (stock.passes or 0) <= _MOST_PASSES and rules.goal in _GOALS,
            _rises_in_suit(foundations) or _takes_for_good(foundations),
            foundations.collects in (None, Collects.WHOLE_RUNS) or foundations.count == 1,
            foundations.collects is None or (only_columns_and_talon and not waste.builds),
        )
    )


def _has_only(group: PileGroup, *read: str) -> bool:
    """So that a part which is added to descriptions later is refused, not ignored."""
    return group == PileGroup(
        **{name: getattr(group, name) for name in ("dealt", "starts_with", "kind", *read)}
    )


def _rises_in_suit(group: PileGroup) -> bool:
    return (
        _has_only(group, "builds", "empty_takes", "lifts", "capacity")
        and group.capacity == KING
        and (group.builds, group.empty_takes)
        in ((UP_IN_SUIT, Empty.ACE), (UP_IN_SUIT._replace(wraps=True), Empty.FIRST_RANK))
    )


def _takes_for_good(group: PileGroup) -> bool:
    nothing_returns = not group.count or group.lifts is Lifts.NOTHING
    return _has_only(group, "builds", "lifts", "collects") and nothing_returns and group.collects in _COLLECTS


@cache
def tables_of(rules: Rules, first: int = ACE) -> Tables:
    points = rules.points
    round_trip = points.from_foundation + points.to_foundation
    return Tables(
        _columns(rules.columns),
        _foundations(rules.foundations, first),
        rules.cells.count,
        _talon(rules.stock or Stock(), rules.waste),
        rules.pack,
        _GOALS.index(rules.goal),
        (points.waste_to_column, round_trip, points.streak, points.redeal, points.free_redeals),
    )


def _columns(group: PileGroup) -> Columns:
    lifts, together = group.lifts, group.builds
    if together and lifts is Lifts.RUN_IN_SUIT:
        together = together._replace(suits=Suits.SAME)
    lifts_with = _by_top(None if lifts is Lifts.TOP else together)
    if lifts is Lifts.FACE_UP:
        lifts_with = (_faces(lambda _: True),) * DECK_SIZE
    takes = (*_by_top(group.builds), _when_empty(group.empty_takes, ACE))
    covers = tuple(sum(1 << slot for slot in set(slots)) for slots in group.covered_by)
    return Columns(
        group.count,
        takes,
        (*lifts_with, 0),
        covers,
        group.capacity or 999,
        lifts is Lifts.RUN_BY_ROOM,
        group.refills,
    )


def _foundations(group: PileGroup, first: int) -> Foundations:
    rises, takes = _rises_in_suit(group), _by_top(group.builds)
    if rises:  # The thirteenth card fills it.
        takes = tuple(0 if RANK[top] % KING + 1 == first else takes[top] for top in _FACES)
    come_back = bool(group.count) and group.lifts is Lifts.TOP
    takes = (*takes, _when_empty(group.empty_takes, first))
    return Foundations(group.count, takes, rises, first - 1, come_back, _COLLECTS.index(group.collects))


def _talon(stock: Stock, waste: PileGroup) -> Talon:
    waste_plays = bool(waste.count) and waste.lifts is Lifts.TOP
    takes = (*_by_top(waste.builds), 0)
    return Talon(
        _DEALS.index(stock.deals), stock.draws, stock.passes or 0, stock.top_plays, takes, waste_plays
    )


def _faces(test: Callable[[Card], bool]) -> int:
    return sum(1 << face for face in _FACES if test(face))


@cache
def _by_top(match: Match | None) -> tuple[int, ...]:
    """For each face, those that may go on it."""
    return tuple(sum(1 << face for face in _FACES if match and match.allows(face, top)) for top in _FACES)


def _when_empty(takes: Empty, first: int) -> int:
    rank = {Empty.KING: KING, Empty.ACE: ACE, Empty.FIRST_RANK: first}.get(takes)
    return _faces(lambda face: takes is Empty.ANY or RANK[face] == rank)
