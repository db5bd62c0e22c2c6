"""The settings being edited, and controls that are tied to one of them."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLayout, QWidget

from qt_solitaire.rules.description import Rules
from qt_solitaire.store.settings import Settings
from qt_solitaire.window.widgets.buttons import Choices, Switch
from qt_solitaire.window.widgets.layouts import Part, column, row
from qt_solitaire.window.widgets.text import Note, Text


def labelled(label: str, note: str, *controls: Part) -> QLayout:
    return column(Text(label), *([Note(note)] if note else []), *controls, gap=3)


class SwitchRow(QWidget):
    """A click anywhere on the row works its switch."""

    def __init__(self, label: str, note: str = "") -> None:
        super().__init__()
        self.switch, self._note = Switch(), Note()
        self.switch.setAccessibleName(label)
        words = column(Text(label), self._note, gap=3)
        self.setLayout(row(words, self.switch, grow=words))
        self.explain(note)

    def explain(self, note: str) -> None:
        self._note.setText(note)
        self._note.setVisible(bool(note))
        self.switch.setAccessibleDescription(note)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self.switch.click()


class Form(QObject):
    changed = Signal(object)
    sample_requested = Signal()
    restart_requested = Signal()

    def __init__(self, settings: Settings, rules: Rules, parent: QObject) -> None:
        super().__init__(parent)
        self.settings, self.rules = settings, rules
        self._followers: list[Callable[[Settings], None]] = []

    def follow(self, follower: Callable[[Settings], None]) -> None:
        """Calls `follower` with the settings now and after every change, whether made here or elsewhere."""
        self._followers.append(follower)
        follower(self.settings)

    def show(self, settings: Settings, rules: Rules) -> None:
        self.settings, self.rules = settings, rules
        for follower in self._followers:
            follower(settings)

    def change(self, **fields: Any) -> None:
        self.adopt(replace(self.settings, **fields))

    def adopt(self, settings: Settings) -> None:
        if settings != self.settings:
            self.show(settings, self.rules)
            self.changed.emit(settings)

    def switch(self, field: str, label: str, note: str = "") -> SwitchRow:
        line = SwitchRow(label, note)
        self.follow(lambda settings: line.switch.setChecked(getattr(settings, field)))
        line.switch.toggled.connect(lambda on: self.change(**{field: on}))
        return line

    def choices(
        self, field: str, label: str, labels: Iterable[tuple[object, str]], note: str = ""
    ) -> QLayout:
        choices = Choices(label, labels)
        choices.setAccessibleDescription(note)
        self.follow(lambda settings: choices.select(getattr(settings, field)))
        choices.picked.connect(lambda value: self.change(**{field: value}))
        return labelled(label, note, choices)
