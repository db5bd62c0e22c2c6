"""Shows questions about the rules as controls, and explains an impossible answer under the one just given."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from qt_solitaire.rules.questions import Question
from qt_solitaire.window.dialogs.editor.controls import Answers, Control, as_sentence, control_for
from qt_solitaire.window.widgets.layouts import column
from qt_solitaire.window.widgets.text import Note


class Form(QObject):
    changed = Signal()

    def __init__(self, answers: Answers, parent: QObject) -> None:
        super().__init__(parent)
        self.answers = answers
        self.controls: dict[str, Control] = {}
        self._groups: list[tuple[Note, list[str]]] = []
        self._last = ""

    def group(self, questions: Iterable[Question], gap: int = 12) -> QWidget:
        """A note at its end says why questions are missing."""
        controls = {question.key: control_for(question) for question in questions}
        for key, control in controls.items():
            control.answered.connect(lambda value, key=key: self.change(key, value))
        self.controls |= controls
        group, note = QWidget(), Note()
        self._groups.append((note, list(controls)))
        group.setLayout(column(*controls.values(), note, gap=gap))
        return group

    def change(self, key: str, value: object) -> None:
        self._last = key
        self.answers.change(key, value)
        self.show_answers()
        self.changed.emit()

    def show_answers(self) -> None:
        answers, fault = self.answers, self.answers.fault
        explains = fault and next((key for key in (self._last, fault.key) if key in self.controls), "")
        for key, control in self.controls.items():
            # An answer that another has made impossible may be the one to change.
            applies = key not in answers.moot or bool(fault and fault.key == key)
            if applies:
                control.show_answer(answers)
            control.problem.say(as_sentence(fault.cause) if fault and key == explains else "")
            control.setVisible(applies)
        for note, keys in self._groups:
            reasons = dict.fromkeys(filter(None, map(answers.moot.get, keys)))
            note.setText(" ".join(map(as_sentence, reasons)))
            note.setVisible(bool(reasons) and not answers.rules.grid)  # A grid replaces nearly all of them.
