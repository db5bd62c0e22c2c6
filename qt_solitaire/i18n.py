"""Translation for every layer, with or without Qt.

The window installs Qt's translator and locale here; commands leave both out and stay in English.
"""

from collections.abc import Callable

CONTEXT = "Solitaire"
"""The Qt translation context of all texts."""

Lookup = Callable[[str, int], str | None]
"""Takes an English text and a count (-1 for none), and returns the translation if there is one."""


class Verbatim(str):
    """A player's own text, which `tr` leaves alone even if it is also one of the program's."""


def _untranslated(text: str, n: int) -> str | None:
    return None


_lookup: Lookup = _untranslated
_write_count: Callable[[int], str] = str


def install(lookup: Lookup = _untranslated, write_count: Callable[[int], str] = str) -> None:
    global _lookup, _write_count
    _lookup, _write_count = lookup, write_count


def tr(text: str, /, **values: object) -> str:
    """`text` in the player's language, with its `{fields}` filled in."""
    translated = text if type(text) is Verbatim else _lookup(text, -1) or text
    return translated.format(**values) if values else translated


def tr_n(singular: str, plural: str, n: int, /, **values: object) -> str:
    """As `tr`, in the plural form that the language has for `n`, which fills `{n}`."""
    translated = _lookup(singular, n) or (singular if n == 1 else plural)
    return translated.format(n=_write_count(n), **values)


def mark(text: str, /) -> str:
    """Marks a literal for extraction into the translation catalogues. `tr` translates it later."""
    return text
