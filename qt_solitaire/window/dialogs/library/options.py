"""The choices that go with a game: its variant, its scoring and the grade of its deals."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.odds.winnable import has_winnable_deals
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.description import Option, Rules
from qt_solitaire.store.settings import Settings
from qt_solitaire.window.dialogs.labels import grade_labels, grade_note, has_scorings, scoring_labels
from qt_solitaire.window.dialogs.library.entry import Entry
from qt_solitaire.window.habits import wanted_grades
from qt_solitaire.window.widgets.buttons import Choices
from qt_solitaire.window.widgets.layouts import column
from qt_solitaire.window.widgets.text import Note


class _Question(QWidget):
    def __init__(self, label: str, answers: list[tuple[str, str]]) -> None:
        super().__init__()
        self.choices = Choices(label, answers)
        self.setLayout(column(Note(label, bold=True), self.choices, gap=2))

    def ask(self, applies: bool, answer: str) -> None:
        self.setVisible(applies)
        if applies:
            self.choices.select(answer)


class GameOptions(QWidget):
    changed = Signal()
    """The entry has other rules, or another grade."""

    def __init__(self, catalogue: Catalogue, entry: Entry, settings: Settings) -> None:
        super().__init__()
        self._catalogue, self._entry, self._grades = catalogue, entry, dict(settings.grades)
        self._settings = replace(settings, grades=self._grades)
        self._variants: dict[Option, _Question] = {}
        for option, games in catalogue.options().items():
            self._variants[option] = _Question(tr(option.label), [(rules.game, "") for rules in games])
            self._variants[option].choices.picked.connect(self._pick_variant)
        self._scoring = _Question(tr("Scoring"), scoring_labels())
        self._scoring.choices.picked.connect(self._pick_scoring)
        self._grade, self._note = _Question(tr("New deals"), grade_labels()), Note()
        self._grade.choices.picked.connect(self._pick_grade)
        self.setLayout(column(*self._variants.values(), self._scoring, self._grade, self._note, gap=6))

    @property
    def grade(self) -> str:
        """Empty for a mix. A game keeps its grade under any house rules."""
        return self._grades.get(self._graded, "")

    @property
    def _graded(self) -> str:
        known = self._catalogue.known_as(self._entry.rules) or self._entry.rules
        return known.standard.game

    @property
    def scoring(self) -> str:
        """Empty where there is no choice."""
        return self._entry.standard.scoring if has_scorings(self._entry.standard) else ""

    def show_entry(self, entry: Entry, brief: bool = False) -> None:
        self._entry, standard, waiting = entry, entry.standard, entry.waiting
        for option, question in self._variants.items():
            applies = standard.variant is not None and standard.variant.option == option
            for game, played in entry.variants.items() if applies else ():
                question.choices.options[game].setText(
                    _variant_label(self._catalogue[game], played in waiting)
                )
            question.choices.reflow()
            question.ask(applies, standard.game)
        self._scoring.ask(has_scorings(standard) and not brief, standard.scoring)
        graded = has_winnable_deals(entry.rules) and not brief
        self._grade.ask(graded, self.grade)
        resuming = tr("A game that you resume keeps its deal and scoring.")
        is_winnable = bool(self.grade or wanted_grades(self._settings, entry.rules))
        self._note.setText(resuming if entry.rules.game in waiting else grade_note(is_winnable))
        self._note.setVisible(graded)

    def _pick_variant(self, game: str) -> None:
        self._entry.choose(self._catalogue.rules_for(game, self._entry.standard.scoring))
        self.changed.emit()

    def _pick_scoring(self, scoring: str) -> None:
        self._entry.choose(self._catalogue.rules_for(self._entry.standard.game, scoring))
        self.changed.emit()

    def _pick_grade(self, grade: str) -> None:
        self._grades[self._graded] = grade
        self.changed.emit()


def _variant_label(rules: Rules, waiting: bool) -> str:
    label = tr(rules.variant.label) if rules.variant else rules.title
    return tr("{mode} (in progress)", mode=label) if waiting else label
