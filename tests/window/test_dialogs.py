"""The dialogs as the real window opens them."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QWidget

from qt_solitaire.app.opening import answer
from qt_solitaire.app.request import Request
from qt_solitaire.rules.games import GAMES
from qt_solitaire.table.geometry.layout import geometry
from qt_solitaire.window.dialogs.help.dialog import HelpDialog
from qt_solitaire.window.dialogs.scenes import first_draw
from tests.window.player import until


def open_dialogs(player):
    return [dialog for dialog in player.window.findChildren(QDialog) if dialog.isVisible()]


def test_no_command_opens_its_dialog_twice(start):
    player = start()
    for name in (
        "choose",
        "daily",
        "number",
        "open",
        "save",
        "statistics",
        "top_ten",
        "achievements",
        "settings",
        "help",
        "keys",
        "about",
    ):
        player.window.wiring.commands[name].trigger()
        dialog = player.dialog()
        player.window.wiring.commands[name].trigger()
        assert open_dialogs(player) == [dialog], name
        dialog.reject()


def test_launches_bring_up_one_library_and_one_complaint(start, tmp_path):
    player = start()
    (tmp_path / "bad.json").write_text("{")
    for request in (Request(library=True), Request(file=str(tmp_path / "bad.json"))):
        for _ in range(3):
            answer(player.window, request)
        (dialog,) = open_dialogs(player)
        dialog.reject()


def test_the_librarys_help_takes_the_place_of_one_that_is_open(start):
    player = start()
    player.window.wiring.dialogs.help()
    player.window.wiring.dialogs.choose()
    library = next(dialog for dialog in open_dialogs(player) if not isinstance(dialog, HelpDialog))
    library.help_requested.emit(GAMES["golf"])
    assert [dialog.parent() for dialog in open_dialogs(player) if isinstance(dialog, HelpDialog)] == [library]


def order_of_piles(table):
    """From left to right in each row, and the rows from the top."""
    return sorted(table.slots, key=lambda pile: table.slots[pile][::-1])


@pytest.mark.parametrize("size", [(1280, 800), (1800, 560), (640, 900)])
def test_the_helps_picture_has_the_tables_layout_in_every_game_and_hand(start, size):
    player = start()
    controls = player.window.wiring
    controls.dialogs.help()
    dialog = player.dialog()
    player.window.resize(*size)
    until(lambda: player.view.width() == size[0])
    for left_handed in (False, True):
        player.session.change_settings(left_handed=left_handed)
        for rules in GAMES.values():
            table = geometry(rules, player.table.board.table.frame, player.table.skin.shape)
            picture = dialog._scenes.arrange(first_draw(rules, 2), QSize(600, 348))
            assert order_of_piles(picture.table) == order_of_piles(table), rules.game


def test_help_that_is_asked_for_again_turns_to_the_game_in_play(start):
    player = start("klondike-1")
    player.window.wiring.dialogs.help()
    player.window.wiring.switcher.switch_to("golf")
    player.window.wiring.dialogs.help()
    names = [
        widget.accessibleName() for widget in player.dialog().findChildren(QWidget) if widget.isVisible()
    ]
    assert "The layout of Golf" in names
