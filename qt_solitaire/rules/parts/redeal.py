"""Redeals that rearrange the columns, in games with no stock."""

from enum import StrEnum
from itertools import cycle
from typing import NamedTuple, assert_never

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.cards import Cards
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.keys import Key, Number, Values, Word
from qt_solitaire.rules.shuffles import reshuffled

Columns = tuple[Cards, ...]


class Way(StrEnum):
    IN_ORDER = "in-order"
    SHUFFLE = "shuffle"
    ZIGZAG = "zigzag"
    ROTATE = "rotate"


WAY: Key[Way | None] = Key("redeal.way", Word({"none": None, **{way.value: way for way in Way}}), None)
COUNT: Key[int | None] = Key("redeal.count", Word({"unlimited": None}, Number(1, 20)), 2)


class Redeal(NamedTuple):
    way: Way
    most: int | None
    """How many there may be. None is any number."""
    size: int
    """How many cards each column is given, where all get the same."""

    @property
    def reshuffles(self) -> bool:
        """No player can know what it will bring."""
        return self.way is Way.SHUFFLE

    def applied(self, columns: Columns, pass_number: int) -> tuple[Columns, tuple[int, ...]]:
        """The new columns, and how many cards of each are face down."""
        gathered = [card for cards in columns for card in reversed(cards)]
        starts, face_up = range(0, len(columns) * self.size, self.size), (0,) * len(columns)
        match self.way:
            case Way.IN_ORDER:
                return tuple(tuple(gathered[at : at + self.size][::-1]) for at in starts), face_up
            case Way.SHUFFLE:
                mixed = reshuffled(gathered, pass_number)
                return tuple(tuple(mixed[at : at + self.size]) for at in starts), face_up
            case Way.ZIGZAG:
                return _zigzag(gathered, len(columns))
            case Way.ROTATE:
                return tuple(cards[1:] + cards[:1] for cards in columns), face_up
        assert_never(self.way)

    def sentences(self) -> list[str]:
        return [self._method(), self.limit()]

    def limit(self) -> str:
        if self.most is None:
            return tr("You may redeal as often as it changes something.")
        return tr_n("You have {n} redeal, at any time.", "You have {n} redeals, at any time.", self.most)

    def _method(self) -> str:
        match self.way:
            case Way.IN_ORDER:
                return tr(
                    "A redeal gathers the columns from the left and lays them out again, {size} cards "
                    "to each, in the same order.",
                    size=self.size,
                )
            case Way.SHUFFLE:
                return tr(
                    "A redeal shuffles the cards of the columns and deals them again, {size} to each.",
                    size=self.size,
                )
            case Way.ZIGZAG:
                return tr(
                    "A redeal gathers the columns from the left, unshuffled, and deals them to and fro "
                    "in ever shorter rows, mostly face down. Any cards that are left go on top, face up."
                )
            case Way.ROTATE:
                return tr("A redeal takes the most deeply buried card of each column and lays it on top.")
        assert_never(self.way)


def _zigzag(cards: list[int], count: int) -> tuple[Columns, tuple[int, ...]]:
    turns, slots = list[tuple[int, bool]](), list(range(count))
    while slots:
        turns += [(slot, slot != slots[0]) for slot in slots]
        slots = slots[:0:-1]
    later = cycle(range(1, count))
    turns += [(next(later), False) for _ in cards[len(turns) :]]
    columns, hidden = [list[int]() for _ in range(count)], [0] * count
    for card, (slot, is_down) in zip(cards, turns, strict=False):
        columns[slot].append(card)
        hidden[slot] += is_down
    turned_up = (min(down, max(0, len(column) - 1)) for down, column in zip(hidden, columns, strict=True))
    return tuple(map(tuple, columns)), tuple(turned_up)


def read(values: Values, columns: PileGroup, *, is_possible: bool) -> Redeal | None:
    if not is_possible or columns.covered_by or columns.count < 2:
        cause = tr(
            "the columns can be redealt only where there is no stock, cell or reserve, "
            "and cards go up one by one and stay there"
        )
        values.rule_out(cause, WAY)
    way = values[WAY]
    if not way:
        values.ignore(COUNT)
        return None
    if way is not Way.ZIGZAG and columns.face_down:
        WAY.refuse(tr("this redeal needs columns that are all face up"))
    if way is Way.ZIGZAG and (columns.hides_every_other or not columns.face_down):
        WAY.refuse(tr("a redeal to and fro needs columns whose face-down cards lie beneath all others"))
    return Redeal(way, read_count(values, way), max(columns.dealt))


def read_count(values: Values, way: Way) -> int | None:
    if values[COUNT] is None and way is not Way.IN_ORDER:
        COUNT.refuse(tr("only a redeal that keeps the order can be unlimited"))
    return values[COUNT]
