"""Piles as the player sees them. Each is made once, with its cost, and shared between boards.

A board is a tuple of piles, and its value is the sum of theirs, so the order of the columns does not count.
From the high bits down, a value holds a cost, a hash and three counters.
"""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar

from qt_solitaire.play.hints.building.weights import Weights
from qt_solitaire.play.hints.faces import BIT, FACES, mask_of, with_unseen
from qt_solitaire.play.hints.order import places_in_turn
from qt_solitaire.play.hints.search import COST_SHIFT
from qt_solitaire.play.safe_cards import Started, foundation_faces
from qt_solitaire.play.seen import UNSEEN
from qt_solitaire.rules.cards import EVERY_FACE, KING, SUIT
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.groups import NEXT_IN_A_WHOLE_RUN

TO_DO = 0xFFF
"""Counts what is left to do. No move raises it, so to lower it is progress."""
GAP, GAPS = 1 << 12, 0x3F << 12
"""Counts empty columns."""
TURNED, TURNED_CARDS = 1 << 18, 0x3F << 18
"""Counts columns whose top card has yet to be seen."""
_HASH_SHIFT = 24
_TO_TURN_UP = 5
_PRIME = 2**61 - 1
_KEYS = tuple(pow(37, 1000 + 97 * face, _PRIME) for face in range(UNSEEN + 1))
_WHOLE_SUITS = tuple(bytes(range(ace, ace + KING))[::-1] for ace in FACES[::KING])
_MOST_PILES = 6000
"""How many are kept between searches. With more, the garbage collector's pauses would be felt."""

_APART = b"\xff"
"""Between the reserves, in the one pile that stands for them all."""

Key = TypeVar("Key", bound=Hashable)
Lift = tuple[int, bytes, "SeenPile", bool]
"""The lead card's bit, the cards, what stays behind, and whether that splits a run."""


@dataclass(slots=True, eq=False)
class SeenPile:
    cards: bytes
    value: int = 0
    hash: int = 0
    takes: int = 0
    """The faces that may go on it."""
    free: int = 0
    """The faces that may go from it to a foundation."""
    safe: int = 0
    """For the foundations, the safe faces in `takes`. For other piles, those in `free` that can be safe."""
    leads: int = 0
    """The faces that can be lifted, with whatever is on them."""
    lifts: list[Lift] | None = None
    """Listed when they are first needed."""
    is_reserve: bool = False
    turned: tuple[bytes, bytes, int] | None = None
    """For the talon (the waste and the stock as one pile), its key after a draw or a redeal."""
    # The rest are for columns only.
    held: int = 0
    run: int = 0
    misplaced: int = 0
    unseen: int = 0
    lowest: int = KING


class _Made(dict[Key, SeenPile], Generic[Key]):
    def __init__(self, make: Callable[[Key], SeenPile]) -> None:
        self._make = make

    def __missing__(self, key: Key) -> SeenPile:
        pile = self[key] = self._make(key)
        return pile


class PileMaker:
    """Makes each pile once, and keeps it. `base` is the rank that foundations start with."""

    def __init__(self, rules: Rules, base: int, weights: Weights) -> None:
        self.rules, self.weights, self._base = rules, weights, base
        group = rules.columns
        self.holds = with_unseen(group.takes)
        """For each face, those that can be built on it."""
        self.joins = with_unseen(group.joins) if group.gives_groups and not group.gives_loads else self.holds
        """For each face, those that continue a run on it."""
        self._order = order = places_in_turn(rules, base)
        self._lower_in_suit = [
            mask_of(low for low in FACES[face - face % KING :][:KING] if order[low] < order[face])
            for face in FACES
        ]
        self._parents = [mask_of(other for other in FACES if self.holds[other] & BIT[face]) for face in FACES]
        self._lifts_one, self._lifts_any = not group.gives_groups, group.gives_loads
        self.runs_leave = rules.foundations.takes_runs
        self._belongs = with_unseen(NEXT_IN_A_WHOLE_RUN) if self.runs_leave else self.joins
        """For each face, those that can stay on it for good."""
        self.most_in_column = group.capacity or rules.card_count
        self._stays_up = int(not rules.foundations.gives)
        self.columns = _Made(self._column)
        self.settled = _Made(self._settled) if self.runs_leave else self.columns
        """Columns once a whole run at their end has left."""
        self.cells = _Made(self._pocket if rules.cells.is_pocket else self._cells)
        self.reserves = _Made(self._reserve)
        self.talons = _Made(self._talon)
        """By waste, stock and pass. A stock that has yet to be seen is left out, and its pass is 0."""
        self.foundations = _Made(self._foundations)
        """By the top face and size of each that is started, in order."""

    def forget_if_full(self) -> None:
        kept: tuple[_Made[Any], ...] = (
            self.columns,
            self.cells,
            self.reserves,
            self.talons,
            self.foundations,
        )
        if sum(map(len, kept)) > _MOST_PILES:
            for made in *kept, self.settled:
                made.clear()

    def lifts_of(self, pile: SeenPile) -> list[Lift]:
        """What can be lifted from a column, the cells or the reserves."""
        cards = pile.cards
        if pile.is_reserve:
            each = cards.split(_APART)
            pile.lifts = [
                (
                    BIT[one[-1]],
                    one[-1:],
                    self.reserves[reserves_key([*each[:at], one[:-1], *each[at + 1 :]])],
                    False,
                )
                for at, one in enumerate(each)
            ]
            return pile.lifts
        if not pile.run:
            pile.lifts = [
                (BIT[face], cards[at : at + 1], self.cells[cards[:at] + cards[at + 1 :]], False)
                for at, face in enumerate(cards)
            ]
            return pile.lifts
        most = 1 if self._lifts_one else len(cards) - pile.unseen if self._lifts_any else pile.run
        pile.lifts = []
        one_or_all = self.rules.columns.gives_one_or_all
        for size in range(1, most + 1):
            if one_or_all and 1 < size < len(cards):
                continue
            bit, rest = BIT[cards[-size]], self.settled[cards[:-size]]
            splits = bool(
                rest.cards and self._belongs[rest.cards[-1]] & self.holds[rest.cards[-1]] & bit
            ) and not (self._lifts_one or one_or_all)
            pile.lifts.append((bit, cards[-size:], rest, splits))
        return pile.lifts

    def foundations_with(self, foundations: SeenPile, face: int) -> SeenPile:
        piles = _pairs(foundations.cards)
        builds, capacity = self.rules.foundations.takes, self.rules.foundations.capacity
        for index, (top, size) in enumerate(piles):
            if builds[top] & BIT[face] and size != capacity:
                piles[index] = face, size + 1
                break
        else:
            piles.append((face, 1))
        return self.foundations[foundations_key(piles)]

    def _settled(self, cards: bytes) -> SeenPile:
        return self.settled[cards[:-KING]] if cards.endswith(_WHOLE_SUITS) else self.columns[cards]

    def _column(self, cards: bytes) -> SeenPile:
        column = SeenPile(cards)
        if not cards:
            column.takes, column.value = self.rules.columns.starters(self._base), GAP
            return column
        below, face = self.columns[cards[:-1]], cards[-1]
        column.hash = (below.hash + _KEYS[face]) ** 3 % _PRIME
        if face == UNSEEN:
            column.unseen = len(cards)
            cost = self.weights.card * len(cards) + self.weights.bottom
            column.value = (cost << COST_SHIFT) + (column.hash << _HASH_SHIFT) + TURNED
            column.value += self._stays_up * len(cards)
            return column
        bit = column.free = column.safe = BIT[face]
        parent = cards[-2] if below.cards else UNSEEN
        joined = self.joins[parent] & bit
        column.run = below.run + 1 if joined else 1
        column.leads = bit | below.leads if self._lifts_any or (joined and not self._lifts_one) else bit
        column.takes = self.holds[face] if len(cards) < self.most_in_column else 0
        column.held, column.unseen = below.held | bit, below.unseen
        column.lowest = min(below.lowest, self._order[face])
        misplaced = bool(below.cards) and not self.holds[parent] & bit
        column.misplaced = below.misplaced + misplaced
        cost = (below.value >> COST_SHIFT) + self._cost_on(below, face, misplaced)
        to_do = (below.value & TO_DO) + self._stays_up + misplaced * (_TO_TURN_UP if parent == UNSEEN else 1)
        column.value = (cost << COST_SHIFT) + (column.hash << _HASH_SHIFT) + to_do
        return column

    def _cost_on(self, below: SeenPile, face: int, misplaced: bool) -> int:
        weights, order, unseen = self.weights, self._order[face], below.unseen
        if not below.cards:
            return weights.card + weights.bottom + weights.low_bottom * (KING - order)
        cost = weights.card + weights.depth * below.misplaced + (weights.over_unseen if unseen else 0)
        if unseen == len(below.cards):
            return cost + weights.on_unseen + weights.per_unseen * unseen + weights.few_unseen // unseen
        if not self._belongs[below.cards[-1]] & BIT[face]:
            cost += (weights.misplaced if misplaced else weights.off_suit) + weights.high_join * order
        if misplaced and below.held & self._parents[face]:
            cost += weights.over_parent
        if order > below.lowest:
            cost += weights.over_lower + weights.rank_gap * (order - below.lowest)
            cost += weights.misplaced_over_lower if misplaced else 0
            cost += weights.over_own_suit if below.held & self._lower_in_suit[face] else 0
        return cost

    def _cells(self, cards: bytes) -> SeenPile:
        weights, count = self.weights, len(cards)
        cost = (weights.card + weights.cell + weights.crowded_cells * count) * count
        cells = _priced(cards, b"c" + cards, cost, self._stays_up * count)
        cells.takes = EVERY_FACE if count < self.rules.cells.count else 0
        cells.free = cells.safe = cells.leads = mask_of(cards)
        return cells

    def _pocket(self, cards: bytes) -> SeenPile:
        """Like a column that takes nothing, and gives any tail."""
        if not cards:
            return self._cells(cards)
        column = self.columns[cards]
        cost = (column.value >> COST_SHIFT) + self.weights.cell
        pocket = _priced(cards, b"c" + cards, cost, column.value & TO_DO)
        pocket.free = pocket.safe = column.free
        pocket.leads = mask_of(cards)
        tails = range(len(cards))[::-1]
        pocket.lifts = [(BIT[cards[at]], cards[at:], self.cells[cards[:at]], False) for at in tails]
        return pocket

    def _reserve(self, cards: bytes) -> SeenPile:
        count = len(cards) - cards.count(_APART)
        tops = [one[-1] for one in cards.split(_APART) if one]
        cost, to_do = (self.weights.card + self.weights.reserve) * count, _TO_TURN_UP * count
        if self.rules.reserve.count > 1:  # A card that lies alone there is in no other's way.
            cost -= self.weights.reserve * len(tops)
            to_do = self._stays_up * count + count - len(tops)
        reserve = _priced(cards, b"v" + cards, cost, to_do)
        reserve.free = reserve.safe = reserve.leads = mask_of(tops)
        reserve.is_reserve = True
        return reserve

    def _talon(self, key: tuple[bytes, bytes, int]) -> SeenPile:
        (waste, stock, pass_number), rules, weights = key, self.rules, self.weights
        count = len(waste) + len(stock)
        cost = (weights.card + weights.waste) * count
        if rules.passes and pass_number:
            drawn = (pass_number - 1) * count + len(waste)
            cost += weights.turn * drawn + weights.spent_pass * drawn // max(count, 1)
        talon = _priced(waste, b"w%d%b/%b" % (pass_number, waste, stock), cost, (1 + self._stays_up) * count)
        if waste:
            talon.free = talon.leads = BIT[waste[-1]]
            talon.safe = talon.free if rules.draws_singly(pass_number or 1) else 0
            talon.lifts = [(talon.free, waste[-1:], self.talons[waste[:-1], stock, pass_number], False)]
        if stock:
            size = rules.draw_size(pass_number)
            talon.turned = waste + stock[-size:][::-1], stock[:-size], pass_number
        elif waste and pass_number not in (0, rules.passes):
            talon.turned = b"", waste[::-1], rules.counted_pass(pass_number + 1)
        return talon

    def _foundations(self, key: bytes) -> SeenPile:
        rules, piles, group = self.rules, _pairs(key), self.rules.foundations
        sizes = [size for _, size in piles] + [0] * (group.count - len(piles))
        allowed = min(sizes, default=0) + 2
        cost = self.weights.uneven * sum(size - allowed for size in sizes if size > allowed)
        foundations = _priced(key, b"f" + key, cost, 0)
        foundations.takes, foundations.safe = foundation_faces(rules, self._base, tuple(piles))
        if not self._stays_up:
            foundations.leads = mask_of(top for top, _ in piles)
        return foundations

    def lifts_back(self, foundations: SeenPile) -> list[Lift]:
        """The cards that can come back from the foundations."""
        piles, foundations.lifts = _pairs(foundations.cards), []
        for at, (top, size) in enumerate(piles):
            lower = [(SUIT[top] * KING + (top - 1) % KING, size - 1)] if size > 1 else []
            rest = self.foundations[foundations_key(piles[:at] + lower + piles[at + 1 :])]
            foundations.lifts.append((BIT[top], bytes([top]), rest, False))
        return foundations.lifts


@lru_cache(maxsize=2)
def pile_maker(rules: Rules, base: int, weights: Weights) -> PileMaker:
    return PileMaker(rules, base, weights)


def foundations_key(piles: Started) -> bytes:
    return b"".join(map(bytes, sorted(piles)))


def reserves_key(reserves: Iterable[bytes]) -> bytes:
    return _APART.join(sorted(filter(None, reserves)))


def _pairs(key: bytes) -> list[tuple[int, int]]:
    return list(zip(key[::2], key[1::2], strict=True))


def _priced(cards: bytes, name: bytes, cost: int, to_do: int) -> SeenPile:
    pile = SeenPile(cards)
    pile.hash = (int.from_bytes(name) % _PRIME + _KEYS[0]) ** 5 % _PRIME
    pile.value = (cost << COST_SHIFT) + (pile.hash << _HASH_SHIFT) + to_do
    return pile
