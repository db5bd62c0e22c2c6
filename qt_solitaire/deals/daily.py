"""The deal of the day. Its lists and the way a date picks from them are frozen."""

from datetime import date
from pathlib import Path

from qt_solitaire.assets import asset
from qt_solitaire.deals.number_lists import read_numbers
from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import STANDARD, Rules
from qt_solitaire.rules.outlines import Outline

_STRIDE = 1913
"""How far along the list each day moves. It is prime, so that every deal comes round."""


class NoDailyDealError(ValueError):
    """The message is fit to show to a player."""


def daily_file(rules: Rules | Outline) -> Path:
    return asset(f"deals/daily/{rules.game}.txt")


def has_daily(rules: Rules | Outline) -> bool:
    return daily_file(rules).is_file()


def daily_deal(rules: Rules, day: date) -> int:
    if not has_daily(rules):
        raise NoDailyDealError(tr("{game} has no daily deal", game=rules.title))
    if rules.scoring != STANDARD:
        raise NoDailyDealError(tr("Daily deals are proven winnable under standard scoring only"))
    numbers = read_numbers(daily_file(rules))
    return numbers[day.toordinal() * _STRIDE % len(numbers)]
