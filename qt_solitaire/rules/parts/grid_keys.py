"""Reads a game on a grid. The grid takes the place of the columns, the foundations and the stock's keys."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple, assert_never

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import DECK_SIZE, KING, Cards
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.keys import KEYS, Key, Number, Values, Word, list_of
from qt_solitaire.rules.moves import COLUMNS, Kind
from qt_solitaire.rules.parts import redeal
from qt_solitaire.rules.parts.collect import Collects
from qt_solitaire.rules.parts.deal import DECKS, Pack
from qt_solitaire.rules.parts.foundation import PAIR
from qt_solitaire.rules.parts.goal import Goal
from qt_solitaire.rules.parts.grids import Gaps, Grid, Jumps, Threes, Touching
from qt_solitaire.rules.parts.lift import Lifts
from qt_solitaire.rules.parts.redeal import Redeal
from qt_solitaire.rules.parts.stock import Deals, Stock

_REPLACED = ("columns", "cells", "reserve", "foundations", "stock", "waste", "left_out", "shuffle")


class Play(StrEnum):
    PAIRS = "pairs"
    JUMPS = "jumps"
    GAPS = "gaps"
    THREES = "threes"


PLAY: Key[Play | None] = Key("grid.play", Word({"none": None, **{it.value: it for it in Play}}), None)
ROWS = Key("grid.rows", Number(1, 7), 5)
ACROSS = Key("grid.across", Number(2, KING), 5)
JUMPS: Key[tuple[int, ...]] = Key("grid.jumps", list_of(Number(1, 12), 6, 1), (1, 3))


class GridGame(NamedTuple):
    grid: Grid
    pile_groups: tuple[PileGroup, ...]
    goal: Goal
    stock: Stock | None = None
    redeal: Redeal | None = None
    left_out: Cards = ()


def read(values: Values, pack: Pack) -> GridGame | None:
    play = values[PLAY]
    if play is not Play.PAIRS:
        values.ignore(ROWS, ACROSS)
    if play is not Play.JUMPS:
        values.ignore(JUMPS)
    if not play:
        return None
    kept = [PAIR] if play is Play.PAIRS else [redeal.WAY, redeal.COUNT] if play is Play.GAPS else []
    replaced = (key for name, key in KEYS.items() if name.partition(".")[0] in (*_REPLACED, "redeal"))
    values.rule_out(tr("a game on a grid has no such rule"), *(key for key in replaced if key not in kept))
    if play in (Play.JUMPS, Play.GAPS):
        _check_decks(pack, 1)
    match play:
        case Play.PAIRS:
            return _touching(values, pack)
        case Play.JUMPS:
            values.settle(JUMPS, distances := tuple(sorted(set(values[JUMPS]))))
            line = Jumps(4, KING, distances)
            return GridGame(line, (_away(Collects.COVERED), _places(line)), Goal.ONE_LEFT)
        case Play.GAPS:
            return _gaps(values, pack)
        case Play.THREES:
            _check_decks(pack, 3)
            rows = Threes(4, len(pack))
            return GridGame(
                rows, (_away(Collects.ACES), _places(rows)), Goal.ALL_PLACED, Stock(Deals.LAST_ROW)
            )
    assert_never(play)


def _check_decks(pack: Pack, most: int) -> None:
    if len(pack) * KING > most * DECK_SIZE:
        DECKS.refuse(tr("this grid has no room for more decks than {limit}", limit=most))


def _places(grid: Grid) -> PileGroup:
    return PileGroup((1,) * (grid.rows * grid.across))


def _away(collects: Collects) -> PileGroup:
    return PileGroup((0,), lifts=Lifts.NOTHING, collects=collects, kind=Kind.FOUNDATION)


def _touching(values: Values, pack: Pack) -> GridGame:
    grid, most = Touching(values[ROWS], values[ACROSS]), min(len(COLUMNS), len(pack) * KING - 1)
    if grid.rows * grid.across > most:
        ROWS.refuse(tr("the grid can have at most {limit} places", limit=most))
    away = replace(_away(Collects.PAIRS), pair_sum=values[PAIR])
    return GridGame(grid, (away, _places(grid)), Goal.EVERY_CARD_UP, Stock(Deals.CLOSE_UP))


def _gaps(values: Values, pack: Pack) -> GridGame:
    grid, way = Gaps(4, KING), values[redeal.WAY]
    if way and way is not redeal.Way.SHUFFLE:
        redeal.WAY.refuse(tr("a grid with gaps can only be shuffled"))
    if not way:
        values.ignore(redeal.COUNT)
    again = Redeal(way, redeal.read_count(values, way), 1) if way else None
    aces = tuple(suit * KING for suit in pack)
    return GridGame(grid, (_places(grid),), Goal.ALL_PLACED, redeal=again, left_out=aces)
