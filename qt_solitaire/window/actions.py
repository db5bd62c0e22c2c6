"""Every command of the window, with its keys, icon and place in the menus."""

import sys
from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QAction, QColor, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from qt_solitaire.i18n import mark, tr
from qt_solitaire.table.art.icons import icon
from qt_solitaire.table.input.keys import latin_key


class Command(NamedTuple):
    name: str
    text: str
    keys: tuple[str, ...] = ()
    icon: str = ""
    checkable: bool = False
    short_text: str = ""
    """The label on a button, where `text` is too long."""

    @property
    def label(self) -> str:
        return tr(self.text).rstrip("…")


Keys = list[QKeySequence]


MENUS: dict[str, tuple[Command | None, ...]] = {
    mark("&Game"): (
        Command("new", mark("New deal"), ("Ctrl+N", "F2"), "new"),
        Command("choose", mark("Choose a game…"), ("Ctrl+G",), "games", short_text=mark("All games")),
        Command("make", mark("Make your own game…")),
        Command("daily", mark("Today's deals…"), ("Ctrl+D",), "calendar", short_text=mark("Today")),
        Command("challenges", mark("Today's challenges…")),
        Command("number", mark("Play a deal by number…"), ("Ctrl+L",)),
        Command("next_number", mark("Play the next deal number"), ("Ctrl+Shift+N",)),
        Command("runs", mark("Play board after board"), checkable=True),
        Command("restart", mark("Restart this deal"), ("Ctrl+R",), short_text=mark("Restart")),
        None,
        Command("open", mark("Open game…"), ("Ctrl+O",)),
        Command("save", mark("Save game…"), ("Ctrl+S",)),
        Command("copy", mark("Copy game"), ("Ctrl+C",)),
        Command("copy_moves", mark("Copy moves as text")),
        Command("paste", mark("Paste game"), ("Ctrl+V",)),
        None,
        Command("pause", mark("Pause"), ("P",), "pause", checkable=True),
        Command("settings", mark("Settings…"), ("Ctrl+,",), "settings"),
        None,
        Command("quit", mark("Quit"), ("Ctrl+Q",)),
    ),
    mark("&Move"): (
        Command("undo", mark("Undo"), ("U", "Ctrl+Z"), "undo"),
        Command("redo", mark("Redo"), ("R", "Ctrl+Y", "Ctrl+Shift+Z"), "redo"),
        None,
        Command("draw", mark("Draw"), ("D",)),
        Command("safe", mark("Auto-play now"), ("S",)),
        Command("finish", mark("Finish"), ("A",)),
    ),
    mark("&Coach"): (
        Command("hint", mark("Hint"), ("H",), "hint"),
        Command("compare", mark("Compare moves"), ("O",)),
        None,
        Command("winnable", mark("Can I still win?"), ("C",)),
        Command("live", mark("Always show whether I can win"), checkable=True),
        None,
        Command(
            "rewind",
            mark("Go back to where I could still win"),
            ("B",),
            short_text=mark("Back to where I could win"),
        ),
        Command("show_me", mark("Show me a way to win"), ("Ctrl+M",)),
        Command("review", mark("Review the game, move by move"), ("Ctrl+E",), short_text=mark("Review")),
        Command("practice", mark("Practice and puzzles…")),
    ),
    mark("&View"): (
        Command("statistics", mark("Statistics"), ("Ctrl+T",), "statistics"),
        Command("history", mark("History")),
        Command("top_ten", mark("Top ten")),
        Command("achievements", mark("Achievements")),
        None,
        Command("fullscreen", mark("Full screen"), ("F11",), "fullscreen", checkable=True),
        Command("mute", mark("Mute"), ("M",), "sound", checkable=True),
        Command("read", mark("Describe the table"), ("T",)),
    ),
    mark("&Help"): (
        Command("help", mark("How to play"), ("F1",)),
        Command("keys", mark("Keyboard shortcuts"), ("K",)),
        Command("report", mark("Report a problem")),
        Command("about", mark("About Qt Solitaire")),
    ),
}
COMMANDS = {command.name: command for menu in MENUS.values() for command in menu if command}
_CHECKED_ICONS = {"pause": "play", "fullscreen": "leave-fullscreen", "mute": "mute"}
# On macOS, F11 shows the desktop and Cmd+M minimises. Qt calls Cmd "Ctrl", and Control "Meta".
_MACOS_KEYS = {"fullscreen": ("Ctrl+Meta+F",), "show_me": ("Ctrl+Shift+M",)}
_MENU_ROLES = {
    "settings": QAction.MenuRole.PreferencesRole,
    "about": QAction.MenuRole.AboutRole,
    "quit": QAction.MenuRole.QuitRole,
}


def usual_keys(name: str) -> Keys:
    of_system = _MACOS_KEYS.get(name) if sys.platform == "darwin" else None
    return [QKeySequence(key) for key in of_system or COMMANDS[name].keys]


def key_names(keys: Keys) -> str:
    return ", ".join(key.toString(QKeySequence.SequenceFormat.NativeText) for key in keys)


def _label(action: QAction, text: str) -> None:
    action.setText(text)
    keys = key_names(action.shortcuts())
    action.setToolTip(f"{text.rstrip('…')} ({keys})" if keys else "")


class Actions(dict[str, QAction]):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__()
        self.menus: list[QMenu] = []
        self._icons: dict[str, str] = {}
        self._ink = QColor()
        self._own_keys: Mapping[str, str] = {}
        for title, commands in MENUS.items():
            menu = QMenu(tr(title), window)
            self.menus.append(menu)
            window.menuBar().addMenu(menu)
            for command in commands:
                if command:
                    menu.addAction(self._create(command, window))
                else:
                    menu.addSeparator()

    def menu_with(self, name: str) -> QMenu:
        return next(menu for menu in self.menus if self[name] in menu.actions())

    def rename(self, name: str, text: str) -> None:
        if text != self[name].text():
            _label(self[name], text)

    def set_keys(self, own: Mapping[str, str]) -> list[str]:
        """Gives the commands the player's keys, and returns what is wrong with any of them."""
        if own == self._own_keys:
            return []
        from qt_solitaire.window.own_keys import bindings

        self._own_keys, (keys, faults) = own, bindings(own)
        for name, action in self.items():
            action.setShortcuts(keys[name])
            _label(action, action.text())
        return faults

    def set_ink(self, ink: QColor) -> None:
        self._ink = ink
        for name in self._icons:
            self._draw_icon(name)

    def trigger_by_place(self, event: QKeyEvent) -> bool:
        """Triggers a shortcut by the key's position, for keyboard layouts with no Latin letters."""
        key = latin_key(event)
        if key == event.key():
            return False
        pressed = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(key)))
        action = next((action for action in self.values() if pressed in action.shortcuts()), None)
        if action:
            action.trigger()
        return action is not None

    def _create(self, command: Command, window: QMainWindow) -> QAction:
        action = self[command.name] = QAction(window)
        action.setShortcuts(usual_keys(command.name))
        action.setCheckable(command.checkable)
        action.setAutoRepeat(command.name in ("undo", "redo"))
        action.setMenuRole(_MENU_ROLES.get(command.name, QAction.MenuRole.NoRole))
        # The icons are coloured for the bar, and might not show on a menu's background.
        action.setIconVisibleInMenu(False)
        _label(action, tr(command.text))
        if command.short_text:
            action.setIconText(tr(command.short_text))
        if command.icon:
            self._icons[command.name] = command.icon
        if command.name in _CHECKED_ICONS:
            action.toggled.connect(lambda: self._draw_icon(command.name))
        # On the window too, so that the keys work while the menu bar is hidden.
        window.addAction(action)
        return action

    def _draw_icon(self, name: str) -> None:
        self[name].setIcon(
            icon(_CHECKED_ICONS[name] if self[name].isChecked() else self._icons[name], self._ink)
        )
