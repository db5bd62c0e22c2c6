"""Days gathered into the shortest periods that a chart has room for."""

from collections.abc import Callable, Collection
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QLocale

from qt_solitaire.i18n import tr
from qt_solitaire.window.dialogs.statistics import cell_text

_MOST_PERIODS = 24


class Period(NamedTuple):
    name: str
    start_of: Callable[[date], date]
    """From a day to the first day of its period."""
    written: Callable[[date], str]

    def gather(self, days: Collection[date]) -> dict[date, list[date]]:
        periods: dict[date, list[date]] = {}
        for day in days:
            periods.setdefault(self.start_of(day), []).append(day)
        return periods


def fitting_period(days: Collection[date]) -> Period:
    shorter = (
        Period(tr("Day"), lambda day: day, cell_text.short_date),
        Period(tr("Week from"), cell_text.week_start, cell_text.short_date),
        Period(tr("Month"), lambda day: day.replace(day=1), lambda day: cell_text.month_and_year(day, True)),
    )
    year = Period(
        tr("Year"),
        lambda day: date(day.year, 1, 1),
        lambda day: QLocale().toString(cell_text.qt_date(day), "yyyy"),
    )
    return next((period for period in shorter if _fits(period, days)), year)


def _fits(period: Period, days: Collection[date]) -> bool:
    """Whether the days span at most `_MOST_PERIODS` periods. Stops early, as there may be thousands."""
    starts = set()
    for day in days:
        starts.add(period.start_of(day))
        if len(starts) > _MOST_PERIODS:
            return False
    return True
