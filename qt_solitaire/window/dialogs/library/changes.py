"""What changes a game in the library's panel: its house rules, or the commands for a player's own."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.rules import house_rules
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.window.dialogs.editor.odds import OddsPanel
from qt_solitaire.window.dialogs.library.entry import Entry
from qt_solitaire.window.widgets.buttons import Button, PopupMenu
from qt_solitaire.window.widgets.layouts import Flow, column
from qt_solitaire.window.widgets.text import Note

if TYPE_CHECKING:
    from qt_solitaire.window.dialogs.editor.form import Form


class Changes(QWidget):
    changed = Signal()
    """The entry has other rules, or the house rules have been opened or closed."""
    requested = Signal(str)
    """One of "make", "edit", "file", "copy", "keep" and "delete", for the entry's game."""

    def __init__(self, catalogue: Catalogue, entry: Entry) -> None:
        super().__init__()
        self._catalogue, self._entry, self._is_open = catalogue, entry, False
        self._form: Form | None = None
        self._form_is_for: object = None
        self._questions = QWidget()
        self._heading, self.odds, self._buttons = Note(tr("House rules"), bold=True), OddsPanel(), Flow()
        self._open = self._button(tr("House rules…"))
        self._done, self._standard = self._button(tr("Done")), self._button(tr("Standard rules"))
        self._open.clicked.connect(lambda: self._set_open(True))
        self._done.clicked.connect(lambda: self._set_open(False))
        self._standard.clicked.connect(self._drop_house_rules)
        self._commands = {
            name: self._button(text)
            for name, text in (
                ("make", tr("Make your own…")),
                ("edit", tr("Edit…")),
                ("keep", tr("Keep this game")),
            )
        }
        for name, button in self._commands.items():
            button.clicked.connect(lambda _=False, name=name: self.requested.emit(name))
        self._more, menu = self._button(tr("More…")), PopupMenu(self)
        for name, text in (
            ("file", tr("Save as a file…")),
            ("copy", tr("Copy as text")),
            ("make", tr("Make another from it…")),
            ("delete", tr("Delete…")),
        ):
            menu.addAction(text).triggered.connect(lambda _=False, name=name: self.requested.emit(name))
        self._more.clicked.connect(lambda: menu.popup(self._more.mapToGlobal(self._more.rect().bottomLeft())))
        self._box = column(self._heading, self._questions, self.odds, self._buttons, gap=10)
        self.setLayout(self._box)

    @property
    def is_open(self) -> bool:
        """The house rules show, and take the room of the game's description."""
        return self._is_open and not self._entry.standard.own_keys

    def show_entry(self, entry: Entry) -> None:
        self._is_open &= entry is self._entry
        self._entry, own = entry, self._catalogue.own.get(entry.standard.game)
        if self.is_open:
            self._ask()
        self._questions.setVisible(self.is_open)
        self._heading.setVisible(self.is_open)
        has_odds = self.is_open or bool(entry.rules.own_keys)
        self.odds.show_rules(entry.rules if has_odds else None)
        self.odds.setVisible(has_odds)
        for button, applies in (
            (self._open, not own and not self.is_open and house_rules.offered(entry.standard)),
            (self._done, self.is_open),
            (self._standard, entry.changed),
            (self._commands["make"], not own),
            (self._commands["edit"], own and own.listed),
            (self._commands["keep"], own and not own.listed),
            (self._more, own and own.listed),
        ):
            button.setVisible(bool(applies))
        self._buttons.reflow()

    def _button(self, text: str) -> Button:
        button = Button(text)
        button.setAutoDefault(False)
        self._buttons.add(button)
        return button

    def _ask(self) -> None:
        from qt_solitaire.window.dialogs.editor.form import Form  # Too slow to load for the first frame.

        house = self._entry.house
        if not self._form or self._form_is_for is not house.standard:
            old, self._form_is_for = self._questions, house.standard
            self._form = Form(house, self)
            self._questions = self._form.group(house_rules.offered(house.standard), gap=8)
            self._form.setParent(self._questions)
            self._form.changed.connect(self.changed)
            self._box.replaceWidget(old, self._questions)
            old.hide()
            old.deleteLater()
            for widget in reversed(self._questions.findChildren(QWidget)):
                QWidget.setTabOrder(self._open, widget)
        self._form.answers = house
        self._form.show_answers()

    def _set_open(self, is_open: bool) -> None:
        self._is_open = is_open
        self.changed.emit()
        (self._done if is_open else self._open).setFocus()

    def _drop_house_rules(self) -> None:
        self._entry.choose(self._entry.standard, ())
        self.changed.emit()
        (self._done if self.is_open else self._open).setFocus()
