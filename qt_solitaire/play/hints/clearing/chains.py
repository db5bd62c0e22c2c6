"""Hints for games like Golf, whose free cards go onto one pile: the chain that leaves the best table.

Following first hints always ends: each takes a card off the table, or turns the stock towards one that will.
"""

from collections import Counter
from typing import NamedTuple

from qt_solitaire.play.hints.clearing.layout import CardLayout
from qt_solitaire.play.hints.faces import BIT, FACES, mask_of, with_unseen
from qt_solitaire.play.hints.search import COST_SHIFT, Search, cost_of
from qt_solitaire.play.seen import UNSEEN, stock_is_unseen, stock_stops
from qt_solitaire.rules.cards import FACE, KING
from qt_solitaire.rules.legality import stock_move
from qt_solitaire.rules.moves import Move, Pile
from qt_solitaire.rules.position import Position


class _ChainWeights(NamedTuple):
    card: int
    burying: int
    """For each card that waits for it."""
    unseen: int
    """An unseen card that is still covered."""
    crowded_rank: int
    """Times the square of a rank's cards on the table."""
    end_rank: int
    """A card that has neighbours on one side only."""
    lonely: int
    """For each card of a rank, shared between the cards that it could still follow."""
    miss: int
    """Each card of the stock that no free card could follow."""
    work: int


_WITH_STOCK = _ChainWeights(
    card=100, burying=12, unseen=30, crowded_rank=6, end_rank=40, lonely=100, miss=6, work=1500
)
_WITHOUT_STOCK = _ChainWeights(
    card=20, burying=20, unseen=0, crowded_rank=10, end_rank=0, lonely=60, miss=0, work=3500
)
_ACES = mask_of(FACES[::KING])

_Board = tuple[int, tuple[int, ...], int, tuple[int, ...]]
"""The cards left, the free ones among them, the face on the pile, and the cards left of each rank."""


def fair_hints(position: Position) -> list[Move]:
    target = position.rules.chain_pile
    assert target
    chains = _Chains(position, target)
    search = Search[_Board, int](chains.start, chains.value, chains.steps, chains.after)
    search.run(chains.weights.work, lambda value: not cost_of(value))
    cards = search.first_steps(sorted(search.values, key=chains.worth))
    hints = [Move(chains.layout.piles[card], target) for card in cards]
    turn = stock_move(position)
    if turn and (stock_is_unseen(position) or chains.stock_helps(position)):
        hints.append(turn)
    return hints


class _Chains:
    def __init__(self, position: Position, target: Pile) -> None:
        self.weights = weights = _WITH_STOCK if position.stock else _WITHOUT_STOCK
        self.layout = layout = CardLayout(position)
        self._follows = follows = with_unseen(position.rules.group_of[target].takes)
        # What is left in the stock and face down can be counted from the cards that were seen.
        shown = Counter(face % KING for face in layout.faces.values() if face != UNSEEN)
        gone = Counter(card % KING for cards in (position.waste, *position.foundations) for card in cards)
        self._to_come = [len(position.rules.pack) - shown[rank] - gone[rank] for rank in range(KING)]
        self._neighbours = [
            [other for other in ((rank - 1) % KING, (rank + 1) % KING) if follows[other] >> rank & _ACES]
            for rank in range(KING)
        ]
        self._costs = {
            card: weights.card
            + weights.burying * layout.buried_by(card)
            + weights.end_rank * (face != UNSEEN and len(self._neighbours[face % KING]) < 2)
            for card, face in layout.faces.items()
        }
        self._rank_costs: dict[tuple[int, ...], int] = {}
        pile, counts = position.cards(target), tuple(shown[rank] for rank in range(KING))
        self.start: _Board = (layout.cards, layout.free, FACE[pile[-1]] if pile else UNSEEN, counts)
        self.value = (sum(self._costs.values()) + self._rank_cost(counts) << COST_SHIFT) + layout.cards * 64

    def steps(self, board: _Board, value: int) -> list[tuple[int, int]]:
        left, free, top, counts = board
        faces, wanted, steps = self.layout.faces, self._follows[top], []
        cost = cost_of(value) - self._rank_cost(counts)
        for card in free:
            if BIT[faces[card]] & wanted:
                after = cost - self._costs[card] + self._rank_cost(_one_fewer(counts, faces[card] % KING))
                steps.append(((after << COST_SHIFT) + (left ^ 1 << card) * 64 + faces[card] % KING, card))
        return steps

    def after(self, board: _Board, card: int) -> _Board:
        left, free, _, counts = board
        left, face = left ^ 1 << card, self.layout.faces[card]
        return left, self.layout.free_after(free, card, left), face, _one_fewer(counts, face % KING)

    def worth(self, value: int) -> int:
        """The cost of ending a chain here, when the next card comes from the stock or from under another."""
        weights, layout = self.weights, self.layout
        cost, left = cost_of(value), value % (1 << COST_SHIFT) // 64
        if not left or not any(self._to_come):
            return cost
        playable = set()
        for card, face in layout.faces.items():
            if left >> card & 1:
                if layout.covers[card] & left:
                    cost += weights.unseen * (face == UNSEEN)
                elif face != UNSEEN:
                    playable.update(self._neighbours[face % KING])
        misses = sum(count for rank, count in enumerate(self._to_come) if rank not in playable)
        return cost + weights.miss * misses * 20 // sum(self._to_come)

    def stock_helps(self, position: Position) -> bool:
        free = mask_of(self.layout.faces[card] for card in self.layout.free)
        tops = [top for top, _ in stock_stops(position)][1:]
        return any(top is not None and self._follows[FACE[top]] & free for top in tops)

    def _rank_cost(self, counts: tuple[int, ...]) -> int:
        cost = self._rank_costs.get(counts)
        if cost is None:
            cost, weights, to_come = 0, self.weights, self._to_come
            for count, neighbours in zip(counts, self._neighbours, strict=True):
                if count:
                    leaders = 1
                    for rank in neighbours:
                        leaders += counts[rank] + to_come[rank]
                    cost += count * count * weights.crowded_rank + weights.lonely * count * count // leaders
            self._rank_costs[counts] = cost
        return cost


def _one_fewer(counts: tuple[int, ...], rank: int) -> tuple[int, ...]:
    return (*counts[:rank], counts[rank] - 1, *counts[rank + 1 :])
