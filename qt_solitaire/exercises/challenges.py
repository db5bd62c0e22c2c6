"""The five challenges of a day. Their list and the way a date picks from it are frozen."""

from datetime import date
from functools import cache
from typing import NamedTuple

from qt_solitaire.assets import asset
from qt_solitaire.exercises.goals import Goal
from qt_solitaire.i18n import tr
from qt_solitaire.play.days import parse_day
from qt_solitaire.records.record import Record
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.deals import numbered_deal

TIERS = range(5)
LIST = asset("exercises/challenges.txt")


class Challenge(NamedTuple):
    day: date
    tier: int
    game: str
    deal: int
    goal: Goal

    @property
    def key(self) -> str:
        return f"{self.day.isoformat()}:{self.tier}"

    def record(self, catalogue: Catalogue) -> Record:
        rules = catalogue.rules_for(self.game)
        return Record(rules, numbered_deal(rules, self.deal))


def tier_name(tier: int) -> str:
    return (tr("Easy"), tr("Medium"), tr("Tricky"), tr("Hard"), tr("Expert"))[tier]


def challenges_of(day: date) -> tuple[Challenge, ...]:
    entries = (entry.split(maxsplit=2) for entry in _days()[place_of(day)].split(","))
    return tuple(
        Challenge(day, tier, game, int(deal), Goal.parse(goal))
        for tier, (game, deal, goal) in enumerate(entries)
    )


def challenge_by_key(key: str) -> Challenge | None:
    day = parse_day(key.partition(":")[0])
    return next((each for each in challenges_of(day) if each.key == key), None) if day else None


def place_of(day: date) -> int:
    """The day's line in the list, from 0."""
    return day.toordinal() % len(_days())


@cache
def _days() -> list[str]:
    return LIST.read_text(encoding="ascii").splitlines()
