"""A menu of games, in groups under headings. A long one opens as a submenu for each heading."""

from collections.abc import Iterable, Mapping
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QActionGroup, QFont, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QMenu

from qt_solitaire.i18n import tr
from qt_solitaire.window.widgets.buttons import Menu, PopupMenu
from qt_solitaire.window.widgets.style import em

_WIDEST = 22
LONGEST_LIST = 24
Groups = Mapping[str, Iterable[tuple[object, str]]]
"""Maps each heading, or "" for none, to its items as (value, label)."""


class GameMenu(Menu):
    def __init__(self, groups: Groups, chosen: object, prompt: str = "") -> None:
        """A `prompt` has the value "", and shows while no game is chosen."""
        super().__init__(tr("Game"), [])
        self._prompt = prompt
        items = QStandardItemModel(self)
        self.setModel(items)
        self.setSizeAdjustPolicy(Menu.SizeAdjustPolicy.AdjustToContents)
        if prompt:
            self.addItem(prompt, "")
        for heading, labels in groups.items():
            if heading:
                items.appendRow(self._heading(heading))
            for value, label in labels:
                self.addItem(label, value)
        self.setCurrentIndex(self.findData(chosen))

    def add(self, value: object, label: str) -> None:
        """Among those that have no heading."""
        self.insertItem(min(self._headings(), default=self.count()), label, value)

    def _headings(self) -> list[int]:
        return [row for row in range(self.count()) if self.itemData(row) is None]

    def showPopup(self) -> None:
        headings = self._headings()
        if self.count() <= LONGEST_LIST or not headings:
            super().showPopup()
            return
        menu = PopupMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        shelf: QMenu = menu
        games, current = QActionGroup(menu), None
        for row in range(self.count()):
            text = self.itemText(row).replace("&", "&&")
            if row in headings:
                shelf = menu.addMenu(text)
            elif self.itemText(row) != self._prompt:
                action = games.addAction(shelf.addAction(text))
                action.setCheckable(True)
                action.triggered.connect(partial(self._pick, row))
                if row == self.currentIndex():
                    action.setChecked(True)
                    current = action if shelf is menu else shelf.menuAction()
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
        if current:
            menu.setActiveAction(current)

    def _pick(self, row: int) -> None:
        self.setCurrentIndex(row)
        self.activated.emit(row)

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
