"""Menus and dialogs in the table's colours."""

from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessibilityHints, QColor, QPalette, QStyleHints
from PySide6.QtWidgets import QApplication

from qt_solitaire.app.opening import open_window
from qt_solitaire.app.request import Request
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.store import Store
from qt_solitaire.table.art.contrast import contrast, luminance
from qt_solitaire.table.art.felt import TABLES, table_palette
from qt_solitaire.window.dialogs.settings import SettingsDialog
from qt_solitaire.window.widgets.palettes import dialog_palette
from qt_solitaire.window.widgets.style import is_dark, palette_colours
from tests.dialogs.driving import click, control, turn_to
from tests.window.player import close_windows, until

CUSTOM = [QColor(*parts).name() for parts in product(range(0, 256, 51), repeat=3)]


def ground(widget, x=3, y=3):
    return widget.grab().toImage().pixelColor(x, y)


def looks_dark(*widgets):
    """Of a button, a little way in."""
    return {luminance(ground(widget, 3 if widget.isWindow() else 8, 14)) < 0.2 for widget in widgets}


@pytest.fixture
def system(qapp, monkeypatch):
    """Changes the desktop's scheme, which the offscreen platform cannot."""

    def change(scheme):
        monkeypatch.setattr(QStyleHints, "colorScheme", lambda _: scheme)
        qapp.styleHints().colorSchemeChanged.emit(scheme)
        QApplication.processEvents()

    return change


@pytest.mark.parametrize("dark", [False, True])
def test_text_reads_in_the_dialogs_of_every_table(qapp, dark):
    for table in (*TABLES, *CUSTOM):
        palette = dialog_palette(table_palette(table), dark)
        scheme = palette_colours(palette)
        assert is_dark(palette) == dark
        for under in (palette.window().color(), palette.base().color(), scheme.panel, scheme.control):
            assert contrast(scheme.text, under) >= 7, table
            assert min(contrast(ink, under) for ink in (scheme.muted, scheme.alarm, scheme.accent)) >= 4.5, (
                table
            )
        assert contrast(scheme.accent_text, scheme.accent) >= 4.5, table
        assert contrast(palette.highlightedText().color(), palette.highlight().color()) >= 4.5, table


@pytest.mark.parametrize("dark", [False, True])
def test_the_high_contrast_table_gets_stark_dialogs(qapp, dark):
    scheme = palette_colours(dialog_palette(table_palette("high-contrast"), dark))
    assert min(contrast(ink, scheme.panel) for ink in (scheme.muted, scheme.accent, scheme.edge)) >= 10
    assert contrast(scheme.line, scheme.panel) >= 3


def test_the_choice_shows_at_once_in_open_dialogs_and_in_the_menus_and_is_kept(start):
    player = start("klondike-1", 1)
    player.window.wiring.commands["statistics"].trigger()
    statistics = player.dialog()
    player.window.wiring.commands["settings"].trigger()
    settings = player.window.findChild(SettingsDialog)
    turn_to(settings, "Table")
    parts = [
        settings,
        control(settings, "Slow"),
        statistics,
        statistics.import_,
        *player.window.wiring.commands.menus,
    ]
    for choice in ("Dark", "Light", "Dark"):
        click(settings, choice)
        assert looks_dark(*parts) == {choice == "Dark"}
    assert looks_dark(*start().window.wiring.commands.menus) == {True}


def test_an_open_dialog_takes_the_hue_of_a_new_table(start):
    player = start("klondike-1", 1, theme="dark")
    player.window.wiring.commands["about"].trigger()
    for table in ("burgundy", "blue"):
        player.session.change_settings(table=table)
        QApplication.processEvents()
        assert ground(player.dialog()).hslHue() == pytest.approx(QColor(TABLES[table].colour).hslHue(), abs=5)


@pytest.mark.parametrize(("theme", "follows"), [("system", True), ("light", False)])
def test_a_change_of_the_systems_scheme_is_followed_unless_one_is_chosen(start, system, theme, follows):
    player = start("klondike-1", 1, theme=theme)
    player.window.wiring.commands["number"].trigger()
    parts = (player.dialog(), control(player.dialog(), "Cancel"), player.window.wiring.commands.menus[0])
    system(Qt.ColorScheme.Dark)
    until(lambda: looks_dark(*parts) == {follows})
    system(Qt.ColorScheme.Light)
    until(lambda: looks_dark(*parts) == {False})


def test_a_desktop_that_names_no_scheme_is_judged_by_its_palette(start):
    QApplication.setPalette(QPalette(QColor("#303030")))
    assert looks_dark(*start("klondike-1", 1).window.wiring.commands.menus) == {True}


def test_a_desktop_in_high_contrast_keeps_its_own_colours(start, qapp, monkeypatch):
    own = qapp.palette().window().color()
    start("klondike-1", 1)
    assert qapp.palette().window().color() != own
    monkeypatch.setattr(
        QAccessibilityHints, "contrastPreference", lambda _: Qt.ContrastPreference.HighContrast
    )
    qapp.styleHints().accessibility().contrastPreferenceChanged.emit(Qt.ContrastPreference.HighContrast)
    until(lambda: qapp.palette().window().color() == own)


def test_the_first_frame_does_not_wait_for_the_theme(qapp, tmp_path):
    store, before = Store(GAMES, tmp_path), qapp.palette()
    window = open_window(store, Request())
    window.view.grab()
    assert qapp.palette() == before
    until(lambda: qapp.palette() != before)
    close_windows()
    store.close()
