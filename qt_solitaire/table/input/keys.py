"""Names a key by its place on the keyboard where the layout gives it no Latin letter or digit."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

_X11_ROWS = {10: "1234567890", 24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}
_X11_KEYS = {first + n: letter for first, row in _X11_ROWS.items() for n, letter in enumerate(row)}
_MAC_KEYS = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))


def latin_key(event: QKeyEvent) -> int:
    """The Qt key, so that U undoes on a Russian layout and the number row needs no Shift on a French one."""
    key = event.key()
    if key >= Qt.Key.Key_Escape or (key < 128 and chr(key).isalnum()):
        return key
    if sys.platform == "win32":
        letter = chr(event.nativeVirtualKey()) if 48 <= event.nativeVirtualKey() <= 90 else " "
    elif sys.platform == "darwin":
        letter = _MAC_KEYS.get(event.nativeVirtualKey(), " ") if event.text() else " "
    else:
        letter = _X11_KEYS.get(event.nativeScanCode(), " ")
    # Punctuation that a Latin layout has on a letter's place stays punctuation.
    return ord(letter) if letter.isdigit() or (letter.isalpha() and key > 255) else key
