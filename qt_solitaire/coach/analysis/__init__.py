"""The review of a game: its prospects, mistakes and bad luck. docs/coach.md describes the method."""

from collections.abc import Callable, Sequence
from functools import reduce

from qt_solitaire.coach.analysis.luck import Fall, falls
from qt_solitaire.coach.analysis.mistakes import Judgement, judge, proven_mistake
from qt_solitaire.coach.analysis.prospects import WORTH, Stretch, stretches
from qt_solitaire.coach.analysis.searcher import Bracket, CancelledError, Searcher
from qt_solitaire.coach.findings import Cause, Findings, TurningPoint
from qt_solitaire.coach.samples import unseen_cards
from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.moves import DRAW, REDEAL, Move
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import Cancel

_SUSPECT_LOSS = 0.1
"""A move that loses this share of the graph's layouts is looked into."""
_WORK_OF_JUDGING = 5_000_000
_WORK_IN_THE_OPEN, _WORK_WITH_HINDSIGHT = 1_000_000, 200_000
"""The budget of each search of the true cards."""
_GRAPH_DONE, _JUDGING_DONE = 0.6, 0.9


def analyse(
    positions: Sequence[Position], moves: Sequence[Move], cancel: Cancel, report: Callable[[float], None]
) -> Findings:
    """There is one position more than there are moves. `report` is told the progress, which rises to 1.

    After a cancel the findings are empty. Raises SolverMissingError.
    """
    try:
        return _Analysis(positions, moves, Searcher(cancel), report).findings()
    except CancelledError:
        return Findings((), ())


class _Analysis:
    def __init__(
        self,
        positions: Sequence[Position],
        moves: Sequence[Move],
        searcher: Searcher,
        report: Callable[[float], None],
    ) -> None:
        self._positions, self._moves, self._searcher, self._report = positions, moves, searcher, report
        self._judgements: dict[int, Judgement] = {}
        self._prospects: list[float] = []

    def findings(self) -> Findings:
        hidden = self._sample()
        first_open, count = len(self._prospects), len(self._positions)
        in_the_open = self._bracket_in_the_open(first_open)
        self._prospects += [WORTH[in_the_open.verdict(at)] for at in range(count - first_open)]
        self._judge_suspects(hidden)
        mistakes = [found.mistake for _, found in sorted(self._judgements.items()) if found.mistake]
        if (losing := in_the_open.losing_move(count - first_open)) is not None:
            at = first_open + losing
            proven = proven_mistake(self._searcher, self._positions[: at + 1], self._moves[at])
            mistakes += [proven] if proven else []
        self._report(_JUDGING_DONE)

        # Mistakes are judged on what the player saw. Only bad luck, below, looks at the true hidden cards.
        fallen = list(falls(hidden, in_the_open.verdict(0) if first_open < count else None))
        luck = [fall.point for fall in fallen if fall.is_clear]
        if first_open and in_the_open.winnable < 0:
            luck += self._lost_by_hidden_cards(hidden, fallen)
        points = {point.at: point for point in (*reversed(luck), *self._without_repeats(mistakes))}
        self._report(1.0)
        prospects = tuple(round(share, 2) for share in self._prospects)
        return Findings(prospects, tuple(points[at] for at in sorted(points)))

    def _sample(self) -> list[Stretch]:
        found, unseen = [], len(unseen_cards(self._positions[0]))
        shown_in_all = unseen - len(unseen_cards(self._positions[-1]))
        for stretch in stretches(self._searcher, self._positions, self._moves):
            found.append(stretch)
            self._prospects += stretch.prospects()
            shown = unseen - len(unseen_cards(self._positions[stretch.start]))
            self._report(_GRAPH_DONE * (shown + 1) / (shown_in_all + 1))
        return found

    def _bracket_in_the_open(self, first: int) -> Bracket:
        positions = self._positions[first:]
        if not positions:
            return Bracket(-1, 0)
        return self._searcher.bracket(positions.__getitem__, len(positions), _WORK_IN_THE_OPEN)

    def _judge_suspects(self, hidden: list[Stretch]) -> None:
        """Judges the moves that lost most first, until the budget is spent."""
        losses = {at: loss for stretch in hidden for at, loss in stretch.losses().items()}
        suspects = sorted((at for at in losses if losses[at] >= _SUSPECT_LOSS), key=lambda at: -losses[at])
        last_work = self._searcher.work + _WORK_OF_JUDGING
        for done, at in enumerate(suspects, 1):
            if self._searcher.work < last_work:
                self._judgements[at] = judge(self._searcher, self._positions[: at + 1], self._moves[at])
                self._report(_GRAPH_DONE + (_JUDGING_DONE - _GRAPH_DONE) * done / (len(suspects) + 1))

    def _lost_by_hidden_cards(self, hidden: list[Stretch], fallen: list[Fall]) -> list[TurningPoint]:
        positions = self._positions[: hidden[-1].start + hidden[-1].size + 1]
        truth = self._searcher.bracket(positions.__getitem__, len(positions), _WORK_WITH_HINDSIGHT)
        if truth.lost == 0 and fallen:
            # The deal could never be won. Report only the turned card that lowered the prospects most.
            return [max(fallen, key=lambda fall: fall.size).point]
        at = truth.losing_move(len(positions))
        if at is None:
            return []
        if at not in self._judgements:
            self._judgements[at] = judge(self._searcher, positions[: at + 1], self._moves[at])
        if not self._judgements[at].is_blameless:
            return []
        stretch = next(stretch for stretch in reversed(hidden) if stretch.start <= at)
        shares = round(self._prospects[at + 1], 2), round(stretch.share(at + 1 - stretch.start), 2)
        return [TurningPoint(at, Cause.BAD_LUCK, (), *shares)]

    def _without_repeats(self, mistakes: list[TurningPoint]) -> list[TurningPoint]:
        """Missing the same good move several times is one mistake, reported where it cost most."""
        worst: dict[tuple[object, ...], TurningPoint] = {}
        for point in sorted(mistakes, key=lambda point: point.share_played - point.share_otherwise):
            worst.setdefault(self._what_was_missed(point), point)
        return list(worst.values())

    def _what_was_missed(self, point: TurningPoint) -> tuple[object, ...]:
        position = reduce(advance, point.better[:-1], self._positions[point.at])
        move = point.better[-1]
        if move in (DRAW, REDEAL):
            return move, position.pass_number, len(position.stock)
        return FACE[position.moved_cards(move)[0]], move.source, move.target.kind
