"""Positions that hold only what the player has seen, and the steps between them.

A board is a position of faces, with a blank for each unseen card. The engine shifts a blank like any other
card, and no step takes one or builds on one.
"""

from collections import defaultdict
from functools import lru_cache
from operator import getitem

from qt_solitaire.play.hints.faces import BIT, BLANK, FACES, mask_of
from qt_solitaire.play.hints.general.costs import KIN, Costs
from qt_solitaire.play.hints.search import COST_SHIFT
from qt_solitaire.play.seen import UNSEEN, seen_faces
from qt_solitaire.rules.cards import RANK, Cards, Faces
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.legality import movable_sizes, pairs_with_cover, room, takes, touch
from qt_solitaire.rules.moves import COLUMNS, Kind, Move, Pile, pair
from qt_solitaire.rules.position import Position

TO_DO = (1 << 40) - 1
"""The bits of a value that count what is left to do. To lower it is progress."""
CARDS_LEFT = 0x3FF
_MISPLACED, _ASIDE, _UNSEEN = 1 << 10, 1 << 20, 1 << 30
_HASH = (1 << COST_SHIFT) - 1 - TO_DO
_MOST_PILES = 6000


def board_of(position: Position) -> Position:
    piles = (seen_faces(position, pile) for pile in position.piles)
    return position._replace(
        contents=tuple(tuple(BLANK if face == UNSEEN else face for face in faces) for faces in piles)
    )


class _Values(dict[Cards, int]):
    """One pile's share of a board's value, by its cards."""

    def __init__(self, rules: Rules, costs: Costs, pile: Pile) -> None:
        self._rules, self._costs, self._pile = rules, costs, pile

    def __missing__(self, cards: Cards) -> int:
        value = self[cards] = (self._costs.of_pile(self._pile, cards) << COST_SHIFT) + self._to_do(cards)
        return value

    def _to_do(self, cards: Cards) -> int:
        rules, kind, count = self._rules, self._pile.kind, len(cards)
        if kind is Kind.FOUNDATION:
            return 0
        if kind in (Kind.STOCK, Kind.WASTE, Kind.RESERVE):
            unseen = _UNSEEN * cards.count(BLANK) * (kind is Kind.STOCK)
            return unseen + (0 if rules.waste.builds and kind is not Kind.RESERVE else (_ASIDE + 1) * count)
        if rules.grid or (rules.redeal and not rules.passes):
            return count if self._costs.of_pile(self._pile, cards) else 0
        pairs = zip(cards[1:], cards, strict=False)
        return count + _MISPLACED * sum(BLANK in both or not rules.columns.allows(*both) for both in pairs)


class Boards:
    def __init__(self, rules: Rules, base: int) -> None:
        self.rules, self.costs = rules, Costs(rules, base)
        self._values = [_Values(rules, self.costs, pile) for pile in rules.piles]
        self._taken: dict[tuple[int, Cards, Cards], Faces] = {}
        self._reaches = {kind: set(targets) for kind, targets in rules.targets.items()}
        self._targets = [
            (pile, rules.index[pile], rules.group_of[pile])
            for pile in dict.fromkeys(pile for targets in rules.targets.values() for pile in targets)
        ]
        self._sources = [(pile, index) for pile, index in rules.index.items() if rules.group_of[pile].gives]
        alike, columns = rules.alike(stock_left=True), rules.piles_of[Kind.COLUMN]
        if rules.grid and rules.builds_by_threes:
            across = rules.grid.across
            alike += [columns[start : start + across] for start in range(0, len(columns), across)]
        self._like = {pile: piles[0] for piles in alike for pile in piles}

    def forget_if_full(self) -> None:
        if sum(map(len, self._values)) + len(self._taken) > _MOST_PILES:
            self._taken.clear()
            for values in self._values:
                values.clear()
        self.costs.maker.forget_if_full()

    def value(self, board: Position) -> int:
        """From the high bits down: a cost, a hash, and what is left to do."""
        rules = self.rules
        value: int = sum(map(getitem, self._values, board.contents)) + _UNSEEN * sum(board.hidden)
        if rules.sorts_through_gaps:
            value -= board.cards_home
        name = hash((board.contents, rules.counted_pass(board.pass_number))) * (TO_DO + 1) & _HASH
        if not rules.grid and board.won:  # A grid that is won costs nothing anyway.
            return name + (value & TO_DO)
        return name + value + (self.costs.of_board(board) << COST_SHIFT)

    def moves(self, board: Position) -> list[Move]:
        """The legal moves of seen cards, but to only one of several empty piles that are alike."""
        if self.rules.jumps:
            return self._jumps(board)
        contents, moves, free = board.contents, [], []
        places = self._places(board)
        wanted, pairs = 0, self.rules.foundations.takes_pairs
        for faces, _ in places:
            wanted |= faces
        for source, index in self._sources:
            cards = contents[index]
            if not cards or cards[-1] == BLANK:
                continue
            if not (pairs or BIT[cards[-1]] & wanted or self.rules.group_of[source].gives_groups):
                continue
            for size in movable_sizes(board, source):
                free += [source] * (pairs and size == 1)
                moves += [
                    Move(source, target, size)
                    for faces, target in places
                    if faces & BIT[cards[-size]] and target != source and target in self._reaches[source.kind]
                    if size == 1 or size <= room(board, target)
                ]
        return moves + self._pairs(board, free) if pairs else moves

    def _places(self, board: Position) -> list[tuple[Faces, Pile]]:
        """The piles that take any card, each with the faces that it takes."""
        rules, contents, places, empty = self.rules, board.contents, [], set()
        for pile, index, group in self._targets:
            cards = contents[index]
            if not cards and pile in self._like:
                if self._like[pile] in empty:
                    continue
                empty.add(self._like[pile])
            if cards and (group.builds or group.parks):
                is_open = cards[-1] != BLANK and not (group.capacity and len(cards) >= group.capacity)
                faces = group.takes[cards[-1]] if is_open else 0
            elif rules.grid and pile.kind is Kind.COLUMN and self._values[index][cards]:
                continue  # Nothing is built on a card that has yet to move.
            elif group.takes_outranked or group.is_pocket:
                faces = _faces_taken(board, pile)
            else:
                looks_left = group.takes_in_any_order or rules.sorts_through_gaps
                key = (index, () if group.takes_pairs else cards, contents[index - 1] if looks_left else ())
                if key not in self._taken:
                    self._taken[key] = _faces_taken(board, pile)
                faces = self._taken[key]
            if faces:
                places.append((faces, pile))
        return places

    def _pairs(self, board: Position, free: list[Pile]) -> list[Move]:
        moves = [move for move in pairs_with_cover(board) if BLANK not in board.moved_cards(move)]
        by_rank = defaultdict[int, list[Pile]](list)
        for pile in free:
            card = board.cards(pile)[-1]
            partners = by_rank[self.rules.foundations.partner_rank(card)]
            moves += [pair(other, pile) for other in partners if touch(board, other, pile)]
            by_rank[RANK[card]].append(pile)
        return moves

    def _jumps(self, board: Position) -> list[Move]:
        line = [cards[0] for cards in board.columns if cards]
        return [
            Move(COLUMNS[slot + far], COLUMNS[slot])
            for far in self.rules.jumps
            for slot, (under, face) in enumerate(zip(line, line[far:], strict=False))
            if KIN[under] & BIT[face]
        ]


def _faces_taken(board: Position, pile: Pile) -> Faces:
    return mask_of(face for face in FACES if takes(board, pile, face))


@lru_cache(maxsize=2)
def boards_for(rules: Rules, base: int) -> Boards:
    return Boards(rules, base)
