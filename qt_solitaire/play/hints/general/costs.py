"""What a board costs, by the kind of game. A column costs what it does in `building`."""

from qt_solitaire.play.hints.building.piles import PileMaker
from qt_solitaire.play.hints.building.weights import Weights
from qt_solitaire.play.hints.faces import BIT, BLANK, FACES, mask_of
from qt_solitaire.play.hints.general.parking import parked_cost
from qt_solitaire.play.hints.search import cost_of
from qt_solitaire.play.seen import UNSEEN
from qt_solitaire.rules.cards import ACE, KING, RANK, SUIT, Cards
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import Kind, Pile
from qt_solitaire.rules.position import Position

KIN = [
    mask_of(other for other in FACES if RANK[other] == RANK[face] or SUIT[other] == SUIT[face])
    for face in FACES
]
"""For each face, those of its rank or suit."""

_BUILDS = Weights(
    card=20,
    on_unseen=30,
    misplaced=6,
    over_lower=4,
    rank_gap=1,
    over_own_suit=10,
    cell=10,
    waste=10,
    reserve=20,
    turn=1,
    reach=4,
    work=400,
)
_GAPS = _BUILDS._replace(bottom=20, low_bottom=1)
_NO_GAPS = _BUILDS._replace(bottom=-18)
"""An emptied column is one place fewer to build on."""
_NO_TURNS = _NO_GAPS._replace(reach=52, work=600)
"""With no stock and no redeal to come, only a long look ahead helps."""
_REFILLS = _BUILDS._replace(waste=20, over_own_suit=0, reach=3)
_ONLY_REFILLS = _REFILLS._replace(card=10, bottom=120, low_bottom=-10)
"""Nothing is built, so a card waits until the one that would take its place is low."""
_UNSUITED = _BUILDS._replace(over_own_suit=0, over_lower=12, rank_gap=2, reserve=40)
_CLEARS = Weights(card=20, bottom=2, on_unseen=20, misplaced=6, depth=2, cell=10, reserve=10, work=200)
_PARKS = Weights(card=30, waste=2000, cell=20, reserve=20, reach=20, work=200)
_GRID = Weights(card=20, reach=8, work=180)
_THREES = _GRID._replace(work=110)
_LINE = _GRID._replace(reach=52, work=100)
_DEAD_GAP, _OUT_OF_TURN, _NO_JUMP, _WRONG_ROW, _OVER_ITS_FORERUNNER = 12, 4, 3, 20, 20


def _weights_for(rules: Rules) -> Weights:
    if rules.grid:
        return _LINE if rules.jumps else _THREES if rules.builds_by_threes else _GRID
    if rules.columns.parks:
        return _PARKS
    if not rules.foundations.builds or rules.chain_pile:
        return _CLEARS
    if rules.stock_fills:
        return _REFILLS if rules.columns.builds else _ONLY_REFILLS
    if rules.columns.starts_with_any:
        return _GAPS
    if not rules.foundations.builds_in_suit:
        return _UNSUITED
    if not (rules.stock or rules.redeal):
        return _NO_TURNS
    return _NO_GAPS if rules.passes and rules.columns.stays_empty else _BUILDS


class Costs:
    def __init__(self, rules: Rules, base: int) -> None:
        self._rules, self.weights = rules, _weights_for(rules)
        self.maker = PileMaker(rules, base, self.weights)

    def of_pile(self, pile: Pile, cards: Cards) -> int:
        """What depends on this pile's cards alone."""
        rules, weights = self._rules, self.weights
        if pile.kind is Kind.FOUNDATION or (pile.kind is Kind.WASTE and rules.waste.builds):
            return 0
        if pile.kind is Kind.COLUMN and rules.builds_by_threes:
            return self._by_threes(pile, cards)
        if pile.kind is Kind.COLUMN and not rules.grid:
            return cost_of(
                self.maker.columns[bytes(UNSEEN if face == BLANK else face for face in cards)].value
            )
        if pile.kind is Kind.STOCK and rules.waste.builds:
            return 0
        extra = {Kind.COLUMN: 0, Kind.CELL: weights.cell, Kind.RESERVE: weights.reserve}
        return (weights.card + extra.get(pile.kind, weights.waste)) * len(cards)

    def of_board(self, board: Position) -> int:
        """What depends on several piles."""
        rules = self._rules
        if rules.jumps:
            line = [cards[0] for cards in board.columns if cards]
            pairs = (pair for far in rules.jumps for pair in zip(line, line[far:], strict=False))
            return _NO_JUMP * sum(not KIN[under] & BIT[face] for under, face in pairs)
        if rules.sorts_through_gaps:
            return self._with_gaps(board)
        if rules.columns.parks and rules.foundations.builds:
            return parked_cost(board)
        if rules.waste.count and rules.passes:
            waste = len(board.waste)
            return self.weights.turn * ((board.pass_number - 1) * (waste + len(board.stock)) + waste)
        return 0

    def _with_gaps(self, board: Position) -> int:
        assert self._rules.grid
        cost, across, places = 0, self._rules.grid.across, board.columns
        for start in range(0, len(places), across):
            left, is_placed = None, True
            for slot, cards in enumerate(places[start : start + across]):
                face = cards[0] if cards else None
                if face is None:
                    is_dead = slot and (left is None or RANK[left] == KING)
                    cost += _DEAD_GAP if is_dead and slot < across - 1 else 0
                    is_placed = False
                elif face - 1 != left if slot else RANK[face] != ACE + 1:
                    cost, is_placed = cost + _OUT_OF_TURN, False
                elif is_placed:
                    cost -= self.weights.card
                left = face
        return cost

    def _by_threes(self, pile: Pile, cards: Cards) -> int:
        grid, cost = self._rules.grid, self.weights.card * len(cards)
        assert grid
        row = pile.slot // grid.across
        if row < grid.rows - 1:
            return 0 if not cards or RANK[cards[0]] == ACE + 1 + row else cost + _WRONG_ROW
        for at, face in enumerate(cards):
            forerunners = range(face - 3, face - RANK[face] + 1, -3) if face != BLANK else ()
            cost += at + _OVER_ITS_FORERUNNER * any(under in forerunners for under in cards[:at])
        return cost
