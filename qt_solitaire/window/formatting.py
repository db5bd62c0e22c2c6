"""A game's figures as the player's locale writes them."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from qt_solitaire.i18n import tr
from qt_solitaire.play.days import Medal
from qt_solitaire.play.game import Game
from qt_solitaire.rules.description import VEGAS, Rules
from qt_solitaire.rules.grades import GRADES

STAR = "★"
"""The mark of a clean win."""


def number(value: int) -> str:
    return QLocale().toString(value).replace("-", "−")


def score(value: int, scoring: str) -> str:
    """A Vegas score is money."""
    if scoring != VEGAS:
        return number(value)
    return ("−" if value < 0 else "") + tr("${amount}", amount=number(abs(value)))


def percent(share: float) -> str:
    """A rounded percentage, which is 100% only for exactly 1 and 0% only for exactly 0."""
    rounded = min(max(round(100 * share), int(share > 0)), 100 - (share < 1))
    return tr("{number}%", number=number(rounded))


def game_name(rules: Rules) -> str:
    return rules.title + (" · " + tr("Vegas") if rules.scoring == VEGAS else "")


def window_title(game: Game) -> str:
    board = [tr("Board {number}", number=game.board.number)] if game.board else []
    return " · ".join([game_name(game.rules), *board, deal_name(game)])


def medal_name(medal: Medal) -> str:
    return {Medal.BRONZE: tr("Bronze medal"), Medal.SILVER: tr("Silver medal"), Medal.GOLD: tr("Gold medal")}[
        medal
    ]


def short_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.ShortFormat)


def deal_name(game: Game) -> str:
    if game.title:
        return game.title
    if game.daily:
        return tr("Daily deal, {date}", date=short_date(date.fromisoformat(game.daily)))
    if game.deal.midgame:
        return tr("Started in mid-game")
    if game.deal.number is None:
        return tr("Deal from a saved game")
    if game.grade:
        return tr("Deal {number}", number=game.deal.number) + f" · {tr(GRADES[game.grade])}"
    return tr("Deal {number}", number=game.deal.number)
