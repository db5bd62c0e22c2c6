"""Hints where free cards leave in pairs whose ranks make a given sum.

Following first hints always ends: each takes cards away, shows a new one, or is a step of a plan that takes
cards away (see `search`).
"""

from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from qt_solitaire.play.hints.clearing.layout import CardLayout, members
from qt_solitaire.play.hints.search import COST_SHIFT, Search, cost_of
from qt_solitaire.play.seen import UNSEEN, seen_faces, stock_is_unseen
from qt_solitaire.rules.cards import KING, RANK
from qt_solitaire.rules.legality import stock_move
from qt_solitaire.rules.moves import DRAW, FOUNDATIONS, STOCK, WASTE, Move, pair
from qt_solitaire.rules.position import Position


class _PairWeights(NamedTuple):
    card: int = 40
    burying: int = 8
    """For each card that waits for it."""
    tangle: int = 300
    """Times the share of the ways to pair two ranks that are blocked."""
    hopeless: int = 2000
    """Two ranks that can no longer be paired off."""
    talon: int = 2
    turn: int = 4
    work: int = 4000
    open_work: int = 1200
    """Without a stock, where every step takes cards and so costs more."""


_WEIGHTS = _PairWeights()
_STOCK_TOP, _WASTE_TOP = -1, -2
_RANKS = bytes([*RANK[:UNSEEN], 0]).ljust(256)
"""Translates faces. An unseen card has rank 0."""
_HASH = 2**31 - 1
_CARDS_LEFT = 0xFF
"""The bits of a value that count the cards."""

_Taken = tuple[int, ...]
"""The cards that a step takes away; none if it turns the stock."""
_Pyramid = tuple[int, tuple[int, ...], bytes, int, int, int]
"""The cards left and the free ones; the waste and stock in a row, how many are drawn, the pass; the cost."""


def fair_hints(position: Position) -> list[Move]:
    pairs = _Pairs(position)
    search = Search[_Pyramid, tuple[_Taken, _Pyramid]](pairs.start, pairs.value, pairs.steps, _reached)
    search.run(
        _WEIGHTS.work if position.rules.stock else _WEIGHTS.open_work, lambda value: not cost_of(value)
    )
    unseen = stock_is_unseen(position)
    if unseen:
        ends = [value for value in search.values if cost_of(value) < cost_of(pairs.value)]
    else:
        ends = [value for value in search.values if value & _CARDS_LEFT < pairs.value & _CARDS_LEFT]
    steps = search.first_steps(sorted(ends, key=cost_of))
    return [pairs.move_of(position, taken) for taken, _ in steps] + [DRAW] * unseen


def _reached(_: _Pyramid, step: tuple[_Taken, _Pyramid]) -> _Pyramid:
    return step[1]


class _Pairs:
    def __init__(self, position: Position) -> None:
        self._rules = rules = position.rules
        self._layout = layout = CardLayout(position)
        self._sum = total = rules.foundations.pair_sum
        self._turns = not stock_is_unseen(position)
        self._stock_plays = rules.stock_plays
        self._ranks = {card: _RANKS[face] for card, face in layout.faces.items()}
        self._of_rank = [0] * (KING + 1)
        for card, rank in self._ranks.items():
            self._of_rank[rank] |= 1 << card
        self._costs = {
            card: _WEIGHTS.card + _WEIGHTS.burying * layout.buried_by(card) for card in layout.faces
        }
        self._tangles: dict[tuple[int, int], int] = {}
        talon = (seen_faces(position, WASTE) + seen_faces(position, STOCK)[::-1]).translate(_RANKS)
        gone = [RANK[card] for cards in position.foundations for card in cards]
        self._unseen = [
            len(rules.pack) - gone.count(rank) - talon.count(rank) - self._of_rank[rank].bit_count()
            for rank in range(KING + 1)
        ]
        cost = sum(self._costs.values()) + sum(
            self._tangle(layout.cards, talon, rank) for rank in range(1, total // 2 + 1)
        )
        pass_number = self._rules.counted_pass(position.pass_number)
        self.start: _Pyramid = (layout.cards, layout.free, talon, len(position.waste), pass_number, cost)
        self.value = self._value(self.start)

    def steps(self, table: _Pyramid, _: int) -> list[tuple[int, tuple[_Taken, _Pyramid]]]:
        left, free, talon, drawn, pass_number, cost = table
        ranks, total = self._ranks, self._sum
        tops = [(ranks[card], card) for card in free]
        if drawn:
            tops.append((talon[drawn - 1], _WASTE_TOP))
        if self._stock_plays and drawn < len(talon):
            tops.append((talon[drawn], _STOCK_TOP))
        tops.sort()
        takings: list[_Taken] = [(tops[-1][1],)] if tops and tops[-1][0] == total else []
        onward = []
        if not takings:  # It never hurts to remove a king at once.
            for at, (rank, card) in enumerate(tops, 1):
                if 2 * rank > total:
                    break
                takings += [(card, other) for partner, other in tops[at:] if rank + partner == total]
            takings += [
                (card, under)
                for card in (free if self._rules.foundations.pairs_with_cover else ())
                for under in self._layout.beneath[card]
                if self._layout.covers[under] & left == 1 << card and ranks[card] + ranks[under] == total
            ]
            if self._turns and drawn < len(talon):
                drawn = min(len(talon), drawn + self._rules.draw_size(pass_number))
                onward.append(((), (left, free, talon, drawn, pass_number, cost)))
            elif self._turns and talon and pass_number != self._rules.passes:
                onward.append(((), (left, free, talon, 0, self._rules.counted_pass(pass_number + 1), cost)))
        steps = [(taken, self._without(table, taken)) for taken in takings] + onward
        return [(self._value(step[1]), step) for step in steps]

    def move_of(self, position: Position, taken: _Taken) -> Move:
        named = {_STOCK_TOP: STOCK, _WASTE_TOP: WASTE} | self._layout.piles
        if len(taken) == 2:
            return pair(named[taken[0]], named[taken[1]])
        return Move(named[taken[0]], FOUNDATIONS[0]) if taken else stock_move(position) or DRAW

    def _without(self, table: _Pyramid, taken: _Taken) -> _Pyramid:
        left, free, talon, drawn, pass_number, cost = table
        rank = 0
        for card in sorted(taken, reverse=True):
            if card >= 0:
                rank, left, cost = self._ranks[card], left ^ 1 << card, cost - self._costs[card]
                free = self._layout.free_after(free, card, left)
            else:
                drawn -= card == _WASTE_TOP
                rank, talon = talon[drawn], talon[:drawn] + talon[drawn + 1 :]
        if rank != self._sum:
            cost += self._tangle(left, talon, rank) - self._tangle(table[0], table[2], rank)
        return left, free, talon, drawn, pass_number, cost

    def _value(self, table: _Pyramid) -> int:
        left, _, talon, drawn, pass_number, cost = table
        if left or self._rules.cards_to_win:
            cost += _WEIGHTS.talon * len(talon)
            if self._turns and self._rules.passes and talon:
                cost += _WEIGHTS.turn * (16 * (pass_number - 1) + 16 * drawn // len(talon))
        name = ((left * _HASH + int.from_bytes(talon) % _HASH) * 128 + drawn) * 16 + pass_number
        return (cost << COST_SHIFT) + (name % 2**87 << 8) + left.bit_count() + len(talon)

    def _tangle(self, left: int, talon: bytes, rank: int) -> int:
        """What it costs that cards of this rank and their partners lie on one another."""
        cards, partners = left & self._of_rank[rank], left & self._of_rank[self._sum - rank]
        if not cards or not partners:
            return 0
        count = cards.bit_count() + talon.count(rank) + self._unseen[rank]
        cost = self._tangles.get((cards | partners, count))
        if cost is None:
            above = self._layout.above
            if self._rules.foundations.pairs_with_cover:
                above = {card: all_above & ~self._layout.covers[card] for card, all_above in above.items()}
            blocked = tuple(
                tuple(
                    bool(above[card] >> other & 1 or above[other] >> card & 1 or card == other)
                    for other in members(partners)
                )
                for card in members(cards)
            )
            cost = self._tangles[cards | partners, count] = _tangle_cost(blocked, count)
        return cost


@lru_cache(maxsize=4096)
def _tangle_cost(blocked: tuple[tuple[bool, ...], ...], count: int) -> int:
    """`blocked` says which cards on the table can never meet; each rank has `count` cards in all."""
    size = max(len(blocked), len(blocked[0]), count)
    if size > 5:
        return _WEIGHTS.tangle * sum(map(sum, blocked)) // size
    ways = list(permutations(range(size), len(blocked)))
    bad = sum(
        any(other < len(row) and row[other] for row, other in zip(blocked, way, strict=True)) for way in ways
    )
    return _WEIGHTS.hopeless if bad == len(ways) else _WEIGHTS.tangle * bad // len(ways)
