"""The coach for any game that the general search reads.

It works out a line and keeps to it, replaying the game so far to find which line is being followed. Each line
wins, shows a card, or ends at a position that the planner values above its start, so advice cannot loop.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from qt_solitaire import solver
from qt_solitaire.coach.ratings import Rating
from qt_solitaire.coach.samples import as_seen, pass_as_seen
from qt_solitaire.play.seen import unseen_count
from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.refusals import refusal
from qt_solitaire.solver import Cancel, Verdict, fair_planner

_OTHER_MOVES = 4
_MOST_REMEMBERED = 500
_Look = tuple[bytes, int]


class _Line(NamedTuple):
    rated: fair_planner.RatedLine
    places: dict[_Look, int]
    """For each position on the way, how many of the moves lie behind it."""


class _Thought(NamedTuple):
    verdict: Verdict
    """Unknown while cards are hidden."""
    lines: tuple[_Line, ...]

    def leads_through(self, look: _Look) -> bool:
        return bool(self.lines) and look in self.lines[0].places


_remembered: dict[tuple[Rules, tuple[int, ...], _Look], _Thought] = {}


def advise(positions: Sequence[Position], cancel: Cancel | None = None) -> tuple[Rating, ...]:
    """As `ranked_moves.advise`."""
    position = positions[-1]
    if position.won:
        return ()
    stretch = _Stretch(positions, cancel or Cancel())
    thought, look = stretch.thought_in_hand(), stretch.look_of(position)
    lines = [
        rated._replace(moves=rated.moves[places[look] :]) for rated, places in thought.lines if look in places
    ]
    if thought.verdict is Verdict.WINNABLE:
        lines += fair_planner.rate_moves(position, _OTHER_MOVES, cancel)
    ratings: dict[Move, Rating] = {}
    for moves, wins, samples in lines:
        ratings.setdefault(moves[0], Rating(_until_committed(position, moves), wins, samples))
    return tuple(ratings.values())


def best_move(positions: Sequence[Position]) -> Move | None:
    """As `ranked_moves.best_move`."""
    if positions[-1].won:
        return None
    stretch = _Stretch(positions, Cancel())
    thought, look = stretch.thought_in_hand(), stretch.look_of(positions[-1])
    return next((rated.moves[places[look]] for rated, places in thought.lines if look in places), None)


def forget() -> None:
    _remembered.clear()


class _Stretch:
    """The game since a card was last shown."""

    def __init__(self, positions: Sequence[Position], cancel: Cancel) -> None:
        self._unseen, self._cancel = _unseen_counts(positions[-1]), cancel
        first = bisect_left(positions, True, key=lambda position: _unseen_counts(position) == self._unseen)
        self._positions = positions[first:]

    def look_of(self, position: Position) -> _Look:
        """The position as the player sees it: no unseen cards, and no difference between copies of a face."""
        seen = (cards[unseen:] for cards, unseen in zip(position.contents, self._unseen, strict=True))
        return b"/".join(bytes(FACE[card] + 64 for card in cards) for cards in seen), pass_as_seen(position)

    def thought_in_hand(self) -> _Thought:
        positions = self._positions
        if not any(self._unseen):
            first, last_look = self._think(positions[0]), self.look_of(positions[-1])
            is_followed = first.verdict is Verdict.WINNABLE and first.leads_through(last_look)
            if is_followed or first.verdict is Verdict.UNWINNABLE:
                return first
            # Start where the most cards were up. Otherwise late advice would solve every earlier position.
            cards_up = [sum(map(len, position.foundations)) for position in positions]
            positions = positions[cards_up.index(max(cards_up)) :]
        thought = self._think(positions[0])
        for position in positions[1:]:
            if thought.verdict is Verdict.UNWINNABLE or self._cancel.is_set():
                break
            if not thought.leads_through(self.look_of(position)):
                thought = self._think(position)
        return thought

    def _think(self, position: Position) -> _Thought:
        key = position.rules, self._unseen, self.look_of(position)
        thought = _remembered.get(key)
        if thought is None:
            thought = self._work_out(as_seen(position))
            if len(_remembered) >= _MOST_REMEMBERED:
                forget()
            if not self._cancel.is_set():
                _remembered[key] = thought
        return thought

    def _work_out(self, position: Position) -> _Thought:
        verdict, lines = Verdict.UNKNOWN, []
        if not any(self._unseen):
            nodes = fair_planner.effort_for(position.rules).solver_nodes
            verdict, moves, _ = solver.solve(position, math.inf, cancel=self._cancel, node_limit=nodes)
            lines = [fair_planner.RatedLine(moves, 1, 1)] if moves else []
        if verdict is Verdict.UNKNOWN:
            lines = fair_planner.rate_plans(position, self._cancel)
        return _Thought(verdict, tuple(_Line(line, self._places(position, line.moves)) for line in lines))

    def _places(self, position: Position, moves: Sequence[Move]) -> dict[_Look, int]:
        way = accumulate(moves[:-1], advance, initial=position)
        return {self.look_of(place): made for made, place in enumerate(way)}


def _unseen_counts(position: Position) -> tuple[int, ...]:
    return tuple(unseen_count(position, pile) for pile in position.piles)


def _until_committed(position: Position, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """The moves up to the first that cannot be taken back. Only a line's last move can show a card."""
    for made, move in enumerate(moves[:-1], 1):
        position = advance(position, move)
        if move.is_pair or refusal(position, move._replace(source=move.target, target=move.source)):
            return moves[:made]
    return moves
