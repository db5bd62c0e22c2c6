"""A dry run that wins with moves to the foundations, draws and redeals alone."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from qt_solitaire.play.safe_cards import move_up, playing_piles
from qt_solitaire.rules.cards import DECK_SIZE, FACE, KING, SUIT, Card, Cards
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import stock_move
from qt_solitaire.rules.moves import DRAW, REDEAL, WASTE, Move, Pile
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.safety import height_of

_MOST_POSITIONS = 400


def sending_up_moves(position: Position, last_pass: int | None) -> list[Move] | None:
    return _DryRun(position, last_pass).moves()


class _Fork(NamedTuple):
    position: Position
    up: tuple[int, ...]
    """How many copies of each face are on the foundations."""
    moves_made: int
    choices: Iterator[Move]


class _DryRun:
    """A depth-first search over which copy of a card goes up first, and which waste card waits."""

    def __init__(self, start: Position, last_pass: int | None) -> None:
        self._start, self._rules = start, start.rules
        self._last_pass, self._base = last_pass, start.base_rank
        self._sources = [(pile, start.rules.index[pile]) for pile in playing_piles(start.rules)]
        self._copies = [start.rules.pack.count(suit) for suit in SUIT[:DECK_SIZE]]
        self._before = [
            None if height_of(face, self._base) == 1 else face - face % KING + (face - 1) % KING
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
                regroups = pile == WASTE and not self._rules.draws_singly(position.pass_number)
                if places + up[face] == self._copies[face] and not regroups:
                    # Every copy of it has a place, so nothing is gained by waiting.
                    yield from filter(None, [move_up(position, pile)])
                    return
                contested.append((not self._blocks_its_suit(cards), pile))
        for _, pile in sorted(contested, key=lambda entry: entry[0]):
            yield from filter(None, [move_up(position, pile)])
        turn = stock_move(position)
        if turn == DRAW or (turn and position.pass_number != self._last_pass):
            yield turn

    def _blocks_its_suit(self, cards: Cards) -> bool:
        top, height = cards[-1], height_of(cards[-1], self._base)
        return any(SUIT[card] == SUIT[top] and height_of(card, self._base) < height for card in cards)

    def _might_clear(self, up: tuple[int, ...]) -> bool:
        """False on a quick proof that the piles would not clear even with the whole stock at hand."""
        start = self._start
        piles = [list(cards) for cards in (*start.columns, *start.cells) if cards]
        at_hand = [*start.stock, *start.reserve]
        if start.pass_number == self._last_pass:
            piles.append(list(start.waste))
        else:
            at_hand += start.waste
        turns = self._earliest_turns(piles, up)
        reached = list(up)
        for card in at_hand:
            reached[FACE[card]] += 1
        moved = True
        while moved:
            moved = False
            for pile in piles:
                while pile and self._can_go_up(reached, FACE[pile[-1]], turns[pile[-1]]):
                    reached[FACE[pile.pop()]] += 1
                    moved = True
        return not any(piles)

    def _earliest_turns(self, piles: list[list[Card]], up: tuple[int, ...]) -> dict[Card, int]:
        """For each card, 1 if it can be the first of its copies to go up, 2 if at best the second, and so on.

        A card beneath a higher one of its suit must wait until a copy of it has let that one go up.
        """
        turns: dict[Card, int] = {}
        for pile in piles:
            above: dict[int, list[tuple[int, int]]] = defaultdict(list)
            for card in reversed(pile):
                height, of_suit = height_of(card, self._base), above[SUIT[card]]
                turns[card] = 1 + max([up[FACE[card]], *(turn for other, turn in of_suit if other >= height)])
                of_suit.append((height, turns[card]))
        return turns

    def _can_go_up(self, reached: list[int], face: int, turn: int) -> bool:
        """So many copies of every face before it have been reached."""
        before = self._before[face]
        while before is not None and reached[before] >= turn:
            before = self._before[before]
        return before is None and turn <= self._copies[face]
