"""The hints known so far. Hint and the dead-end panel both use them, so that the two agree."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from qt_solitaire.play.seen import seen_cards
from qt_solitaire.rules.engine import apply_all
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position
from qt_solitaire.window.coach.solver_client import SolverClient
from qt_solitaire.window.session import Session

_MOST_FROM_THE_COACH = 4
_WORTH_TRYING = 0.02


class Hint(NamedTuple):
    line: tuple[Move, ...]
    """The move, and those known to follow it."""
    chance: float | None = None
    is_quick: bool = False


class KnownHints:
    def __init__(self, session: Session, solver: SolverClient) -> None:
        self._session, self._solver = session, solver

    def any(self) -> bool:
        """Whether there is a hint. Quick hints are tried first, as they load neither solver nor coach."""
        return bool(_quick_hints(self._session.game.position) or next(self.best_first(), None))

    def best_first(self) -> Iterator[Hint]:
        from qt_solitaire.coach.samples import hides_cards
        from qt_solitaire.play.dead_end import is_stuck

        position = self._session.game.position
        if is_stuck(position):
            return
        line = None if hides_cards(position) else self._solver.searches.line(position)
        hints = [Hint(line, 1.0)] if line else []
        hints += (hint for hint in self._from_coach() if hint.chance or not line)
        yield from hints or (Hint((move,), is_quick=True) for move in _quick_hints(position))

    def _from_coach(self) -> Iterator[Hint]:
        """Its best move, and those nearly as good: a review would blame the others.

        Where the quick hints have nothing left, a plan must also have some chance or show a new card.
        """
        from qt_solitaire.coach.ratings import Grade

        game, position = self._session.game, self._session.game.position
        ratings = self._solver.searches.advice(game.history) or ()
        good = [*ratings[:1], *(rating for rating in ratings[1:] if rating.grade is Grade.GOOD)]
        for plan, chance, _ in good[:_MOST_FROM_THE_COACH]:
            shows_a_card = seen_cards(apply_all(position, plan)) > seen_cards(position)
            if shows_a_card or (chance or 0) >= _WORTH_TRYING or _quick_hints(position):
                yield Hint(plan, chance)


def _quick_hints(position: Position) -> Sequence[Move]:
    # Not at the top: the planners are slow to load, and the bar need not wait.
    from qt_solitaire.play.hints import fair_hints

    return fair_hints(position)
