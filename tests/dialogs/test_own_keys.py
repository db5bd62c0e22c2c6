"""Keys of the player's own: in the file, in Settings and in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qt_solitaire.app.request import Request
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.settings import Settings
from qt_solitaire.table.input.keyboard import _KIND_KEYS
from qt_solitaire.window.actions import COMMANDS, usual_keys
from qt_solitaire.window.dialogs.settings import SettingsDialog
from qt_solitaire.window.own_keys import bindings, fixed_use, written
from tests.dialogs.driving import click, control, press, record, turn_to, words
from tests.window.player import Player

Key = Qt.Key


def keys_of(own):
    keys, faults = bindings(own)
    return {name: written(held) for name, held in keys.items() if held != usual_keys(name)}, faults


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("j", "J"),
        (" control + j ,f5,", "Ctrl+J, F5"),
        ("Strg-Shift-J", "Ctrl+Shift+J"),
        ("Alt+,, Ctrl++, ,", "Alt+,, Ctrl++, ,"),
        ("page up, backspace, ö", "PgUp, Backspace, Ö"),
        ("J, j", "J"),
        (" ", ""),
    ],
)
def test_keys_are_read_as_people_type_them_and_as_they_are_written(typed, meant):
    assert keys_of({"hint": typed}) == keys_of({"hint": meant}) == ({"hint": meant}, [])


@pytest.mark.parametrize(
    "bad", ["Hyper+J", "Ctrl+", "Shift", "jj", "F99", "Space", "Shift+3", "Tab", "F10", "Alt+G"]
)
def test_a_bad_key_is_named_and_ignored(bad):
    keys, (fault,) = keys_of({"hint": bad})
    assert keys == {} and bad in fault
    assert keys_of({"hint": f"J, {bad}"}) == ({"hint": "J"}, [fault])


def test_a_chosen_key_wins_over_a_usual_one_and_the_first_choice_over_the_second():
    keys, faults = keys_of({"hint": "U", "pause": "U", "hnit": "J"})
    assert keys == {"hint": "U", "undo": "Ctrl+Z"}
    assert "U is already the key for “Hint”" in faults[0] and "hnit" in faults[1]


def test_the_usual_keys_clash_with_nothing_and_the_tables_letters_are_kept_for_it():
    usual = {name: written(usual_keys(name)) for name in COMMANDS}
    assert keys_of(usual) == ({}, [])
    assert all(fixed_use(QKeySequence(key)) for key in _KIND_KEYS)


def test_a_key_is_changed_taken_from_another_removed_and_reset(show):
    dialog = show(SettingsDialog(GAMES, Settings(), GAMES["klondike-1"]))
    changes = record(dialog.changed)
    turn_to(dialog, "Keys")
    click(dialog, "Hint")
    press(Key.Key_Shift, Key.Key_W)
    assert "W is needed for playing" in words(dialog)
    press(Key.Key_U)
    assert "U is already the key for “Undo”" in words(dialog) and changes == []
    click(dialog, "Use it here instead")
    assert [control(dialog, name).text() for name in ("Hint", "Undo")] == ["U", "Ctrl+Z"]
    for name in ("Undo", "Reset", "Use it here instead", "Hint", "Reset", "Pause"):
        click(dialog, name)
    press(Key.Key_Tab, Key.Key_Space)
    click(dialog, "Mute")
    press(Key.Key_Escape, Key.Key_J, Key.Key_Return)
    QTest.keyClick(QApplication.focusWidget(), Key.Key_J, Qt.KeyboardModifier.ControlModifier)
    assert [change.keys for change in changes] == [
        {"undo": "Ctrl+Z", "hint": "U"},
        {"hint": ""},
        {},
        {"pause": ""},
        {"pause": "", "mute": "Ctrl+J"},
    ]


def test_the_window_obeys_and_shows_the_players_keys(tmp_path):
    player = Player(tmp_path, Request(game="klondike-1", deal=1), keys={"draw": "j", "undo": "", "new": "Fx"})
    commands = player.window.wiring.commands
    assert "Fx" in player.notices()
    for key in "DJU":
        player.key(key)
    assert player.game.cursor == 1
    assert [commands[name].toolTip() for name in ("draw", "undo")] == ["Draw (J)", "Undo"]
    commands["help"].trigger()
    turn_to(player.dialog(), "Controls")
    assert "\nJ\n" in words(player.dialog())
    player.session.change_settings(keys={"winnable": "F7"})
    QApplication.processEvents()
    assert "\nF7\n" in words(player.dialog()) and "\nJ\n" not in words(player.dialog())
    assert player.window.wiring.bar.verdict.toolTip().endswith("(F7)")
    player.dialog().close()
    commands["keys"].trigger()
    assert "\nF7\n" in words(player.dialog())
    player.quit()
