"""A picture as the table, from the Settings dialog to the next start."""

import weakref

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from qt_solitaire.store.settings import Settings
from qt_solitaire.window.dialogs.scenes import quick_skin
from tests.art.test_backdrop import flat, strongest
from tests.dialogs.driving import click, control, turn_to, words
from tests.dialogs.test_settings import choose_file
from tests.window.player import until

OWN_PICTURE = "Use my own picture…"


@pytest.fixture
def photo(tmp_path, qapp):
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    path = tmp_path / "My Photo é.PNG"
    flat("#c03020").save(str(path), "png")
    return path


def table_page(player):
    player.window.wiring.commands["settings"].trigger()
    turn_to(dialog := player.dialog(), "Table")
    return dialog


def cloth(player):
    return strongest(player.view.grab().toImage(), 0.99, 0.99)


def test_it_shows_at_once_stays_on_offer_and_is_there_at_the_next_start(start, photo):
    player = start("klondike-1", 1)
    dialog = table_page(player)
    choose_file(dialog, OWN_PICTURE, photo)
    assert cloth(player) == "red" == strongest(player.window.wiring.bar.grab().toImage(), 0, 0)
    click(dialog, "Blue")
    assert cloth(player) == "blue"
    click(dialog, "My picture")
    assert cloth(start()) == "red"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: b"", "is empty"),
        (lambda _: b"words", "is not a PNG"),
        (lambda data: data[:90], "is damaged"),
    ],
)
def test_a_bad_file_is_named_with_its_cause_and_the_table_stays(start, photo, spoil, cause):
    player = start("klondike-1", 1, table="blue")
    photo.write_bytes(spoil(photo.read_bytes()))
    choose_file(dialog := table_page(player), OWN_PICTURE, photo)
    assert f"{photo} {cause}" in words(dialog)
    assert (player.session.settings.table, cloth(player)) == ("blue", "blue")


def test_a_missing_picture_is_named_and_comes_back_with_its_file(start, photo):
    away = photo.rename(photo.with_name("away"))
    player = start("klondike-1", 1, table=str(photo))
    assert f"{photo} does not exist" in player.notices() and cloth(player) == "green"
    dialog = table_page(player)
    assert f"{photo} does not exist" in words(dialog) and control(dialog, "My picture").isChecked()
    click(dialog, "Show the clock")
    away.rename(photo)
    assert cloth(start()) == "red"


def test_a_picture_that_is_deleted_during_play_stays_on_the_table(start, photo):
    player = start("klondike-1", 1, table=str(photo))
    photo.unlink()
    player.session.change_settings(left_handed=True)
    player.window.resize(700, 500)
    until(lambda: player.view.width() == 700)
    assert (cloth(player), player.notices()) == ("red", "")


def test_its_memory_is_given_back_with_another_table(start, photo):
    player = start("klondike-1", 1, table=str(photo))
    backdrop, dialog = weakref.ref(player.table.skin.backdrop), table_page(player)
    click(dialog, "Blue")
    click(dialog, "Close")
    assert backdrop() is None


def test_little_tables_lie_on_felt_and_keep_the_players_other_choices(photo):
    skin = quick_skin(Settings(table=str(photo), left_handed=True))
    assert (skin.felt, skin.left_handed) == ("green", True)
