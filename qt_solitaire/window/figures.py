"""A game's figures as the player's locale writes them."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from qt_solitaire.i18n import tr
from qt_solitaire.play.game import Game


def number(value: int) -> str:
    return QLocale().toString(value).replace("-", "−")


def clock_time(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def deal_name(game: Game) -> str:
    if game.daily:
        day = date.fromisoformat(game.daily)
        written = QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.ShortFormat)
        return tr("Daily deal, {date}", date=written)
    if game.deal.number is None:
        return tr("Deal from a record")
    if game.grade:
        from qt_solitaire.coach.bank import GRADES

        return tr("Deal {number}", number=game.deal.number) + f" · {tr(GRADES[game.grade])}"
    return tr("Deal {number}", number=game.deal.number)
