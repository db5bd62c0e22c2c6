"""A goal: bring a measure of the position to a target, perhaps within a limit."""

from enum import Enum, auto
from typing import NamedTuple

from qt_solitaire.exercises.limits import Limit
from qt_solitaire.exercises.measures import Measure
from qt_solitaire.i18n import tr
from qt_solitaire.play.game import Game
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.position import Position


class State(Enum):
    OPEN = auto()
    REACHED = auto()
    FAILED = auto()
    """Proved. A dead end that still has legal moves is open."""


class Progress(NamedTuple):
    state: State
    value: int
    target: int
    caption: str
    detail: str
    """What is left of the limit."""
    failure: str = ""


class Goal(NamedTuple):
    measure: Measure
    target: int
    limit: Limit | None = None
    allowed: int = 0

    def __str__(self) -> str:
        return f"{self.measure} {self.target}" + (f" {self.limit} {self.allowed}" if self.limit else "")

    @classmethod
    def parse(cls, text: str) -> "Goal":
        measure, target, *limit = text.split()
        goal = cls(Measure(measure), int(target))
        return goal._replace(limit=Limit(limit[0]), allowed=int(limit[1])) if limit else goal

    @property
    def allows_auto_play(self) -> bool:
        """False where an automatic move could spend the limit, or score less than the player would."""
        return self.measure is not Measure.SCORE and self.limit in (None, Limit.CELLS, Limit.ROWS)

    def sentence(self, rules: Rules) -> str:
        aim = self.measure.sentence(rules, self.target)
        return f"{aim} {self.limit.sentence(self.allowed)}" if self.limit else aim

    def progress(self, game: Game) -> Progress:
        """As of the first position that decides the goal, or else the current one."""
        for moves, position in enumerate(game.history):
            used = self.limit.used(position, moves) if self.limit else 0
            if used <= self.allowed and self.measure.of(position) >= self.target:
                return self._at(position, used, State.REACHED)
            if self.limit and used + (self.limit is Limit.MOVES) > self.allowed:
                return self._at(position, used, State.FAILED, self.limit.failure)
        if not legal_moves(position):
            return self._at(position, used, State.FAILED, tr("The game is over, short of the goal."))
        return self._at(position, used, State.OPEN)

    def _at(self, position: Position, used: int, state: State, failure: str = "") -> Progress:
        value = min(self.measure.of(position), self.target)
        detail = self.limit.detail(used, self.allowed) if self.limit else ""
        return Progress(state, value, self.target, self.measure.caption(value, self.target), detail, failure)
