"""The coach: its move, and the chance of winning after any move.

docs/contributing/coach.md says how they are found.
"""

import math
from collections.abc import Iterator, Sequence

from qt_solitaire.coach import chances
from qt_solitaire.coach.planning import Planning
from qt_solitaire.coach.plans import (
    distinct_moves,
    only_puts_off,
    outline,
    shows_a_card,
    still_playable,
    way_back,
)
from qt_solitaire.coach.ratings import Grade, Plan, Rating, least_inaccuracy, rounded
from qt_solitaire.coach.rollouts import Rollouts
from qt_solitaire.coach.samples import as_seen, hides_cards
from qt_solitaire.rules.engine import advance, apply_all
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import Verdict, fair_planner
from qt_solitaire.solver.bridge import search
from qt_solitaire.solver.kernel import Limits, require_kernel

_MOST_RATED_BY_ROLLOUTS, _MOST_RATED_BY_SEARCH = 6, 24
_LEAST_ROUGH_CHANCE = 0.01
"""Below it the rollouts found no win. Without a curve, that may say more of them than of the position."""
_NEVER_CERTAIN = 0.0001
_OF_VERDICT = {
    Verdict.WINNABLE: (1.0, Grade.GOOD),
    Verdict.UNWINNABLE: (0.0, Grade.LOSES),
    Verdict.UNKNOWN: (None, Grade.NOT_JUDGED),
}


class Coach:
    """Its methods take a game's positions, and answer for the last. It remembers its work, for one thread.

    No answer depends on where an unseen card lies, or on what was asked before.
    Raises SolverMissingError, and CancelledError once `rollouts.cancel` is set.
    """

    def __init__(self) -> None:
        require_kernel()
        self.rollouts = Rollouts()
        self.planning = Planning(self.rollouts)

    def best_move(self, positions: Sequence[Position]) -> Move | None:
        """None if the game is won, or if the coach gives up."""
        return next(iter(self._plan(positions)), None)

    def best(self, positions: Sequence[Position]) -> Rating | None:
        """`best_move`, with its chance."""
        plan, position = self._plan(positions), positions[-1]
        if not plan:
            return None
        if hides_cards(position):
            chance = self._chance(position, plan)
            if chance >= _LEAST_ROUGH_CHANCE or not chances.are_rough(position):
                return Rating(plan, chance, Grade.BEST)
        elif self.planning.in_hand(positions).verdict is Verdict.WINNABLE:
            return Rating(plan, 1.0, Grade.BEST)
        return Rating(plan, None, Grade.NOT_JUDGED)

    def chance(self, positions: Sequence[Position]) -> float | None:
        """Of a position with hidden cards. 0 where the coach gives up, and None if it cannot play."""
        best = self.best(positions)
        return best.chance if best else 0.0 if fair_planner.can_play(positions[-1].rules) else None

    def rate(self, positions: Sequence[Position], move: Move) -> Rating:
        """Any legal move. While cards are hidden, none is rated above the coach's own."""
        position, best = positions[-1], self.best(positions)
        if best and move == best.move:
            return best
        if not hides_cards(position):
            return self._searched(position, move)
        if not best or best.chance is None:
            return Rating((move,), None, Grade.NOT_JUDGED)
        if outline(position, move) == outline(position, best.move):
            return Rating((move,), best.chance, Grade.GOOD)
        rated = [
            (self._chance(position, plan), plan) for plan in self._plans_after(position, move, best.plan)
        ]
        chance, plan = max(rated, key=lambda each: each[0], default=(0.0, (move,)))
        is_risky = best.chance - chance >= least_inaccuracy(best.chance)
        return Rating(plan, min(chance, best.chance), Grade.RISKY if is_risky else Grade.GOOD)

    def advise(self, positions: Sequence[Position], alternatives: bool = True) -> tuple[Rating, ...]:
        """The coach's move, and then the other moves worth a thought, best first."""
        position, best = positions[-1], self.best(positions)
        if not best or not alternatives:
            return (best,) if best else ()
        most = _MOST_RATED_BY_ROLLOUTS if hides_cards(position) else _MOST_RATED_BY_SEARCH
        likely = (plan[0] for plan in self.planning.afresh(position).plans)
        others = [move for move in distinct_moves(position, (best.move, *likely)) if move != best.move]
        rated = (self.rate(positions, move) for move in others[: most - 1])
        useful = [best, *(each for each in rated if not only_puts_off(position, each.plan, best.plan))]
        return tuple(sorted(useful, key=lambda each: -0.5 if each.chance is None else -each.chance))

    def _plan(self, positions: Sequence[Position]) -> Plan:
        return () if positions[-1].won else self.planning.in_hand(positions).rest_from(positions[-1])

    def _chance(self, position: Position, plan: Plan) -> float:
        if apply_all(position, plan).won and not shows_a_card(apply_all(position, plan[:-1]), plan[-1]):
            return 1.0
        chance = chances.chance(position, self.rollouts.outcomes(position, plan))
        return rounded(min(max(chance, _NEVER_CERTAIN), 1 - _NEVER_CERTAIN))

    def _plans_after(self, position: Position, move: Move, best: Plan) -> Iterator[Plan]:
        """A new search may miss the best plan, so that is tried as well wherever it still works."""
        after = advance(position, move)
        if shows_a_card(position, move) or after.won:
            yield (move,)
            return
        yield from ((move, *plan) for plan in self.planning.afresh(after).plans[:1])
        if back := way_back(position, move):
            yield move, back, *best
        elif still_playable(position, best, after):
            yield move, *best

    def _searched(self, position: Position, move: Move) -> Rating:
        after, cancel = as_seen(advance(position, move)), self.rollouts.cancel
        nodes = fair_planner.effort_for(position.rules).solver_nodes // 2
        verdict, line, _ = search(after, Limits(math.inf, nodes, cancel=cancel), shorten=True)
        self.rollouts.check()
        return Rating((move, *line), *_OF_VERDICT[verdict])
