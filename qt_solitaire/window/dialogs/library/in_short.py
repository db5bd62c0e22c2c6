"""The gist of a game's rules, for a panel that has room to spare."""

from PySide6.QtWidgets import QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.rules import rulebook
from qt_solitaire.rules.description import Rules
from qt_solitaire.window.widgets.layouts import column
from qt_solitaire.window.widgets.text import Note


class InShort(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._goal, self._moves = Note(), Note()
        self.setLayout(column(Note(tr("In short"), bold=True), self._goal, self._moves, gap=5))

    def show_rules(self, rules: Rules) -> None:
        self._goal.setText(rulebook.goal(rules))
        self._moves.setText(" ".join(rulebook.in_short(rules)))
