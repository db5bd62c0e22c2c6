from collections import Counter
from dataclasses import fields, replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QColorDialog, QFileDialog, QLineEdit, QSlider

from qt_solitaire import solver
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.settings import Settings
from qt_solitaire.table.art import installed, installed_deck
from qt_solitaire.table.art.backs import BACKS
from qt_solitaire.table.art.decks import DECKS
from qt_solitaire.table.art.felt import TABLES
from qt_solitaire.table.art.installed import KDE_IDS
from qt_solitaire.window.dialogs.settings import SettingsDialog
from qt_solitaire.window.dialogs.settings.preview import Preview
from qt_solitaire.window.dialogs.settings.swatches import Swatches
from qt_solitaire.window.dialogs.settings.themes_page import THEMES
from qt_solitaire.window.widgets.layouts import Scroller
from qt_solitaire.window.widgets.picture import Tile
from tests.art.pixels import inked
from tests.dialogs.driving import click, control, each_page, press, record, turn_to, visible, words
from tests.soak import scaled
from tests.systems import MARKUP

KLONDIKE, INQUISITOR = GAMES["klondike-1"], GAMES["inquisitor"]
CLICKS = [
    ("Cards", "Four colours", "four_colour", True),
    ("Cards", "Waves", "back", "waves"),
    ("Cards", "Larger", "card_size", "larger"),
    ("Table", "Dark", "theme", "dark"),
    ("Table", "Plum", "table", "plum"),
    ("Table", "Off", "animation", "off"),
    ("Table", "Left-handed layout", "left_handed", True),
    ("Table", "Show the score", "show_score", False),
    ("Table", "Show the clock", "show_clock", False),
    ("Game", "Draw 3", "draw_mode", 3),
    ("Game", "4 suits", "spider_suits", 4),
    ("Game", "Dim cards that cannot move yet", "dimming", {"klondike": True}),
    ("Game", "Vegas", "scoring", "vegas"),
    ("Game", "Auto-play", "auto_play", {"klondike": True}),
    ("Game", "Winnable deals only", "winnable_only", False),
    ("Game", "Finish automatically", "auto_finish", False),
    ("Game", "Allow undo", "allow_undo", False),
    ("Game", "Pick, then place", "pick_then_place", True),
    ("Game", "Mark related cards", "mark_related_cards", True),
    ("Game", "Hard", "grades", {"klondike-1": "hard"}),
    ("Sound", "Mute", "muted", True),
    ("Language", "Deutsch", "language", "de"),
]
SET_ELSEWHERE = {
    "favourites": ("golf",),
    "house_rules": {"golf": ("waste.wraps = true",)},
    "geometry": "AdnQyw==",
    "window": (1, 2, 900, 700),
    "maximised": True,
    "fullscreen": True,
    "introduced": ("spider",),
    "live_verdict": True,
}
UNUSUAL = Settings(deck="large-print", volume=15, **{field: value for _, _, field, value in CLICKS})


@pytest.fixture
def opened(show, monkeypatch):
    monkeypatch.setattr(solver, "available", lambda: True)

    def open_with(settings=None, page="Cards"):
        dialog = show(SettingsDialog(GAMES, settings or Settings(), KLONDIKE))
        turn_to(dialog, page)
        return dialog, record(dialog.changed)

    return open_with


@pytest.fixture
def deck_file(tmp_path):
    art = '<rect width="50" height="70" fill="#f0f"/><circle cx="15" cy="15" r="9"/>'
    cards = "".join(f'<g id="{name}">{art}</g>' for name in (*KDE_IDS, "back"))
    path = tmp_path / "pink.svg"
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" width="50" height="70">{cards}</svg>')
    return path


def choose_file(dialog, button, path):
    click(dialog, button)
    (chooser,) = visible(dialog, QFileDialog)
    chooser.findChild(QLineEdit).setText(str(path))
    chooser.accept()


def wait_for_preview(qtbot, dialog, colour):
    preview = dialog.findChild(Preview)

    def middle_row():
        image = preview.image
        return {image.pixelColor(x, image.height() // 2).name() for x in range(image.width())}

    qtbot.waitUntil(lambda: colour in middle_row())


def test_every_field_has_a_control_that_changes_it_alone(opened):
    dialog, changes = opened()
    expected = [Settings()]
    for page, name, field, value in CLICKS:
        turn_to(dialog, page)
        click(dialog, name)
        expected.append(replace(expected[-1], **{field: value}))
    assert changes == expected[1:]
    untouched = {field.name for field in fields(Settings)} - {field for _, _, field, _ in CLICKS}
    assert untouched == {
        "deck",
        "volume",
        "keys",
        "vegas_balance",
        "board_runs",
        "send_safe_cards",
        *SET_ELSEWHERE,
    }


def test_show_state_refreshes_without_emitting(opened):
    dialog, changes = opened()
    samples = record(dialog.sample_requested)
    list(each_page(dialog))
    dialog.show_state(UNUSUAL, KLONDIKE)
    for page, name, _, value in CLICKS:
        turn_to(dialog, page)
        assert control(dialog, name).isChecked() == bool(value), name
    assert dialog.findChild(QSlider).value() == 15
    turn_to(dialog, "Cards")
    assert control(dialog, "Large print").isChecked()
    assert changes == samples == []


def test_cumulative_vegas_is_one_of_the_scorings(opened):
    dialog, changes = opened(page="Game")
    for name in ("Vegas, cumulative", "Vegas", "Standard"):
        click(dialog, name)
    assert changes == [Settings(scoring="vegas", vegas_balance=True), Settings(scoring="vegas"), Settings()]


def test_runs_and_auto_play_show_only_in_games_that_have_them(opened):
    dialog, changes = opened(page="Game")
    assert "board after board" not in words(dialog)
    dialog.show_state(Settings(), GAMES["tripeaks"])
    assert "Auto-play" not in words(dialog)
    click(dialog, "Play board after board")
    assert changes == [Settings(board_runs=True)]


def test_the_grade_belongs_to_the_game_in_play(opened):
    dialog, changes = opened(UNUSUAL, "Game")
    dialog.show_state(UNUSUAL, INQUISITOR)
    assert "Inquisitor" in words(dialog)
    click(dialog, "Easy")
    click(dialog, "Mixed")
    assert [c.grades for c in changes] == [UNUSUAL.grades | {"inquisitor": "easy"}, {"klondike-1": "hard"}]


def test_dimming_belongs_to_the_game_in_play_and_starts_as_that_game_has_it(opened):
    dialog, changes = opened(UNUSUAL, "Game")
    dialog.show_state(UNUSUAL, GAMES["spider-4"])
    assert "Spider" in words(dialog) and control(dialog, "Dim cards that cannot move yet").isChecked()
    for _ in range(2):
        click(dialog, "Dim cards that cannot move yet")
    assert [c.dimming for c in changes] == [{"klondike": True, "spider": False}, {"klondike": True}]


def test_a_game_without_a_bank_is_offered_grades_only_with_the_solver(opened, monkeypatch):
    dialog, _ = opened(page="Game")
    dialog.show_state(Settings(), GAMES["whitehead"])
    assert "New deals" in words(dialog)
    monkeypatch.setattr("qt_solitaire.solver.available", lambda: False)
    dialog.show_state(Settings(), replace(GAMES["golf"], game="putt-putt"))
    assert "New deals" not in words(dialog)


def test_restoring_keeps_what_is_set_elsewhere_and_can_be_taken_back(opened):
    before = replace(UNUSUAL, **SET_ELSEWHERE)
    dialog, changes = opened(before)
    click(dialog, "Restore defaults")
    dialog.show_state(changes[-1], KLONDIKE)
    click(dialog, "Undo restore")
    assert changes == [Settings(**SET_ELSEWHERE), before]
    click(dialog, "Restore defaults")
    click(dialog, "Waves")
    assert control(dialog, "Restore defaults").isEnabled()


def test_the_slider_unmutes_and_asks_for_one_sample_at_the_new_volume(opened):
    dialog, changes = opened(Settings(muted=True), "Sound")
    heard, slider = [], dialog.findChild(QSlider)
    dialog.sample_requested.connect(lambda: heard.append((changes[-1].volume, changes[-1].muted)))
    QTest.keyClick(slider, Qt.Key.Key_Right)
    slider.setSliderDown(True)
    for position in (60, 50, 40):
        slider.setSliderPosition(position)
    slider.setSliderDown(False)
    assert heard == [(75, False), (40, False)]


@pytest.mark.parametrize("percent", [0, 25, 50, 100])
def test_a_click_on_the_track_goes_there_and_a_drag_goes_on_from_it(opened, percent):
    dialog, changes = opened(Settings(), "Sound")
    heard, slider = [], dialog.findChild(QSlider)
    dialog.sample_requested.connect(lambda: heard.append(changes[-1].volume))
    QTest.mousePress(slider, Qt.MouseButton.LeftButton, pos=QPoint((slider.width() - 1) * percent // 100, 3))
    assert slider.value() == pytest.approx(percent, abs=3)
    later = QPoint(slider.width() * 3 // 4, 3)
    QTest.mouseMove(slider, later)
    QTest.mouseRelease(slider, Qt.MouseButton.LeftButton, pos=later)
    assert heard == [pytest.approx(75, abs=3)]


def test_restart_is_passed_on(opened):
    dialog, changes = opened(page="Game")
    restarts = record(dialog.restart_requested)
    click(dialog, "Restart this deal")
    assert (len(restarts), changes) == (1, [])


def test_each_theme_sets_its_art_alone_and_an_own_mix_can_be_had_back(opened):
    mine = Settings(table="#123456", four_colour=True)
    dialog, changes = opened(mine, "Themes")
    assert control(dialog, "My own").isChecked()
    for theme in (*THEMES, "My own"):
        click(dialog, theme)
    assert changes == [*(replace(mine, **look._asdict()) for look in THEMES.values()), mine]
    assert all(look.deck in DECKS and look.back in BACKS and look.table in TABLES for look in THEMES.values())
    dialog.show_state(Settings(), KLONDIKE)
    assert control(dialog, "Classic").isChecked()


def test_the_switch_of_language_is_offered_only_for_another_one(opened):
    dialog, _ = opened(Settings(language="de"), "Language")
    reopenings = record(dialog.reopen_requested)
    click(dialog, "Sprache jetzt wechseln")
    assert len(reopenings) == 1 and "Das Fenster" in words(dialog)
    click(dialog, "English")
    assert "The window" not in words(dialog) and "Das Fenster" not in words(dialog)


def test_a_deck_file_is_previewed_and_offers_its_back(opened, qtbot, deck_file):
    dialog, changes = opened()
    choose_file(dialog, "Open a deck file…", deck_file)
    click(dialog, "Deck’s own")
    assert changes[-1] == Settings(deck=str(deck_file), back="deck")
    assert not control(dialog, "Four colours").isEnabled()
    wait_for_preview(qtbot, dialog, "#ff00ff")


@pytest.mark.parametrize("button", ["Open a deck file…", "Use my own picture…"])
def test_a_bad_file_is_named_and_changes_nothing(opened, tmp_path, button):
    path = tmp_path / f"{MARKUP}broken.svg"
    path.write_text("not a drawing")
    dialog, changes = opened()
    choose_file(dialog, button, path)
    assert str(path) in words(dialog)
    assert changes == [] and control(dialog, "Classic").isChecked()


def test_installed_decks_are_read_only_when_asked_for_and_then_pictured(
    opened, qtbot, monkeypatch, deck_file
):
    read, real = [], installed_deck.DeckFile
    monkeypatch.setattr(installed_deck, "DeckFile", lambda path: read.append(path.name) or real(path))
    listed = [(str(deck_file), "Pink"), (str(deck_file.with_name("gone.svg")), "Gone")]
    monkeypatch.setattr(installed, "installed_decks", lambda: listed)
    dialog, changes = opened()
    qtbot.waitUntil(lambda: not dialog.findChild(Preview).image.isNull())
    assert read == []
    click(dialog, "More decks")
    tile = control(dialog, "Pink")
    visible(dialog, Scroller)[0].reveal(tile)
    qtbot.waitUntil(lambda: not tile.picture.image.isNull())
    assert inked(tile.picture.image, "#ff00ff")
    click(dialog, "Pink")
    wait_for_preview(qtbot, dialog, "#ff00ff")
    click(dialog, "Gone")
    assert "gone.svg" in words(dialog)
    assert changes[-1].deck == str(deck_file) and tile.isChecked()


def test_an_own_picture_stays_on_offer(opened, qtbot, tmp_path):
    picture, path = QImage(40, 40, QImage.Format.Format_RGB32), str(tmp_path / "me.png")
    picture.fill(QColor("#00ffff"))
    picture.save(path)
    dialog, changes = opened()
    choose_file(dialog, "Use my own picture…", path)
    wait_for_preview(qtbot, dialog, "#00ffff")
    click(dialog, "Royal")
    click(dialog, "My picture")
    assert [change.back for change in changes] == [path, "royal", path]


@pytest.mark.parametrize(("button", "table"), [("Choose", "#123456"), ("Cancel", "green")])
def test_a_custom_colour_shows_at_once_and_cancel_takes_it_back(opened, button, table):
    dialog, changes = opened(page="Table")
    click(dialog, "Another colour…")
    (picker,) = visible(dialog, QColorDialog)
    picker.setCurrentColor(QColor("#123456"))
    assert [change.table for change in changes] == ["#123456"]
    assert control(dialog, "My colour").isChecked()
    click(picker, button)
    assert changes[-1].table == table


@pytest.mark.parametrize("width", scaled([560, 800], [560, 680, 800, 1100]))
@pytest.mark.parametrize("back", ["royal", "deck"])
def test_no_swatch_is_left_alone_on_its_row(opened, width, back):
    dialog, _ = opened(Settings(back=back))
    dialog.resize(width, 600)
    for _ in each_page(dialog):
        for swatches in visible(dialog, Swatches):
            rows = Counter(tile.y() for tile in visible(swatches, Tile)).values()
            assert max(rows) - min(rows) <= 1 < min(rows)


def test_it_opens_when_the_chosen_art_has_gone(opened, qtbot, tmp_path):
    dialog, changes = opened(Settings(deck=str(tmp_path / "a.svg"), back=str(tmp_path / "b.png")))
    wait_for_preview(qtbot, dialog, "#fffefa")
    assert changes == []


def test_a_missing_solver_is_explained_and_grades_still_work(opened, monkeypatch):
    monkeypatch.setattr(solver, "available", lambda: False)
    dialog, changes = opened(page="Game")
    assert "only for the best-known games" in words(dialog)
    click(dialog, "Easy")
    assert changes == [Settings(grades={"klondike-1": "easy"})]


def test_keys_alone_change_a_setting(opened):
    _, changes = opened()
    press(Qt.Key.Key_Down, Qt.Key.Key_Tab, Qt.Key.Key_Right)
    assert changes == [Settings(table="teal")]


def test_keys_reach_a_choice_whose_stored_value_is_not_on_offer(opened):
    _, changes = opened(Settings(language="xx"), "Language")
    press(Qt.Key.Key_Tab, Qt.Key.Key_Space)
    assert changes == [Settings()]
