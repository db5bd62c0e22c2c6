"""The review of a game: its chances, its faults and its bad luck.

docs/contributing/coach.md describes the method.
"""

from collections.abc import Callable, Sequence

from qt_solitaire.coach.bisection import Bisection
from qt_solitaire.coach.findings import Cause, Findings, TurningPoint
from qt_solitaire.coach.plans import shows_a_card
from qt_solitaire.coach.ranked_moves import Coach
from qt_solitaire.coach.ratings import least_mistake, rounded
from qt_solitaire.coach.review.slips import Slip, faults_among, slip_of
from qt_solitaire.coach.samples import hides_cards
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position

Report = Callable[[float, Findings], object]

_LEAST_BAD_LUCK, _MOST_BAD_LUCK_MARKED = 0.1, 3


def review(
    coach: Coach, positions: Sequence[Position], moves: Sequence[Move], report: Report = lambda *_: None
) -> Findings:
    """There is one position more than there are moves. `report` is told the progress and the findings so far.

    It uses no card that was never shown. Raises as `Coach` does.
    """
    return _Review(coach, positions, moves).run(report)


class _Review:
    def __init__(self, coach: Coach, positions: Sequence[Position], moves: Sequence[Move]) -> None:
        self._coach, self._positions, self._moves = coach, positions, moves
        self._chances: list[float | None] = [None] * len(positions)
        self._before_showing: dict[int, float] = {}
        """For each move that showed a card, the chance that it had while the card was still unseen."""
        self._slips: list[Slip] = []
        self._proved: list[TurningPoint] = []

    def run(self, report: Report) -> Findings:
        hidden = sum(hides_cards(position) and not position.won for position in self._positions)
        if hidden < len(self._positions):  # First, since it is quick and may find the worst mistake.
            self._solve(hidden)
        for at in range(hidden):
            report(at / hidden, self._findings())
            self._judge(at)
        return self._findings()

    def _judge(self, at: int) -> None:
        history = self._positions[: at + 1]
        self._chances[at] = self._coach.chance(history)
        best = self._coach.best(history)
        if best and at < len(self._moves):
            played = self._coach.rate(history, self._moves[at])
            if played.chance is not None and shows_a_card(history[-1], played.move):
                self._before_showing[at] = played.chance
            if slip := slip_of(self._coach.rollouts, at, history[-1], best, played):
                self._slips.append(slip)

    def _solve(self, first: int) -> None:
        """From here on no card is hidden, so only the move that turns a win into a loss is a fault."""
        positions, planning = self._positions[first:], self._coach.planning
        bisection = Bisection(len(positions))
        if positions[-1].won:
            bisection.winnable = len(positions) - 1
        while (index := bisection.next_index()) is not None:
            bisection.learn(index, planning.afresh(positions[index]).verdict)
        for index in range(len(positions)):
            is_decided = not bisection.winnable < index < bisection.lost
            self._chances[first + index] = float(index <= bisection.winnable) if is_decided else None
        if bisection.winnable >= 0 and bisection.lost < len(positions):
            # If positions between the two proofs are undecided, the moves between them share the blame.
            at, *others = range(first + bisection.winnable, first + bisection.lost)
            line = planning.afresh(positions[bisection.winnable]).plans[0]
            self._proved = [TurningPoint(at, Cause.MISTAKE, line, 0.0, 1.0, 1.0, tuple(others))]

    def _findings(self) -> Findings:
        faults = [*faults_among(self._slips), *self._proved]
        points = {point.at: point for point in (*self._bad_luck(), *faults)}
        return Findings(tuple(self._chances), tuple(points[at] for at in sorted(points)))

    def _bad_luck(self) -> list[TurningPoint]:
        falls = [
            TurningPoint(at, Cause.BAD_LUCK, (), after, before, rounded(before - after))
            for at, before in self._before_showing.items()
            if (after := self._chances[at + 1]) is not None
            if before - after >= max(_LEAST_BAD_LUCK, least_mistake(before))
        ]
        return sorted(falls, key=lambda point: -point.cost)[:_MOST_BAD_LUCK_MARKED]
