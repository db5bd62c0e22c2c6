"""The days of daily deals, and what the won ones add up to: streaks, and a medal for each good month."""

import re
from collections.abc import Set
from contextlib import suppress
from datetime import date
from enum import IntEnum


class Medal(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3


def parse_day(text: str) -> date | None:
    """YYYY-MM-DD, and none of the other forms of ISO 8601."""
    if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text.strip()):
        with suppress(ValueError):
            return date.fromisoformat(text.strip())
    return None


def streak(won: Set[date], today: date) -> int:
    """Days won in a row, up to today or, while today is still open, up to yesterday."""
    days = {day.toordinal() for day in won}
    last = today.toordinal() - (today not in won)
    length = 0
    while last - length in days:
        length += 1
    return length


def longest_streak(won: Set[date]) -> int:
    lengths: dict[int, int] = {}
    for day in sorted(map(date.toordinal, won)):
        lengths[day] = lengths.get(day - 1, 0) + 1
    return max(lengths.values(), default=0)


def days_won_in(month: date, won: Set[date]) -> int:
    return sum(month.replace(day=day) in won for day in range(1, days_needed(Medal.GOLD, month) + 1))


def days_needed(medal: Medal, month: date) -> int:
    from calendar import monthrange  # Every start loads this module, and that one is slow to load.

    return {Medal.BRONZE: 10, Medal.SILVER: 20}.get(medal, monthrange(month.year, month.month)[1])


def medal_of(month: date, won: Set[date]) -> Medal | None:
    """`month` is any day of it."""
    days = days_won_in(month, won)
    return max((medal for medal in Medal if days >= days_needed(medal, month)), default=None)
