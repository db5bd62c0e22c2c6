"""The share of layouts that can be won at each position, and the moves at which it falls."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from qt_solitaire.coach.analysis.layouts import Layout, shown_cards
from qt_solitaire.coach.analysis.searcher import Bracket, Searcher
from qt_solitaire.coach.samples import unseen_cards
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import Verdict

_MOST_SAMPLES, _FEWEST_SAMPLES, _SAMPLES_IN_VAIN = 40, 8, 3
_WORK_OF_A_LOOK = 40_000
_WORK_IN_ALL = 7_000_000
WORTH = {Verdict.WINNABLE: 1.0, Verdict.UNKNOWN: 0.5, Verdict.UNWINNABLE: 0.0}


class Stretch(NamedTuple):
    """Positions with the same cards unseen. One bisection of each layout settles them all."""

    start: int
    size: int
    ends_by_showing: bool
    """If so, each bracket has one position more: that after the move, in its own layout."""
    brackets: tuple[Bracket, ...]
    """One for each layout."""

    def prospects(self) -> list[float]:
        return [self.share(index) for index in range(self.size)]

    def share(self, index: int) -> float:
        return sum(WORTH[verdict] for verdict in self.verdicts(index)) / len(self.brackets)

    def verdicts(self, index: int) -> list[Verdict]:
        return [bracket.verdict(index) for bracket in self.brackets]

    def losses(self) -> dict[int, float]:
        """For each move, the share of layouts that it loses. A layout left undecided counts half."""
        shares = [self.share(index) for index in range(self.size + self.ends_by_showing)]
        return {self.start + at: before - after for at, (before, after) in enumerate(pairwise(shares))}


def stretches(searcher: Searcher, positions: Sequence[Position], moves: Sequence[Move]) -> Iterator[Stretch]:
    """The stretches in which some card is unseen, in order."""
    unseen = [len(unseen_cards(position)) for position in positions]
    starts = [at for at, count in enumerate(unseen) if not at or count != unseen[at - 1]]
    spans = [span for span in map(range, starts, [*starts[1:], len(positions)]) if unseen[span.start]]
    layouts = [Layout(positions[0], number) for number in range(_MOST_SAMPLES)]
    last_work = searcher.work + _WORK_IN_ALL
    for done, span in enumerate(spans):
        # Early positions take the longest searches, so each stretch may have more than an even share.
        allowance = 2 * (last_work - searcher.work) // (len(spans) - done + 1)
        showing = moves[span.stop - 1] if span.stop < len(positions) else None
        brackets = _brackets(searcher, positions[span.start : span.stop], showing, layouts, allowance)
        yield Stretch(span.start, len(span), showing is not None, tuple(brackets))
        if showing:
            shown = shown_cards(positions[span.stop - 1], positions[span.stop])
            for layout in layouts:
                layout.correct(shown)


def _brackets(
    searcher: Searcher, positions: Sequence[Position], showing: Move | None, layouts: list[Layout], work: int
) -> Iterator[Bracket]:
    count, last_work, decided = len(positions) + (showing is not None), searcher.work + work, False
    for done, layout in enumerate(layouts):
        if done >= (_FEWEST_SAMPLES if decided else _SAMPLES_IN_VAIN) and searcher.work >= last_work:
            return

        def position_at(index: int, layout: Layout = layout) -> Position:
            if showing and index == len(positions):
                return advance(layout.under(positions[-1]), showing)
            return layout.under(positions[index])

        bracket = searcher.bracket(position_at, count, _WORK_OF_A_LOOK)
        decided = decided or bracket != Bracket(-1, count)
        yield bracket
