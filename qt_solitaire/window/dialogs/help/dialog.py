"""Lays the help out, a topic to a page."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from qt_solitaire import solver
from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import STANDARD, Rules
from qt_solitaire.rules.games import ALL_RULES
from qt_solitaire.store.settings import Settings
from qt_solitaire.window.dialogs.help import advice, controls, rulebook
from qt_solitaire.window.dialogs.help.diagram import Diagram, Number
from qt_solitaire.window.dialogs.scenes import Scenes, quick_look
from qt_solitaire.window.widgets.buttons import Menu
from qt_solitaire.window.widgets.dialog import Dialog, PageList
from qt_solitaire.window.widgets.layouts import Part, Scroller, Section, column, row, section
from qt_solitaire.window.widgets.terms import key_caps, terms
from qt_solitaire.window.widgets.text import Note, Text, title

_BULLET = "•"


def _name(rules: Rules) -> str:
    return rules.title if rules.scoring == STANDARD else tr("{game} (Vegas)", game=rules.title)


def _bullets(sentences: Iterable[str]) -> list[QLayout]:
    lines: list[QLayout] = []
    for sentence in sentences:
        bullet, text = Note(_BULLET), Text(sentence)
        bullet.setAlignment(Qt.AlignmentFlag.AlignTop)
        lines.append(row(bullet, text, gap=8, grow=text))
    return lines


def _entries(entries: Iterable[tuple[str, str]]) -> list[QLayout]:
    return [column(Text(heading, bold=True), Text(text), gap=2) for heading, text in entries]


def _page(name: str, *parts: Part) -> QWidget:
    page = Scroller(column(*parts, None, gap=14), name)
    page.setAccessibleDescription(
        "\n".join(t.text() for t in page.findChildren(QLabel) if t.text() != _BULLET)
    )
    return page


class HelpDialog(Dialog):
    def __init__(self, rules: Rules, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(tr("How to play"), parent)
        self._rules, self._scenes = rules, Scenes(quick_look(settings))
        self.finished.connect(self._scenes.release)
        self._topics = PageList(
            tr("Topics"),
            [
                (tr("Goal"), "trophy", self._goal),
                (tr("Moves"), "games", self._moves),
                (tr("Scoring"), "statistics", self._scoring),
                (tr("Controls"), "play", self._controls),
                (tr("Tips"), "hint", self._tips),
                (tr("Coach"), "winnable", self._coach),
                (tr("Questions"), "help", self._questions),
            ],
        )
        games = Menu(tr("Game"), enumerate(map(_name, ALL_RULES)))
        games.setSizeAdjustPolicy(Menu.SizeAdjustPolicy.AdjustToContents)
        games.setCurrentIndex(ALL_RULES.index(rules))
        games.currentIndexChanged.connect(self._show_game)
        heading = title(self.windowTitle())
        body = row(self._topics, self._topics.pages, gap=14, grow=self._topics.pages)
        self.add_close()
        self.fill(column(row(heading, games, grow=heading), body, gap=12, grow=body), 50, 44)
        self._topics.setCurrentRow(0)
        self._topics.setFocus()

    def _show_game(self, index: int) -> None:
        self._rules = ALL_RULES[index]
        self._topics.rebuild()

    def _goal(self) -> QWidget:
        piles = enumerate(rulebook.piles(self._rules), 1)
        legend = terms((Number(number, self._scenes), sentence) for number, sentence in piles)
        goal = Text(rulebook.goal(self._rules), 1.1)
        return _page(tr("Goal"), goal, Diagram(self._rules, self._scenes), Section(legend))

    def _moves(self) -> QWidget:
        return _page(
            tr("Moves"),
            section(tr("Columns"), *_bullets(rulebook.column_rules(self._rules)), gap=7),
            section(tr("Foundations"), *_bullets(rulebook.foundation_rules()), gap=7),
            section(tr("Stock and waste"), *_bullets(rulebook.stock_rules(self._rules)), gap=7),
        )

    def _scoring(self) -> QWidget:
        lines = []
        for points, cause in rulebook.score_table(self._rules):
            amount = Text(rulebook.signed(points), 1.1, bold=True)
            amount.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            lines.append((amount, cause))
        notes = rulebook.score_notes(self._rules)
        if sum(rules.game == self._rules.game for rules in ALL_RULES) > 1:
            notes.append(tr("Choose between standard and Vegas scoring in Settings."))
        return _page(
            tr("Scoring"),
            section(tr("Points"), terms(lines)),
            section(tr("Good to know"), *_bullets(notes), gap=7),
        )

    def _controls(self) -> QWidget:
        keys = terms(((key_caps(keys), does) for keys, does in controls.keys(self._rules)), 32)
        return _page(
            tr("Controls"),
            section(tr("Mouse and touch"), *_entries(controls.gestures()), gap=10),
            section(tr("Keys"), keys),
        )

    def _tips(self) -> QWidget:
        return _page(tr("Tips"), section(tr("Playing well"), *_bullets(advice.tips(self._rules))))

    def _coach(self) -> QWidget:
        missing = [] if solver.available() else [Note(tr("These need the solver, which is missing."))]
        return _page(
            tr("Coach"),
            section(tr("In the Coach menu"), *missing, *_entries(advice.coaching())),
            section(tr("Other help"), *_entries(advice.other_aids())),
        )

    def _questions(self) -> QWidget:
        return _page(
            tr("Questions"), section(tr("Common questions"), *_entries(advice.questions(self._rules)))
        )
