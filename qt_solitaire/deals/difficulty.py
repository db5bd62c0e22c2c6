"""How hard a game is, from how often the quick hints win its random deals. docs/coach.md has the method."""

import json
from functools import cache
from typing import NamedTuple

from qt_solitaire.assets import asset
from qt_solitaire.i18n import mark
from qt_solitaire.rules.description import Rules

YARDSTICK = "inquisitor-standard"
"""The trial that the others are compared with, and so medium by definition."""
LEVELS = (mark("Very easy"), mark("Easy"), mark("Medium"), mark("Hard"), mark("Very hard"))
_STEPS = (1 / 10, 1 / 2, 2, 10)
"""The odds against a win, as multiples of the yardstick's, at which each next level begins."""


class Trial(NamedTuple):
    played: int
    won: int

    @property
    def odds_against(self) -> float:
        """With half a game added to each side, so that winning all or none still has odds."""
        return (self.played - self.won + 0.5) / (self.won + 0.5)


class Difficulty(NamedTuple):
    level: int
    """An index into `LEVELS`."""
    trial: Trial


def level(trial: Trial, yardstick: Trial) -> int:
    return sum(trial.odds_against > step * yardstick.odds_against for step in _STEPS)


def difficulty(rules: Rules) -> Difficulty | None:
    """None for a game that has not been measured."""
    trial, yardstick = _trials().get(rules_id(rules)), _trials().get(YARDSTICK)
    return Difficulty(level(trial, yardstick), trial) if trial and yardstick else None


def rules_id(rules: Rules) -> str:
    """The key of its trial in difficulty.json."""
    return f"{rules.game}-{rules.scoring}"


@cache
def _trials() -> dict[str, Trial]:
    measured = json.loads(asset("difficulty.json").read_bytes())
    return {name: Trial(counts["played"], counts["won"]) for name, counts in measured.items()}
