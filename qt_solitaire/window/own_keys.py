"""Reads the keys that the player has chosen, and works out which command has which."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from qt_solitaire.i18n import tr
from qt_solitaire.records.values import quoted
from qt_solitaire.window.actions import COMMANDS, MENUS, Keys, key_names, usual_keys

_TABLE_KEYS = ("Left", "Right", "Up", "Down", "Space", "Return", "Enter", "Esc", *"1234567890WFEV")
"""The table takes each of them with or without Shift."""
_WINDOW_KEYS = ("Tab", "Shift+Tab", "Backtab", "Shift+Backtab", "F10")
_MODIFIERS = {
    **dict.fromkeys(("ctrl", "control", "strg", "cmd", "command"), "Ctrl+"),
    **dict.fromkeys(("alt", "option"), "Alt+"),
    **dict.fromkeys(("meta", "win", "super"), "Meta+"),
    "shift": "Shift+",
}
_MODIFIER = rf"(?i:({'|'.join(_MODIFIERS)})\s*[+-]\s*)"
# A comma is a key at the start of an entry, and ends the entry anywhere else.
_ENTRY = rf"\s*((?:{_MODIFIER})*\S[^,]*),?"
NOT_KEYS = (
    *(Qt.Key.Key_Control, Qt.Key.Key_Shift, Qt.Key.Key_Alt, Qt.Key.Key_AltGr, Qt.Key.Key_Meta),
    *(Qt.Key.Key_Super_L, Qt.Key.Key_Super_R, Qt.Key.Key_CapsLock, Qt.Key.Key_NumLock, Qt.Key.Key_unknown),
)


class Bindings(NamedTuple):
    keys: dict[str, Keys]
    """Of every command. No key is there twice."""
    faults: list[str]


def written(keys: Keys) -> str:
    """As in the settings file: `U, Ctrl+Z`."""
    return ", ".join(key.toString() for key in keys)


def _parse(entry: str) -> QKeySequence | None:
    key = QKeySequence(re.sub(_MODIFIER, lambda found: _MODIFIERS[found[1].lower()], entry))
    if key.count() != 1 or not key.toString():
        return None
    return None if key[0].key() in NOT_KEYS else key  # type: ignore[index]


def fixed_use(key: QKeySequence) -> str:
    """Why no command can have this key, if that is so."""
    if any(key == QKeySequence(shift + name) for name in _TABLE_KEYS for shift in ("", "Shift+")):
        return tr("{key} is needed for playing cards with the keyboard.", key=key_names([key]))
    if key in (*map(QKeySequence, _WINDOW_KEYS), *(QKeySequence.mnemonic(tr(title)) for title in MENUS)):
        return tr("{key} is needed for reaching the menus and buttons.", key=key_names([key]))
    return ""


def clash(key: QKeySequence, holder: str) -> str:
    return tr(
        "{key} is already the key for “{command}”.", key=key_names([key]), command=COMMANDS[holder].label
    )


def bindings(own: Mapping[str, str]) -> Bindings:
    """A chosen key wins over a usual one. A command that is given only bad keys keeps its usual ones."""
    holders: dict[QKeySequence, str] = {}
    causes, changed = [], set()
    for name, text in own.items():
        if name not in COMMANDS:
            causes.append(tr("There is no command called {name}.", name=quoted(name)))
            continue
        entries = [found[1].strip() for found in re.finditer(_ENTRY, text.strip())]
        for entry in entries:
            if (key := _parse(entry)) is None:
                causes.append(tr("There is no key called {name}.", name=quoted(entry)))
            elif use := fixed_use(key):
                causes.append(use)
            elif holders.setdefault(key, name) != name:
                causes.append(clash(key, holders[key]))
        if not entries or name in holders.values():
            changed.add(name)
    for name in COMMANDS.keys() - changed:
        for key in usual_keys(name):
            holders.setdefault(key, name)
    return Bindings(
        {name: [key for key, holder in holders.items() if holder == name] for name in COMMANDS},
        [tr("A key in the settings file was ignored. {cause}", cause=cause) for cause in causes],
    )


def with_keys(own: Mapping[str, str], name: str, keys: Keys) -> dict[str, str]:
    """The setting, once this command has these keys and no other command has them."""
    every = {other: [k for k in held if k not in keys] for other, held in bindings(own).keys.items()}
    return {each: written(held) for each, held in (every | {name: keys}).items() if held != usual_keys(each)}
