"""Each game's difficulty, length and share of skill, from programs' play.

docs/contributing/measures.md has the method.
"""

import json
from bisect import bisect
from functools import cache
from typing import NamedTuple

from qt_solitaire.assets import asset
from qt_solitaire.rules.description import STANDARD, Rules
from qt_solitaire.rules.outlines import Outline

FILE = asset("measures.json")
_LOST_SHARES = (0.1, 0.3, 0.65, 0.9)
_MOVES = (75, 150)
_SKILL_SHARES = (0.3, 0.65)
"""Where each next level begins. Skill has two more: no choice at all, and no luck at all."""
_NEARLY_ALL = 0.95


class Counts(NamedTuple):
    played: int = 0
    """By the quick hints."""
    won: int = 0
    first_line: int = 0
    """A checksum of the hints' moves in the first deal, which tells when they have changed."""
    tried: int = 0
    """By the solver and by careless play."""
    winnable: int = 0
    unwinnable: int = 0
    won_carelessly: int = 0
    with_a_choice: int = 0
    moves: tuple[int, ...] = ()
    """The lengths of a few wins."""


class Measure(NamedTuple):
    level: int
    value: float


class Measures(NamedTuple):
    """None stands for what has not been measured."""

    difficulty: Measure | None = None
    """The share of games that the quick hints lose."""
    length: Measure | None = None
    """The moves of a win."""
    skill: Measure | None = None
    """The share of deals that good play wins and careless play loses. The shuffle decides the rest."""


def measures(outline: Outline, scoring: str = STANDARD) -> Measures:
    counts = every_count().get(f"{outline.game}-{scoring}")
    return measures_from(counts, "open" in outline.traits) if counts else Measures()


@cache
def measures_from(counts: Counts, is_open: bool) -> Measures:
    lost = 1 - counts.won / counts.played
    difficulty = Measure(bisect(_LOST_SHARES, lost), lost)
    moves = sorted(counts.moves)[len(counts.moves) // 2] if counts.moves else 0
    length = Measure(bisect(_MOVES, moves), moves) if moves else None
    return Measures(difficulty, length, _skill(counts, is_open) if counts.tried else None)


def _skill(counts: Counts, is_open: bool) -> Measure:
    if not counts.with_a_choice:
        return Measure(0, 0)
    # Undecided deals are shared out as the decided ones fell.
    decided = counts.winnable + counts.unwinnable
    undecided_wins = (counts.tried - decided) * (counts.winnable + 0.5) / (decided + 1)
    winnable = (counts.winnable + undecided_wins) / counts.tried
    careless = counts.won_carelessly / counts.tried
    # Where cards are hidden, the best play lies between the hints' and that of a solver that sees them.
    good = winnable if is_open else (winnable + min(winnable, max(careless, counts.won / counts.played))) / 2
    share = good - careless
    is_all_skill = is_open and share >= _NEARLY_ALL and counts.winnable / counts.tried >= _NEARLY_ALL
    return Measure(1 + bisect(_SKILL_SHARES, share) + is_all_skill, share)


@cache
def every_count() -> dict[str, Counts]:
    """By `rules_id`."""
    stored = json.loads(FILE.read_bytes())
    return {name: Counts(**each | {"moves": tuple(each.get("moves", ()))}) for name, each in stored.items()}


def rules_id(rules: Rules) -> str:
    """The name under which a game's figures are kept."""
    return f"{rules.game}-{rules.scoring}"
