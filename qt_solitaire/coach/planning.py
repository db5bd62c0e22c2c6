"""The plan that the coach follows at a position of a game.

It works out a plan and keeps to it, replaying the game since a card was last shown to find which one. Each
plan wins, shows a card, cannot be taken back or ends at a position that the planner values above its start.
So its advice cannot loop.
"""

import math
from bisect import bisect_left
from collections.abc import Hashable, Sequence
from itertools import accumulate
from typing import NamedTuple

from qt_solitaire import solver
from qt_solitaire.coach.plans import shows_a_card
from qt_solitaire.coach.ratings import Plan
from qt_solitaire.coach.rollouts import Rollouts
from qt_solitaire.coach.samples import as_seen, hides_cards, look_of, unseen_cards
from qt_solitaire.play.safe_cards import safe_move
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import Verdict, fair_planner, klondike_family

_MOST_REMEMBERED = 500


class Thought(NamedTuple):
    verdict: Verdict
    """Unknown while cards are hidden."""
    plans: Sequence[Plan]
    """The chosen one first. There are none if the coach gives up."""
    places: dict[Hashable, int]
    """For each position on the chosen plan's way, how many of its moves lie behind."""

    def rest_from(self, position: Position) -> Plan:
        """Empty for a position that is not on the way."""
        made = self.places.get(look_of(position))
        return () if made is None else self.plans[0][made:]


class Planning:
    """Each method may raise CancelledError."""

    def __init__(self, rollouts: Rollouts) -> None:
        self._rollouts = rollouts
        self._thoughts: dict[Hashable, Thought] = {}
        self._latest: tuple[int, Position, Thought] | None = None
        """Where the last replay ended, so that the next need not start over."""

    def in_hand(self, positions: Sequence[Position]) -> Thought:
        """The thought that is being followed at the last of a game's positions."""
        last, first = positions[-1], _start_of_stretch(positions)
        if not hides_cards(last):
            thought = self.afresh(positions[first])
            is_followed = thought.verdict is Verdict.WINNABLE and thought.rest_from(last)
            if is_followed or thought.verdict is Verdict.UNWINNABLE:
                return thought
            # Start where the most cards were up. Otherwise late advice would solve every earlier position.
            cards_up = [sum(map(len, position.foundations)) for position in positions[first:]]
            first += cards_up.index(max(cards_up))
        latest = self._latest
        if latest and first <= latest[0] < len(positions) and positions[latest[0]] is latest[1]:
            first, _, thought = latest
        else:
            thought = self.afresh(positions[first])
        for position in positions[first + 1 :]:
            if thought.verdict is not Verdict.UNWINNABLE and not thought.rest_from(position):
                thought = self.afresh(position)
        self._latest = len(positions) - 1, last, thought
        return thought

    def afresh(self, position: Position) -> Thought:
        key = look_of(position)
        if key not in self._thoughts:
            thought = self._work_out(as_seen(position))
            if len(self._thoughts) >= _MOST_REMEMBERED:
                self._thoughts.clear()
            self._thoughts[key] = thought
        return self._thoughts[key]

    def _work_out(self, position: Position) -> Thought:
        verdict, plans = Verdict.UNKNOWN, list[Plan]()
        if not hides_cards(position):
            nodes = fair_planner.effort_for(position.rules).solver_nodes
            verdict, line, _ = solver.solve(
                position, math.inf, cancel=self._rollouts.cancel, node_limit=nodes
            )
            self._rollouts.check()
            plans = [line] if line else []
        elif klondike_family.takes(position) and (safe := safe_move(position)):
            ends = shows_a_card(position, safe)
            plans = [(safe, *next(iter([] if ends else self.afresh(advance(position, safe)).plans), ()))]
        if verdict is Verdict.UNKNOWN and not plans:
            plans = self._rollouts.plans(position)
        way = accumulate(plans[0][:-1], advance, initial=position) if plans else ()
        return Thought(verdict, plans, {look_of(place): made for made, place in enumerate(way)})


def _start_of_stretch(positions: Sequence[Position]) -> int:
    """Where a card was last shown or, in Klondike's family, last left the waste."""
    counts_waste = klondike_family.takes(positions[-1]) and hides_cards(positions[-1])

    hides_by_redeal = positions[0].may_redeal_blindly

    def progress(position: Position) -> tuple[int, int, int]:
        talon = len(position.stock) + len(position.waste)
        return len(unseen_cards(position)), counts_waste * talon, hides_by_redeal * position.pass_number

    now = progress(positions[-1])
    return bisect_left(positions, True, key=lambda position: progress(position) == now)
