"""Asks for the number of a deal."""

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.rules.deals import MAX_DEAL, parse_deal_number
from qt_solitaire.rules.description import Rules
from qt_solitaire.window import formatting
from qt_solitaire.window.dialogs.labels import microsoft_note
from qt_solitaire.window.game_commands import number_after
from qt_solitaire.window.widgets.buttons import Field
from qt_solitaire.window.widgets.dialog import Dialog
from qt_solitaire.window.widgets.layouts import column
from qt_solitaire.window.widgets.text import Note, Problem, title


def _digits(text: str) -> str:
    """The typed number without the spaces, # and thousands separators that a pasted one may carry."""
    bare = "".join(text.split()).removeprefix("#")
    number, readable = QLocale().toLongLong(bare)
    return str(number) if readable else bare


def _problem(digits: str) -> str:
    if not digits:
        return tr("Type the number of a deal.")
    if not (digits.isascii() and digits.isdigit()):
        return tr("A deal number is a whole number, written in digits only.")
    if not digits.strip("0"):
        return tr("Deal numbers start at 1.")
    return tr("The highest deal number is {number}.", number=formatting.number(MAX_DEAL))


class DealNumberDialog(Dialog):
    chosen = Signal(object)
    """The deal number, as an object because it can overflow Qt's int."""

    def __init__(self, rules: Rules, current: int | None, parent: QWidget | None = None) -> None:
        super().__init__(tr("Deal by number"), parent)
        heading = title(rules.title)
        self._field = Field(tr("Deal number"), "" if current is None else str(current))
        self._field.setPlaceholderText(tr("Deal number"))
        self._field.selectAll()
        self._field.textChanged.connect(self._check)
        self._problem = Problem()
        self._problem.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        policy = self._problem.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._problem.setSizePolicy(policy)
        self.add_cancel_and(tr("Play"))
        if following := number_after(current):
            onward = self.add_button(
                tr("Deal {number}", number=following), QDialogButtonBox.ButtonRole.ActionRole
            )
            onward.clicked.connect(lambda: self._play(following))
        notes = [tr("A number gives the same cards on every computer, so you can share it with a friend.")]
        if rules.has_microsoft_deals:
            notes.append(microsoft_note())
        self.fill(column(heading, *map(Note, notes), self._field, self._problem, None), 27)
        self._field.setFocus()

    def _check(self, text: str) -> None:
        digits = _digits(text)
        problem = _problem(digits) if digits and parse_deal_number(digits) is None else ""
        if problem != self._problem.text():
            self._problem.say(problem)

    def _play(self, number: int) -> None:
        self._field.setText(str(number))
        self.accept()

    def accept(self) -> None:
        digits = _digits(self._field.text())
        number = parse_deal_number(digits)
        if number is None:
            self._problem.say(_problem(digits))
            self._field.setFocus()
            return
        self.chosen.emit(number)
        super().accept()
