"""A deal and a line for rules that no win is shipped for. The pack is stacked while the game is played.

Two cards that no move has depended on yet can change places in the deal, and the moves so far stay legal. So
where no good move is at hand, a swap makes one. The work is counted, not timed, so the result never varies.
"""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from qt_solitaire.play.game import Game
from qt_solitaire.play.guide.topics import Topic, topics_of
from qt_solitaire.rules.cards import FACE, SUIT, Card
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import IllegalMoveError, advance
from qt_solitaire.rules.legality import legal_moves, movable_size, moves_from, stock_move
from qt_solitaire.rules.moves import Kind, Move, Pile
from qt_solitaire.rules.position import Position, opening

_WORK, _WORK_OF_JUDGING = 300_000, 10
"""In piles looked at: in all, and for judging one move."""
_MOST_DEALS, _MOST_MOVES = 40, 400
_OPENING_MOVES, _SWAPS_FOR_A_TOPIC = 10, 20
_LEFT_TO_DETOURS = {Topic.REDEALING, Topic.BACK_DOWN, Topic.BETWEEN_FOUNDATIONS}


def stacked_game(rules: Rules) -> Game:
    """Won if the work allows, and otherwise the longest try."""
    tries, work = [], _WORK
    for number in range(1, _MOST_DEALS + 1):
        stacker = _Stacker(rules, number, work)
        tries.append(stacker.play())
        work = stacker.work
        if tries[-1].position.won or work <= 0:
            break
    return max(tries, key=lambda game: (game.position.won, game.position.cards_home, game.cursor))


class _Stacker:
    def __init__(self, rules: Rules, number: int, work: int) -> None:
        self.work = work
        self._rules, self._deal, self._random = rules, numbered_deal(rules, number), Random(number)
        self._position = opening(rules, self._deal)
        self._cards = list(self._deal.cards)
        settled = [*self._position.foundations, self._position.columns[0][: rules.foundations.base_is_buried]]
        self._loose = set(self._cards).difference(*settled)
        self._shown = set(_LEFT_TO_DETOURS)
        self._moves: list[Move] = []

    def play(self) -> Game:
        while self.work > 0 and len(self._moves) < _MOST_MOVES and (move := self._choose()):
            self._make(move)
        game = Game(self._rules, self._deal._replace(cards=tuple(self._cards), number=None))
        with suppress(IllegalMoveError):  # A move can depend on cards that it does not touch.
            for move in self._moves:
                game.play(move)
        return game

    def _choose(self) -> Move | None:
        if self._position.won:
            return None
        if len(self._moves) < _OPENING_MOVES and (move := self._find(self._is_new, _SWAPS_FOR_A_TOPIC, True)):
            return move
        rules = self._rules
        by_target = rules.foundations.takes_runs or bool(rules.grid and not rules.foundations.takes_pairs)
        move = self._find(self._gains, len(FACE), by_target) or stock_move(self._position)
        return move or self._find(self._uncovers, _SWAPS_FOR_A_TOPIC, True)

    def _is_new(self, position: Position, move: Move) -> bool:
        return not self._shown.issuperset(topics_of(position, move))

    def _gains(self, position: Position, move: Move) -> bool:
        rules, onto = self._rules, position.cards(move.target)
        if move.source.kind is Kind.FOUNDATION or move == stock_move(position):
            return False
        if rules.foundations.takes_runs:
            is_whole = move.size == movable_size(position, move.source) or rules.columns.gives_loads
            lead, under = position.moved_cards(move)[0], position.cards(move.source)[: -move.size][-1:]
            is_joined = any(SUIT[card] == SUIT[lead] and rules.columns.allows(lead, card) for card in under)
            return is_whole and not is_joined and bool(onto) and SUIT[onto[-1]] == SUIT[lead]
        if rules.grid:
            return advance(position, move).cards_home > position.cards_home
        return move.is_pair or move.target.kind in (Kind.FOUNDATION, Kind.WASTE)

    def _uncovers(self, position: Position, move: Move) -> bool:
        under = position.cards(move.source)[: -move.size]
        return move.source.kind is not Kind.FOUNDATION and not self._loose.isdisjoint(under[-1:])

    def _find(self, is_wanted: Callable[[Position, Move], bool], swaps: int, by_target: bool) -> Move | None:
        """Swaps a free card if need be. With `by_target`, the move may also end on that card."""
        if move := self._first(self._position, None, is_wanted):
            return move
        position = self._position
        free = [pile for pile in position.piles if movable_size(position, pile)]
        free = [pile for pile in free if position.cards(pile)[-1] in self._loose]
        self._random.shuffle(free)
        others = list({FACE[card]: card for card in sorted(self._loose)}.values())
        self._random.shuffle(others)
        for pile, other in [(pile, other) for pile in free for other in others][:swaps]:
            card = position.cards(pile)[-1]
            swapped = position._replace(
                contents=tuple(
                    _swap(cards, card, other) if card in cards or other in cards else cards
                    for cards in position.contents
                )
            )
            if move := self._first(swapped, None if by_target else pile, is_wanted):
                self._position, self._cards = swapped, list(_swap(tuple(self._cards), card, other))
                return move
            if self.work <= 0:
                break
        return None

    def _first(
        self, position: Position, source: Pile | None, is_wanted: Callable[[Position, Move], bool]
    ) -> Move | None:
        groups = 1 if source else sum(movable_size(position, pile) for pile in position.piles)
        self.work -= len(position.piles) * (1 + groups)
        moves = moves_from(position, source, 1) if source else legal_moves(position)
        self.work -= _WORK_OF_JUDGING * len(moves)
        return next((move for move in moves if is_wanted(position, move)), None)

    def _make(self, move: Move) -> None:
        position = self._position
        if move != stock_move(position):
            self._loose -= {*position.moved_cards(move), *position.cards(move.target)[-1:]}
            if self._rules.foundations.takes_outranked:
                suit = SUIT[position.moved_cards(move)[0]]
                self._loose -= {cards[-1] for cards in position.columns if cards and SUIT[cards[-1]] == suit}
        self._shown.update(topics_of(position, move))
        self._moves.append(move)
        self._position = advance(position, move)


def _swap(cards: tuple[Card, ...], one: Card, other: Card) -> tuple[Card, ...]:
    return tuple(other if card == one else one if card == other else card for card in cards)
