"""A control for each way of answering a question about the rules."""

from typing import Any, assert_never

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import DECK_SIZE
from qt_solitaire.rules.draft import Draft
from qt_solitaire.rules.house_rules import HouseRules
from qt_solitaire.rules.questions import MOST_COLUMNS, Answered, Question, spread
from qt_solitaire.window.dialogs.settings.form import SwitchRow
from qt_solitaire.window.widgets.buttons import Button, Choices, Option, Spin
from qt_solitaire.window.widgets.layouts import Flow, Part, column, row
from qt_solitaire.window.widgets.text import Problem, Text

Answers = Draft | HouseRules
_MOST_POINTS = 10_000


def as_sentence(cause: str) -> str:
    return cause and f"{cause[:1].upper()}{cause[1:]}."


class Control(QWidget):
    answered = Signal(object)

    def __init__(self, question: Question, *parts: Part) -> None:
        super().__init__()
        self.question, self.problem = question, Problem()
        self.setLayout(column(*parts, self.problem, gap=3))

    def show_answer(self, answers: Answers) -> None:
        raise NotImplementedError


def control_for(question: Question) -> Control:
    match question.answered:
        case Answered.BY_CHOICE:
            return _Choice(question)
        case Answered.BY_SWITCH:
            return _Switch(question)
        case Answered.BY_NUMBER:
            return _Number(question)
        case Answered.BY_COLUMN:
            return _HiddenCards(question) if question.answers else _ColumnSizes(question)
        case Answered.BY_NUMBERS:
            return _Bonuses(question)
    assert_never(question.answered)


class _Choice(Control):
    def __init__(self, question: Question) -> None:
        self._values = [value for value, _ in question.answers]
        self._choices = Choices(question.label, enumerate(label for _, label in question.answers))
        super().__init__(question, Text(question.label), self._choices)
        self._choices.picked.connect(lambda place: self.answered.emit(self._values[place]))

    def show_answer(self, answers: Answers) -> None:
        value = answers[self.question.key]
        if value not in self._values:  # A file can say more than the form offers.
            label = str(value) if isinstance(value, int) else tr("As in its file")
            self._choices.offer(len(self._values), Option(label))
            self._values.append(value)
        self._choices.select(self._values.index(value))
        for each, option in zip(self._values, self._choices.options.values(), strict=True):
            refusal = answers.refusal(self.question.key, each)
            option.setEnabled(not refusal)
            option.setToolTip(as_sentence(refusal))


class _Switch(Control):
    def __init__(self, question: Question) -> None:
        line = SwitchRow(question.label)
        super().__init__(question, line)
        self._switch = line.switch
        self._switch.clicked.connect(lambda on: self.answered.emit(question.answers[on][0]))

    def show_answer(self, answers: Answers) -> None:
        self._switch.setChecked(answers[self.question.key] == self.question.answers[True][0])


class _Number(Control):
    def __init__(self, question: Question) -> None:
        least, most = question.span
        self._spin, self._label = Spin(question.label, least, most), Text(question.label)
        super().__init__(question, row(self._label, self._spin, grow=self._label))
        self._spin.setSingleStep(5 if most == _MOST_POINTS and question.key != "score.move" else 1)
        self._spin.valueChanged.connect(self._answer)
        self._first = least
        """Where a step up from the word leads."""

    def _answer(self, number: int) -> None:
        least = self.question.span[0]
        if number < least:
            self.answered.emit(self.question.answers[0][0])
        else:
            self.answered.emit(self._first if number == least else number)

    def show_answer(self, answers: Answers) -> None:
        question, spin = self.question, self._spin
        value = answers[question.key]
        if question.label_in:
            self._label.setText(question.label_in(answers.rules) or question.label)
            spin.setAccessibleName(self._label.text())
        words = [word for each, word in question.answers if not answers.refusal(question.key, each)]
        with QSignalBlocker(spin):
            spin.setMinimum(question.span[0] - len(words))
        spin.setSpecialValueText("".join(words))
        word = spin.minimum() if value in dict(question.answers) else spin.maximum()
        is_unlimited = question.key == "columns.limit" and not isinstance(value, int)
        self._first = max([1, *answers["columns.cards"]]) if is_unlimited else question.span[0]
        spin.show_value(value if isinstance(value, int) else word)


class _Spins(Flow):
    """A number for each of some piles."""

    changed = Signal(object)

    def __init__(self, name: str, least: int, most: int) -> None:
        super().__init__(gap=4)
        self._name, self._span, self._count = name, (least, most), 0
        self._spins: list[Spin] = []
        self.show_values([0])  # This one has its place in the tab order, and later ones follow it.

    def show_values(self, values: list[int]) -> None:
        self._count = len(values)
        while len(self._spins) < len(values):
            spin = Spin(f"{self._name} {len(self._spins) + 1}", *self._span)
            spin.valueChanged.connect(
                lambda: self.changed.emit([s.value() for s in self._spins[: self._count]])
            )
            self.add(spin)
            if self._spins:
                QWidget.setTabOrder(self._spins[-1], spin)
            self._spins.append(spin)
        for place, spin in enumerate(self._spins):
            spin.setVisible(place < len(values))
            if place < len(values):
                spin.show_value(values[place])
        self.reflow()


class _ColumnSizes(Control):
    def __init__(self, question: Question) -> None:
        self._sizes: list[int] = []
        self._cards_for_columns = DECK_SIZE
        label, self._count = Text(tr("Number of columns")), Spin(tr("Number of columns"), 1, MOST_COLUMNS)
        self._each, patterns = _Spins(question.label, 0, DECK_SIZE), Flow()
        super().__init__(
            question, row(label, self._count, grow=label), Text(question.label), self._each, patterns
        )
        self._count.valueChanged.connect(self._resize)
        self._each.changed.connect(self.answered)
        for name, sizes in (
            (tr("1, 2, 3…"), lambda count: list(range(1, count + 1))),
            (tr("All alike"), lambda count: [max(1, sum(self._sizes) // count)] * count),
            (tr("Deal every card"), self._every_card),
        ):
            button = Button(name)
            button.setAutoDefault(False)
            button.clicked.connect(lambda _=False, sizes=sizes: self.answered.emit(sizes(len(self._sizes))))
            patterns.add(button)

    def show_answer(self, answers: Answers) -> None:
        rules = answers.rules
        self._sizes = answers[self.question.key]
        elsewhere = rules.decks * DECK_SIZE - rules.stock_size - sum(rules.columns.dealt)
        elsewhere += answers["cells.filled"] - sum(rules.cells.dealt)
        elsewhere += answers["reserve.cards"] * answers["reserve.piles"] - sum(rules.reserve.dealt)
        self._cards_for_columns = max(1, answers["decks"] * DECK_SIZE - elsewhere)
        self._count.show_value(len(self._sizes))
        self._each.show_values(self._sizes)

    def _every_card(self, count: int) -> list[int]:
        return [min(size, DECK_SIZE) for size in spread(self._cards_for_columns, count)]

    def _resize(self, count: int) -> None:
        """Keeps the pattern: every card dealt, a staircase, or else the last size again."""
        sizes = self._sizes
        if sum(sizes) == self._cards_for_columns:
            self.answered.emit(self._every_card(count))
            return
        step = int(sizes[-2:-1] == [sizes[-1] - 1])
        further = (min(sizes[-1] + step * place, DECK_SIZE) for place in range(1, count))
        self.answered.emit([*sizes, *further][:count])


class _HiddenCards(Control):
    def __init__(self, question: Question) -> None:
        self._choices = Choices(question.label, [*question.answers, ("", tr("Column by column"))])
        self._each, self._counts = _Spins(question.label, 0, DECK_SIZE), list[int]()
        super().__init__(question, Text(question.label), self._choices, self._each)
        self._choices.picked.connect(lambda value: self.answered.emit(self._counts if value == "" else value))
        self._each.changed.connect(self.answered)

    def show_answer(self, answers: Answers) -> None:
        value: Any = answers[self.question.key]
        columns = answers.rules.columns
        count = len(answers["columns.cards"]) if not answers["columns.rows"] else columns.count
        by_column = isinstance(value, list) or value not in dict(self.question.answers)
        given = value if isinstance(value, list) else [value] * count if by_column else columns.face_down
        self._counts = [*given, *[0] * count][:count]
        self._choices.select("" if by_column else value)
        self._each.show_values(self._counts if by_column else [])
        self._each.setVisible(by_column)


class _Bonuses(Control):
    def __init__(self, question: Question) -> None:
        self._each = _Spins(question.label, -_MOST_POINTS, _MOST_POINTS)
        super().__init__(question, Text(question.label), self._each)
        self._each.changed.connect(lambda bonuses: self.answered.emit(bonuses if any(bonuses) else []))

    def show_answer(self, answers: Answers) -> None:
        rows = answers["columns.rows"]
        areas = rows if self.question.key == "score.rows" or not rows else rows[0]
        self._each.show_values(answers[self.question.key] or [0] * len(areas))
