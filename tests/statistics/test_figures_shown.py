from datetime import date, timedelta

import pytest
from PySide6.QtCore import QEvent, QLocale, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPalette
from PySide6.QtWidgets import QApplication, QToolTip

from qt_solitaire.store.results.figures import Tally
from qt_solitaire.window.dialogs.statistics.cell_text import percent
from qt_solitaire.window.dialogs.statistics.history import PAGE
from qt_solitaire.window.dialogs.statistics.overview import Headline
from qt_solitaire.window.dialogs.statistics.rate_chart import RateChart
from qt_solitaire.window.dialogs.statistics.times_chart import TimesChart
from qt_solitaire.window.widgets.style import colours
from tests.dialogs.driving import click, pick, press, record, visible, words
from tests.store.bad_disks import locked
from tests.store.crowd import fill
from tests.store.playing import deal, stored_attempts, tamper, win


def cells(table):
    model = table.model()
    return [[model.index(r, c).data() for c in range(model.columnCount())] for r in range(model.rowCount())]


@pytest.fixture
def played(store):
    """A Vegas game given up, two wins of Klondike and one of Inquisitor."""
    return [
        deal(store, scoring="vegas", number=5, draws=2),
        win(store, seconds=100, grade="easy")[0],
        win(store, seconds=200, assisted=True)[0],
        win(store, "inquisitor", seconds=50)[0],
    ]


def test_the_empty_state_gives_way_to_the_first_result(store, statistics):
    dialog = statistics()
    assert "first win" in words(dialog) and not dialog.isModal()
    assert [button.isEnabled() for button in (dialog.export, dialog.import_, dialog.reset)] == [
        True,
        True,
        False,
    ]
    win(store)
    dialog.refresh()
    assert "first win" not in words(dialog) and "100%" in words(dialog)


def test_the_figures_of_one_game_and_of_all(played, statistics):
    dialog = statistics()
    assert [tile.value.text() for tile in dialog.overview.headlines] == ["3", "67%", "2", "1:40"]
    click(dialog, "Details")
    shown = dict(cells(dialog.details.all))
    expected = {
        "★ Clean wins (no undo, no hints)": "1",
        "★ Best streak": "1",
        "Average winning time": "2:30",
        "Vegas balance": "−$52",
    }
    assert expected.items() <= shown.items()
    assert shown["Best score"] == str(played[1].position.score)
    assert cells(dialog.details.grades)[:2] == [["Other deals", "2", "1", "50%"], ["Easy", "1", "1", "100%"]]
    dialog.game.setCurrentIndex(0)
    assert cells(dialog.details.games) == [
        ["Klondike, draw 1", "3", "2", "67%"],
        ["Inquisitor", "1", "1", "100%"],
    ]
    dropped = {"Best time", "Average winning time", "Fewest moves", "Best score", "Best Vegas score"}
    assert shown.keys() - dict(cells(dialog.details.all)).keys() == dropped
    click(dialog, "Overview")
    assert [tile.value.text() for tile in visible(dialog, Headline)] == ["4", "75%", "3", "2"]
    assert visible(dialog, TimesChart) == []


def test_the_menu_offers_the_games_that_were_played_and_the_one_in_play(store, played, statistics):
    dialog = statistics("golf")
    deal(store, "forty-thieves", 1, draws=1)
    deal(store, "forty-thieves", 2)
    dialog.refresh()
    offered = [dialog.game.itemData(index) for index in range(dialog.game.count())]
    assert offered == ["", "klondike-1", "inquisitor", "golf", "forty-thieves"]
    assert dialog.game.currentText() == "All games"  # Golf has no result to show yet.
    assert statistics("inquisitor").game.currentData() == "inquisitor"


def test_a_long_menu_goes_by_family_and_still_leads_back_to_all_games(store, played, statistics, monkeypatch):
    for module in ("statistics.dialog", "game_menu"):
        monkeypatch.setattr(f"qt_solitaire.window.dialogs.{module}.LONGEST_LIST", 2)
    menu = statistics("golf").game
    for path, game in ((["Inquisitor family", "Inquisitor"], "inquisitor"), (["All games"], "")):
        menu.showPopup()
        pick(*path)
        assert menu.currentData() == game


def test_a_result_that_waits_to_be_saved_is_counted(store, tmp_path, statistics):
    with locked(tmp_path):
        win(store)
        assert "Won: 1" in words(statistics())


def test_every_chart_has_its_figures_as_text(played, statistics):
    dialog = statistics()
    click(dialog, "Charts as text")
    rate, times, days = dialog.overview.panels
    assert all(panel.table.isVisible() and not panel.chart.isVisible() for panel in (rate, times, days))
    assert cells(rate.table) == [["1", "Not won", "0%"], ["2", "Won", "50%"], ["3", "Won", "67%"]]
    assert sum(int(row[1]) for row in cells(days.table)) == 3
    assert [row for row in cells(times.table) if row[1] != "0"] == [
        ["1:30 to 1:59", "1"],
        ["3:00 to 3:29", "1"],
    ]
    assert "1:30 to 1:59, Wins: 1" in times.chart.accessibleDescription()


@pytest.mark.parametrize("window", ["#f0f0f0", "#303030"])
def test_charts_draw_in_the_palettes_colours_and_name_what_is_under_the_pointer(played, statistics, window):
    dialog = statistics()
    dialog.setPalette(QPalette(QColor(window)))
    chart = dialog.overview.panels[1].chart
    picture = chart.grab().toImage()
    won, empty = (chart.spots[bar][0].center().toPoint() for bar in (0, 1))
    won.setY(chart.height() * 2 // 3)
    assert picture.pixelColor(won) == colours(dialog).accent != picture.pixelColor(empty.x(), won.y())
    QApplication.sendEvent(chart, QHelpEvent(QEvent.Type.ToolTip, won, won))
    assert QToolTip.text() == "1:30 to 1:59\nWins: 1"
    QToolTip.hideText()


def test_a_first_evening_is_charted_game_by_game(played, statistics):
    dialog = statistics()
    chart = dialog.findChild(RateChart)
    chart.grab()
    lefts = [area.left() for area, _ in chart.spots]
    assert len(lefts) == 3 and lefts == sorted(set(lefts))
    assert "Win rate, game by game" in words(dialog) and chart.accessibleName() == "Win rate, game by game"


def test_games_too_early_for_the_chart_still_count_in_its_rate(qapp):
    chart = RateChart()
    chart.show_games([False, True], Tally(played=10, won=5))
    assert chart.rows == [["9", "Not won", "44%"], ["10", "Won", "50%"]]


def test_after_a_week_of_play_the_rate_goes_by_days(tmp_path, statistics):
    fill(tmp_path, 80, days=12, only="klondike-1")
    dialog = statistics()
    rate, _, days = (panel.chart for panel in dialog.overview.panels)
    assert rate.rows == days.rows and "Win rate over time" in words(dialog)


@pytest.mark.parametrize(("days", "period"), [(1, "Day"), (100, "Week from"), (400, "Month"), (9000, "Year")])
def test_the_win_rate_is_grouped_to_fit(qapp, days, period):
    chart = RateChart()
    chart.show_days({date(2001, 1, 1) + timedelta(day): Tally(2, 1) for day in range(days)})
    assert chart.headings[0] == period and {row[3] for row in chart.rows} == {"50%"}
    assert sum(QLocale().toInt(row[1])[0] for row in chart.rows) == 2 * days


def test_one_endless_win_does_not_squash_the_other_times(qapp):
    chart = TimesChart()
    chart.show_times({120_000: 60, 180_000: 60, 10**10 * 15: 1})
    assert (chart.rows[0], chart.rows[-1]) == (["2:00 to 2:29", "60"], ["8:30 or more", "1"])


def test_only_all_is_a_hundred_per_cent(qapp):
    assert [percent(won, 1000) for won in (0, 1, 999, 1000)] == ["0%", "1%", "99%", "100%"]


def test_the_history_is_read_as_needed_and_sorts_all_of_it(tmp_path, statistics):
    fill(tmp_path, 3 * PAGE, only="klondike-1")
    stored, dialog = stored_attempts(tmp_path), statistics()
    history = dialog.history
    assert history.model.rows == []
    click(dialog, "History")
    assert history.model.rows == stored[::-1][:PAGE]
    history.order.setFocus()
    press(*[Qt.Key.Key_Down] * 4)
    assert history.order.currentText() == "Time, descending"
    for _ in range(3):
        history.table.scrollToBottom()
    assert history.model.rows == sorted(stored, key=lambda a: (a.elapsed_ms, a.ended_ms), reverse=True)


def test_a_row_is_played_again_or_stepped_through_by_keyboard(store, played, statistics):
    dialog = statistics()
    plays, reviews = record(dialog.history.play_requested), record(dialog.history.review_requested)
    click(dialog, "History")
    dialog.history.table.setFocus()
    press(Qt.Key.Key_Down, Qt.Key.Key_Down)
    win(store)
    dialog.refresh()
    press(Qt.Key.Key_Return)
    click(dialog, "Play this deal again")
    assert reviews == [(played[0].record(), played[0].uid)]
    assert [(again, attempt.uid) for again, attempt in plays] == reviews


def test_a_row_whose_record_is_lost_says_so(tmp_path, played, statistics):
    tamper(tmp_path / "games.sqlite", "UPDATE records SET moves = 'r'")
    dialog = statistics()
    reviews = record(dialog.history.review_requested)
    click(dialog, "History")
    click(dialog, "Review")
    assert reviews == [] and "were lost" in words(dialog)
