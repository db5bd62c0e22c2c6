"""A casual player: it sees no hidden card, remembers nothing, plans nothing and sometimes misses a card."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from qt_solitaire.play.safe_cards import foundation_faces, safe_move, started_foundations
from qt_solitaire.rules.cards import ACE, FACE, KING, RANK, Card, Cards
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import advance, apply_all
from qt_solitaire.rules.legality import takes
from qt_solitaire.rules.moves import COLUMNS, DRAW, REDEAL, WASTE, Kind, Move, Pile
from qt_solitaire.rules.position import Position, opening

_MISSES = 0.08
"""How often it draws on past a waste card that it could have played."""


def can_play(rules: Rules) -> bool:
    """It knows Klondike's kind of game: runs are built down in the columns, from a waste."""
    columns = rules.columns
    return (
        rules.features == {"waste", "suits-up", "cards-return"}
        and rules.builds_suits_up
        and columns.gives_groups
        and (columns.steps, columns.wraps) == ((-1,), False)
    )


class _Column(NamedTuple):
    cards: Cards
    run: int
    """How many cards can be lifted together."""
    misplaced: tuple[int, ...]
    """The places of the cards that lie on a face-down one, or on one that they could not be built on."""


class CasualPlayer:
    """Plays one deal again and again. The deal's number seeds its choices."""

    def __init__(self, rules: Rules, number: int) -> None:
        self.position = opening(rules, numbered_deal(rules, number))
        self._group = rules.columns
        self._chance = Random(number).random  # The one method whose values Python promises to keep.
        self._known: dict[tuple[Cards, int], _Column] = {}
        self._win: list[Move] = []

    def wins(self) -> bool:
        """Tries once more, until the stock is played and the columns are in order."""
        position, moves = self.position, list[Move]()
        while True:
            columns = list(map(self._column, position.columns, position.hidden))
            if not (position.stock or position.waste or any(column.misplaced for column in columns)):
                self._win = moves
                return True
            chosen = self._choose(position, columns)
            if not chosen:
                return False
            moves += chosen
            for move in chosen:
                position = advance(position, move)

    def prove(self) -> None:
        """Replays its last win with every move checked."""
        position = apply_all(self.position, self._win)
        while move := safe_move(position):
            position = advance(position, move)
        if not position.won:
            raise RuntimeError("the casual player's line does not win")

    def _column(self, cards: Cards, hidden: int) -> _Column:
        if (cards, hidden) not in self._known:
            run = min(1, len(cards))
            while run < len(cards) - hidden and self._joins(cards[-run], cards[-run - 1]):
                run += 1
            places = range(1, len(cards))
            misplaced = (
                at for at in places if at <= hidden or not self._group.allows(cards[at], cards[at - 1])
            )
            self._known[cards, hidden] = _Column(cards, run, tuple(misplaced))
        return self._known[cards, hidden]

    def _joins(self, card: Card, parent: Card) -> bool:
        return _holds(self._group.joins[FACE[parent]], card)

    def _takes(self, column: _Column) -> int:
        return self._group.takes[FACE[column.cards[-1]]] if column.cards else self._group.starters()

    def _choose(self, position: Position, columns: list[_Column]) -> list[Move]:
        """A move, after any turns of the stock that it needs."""
        up, safe = foundation_faces(position.rules, ACE, started_foundations(position))
        built = gap = 0
        for source, column in enumerate(columns):
            if column.cards and _holds(safe, column.cards[-1]):
                return [_up(position, COLUMNS[source], column.cards[-1])]
            if column.cards or not self._group.starts_with_any:
                built |= self._takes(column)
            else:
                gap = self._takes(column)
        if moves := list(self._table_moves(position, columns, up, built)):
            return [moves[int(self._chance() * len(moves))]]
        if gap and (move := self._fill(columns, up | built)):
            return [move]
        return self._from_stock(position, columns, up, up | built | gap)

    def _table_moves(self, position: Position, columns: list[_Column], up: int, built: int) -> Iterator[Move]:
        for source, (cards, run, misplaced) in enumerate(columns):
            if cards and _holds(up, cards[-1]):
                yield _up(position, COLUMNS[source], cards[-1])
            elif cards and _holds(built, cards[-run]):
                target = self._target(columns, cards[-run])
                onto = columns[target]
                is_buried = self._group.starts_with_any and onto.misplaced
                if len(cards) - run in misplaced or (
                    onto.cards
                    and ((run == len(cards) and not is_buried) or self._joins(cards[-run], onto.cards[-1]))
                ):
                    yield Move(COLUMNS[source], COLUMNS[target], run)

    def _target(self, columns: list[_Column], card: Card) -> int:
        """An occupied column before an empty one, and in suit where that matters."""
        choices = [
            (
                bool(column.cards) and self._joins(card, column.cards[-1]),
                bool(column.cards),
                self._chance(),
                at,
            )
            for at, column in enumerate(columns)
            if _holds(self._takes(column), card)
        ]
        return max(choices)[-1]

    def _fill(self, columns: list[_Column], playable: int) -> Move | None:
        """An empty column gets a high card, or one that covers a playable card."""
        choices = []
        for source, (cards, run, misplaced) in enumerate(columns):
            if misplaced:
                rest = self._column(cards[:-run], 0)
                frees = _holds(playable, rest.cards[-rest.run])
                choices.append((RANK[cards[-run]] + KING * (frees + self._chance()), source))
        if not choices:
            return None
        source, gap = max(choices)[1], [column.cards for column in columns].index(())
        return Move(COLUMNS[source], COLUMNS[gap], columns[source].run)

    def _from_stock(self, position: Position, columns: list[_Column], up: int, playable: int) -> list[Move]:
        missed: list[Move] = []
        talon = position.waste + position.stock[::-1]
        pass_number = position.rules.counted_pass(position.pass_number)
        for drawn, turns in _stops(position.rules, len(talon), len(position.waste), pass_number):
            if _holds(playable, card := talon[drawn - 1]):
                if _holds(up, card):
                    moves = [*turns, _up(position, WASTE, card)]
                else:
                    moves = [*turns, Move(WASTE, COLUMNS[self._target(columns, card)])]
                if self._chance() >= _MISSES:
                    return moves
                missed = missed or moves
        return [] if position.rules.passes else missed


@cache
def _stops(rules: Rules, size: int, drawn: int, first_pass: int) -> list[tuple[int, list[Move]]]:
    """Each size that the waste can be brought to, nearest first, with the turns of the stock that do it."""
    found, turns = dict[tuple[int, int], tuple[int, list[Move]]](), list[Move]()
    for pass_number in range(first_pass, (rules.passes or first_pass + 1) + 1):
        draw = rules.draw_size(pass_number)
        while True:
            if drawn:
                found.setdefault((drawn, draw), (drawn, turns))
            if drawn == size:
                break
            drawn, turns = min(drawn + draw, size), [*turns, DRAW]
        drawn, turns = 0, [*turns, REDEAL]
    return list(found.values())


def _up(position: Position, source: Pile, card: Card) -> Move:
    foundations = position.rules.piles_of[Kind.FOUNDATION]
    return Move(source, next(pile for pile in foundations if takes(position, pile, card)))


def _holds(faces: int, card: Card) -> bool:
    return bool(faces >> FACE[card] & 1)
