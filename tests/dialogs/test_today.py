from dataclasses import replace
from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import DRAW
from qt_solitaire.store import store as store_module
from qt_solitaire.window import new_games
from qt_solitaire.window.dialogs.today import dialog as today_dialog
from qt_solitaire.window.dialogs.today.dialog import TodayDialog
from qt_solitaire.window.dialogs.today.month import DayCell
from qt_solitaire.window.dialogs.today.page import DailyDeal
from qt_solitaire.window.dialogs.top_ten import TopTenDialog
from tests.dialogs.driving import click, pick, press, record, visible, words
from tests.store.conftest import launch, store
from tests.store.playing import play, win
from tests.window.player import until

__all__ = ["launch", "store"]

TODAY = date(2028, 3, 2)
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def today(store, show, monkeypatch):
    """The three days before today are won, one of them at Inquisitor."""
    fixed = type("FixedDate", (date,), {"today": staticmethod(lambda: TODAY)})
    for module in (today_dialog, store_module):
        monkeypatch.setattr(module, "date", fixed)
    for days, game in enumerate(("klondike-1", "inquisitor", "klondike-1"), 1):
        win(store, game, daily=str(TODAY - timedelta(days)))
    return lambda game="klondike-1", **options: show(TodayDialog(store, GAMES[game], **options))


def days(dialog):
    return {cell.day.day: cell for cell in visible(dialog, DayCell)}


def states(dialog):
    return {game: tile.accessibleDescription() for game, tile in dialog.page.deals.tiles.items()}


def test_enter_plays_todays_deal_of_the_game_in_hand(today):
    dialog = today("pyramid")
    chosen = record(dialog.chosen)
    press(Qt.Key.Key_Return)
    assert chosen == [DailyDeal("pyramid", TODAY)] and not dialog.isVisible()


def test_the_six_lead_in_their_chosen_variants_and_the_favourites_follow(today, store):
    store.save_settings(replace(store.settings, draw_mode=3, spider_suits=2, favourites=("golf", "spider")))
    listed = ["klondike-3", "inquisitor", "spider-2", "freecell", "pyramid", "tripeaks", "golf"]
    assert list(states(today())) == listed


def test_each_tile_says_how_that_days_deal_stands(today, store):
    win(store, daily=str(TODAY))
    begun = new_games.daily(store, "golf", TODAY)
    store.save(begun)
    play(store, begun, [DRAW])
    dialog = today()
    shown = states(dialog)
    assert (shown["klondike-1"], shown["golf"], shown["inquisitor"]) == (
        "Won",
        "In progress",
        "Not played yet",
    )
    assert dialog.page.deals.chosen.rules.game == "inquisitor"
    assert [game for game, tile in dialog.page.deals.tiles.items() if tile.tick.isVisible()] == ["klondike-1"]
    click(dialog, "Golf")
    assert dialog.play.text() == "Resume"
    dialog.page.month.choose(TODAY - timedelta(2))
    assert [game for game, state in states(dialog).items() if state == "Won"] == ["inquisitor"]
    assert states(dialog)["golf"] == "Not played yet"
    assert dialog.play.text() == "Play"


def test_the_calendar_marks_a_day_whose_deal_is_unfinished(today, store):
    begun = new_games.daily(store, "golf", date(2028, 2, 10))
    store.save(begun)
    play(store, begun, [DRAW])
    dialog = today()
    click(dialog, "Previous month")
    assert [day for day, cell in days(dialog).items() if "in progress" in cell.accessibleName()] == [10]
    dialog.page.month.choose(date(2028, 2, 10))
    assert states(dialog)["golf"] == "In progress"


@pytest.mark.parametrize("noticed", [False, True])
def test_it_follows_the_date_past_midnight(today, monkeypatch, noticed):
    dialog, tomorrow = today(), TODAY + timedelta(1)
    chosen = record(dialog.chosen)
    monkeypatch.setattr(today_dialog.date, "today", lambda: tomorrow)
    if noticed:
        assert dialog.date_timer.isActive()
        dialog.date_timer.timeout.emit()
        assert "Friday" in dialog.page.date.text() and "Daily streak: 0 days" in words(dialog)
    click(dialog, "Play")
    assert chosen[0].day == tomorrow


def test_any_other_game_can_be_played(today):
    dialog = today()
    chosen = record(dialog.chosen)
    dialog.page.others.showPopup()
    pick("Yukon family", "Yukon")
    click(dialog, "Play")
    assert chosen == [DailyDeal("yukon", TODAY)]


def test_a_win_at_any_game_counts_for_the_streak_and_the_medal(today, store):
    for day in range(1, 9):
        win(store, daily=f"2028-02-{day:02}")
    dialog = today()
    assert dialog.page.streak.headline.text() == "Daily streak: 3 days"
    assert dialog.page.streak.detail.text() == "Not played yet · Best 8"
    assert dialog.page.month.medal.headline.text() == "1 day won"
    click(dialog, "Previous month")
    won = [day for day, cell in days(dialog).items() if cell.accessibleName().endswith(", won")]
    assert (won, len(days(dialog))) == ([*range(1, 9), 28, 29], 29)
    assert dialog.page.month.medal.headline.text() == "Bronze medal · 10 days won"
    assert dialog.page.month.medal.detail.text() == "Silver medal at 20 days"


def test_the_future_cannot_be_reached(today):
    dialog = today()
    QTest.mouseClick(days(dialog)[3], LEFT)
    days(dialog)[2].setFocus()
    press(Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_PageDown)
    assert dialog.page.month.day == TODAY and not dialog.page.month.later.isEnabled()


def test_keys_alone_choose_a_game_and_a_day(today):
    dialog = today()
    chosen = record(dialog.chosen)
    press(Qt.Key.Key_Right)
    for _ in range(6):
        if not isinstance(QApplication.focusWidget(), DayCell):
            press(Qt.Key.Key_Tab)
    press(Qt.Key.Key_Up, Qt.Key.Key_Left, Qt.Key.Key_PageUp)
    assert QApplication.focusWidget() is days(dialog)[23]
    press(Qt.Key.Key_Return)
    assert chosen == [DailyDeal("inquisitor", date(2028, 1, 23))]


def test_a_double_click_plays_a_past_day(today):
    dialog = today()
    chosen, cell = record(dialog.chosen), days(dialog)[1]
    QTest.mouseClick(cell, LEFT)
    QTest.mouseDClick(cell, LEFT)
    assert chosen == [DailyDeal("klondike-1", date(2028, 3, 1))]


def test_achievements_show_what_is_earned_and_how_far_the_rest_are(today):
    dialog = today(page="achievements")
    chosen = record(dialog.chosen)
    assert all(text in words(dialog) for text in ("4 of 32 earned", "Regular\nWin 50 games.\n3 of 50"))
    assert "Case closed, earned" in [label.accessibleName() for label in visible(dialog, QLabel)]
    press(Qt.Key.Key_Return)
    assert not chosen


def test_the_top_ten_marks_the_game_on_the_table(store, show):
    games = [win(store, seconds=seconds)[0] for seconds in (300, 100, 200)]
    rules = games[0].rules
    dialog = show(TopTenDialog(rules, store.top_ten(rules), games[2].uid))
    labels = dialog.findChildren(QLabel)
    times = [(label.text(), label.font().bold()) for label in labels if ":" in label.text()]
    assert times == [("1:40", False), ("3:20", True), ("5:00", False)]
    assert [label.text() for label in labels if label.accessibleDescription() == "On the table"] == ["2"]
    assert "Your ten best wins will show here" in words(show(TopTenDialog(GAMES["golf"], [], "")))


def test_the_keys_for_tabs_turn_the_pages(today):
    dialog = today()
    until(dialog.isActiveWindow)
    shown = []
    for key in ("Ctrl+Tab", "Ctrl+Shift+Tab", "Ctrl+Shift+Tab"):
        QTest.keySequence(dialog, QKeySequence(key))
        shown.append(type(dialog.page).__name__)
    assert shown == ["ChallengesPage", "DailyPage", "AchievementsPage"]
