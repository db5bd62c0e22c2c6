"""The hints known so far. Hint and the dead-end panel both use them, so that the two agree."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from qt_solitaire.play.seen import seen_cards
from qt_solitaire.rules.engine import apply_all
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import available as solver_is_installed
from qt_solitaire.window.coach.solver_client import SolverClient
from qt_solitaire.window.session import Session

_MOST_FROM_THE_COACH = 4


class Source(Enum):
    SOLVER = auto()
    COACH = auto()
    QUICK = auto()


class Hint(NamedTuple):
    source: Source
    line: tuple[Move, ...]
    """The move, and those known to follow it."""


class KnownHints:
    def __init__(self, session: Session, solver: SolverClient) -> None:
        self._session, self._solver = session, solver
        self._plans: dict[Position, tuple[Move, ...]] = {}
        """What is left of each plan shown, by the position that its move leads to."""

    @property
    def may_peek(self) -> bool:
        return not self._session.settings.fair_hints_only and solver_is_installed()

    @property
    def is_amid_plan(self) -> bool:
        return self._session.game.position in self._plans

    def any(self) -> bool:
        """Whether there is a hint. Quick hints are tried first, as they load neither solver nor coach."""
        return bool(_quick_hints(self._session.game.position) or next(self.best_first(), None))

    def best_first(self) -> Iterator[Hint]:
        from qt_solitaire.play.dead_end import is_stuck

        position = self._session.game.position
        if is_stuck(position):
            return
        if self.may_peek and (line := self._solver.searches.line(position)):
            yield Hint(Source.SOLVER, line)
        # Finish a plan that has been begun, since two plans could undo each other's first moves.
        if plan := self._plans.get(position):
            yield Hint(Source.COACH, plan)
        if advice := list(self.from_coach()):
            yield from advice
        else:
            yield from (Hint(Source.QUICK, (move,)) for move in _quick_hints(position))

    def from_coach(self) -> Iterator[Hint]:
        """The coach's plans that end in a position not yet visited, so that following hints cannot loop.

        Where the quick hints have nothing left, a plan must also win a sample or show a new card.
        """
        from qt_solitaire.coach.knowledge import key_of

        game, position = self._session.game, self._session.game.position
        ratings = self._solver.searches.advice(game.history) or ()
        for rating in ratings[:_MOST_FROM_THE_COACH]:
            end = apply_all(position, rating.plan)
            alike = (past for past in game.history if past.contents == end.contents)
            if key_of(end) in map(key_of, alike) or (ratings[0].wins and not rating.wins):
                continue
            if rating.wins or seen_cards(end) > seen_cards(position) or _quick_hints(position):
                yield Hint(Source.COACH, rating.plan)

    def keep_plan(self, hint: Hint) -> None:
        if hint.source is Source.COACH and hint.line[1:]:
            self._plans[apply_all(self._session.game.position, hint.line[:1])] = hint.line[1:]

    def forget_other_plans(self) -> None:
        position = self._session.game.position
        self._plans = {start: plan for start, plan in self._plans.items() if start == position}


def _quick_hints(position: Position) -> Sequence[Move]:
    from qt_solitaire.play.hints import (
        fair_hints,  # The planners are slow to load, and the bar need not wait.
    )

    return fair_hints(position)
