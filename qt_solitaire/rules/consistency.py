"""What makes no sense in a description."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from qt_solitaire.rules.cards import IS_RED, KING, MOST_COPIES
from qt_solitaire.rules.moves import EVERY_PILE, Kind
from qt_solitaire.rules.parts import (
    ONE_DECK,
    Collects,
    Deals,
    Empty,
    Goal,
    Lifts,
    PileGroup,
    Shuffle,
    Suits,
)

if TYPE_CHECKING:
    from qt_solitaire.rules.description import Rules

_MOST_PILES = Counter(pile.kind for pile in EVERY_PILE)
_RUNS = (Lifts.RUN, Lifts.RUN_IN_SUIT, Lifts.RUN_BY_ROOM)


def contradictions(rules: "Rules") -> Iterator[str]:
    """Each check may rely on those before it having passed."""
    if not rules.pack or not set(rules.pack) <= set(ONE_DECK) or len(rules.pack) > MOST_COPIES:
        yield f"a pack is from one to {MOST_COPIES} suits"
    for kind, group in rules.groups.items():
        if kind is not Kind.STOCK:
            yield from (f"{kind.name.lower()}: {fault}" for fault in _in_group(rules, kind, group))
    yield from _in_columns(rules)
    yield from _in_stock(rules)
    yield from _in_goal(rules)
    areas = rules.points.areas
    if len(areas) != len(rules.points.area_bonuses) or any(max(a) >= rules.columns.count for a in areas):
        yield "each area needs columns of the game, and a bonus"
    if rules.shuffle is Shuffle.MICROSOFT and (rules.pack, rules.columns.dealt) != (
        ONE_DECK,
        (7, 7, 7, 7, 6, 6, 6, 6),
    ):
        yield "Microsoft's shuffle deals one deck to eight columns"
    for plan in rules.table.plans:
        if sorted(pile for pile, _ in plan.places) != sorted(rules.piles):
            yield "a plan needs one place for each pile"


def _in_group(rules: "Rules", kind: Kind, group: PileGroup) -> Iterator[str]:
    if group.count > _MOST_PILES[kind]:
        yield f"records name no more than {_MOST_PILES[kind]}"
    if any(size < 0 or size > (group.capacity or size) for size in group.dealt):
        yield "a pile is dealt more or less than it can hold"
    if kind is not Kind.COLUMN:
        if group.face_down or group.covered_by or group.refills or group.kings_sink:
            yield "only columns are dealt face down, overlap, refill or sink their kings"
        if group.lifts not in (Lifts.NOTHING, Lifts.TOP):
            yield "only columns lift several cards"
    if group.collects and (kind is not Kind.FOUNDATION or group.builds or group.lifts is not Lifts.NOTHING):
        yield "only a foundation collects, and then nothing is built on it or comes back"
    if group.starts_with and (
        group.dealt != (1,) * len(group.starts_with) or Counter(group.starts_with) - Counter(rules.faces)
    ):
        yield "each pile starts with one card of the pack"
    if group.empty_takes is Empty.FIRST_RANK and (
        group.dealt[:1] != (1,) or group.lifts is not Lifts.NOTHING
    ):
        yield "the first rank needs a first card that stays"
    colours = {IS_RED[suit * KING] for suit in rules.pack}
    if group.builds and group.builds.suits is Suits.ALTERNATE_COLOURS and len(colours) == 1:
        yield "alternating colours need both colours"


def _in_columns(rules: "Rules") -> Iterator[str]:
    columns = rules.columns
    if not columns.count or columns.lifts is Lifts.NOTHING:
        yield "there must be columns to play from"
    if columns.lifts in _RUNS and not columns.builds:
        yield "a run needs a build"
    if columns.refills and not rules.reserve.count:
        yield "columns refill from a reserve, and there is none"
    if columns.face_down and len(columns.face_down) != columns.count:
        yield "face_down needs an entry for each column"
    covers = columns.covered_by or ((),) * columns.count
    if len(covers) != columns.count or any(
        not slot < other < columns.count for slot, others in enumerate(covers) for other in others
    ):
        yield "a column is covered by later columns only"
    if columns.covered_by and (
        set(columns.dealt) != {1} or columns.builds or columns.empty_takes is not Empty.NOTHING
    ):
        yield "columns that overlap hold one card, and take none"
    for dealt, down, others in zip(columns.dealt, columns.face_down, covers, strict=False):
        if down < 0 or down > (dealt if others else max(0, dealt - 1)):
            yield "a free card must be face up"


def _in_stock(rules: "Rules") -> Iterator[str]:
    stock = rules.stock
    if rules.stock_size < 0:
        yield "more cards are dealt than the pack holds"
    if bool(stock) != bool(rules.stock_size):
        yield "a game has a stock exactly if the deal leaves cards over"
    if bool(rules.waste.count) != bool(stock and stock.deals is Deals.TO_WASTE):
        yield "a game has a waste exactly if its stock draws to it"
    if stock and (min(stock.draws, default=0) < 1 or (stock.passes is not None and stock.passes < 1)):
        yield "a stock draws at least one card, in at least one pass"
    if (
        stock
        and stock.deals is not Deals.TO_WASTE
        and (stock != type(stock)(stock.deals) or rules.columns.covered_by)
    ):
        yield "rows are dealt once, face down, onto plain columns"


def _in_goal(rules: "Rules") -> Iterator[str]:
    foundations = rules.foundations
    if foundations.count and not (foundations.builds or foundations.collects):
        yield "a foundation must build or collect"
    if rules.goal is Goal.EVERY_CARD_UP:
        capacity = KING if foundations.collects is Collects.WHOLE_RUNS else foundations.capacity
        if foundations.count * (capacity or rules.card_count) < rules.card_count:
            yield "the foundations cannot hold every card"
    if rules.goal is Goal.COLUMNS_CLEARED and not (foundations.count or rules.waste.builds):
        yield "cards have nowhere to leave the columns for"
    if (rules.goal is Goal.ONLY_ACES_LEFT) != (foundations.collects is Collects.OUTRANKED):
        yield "the aces are left exactly where outranked cards leave"
    if foundations.collects is Collects.WHOLE_RUNS and foundations.count != len(rules.pack):
        yield "each whole run needs a foundation"
