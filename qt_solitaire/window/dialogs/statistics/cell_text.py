"""Figures as the player's locale writes them."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from qt_solitaire.i18n import tr
from qt_solitaire.play.clock import clock_time
from qt_solitaire.rules.description import VEGAS
from qt_solitaire.rules.grades import GRADES
from qt_solitaire.store.results.figures import Tally
from qt_solitaire.window import formatting

NOTHING = "–"


def number(value: int | None) -> str:
    return NOTHING if value is None else formatting.number(value)


def money(value: int | None) -> str:
    return NOTHING if value is None else formatting.score(value, VEGAS)


def percent(part: int, whole: int) -> str:
    return formatting.percent(part / whole) if whole else NOTHING


def chance_lost(cost: float) -> str:
    """It can pass 100%, as luck brings chances back."""
    return tr("{number}%", number=formatting.number(round(100 * cost)))


def clock(ms: int | None) -> str:
    return NOTHING if ms is None else clock_time(ms)


def duration(ms: int) -> str:
    hours, minutes = divmod(ms // 60_000, 60)
    if hours:
        return tr(
            "{hours} h {minutes} min", hours=formatting.number(hours), minutes=formatting.number(minutes)
        )
    return tr(
        "{minutes} min {seconds} s",
        minutes=formatting.number(minutes),
        seconds=formatting.number(ms // 1000 % 60),
    )


def qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def short_date(day: date) -> str:
    return QLocale().toString(qt_date(day), QLocale.FormatType.ShortFormat)


def short_month(day: date) -> str:
    return QLocale().standaloneMonthName(day.month, QLocale.FormatType.ShortFormat)


def month_and_year(day: date, short: bool = False) -> str:
    month = short_month(day) if short else QLocale().standaloneMonthName(day.month)
    return tr("{month} {year}", month=month, year=QLocale().toString(qt_date(day), "yyyy"))


def weekdays() -> list[int]:
    """The ISO weekday numbers (Monday is 1), starting with the locale's first day."""
    first: int = QLocale().firstDayOfWeek().value
    return [(first + offset - 1) % 7 + 1 for offset in range(7)]


def weekday_name(weekday: int) -> str:
    return QLocale().standaloneDayName(weekday, QLocale.FormatType.ShortFormat)


def week_start(day: date) -> date:
    return date.fromordinal(day.toordinal() - weekdays().index(day.isoweekday()))


def grade_name(grade: str | None) -> str:
    return tr(GRADES[grade]) if grade in GRADES else tr("Other deals")


def tally_headings(first: str) -> list[str]:
    return [first, tr("Played"), tr("Won"), tr("Win rate")]


def tally_cells(name: str, tally: Tally) -> list[str]:
    return [
        name,
        formatting.number(tally.played),
        formatting.number(tally.won),
        percent(tally.won, tally.played),
    ]
