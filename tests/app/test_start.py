"""The table shows before its controls, and what is cached only saves time."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qt_solitaire.app.opening import open_window
from qt_solitaire.app.request import Request
from qt_solitaire.caches import read_cache, write_cache
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.store import Store
from qt_solitaire.table.art import backs, deck
from qt_solitaire.window.chrome.bar import Bar
from qt_solitaire.window.main_window import MainWindow
from tests.window.player import Player, close_windows, until


@pytest.fixture
def table_alone(qtbot, tmp_path, monkeypatch):
    """Opens a window that stays as it is at its first frame."""
    monkeypatch.setattr(MainWindow, "_finish_starting", lambda self: None)
    store, font = Store(GAMES, tmp_path), QApplication.font()

    def opened(size=(800, 600), points=9, fullscreen=False):
        chosen = QApplication.font()
        chosen.setPointSize(points)
        QApplication.setFont(chosen)
        window = open_window(store, Request(game="klondike-1", deal=1, fullscreen=fullscreen))
        if not fullscreen:
            window.resize(*size)
        window.activateWindow()
        until(lambda: window.isActiveWindow() and window.view.table.resting)
        assert window._wiring is None
        return window

    yield opened
    close_windows()
    store.close()
    QApplication.setFont(font)


@pytest.mark.parametrize(
    "shape",
    [{}, {"fullscreen": True}, {"points": 15}, {"size": (1920, 1080)}, {"size": (2560, 1440), "points": 11}],
)
def test_no_card_moves_when_the_controls_come(table_alone, shape):
    window = table_alone(**shape)
    place = QRect(window.view.mapTo(window, QPoint()), window.view.size())
    layouts = []
    window.view.table.laid_out.connect(lambda: layouts.append(1))
    bar = window.wiring.bar
    until(lambda: bar.width() == window.width() and window.wiring.notices.y())
    assert (QRect(window.view.mapTo(window, QPoint()), window.view.size()), layouts) == (place, [])
    assert bar.height() >= bar.sizeHint().height()


def test_the_bar_is_painted_with_its_figures_before_the_controllers_are_built(table_alone, monkeypatch):
    window, seen = table_alone(), []
    monkeypatch.undo()
    monkeypatch.setattr(
        Bar, "paintEvent", lambda bar, _: seen.append((bar.moves.value.text(), window._wiring))
    )
    window._finish_starting()
    assert seen[0] == ("0", None)
    assert window._wiring


def test_the_table_and_its_bar_import_nothing_that_can_wait():
    script = "import sys, qt_solitaire.app.launch, qt_solitaire.window.bars; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "qt_solitaire.window.chrome.bar" in loaded
    later = (
        "solver coach odds exercises play.hints records.layouts window.coach window.dialogs window.widgets"
    )
    assert [name for name in later.split() if f"qt_solitaire.{name}" in loaded] == []


def test_a_key_before_the_controls_is_not_lost(table_alone):
    window = table_alone()
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_D)
    assert window.session.game.cursor == 1


def test_a_click_before_the_controls_is_not_lost(table_alone):
    window = table_alone()
    board = window.view.table.board
    stock = board.card_area(board.top(board.position.piles[0])).center().toPoint()
    QTest.mouseClick(window.view.viewport(), Qt.MouseButton.LeftButton, pos=stock)
    assert window.session.game.cursor == 1


@pytest.fixture
def drawn(monkeypatch):
    """A list that grows with every card that is drawn."""
    cards = []
    for module in (deck, backs):
        original = module.print_card
        monkeypatch.setattr(module, "print_card", lambda *a, draw=original: cards.append(a) or draw(*a))
    return cards


def picture_of_a_launch(folder, **settings):
    player = Player(folder, Request(game="spider-2", deal=1), **settings)
    picture = player.view.grab().toImage()
    player.table.cache_shown_cards()
    player.quit()
    return picture


def test_cached_cards_are_not_drawn_again_and_look_the_same(qtbot, tmp_path, drawn):
    first = picture_of_a_launch(tmp_path)
    assert drawn
    drawn.clear()
    assert picture_of_a_launch(tmp_path) == first
    assert not drawn


@pytest.mark.parametrize("change", [{"four_colour": True}, {"back": "deco"}, {"card_size": "smaller"}])
def test_cards_of_another_look_are_not_taken_from_the_cache(qtbot, tmp_path, change):
    picture_of_a_launch(tmp_path / "used")
    assert picture_of_a_launch(tmp_path / "used", **change) == picture_of_a_launch(tmp_path / "new", **change)


def test_a_cache_with_any_damage_reads_as_empty(tmp_path):
    path = tmp_path / "cache"
    write_cache(path, b"key", {1: b"pixels"})
    whole = path.read_bytes()
    assert read_cache(path, b"key") == {1: b"pixels"}
    assert read_cache(path, b"ke") == read_cache(path, b"other") == {}
    for at in range(len(whole)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
            path.write_bytes(damaged)
            assert read_cache(path, b"key") == {}


def test_a_cache_that_cannot_be_written_stops_nothing(tmp_path):
    write_cache(tmp_path, b"key", {1: 2})
    assert read_cache(tmp_path, b"key") == {}


def test_the_cards_are_drawn_anew_on_a_screen_of_another_density(table_alone, monkeypatch):
    window = table_alone()
    monkeypatch.setattr(window.view, "devicePixelRatioF", lambda: 2.0)
    QApplication.sendEvent(window.windowHandle(), QEvent(QEvent.Type.DevicePixelRatioChange))
    until(lambda: window.view.table.sprites.pixmap(0).devicePixelRatio() == 2)
