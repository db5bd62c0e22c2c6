from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qt_solitaire.window.dialogs import daily as daily_calendar
from qt_solitaire.window.dialogs.daily import DailyDialog, DayCell
from tests.dialogs.driving import click, press, record, visible
from tests.store.playing import deal, win

TODAY = date(2028, 3, 2)


@pytest.fixture
def dialog(store, show, monkeypatch):
    """The three days before today are won."""
    monkeypatch.setattr(
        daily_calendar, "date", type("FixedDate", (date,), {"today": staticmethod(lambda: TODAY)})
    )
    for days in (1, 2, 3):
        win(store, daily=str(TODAY - timedelta(days)))
    return show(DailyDialog(store, "klondike-1"))


def days(dialog):
    return {cell.day.day: cell for cell in visible(dialog, DayCell)}


def test_today_is_ready_to_play(dialog):
    chosen = record(dialog.day_chosen)
    press(Qt.Key.Key_Return)
    assert chosen == [("klondike-1", TODAY)] and not dialog.isVisible()


def test_days_won_and_the_streak_follow_the_game_and_the_month(dialog):
    assert dialog.streak.value.text() == "3 days"
    click(dialog, "Previous month")
    assert [day for day, cell in days(dialog).items() if cell.accessibleName().endswith(", won")] == [28, 29]
    assert (dialog.month_won.value.text(), dialog.all_won.value.text(), len(days(dialog))) == ("2", "3", 29)
    dialog.game.setCurrentIndex(dialog.game.findData("inquisitor"))
    assert dialog.streak.value.text() == "0 days" and not any(cell.won for cell in days(dialog).values())


def test_only_games_with_a_daily_deal_are_offered_the_most_played_first(store, show, monkeypatch):
    with_daily = ("klondike-1", "inquisitor", "quizzie")
    monkeypatch.setattr(daily_calendar, "has_daily", lambda rules: rules.game in with_daily)
    for number, game in enumerate(["golf"] * 3 + ["quizzie"] * 2, 1):
        deal(store, game, number, draws=1)
    menu = show(DailyDialog(store, "golf")).game
    assert (menu.currentIndex(), menu.currentData()) == (0, "quizzie")
    listed = [menu.itemText(index) for index in range(menu.count())]
    assert listed == ["Quizzie", "Klondike family", "Klondike, draw 1", "Inquisitor family", "Inquisitor"]


def test_the_future_cannot_be_reached(dialog):
    QTest.mouseClick(days(dialog)[3], Qt.MouseButton.LeftButton)
    press(Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_PageDown)
    assert dialog.day == TODAY and not dialog.later.isEnabled()


def test_keys_move_across_months_and_tab_leaves_the_grid(dialog):
    chosen = record(dialog.day_chosen)
    press(Qt.Key.Key_Up, Qt.Key.Key_Left, Qt.Key.Key_PageUp)
    assert QApplication.focusWidget() is days(dialog)[23]
    press(Qt.Key.Key_Tab)
    assert not isinstance(QApplication.focusWidget(), DayCell)
    click(dialog, "Play this day")
    assert chosen == [("klondike-1", date(2028, 1, 23))]


def test_a_double_click_plays_a_past_day(dialog):
    chosen, cell = record(dialog.day_chosen), days(dialog)[1]
    QTest.mouseClick(cell, Qt.MouseButton.LeftButton)
    QTest.mouseDClick(cell, Qt.MouseButton.LeftButton)
    assert chosen == [("klondike-1", date(2028, 3, 1))]
