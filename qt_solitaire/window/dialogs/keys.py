"""The sheet that lists the keys."""

from PySide6.QtWidgets import QLayout, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.window.widgets.dialog import Dialog
from qt_solitaire.window.widgets.layouts import Scroller, column, row, section
from qt_solitaire.window.widgets.style import em
from qt_solitaire.window.widgets.terms import key_caps, terms
from qt_solitaire.window.widgets.text import Note

_COLUMN_WIDTH = 24


class KeysDialog(Dialog):
    def __init__(
        self, groups: list[tuple[str, list[tuple[str, str]]]], parent: QWidget | None = None
    ) -> None:
        super().__init__(tr("Keyboard shortcuts"), parent)
        count = 2 if self.screen().availableSize().width() >= em(self, 2 * _COLUMN_WIDTH) else 1
        sections: list[list[QLayout]] = [[] for _ in range(count)]
        lines = [0] * count
        for heading, keys in groups:
            shortest = lines.index(min(lines))
            sections[shortest].append(section(heading, terms(((key_caps(k), does) for k, does in keys), 40)))
            lines[shortest] += len(keys) + 2
        body = row(gap=14)
        for parts in sections:
            body.addLayout(column(*parts, None, gap=14), 1)
        sheet = Scroller(
            column(body, Note(tr("You can choose your own keys in Settings."))), self.windowTitle()
        )
        sheet.setAccessibleDescription("\n".join(f"{k}: {does}" for _, keys in groups for k, does in keys))
        self.add_close()
        self.fill(sheet, 2 * _COLUMN_WIDTH + 2)
        sheet.setFocus()
