"""A menu of games, in groups under headings."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QStandardItem, QStandardItemModel

from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import Rules
from qt_solitaire.window.widgets.buttons import Menu
from qt_solitaire.window.widgets.style import em

_WIDEST = 22
Groups = Mapping[str, Iterable[tuple[object, str]]]
"""Maps each heading, or "" for none, to its items as (value, label)."""


def by_family(games: Iterable[Rules]) -> dict[str, list[Rules]]:
    families: dict[str, list[Rules]] = {}
    for rules in games:
        families.setdefault(tr(rules.family), []).append(rules)
    return families


class GameMenu(Menu):
    def __init__(self, groups: Groups, chosen: object) -> None:
        super().__init__(tr("Game"), [])
        items = QStandardItemModel(self)
        self.setModel(items)
        self.setSizeAdjustPolicy(Menu.SizeAdjustPolicy.AdjustToContents)
        for heading, labels in groups.items():
            if heading:
                items.appendRow(self._heading(heading))
            for value, label in labels:
                self.addItem(label, value)
        self.setCurrentIndex(self.findData(chosen))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def sizeHint(self) -> QSize:
        """A player's own name for a game can be longer than the dialog."""
        return super().sizeHint().boundedTo(QSize(em(self, _WIDEST), 1000))

    def _heading(self, text: str) -> QStandardItem:
        item, font = QStandardItem(text), QFont(self.font())
        font.setBold(True)
        font.setPointSizeF(self.fontInfo().pointSizeF() * 0.85)
        item.setFont(font)
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        return item
