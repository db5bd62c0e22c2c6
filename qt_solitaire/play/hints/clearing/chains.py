"""Hints for games like Golf, whose free cards go onto one pile: the chain that leaves the best table.

Following first hints always ends: each takes a card off the table or to the cell, or turns the stock towards
one that will go.
"""

from collections import Counter
from typing import NamedTuple

from qt_solitaire.play.hints.clearing.layout import CardLayout
from qt_solitaire.play.hints.faces import BIT, FACES, mask_of, with_unseen
from qt_solitaire.play.hints.search import COST_SHIFT, Search, cost_of
from qt_solitaire.play.seen import UNSEEN, stock_is_unseen, stock_stops
from qt_solitaire.rules.cards import FACE, KING
from qt_solitaire.rules.legality import stock_move
from qt_solitaire.rules.moves import CELLS, Move, Pile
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
    cell: int = 60
    """A card in the cell, in place of `burying`."""


_WITH_STOCK = _ChainWeights(
    card=100, burying=12, unseen=30, crowded_rank=6, end_rank=40, lonely=100, miss=6, work=1500
)
_WITHOUT_STOCK = _ChainWeights(
    card=20, burying=20, unseen=0, crowded_rank=10, end_rank=0, lonely=60, miss=0, work=3500
)
_ACES = mask_of(FACES[::KING])
_TO_CELL = 1 << 10
"""Added to a card's number for the step that takes it to the cell."""
_BELOW_CARDS = 1 << 8
"""A value holds the cards left, and below them the ranks in the cell and on the pile."""

_Board = tuple[int, tuple[int, ...], int, tuple[int, ...]]
"""The cards in the columns, the free ones and the cell's, the face on the pile, and a count by rank."""


def fair_hints(position: Position) -> list[Move]:
    target = position.rules.chain_pile
    assert target
    chains = _Chains(position, target)
    search = Search[_Board, int](chains.start, chains.value, chains.steps, chains.after)
    search.run(chains.weights.work, lambda value: not cost_of(value))
    cards = search.first_steps(sorted(search.values, key=chains.worth))
    piles = chains.layout.piles
    hints = [Move(piles[card % _TO_CELL], CELLS[0] if card >= _TO_CELL else target) for card in cards]
    turn = stock_move(position)
    if turn and (stock_is_unseen(position) or chains.stock_helps(position)):
        hints.append(turn)
    return hints


class _Chains:
    def __init__(self, position: Position, target: Pile) -> None:
        self.weights = weights = _WITH_STOCK if position.stock else _WITHOUT_STOCK
        self.layout = layout = CardLayout(position)
        self._follows = follows = with_unseen(position.rules.group_of[target].takes)
        self._starters = position.rules.group_of[target].starters()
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
        self._has_cell, self._in_cell = bool(position.cells), weights.card + weights.cell
        left = layout.cards
        if any(position.cells):
            held = max(layout.faces)
            left, self._costs[held] = left ^ 1 << held, self._in_cell
        self._rank_costs: dict[tuple[int, ...], int] = {}
        pile, counts = position.cards(target), tuple(shown[rank] for rank in range(KING))
        self.start: _Board = (left, layout.free, FACE[pile[-1]] if pile else UNSEEN, counts)
        self.value = (sum(self._costs.values()) + self._rank_cost(counts) << COST_SHIFT) + left * _BELOW_CARDS

    def steps(self, board: _Board, value: int) -> list[tuple[int, int]]:
        left, free, top, counts = board
        faces, steps = self.layout.faces, []
        wanted = self._follows[top] if top != UNSEEN else self._starters
        cost = cost_of(value) - self._rank_cost(counts)
        held = next((card for card in free if not left >> card & 1), None) if self._has_cell else None
        for card in free:
            rank = faces[card] % KING
            if BIT[faces[card]] & wanted:
                after = cost + self._rank_cost(_one_fewer(counts, rank))
                after -= self._in_cell if card == held else self._costs[card]
                in_cell = 0 if held is None or held == card else faces[held] % KING + 1
                name = (left & ~(1 << card)) * _BELOW_CARDS + in_cell * 16 + rank
                steps.append(((after << COST_SHIFT) + name, card))
            if self._has_cell and held is None and BIT[faces[card]]:
                after = cost_of(value) - self._costs[card] + self._in_cell
                name = (left ^ 1 << card) * _BELOW_CARDS + (rank + 1) * 16 + top % KING
                steps.append(((after << COST_SHIFT) + name, card + _TO_CELL))
        return steps

    def after(self, board: _Board, card: int) -> _Board:
        left, free, top, counts = board
        to_cell, card = divmod(card, _TO_CELL)
        if left >> card & 1:
            left ^= 1 << card
            free = self.layout.free_after(free, card, left)
        else:
            free = tuple(other for other in free if other != card)
        if to_cell:
            return left, (*free, card), top, counts
        face = self.layout.faces[card]
        return left, free, face, _one_fewer(counts, face % KING)

    def worth(self, value: int) -> int:
        """The cost of ending a chain here, when the next card comes from the stock or from under another."""
        weights, layout = self.weights, self.layout
        cost, left = cost_of(value), value % (1 << COST_SHIFT) // _BELOW_CARDS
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
