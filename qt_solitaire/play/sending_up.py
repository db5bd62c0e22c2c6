"""A dry run that wins with moves to the foundations, draws and redeals alone."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from qt_solitaire.play.safe_cards import (
    draws_singly,
    height_of,
    lowest_rank,
    move_up,
    playing_piles,
)
from qt_solitaire.rules.cards import DECK_SIZE, FACE, KING, SUIT, Cards
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import stock_move
from qt_solitaire.rules.moves import DRAW, REDEAL, WASTE, Move, Pile
from qt_solitaire.rules.position import Position

_MOST_POSITIONS = 400


def finishing_moves(position: Position, last_pass: int | None) -> list[Move] | None:
    return _DryRun(position, last_pass).moves()


class _Fork(NamedTuple):
    position: Position
    up: tuple[int, ...]
    """How many copies of each face are on the foundations."""
    moves_made: int
    choices: Iterator[Move]


class _DryRun:
    """It backtracks over which twin goes up first, and over which waste card waits."""

    def __init__(self, start: Position, last_pass: int | None) -> None:
        self._start, self._rules = start, start.rules
        self._last_pass, self._lowest = last_pass, lowest_rank(start)
        self._sources = [(pile, start.rules.index[pile]) for pile in playing_piles(start.rules)]
        self._copies = [start.rules.pack.count(suit) for suit in SUIT[:DECK_SIZE]]
        self._before = [
            None if height_of(face, self._lowest) == 1 else face - face % KING + (face - 1) % KING
            for face in range(DECK_SIZE)
        ]

    def moves(self) -> list[Move] | None:
        counts = Counter(FACE[card] for cards in self._start.foundations for card in cards)
        up = tuple(counts[face] for face in range(DECK_SIZE))
        if not self._might_clear(up):
            return None
        moves: list[Move] = []
        tried = set[object]()
        forks = [_Fork(self._start, up, 0, self._choices(self._start, up))]
        while forks and len(tried) < _MOST_POSITIONS:
            position, up, made, choices = forks[-1]
            move = next(choices, None)
            if not move:
                forks.pop()
                continue
            moves[made:] = [move]
            if move not in (DRAW, REDEAL):
                face = FACE[position.cards(move.source)[-1]]
                up = (*up[:face], up[face] + 1, *up[face + 1 :])
            position = advance(position, move)
            if position.won:
                return moves
            key = position.contents, self._last_pass and position.pass_number
            if key not in tried:
                tried.add(key)
                forks.append(_Fork(position, up, made + 1, self._choices(position, up)))
        return None

    def _places(self, up: list[int] | tuple[int, ...], face: int) -> int:
        """How many foundations take this face."""
        before = self._before[face]
        return (self._copies[face] if before is None else up[before]) - up[face]

    def _choices(self, position: Position, up: tuple[int, ...]) -> Iterator[Move]:
        contested: list[tuple[bool, Pile]] = []
        for pile, index in self._sources:
            cards = position.contents[index]
            if cards and (places := self._places(up, face := FACE[cards[-1]])):
                regroups = pile == WASTE and not draws_singly(self._rules, position.pass_number)
                if places + up[face] == self._copies[face] and not regroups:
                    # It takes no twin's place, so nothing is gained by waiting.
                    yield from filter(None, [move_up(position, pile)])
                    return
                contested.append((not self._blocks_its_suit(cards), pile))
        for _, pile in sorted(contested, key=lambda entry: entry[0]):
            yield from filter(None, [move_up(position, pile)])
        turn = stock_move(position)
        if turn == DRAW or (turn and position.pass_number != self._last_pass):
            yield turn

    def _blocks_its_suit(self, cards: Cards) -> bool:
        top, height = cards[-1], height_of(cards[-1], self._lowest)
        return any(SUIT[card] == SUIT[top] and height_of(card, self._lowest) < height for card in cards)

    def _might_clear(self, up: tuple[int, ...]) -> bool:
        """False on a quick proof that the piles would not clear even with the whole stock at hand."""
        start = self._start
        piles = [list(cards) for cards in (*start.columns, *start.cells) if cards]
        at_hand = [*start.stock, *start.reserve]
        if start.pass_number == self._last_pass:
            piles.append(list(start.waste))
        else:
            at_hand += start.waste
        reached = [count > 0 for count in up]
        for card in at_hand:
            reached[FACE[card]] = True
        moved = True
        while moved:
            moved = False
            for pile in piles:
                while pile and self._is_reached(reached, self._before[FACE[pile[-1]]]):
                    reached[FACE[pile.pop()]] = moved = True
        return not any(piles)

    def _is_reached(self, reached: list[bool], face: int | None) -> bool:
        """It and all the faces before it."""
        while face is not None and reached[face]:
            face = self._before[face]
        return face is None
