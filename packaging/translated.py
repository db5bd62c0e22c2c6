"""Puts the catalogues' languages into the desktop entry, the AppStream metadata and the installer."""

import re
from xml.sax.saxutils import escape

from PySide6.QtCore import QLocale

from product import NAME, SUMMARY
from qt_solitaire.i18n import CONTEXT, mark
from qt_solitaire.window import languages

GENERIC_NAME = mark("Solitaire")
KEYWORDS = mark(
    "patience;cards;klondike;inquisitor;quizzie;lady jane;spider;freecell;pyramid;tripeaks;golf;yukon;"
)
_STILL_RUNNING = mark("Close {program} first.")


def _translations(text: str) -> dict[str, str]:
    found = {code: languages.catalogue(code).translate(CONTEXT, text) for code in languages.translated()}
    return {code: translation for code, translation in found.items() if translation}


def desktop_entry(english: str) -> str:
    """Adds the translations after each name, comment and keyword line of a desktop entry."""

    def lines(line: re.Match[str]) -> str:
        return line[0] + "".join(
            f"\n{line[1]}[{code}]={text}" for code, text in _translations(line[2]).items()
        )

    return re.sub(r"(?m)^(Name|GenericName|Comment|Keywords)=(.*)", lines, english)


def summaries() -> str:
    return "\n  ".join(
        f'<summary xml:lang="{code}">{escape(text)}</summary>'
        for code, text in _translations(SUMMARY).items()
    )


def installer_languages() -> str:
    """Calls of the installer's Language macro. English is first, which makes it the fallback."""
    lines = []
    for code, text in {languages.SOURCE: _STILL_RUNNING, **_translations(_STILL_RUNNING)}.items():
        language, region = QLocale.languageToString(QLocale(code).language()), code.partition("_")[2]
        quoted = text.format(program=NAME).replace("$", "$$").replace('"', '$\\"')
        lines.append(f'!insertmacro Language "{language}" "{region}" "{quoted}"\n')
    return "".join(lines)
