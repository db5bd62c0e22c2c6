"""Lays the help out, a topic to a page."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialogButtonBox, QLabel, QLayout, QWidget

from qt_solitaire import solver
from qt_solitaire.i18n import tr
from qt_solitaire.rules import rulebook
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.description import STANDARD, Rules
from qt_solitaire.rules.outlines import Outline, by_family
from qt_solitaire.store.settings import Settings
from qt_solitaire.table.scene import TableScene
from qt_solitaire.window.dialogs.game_menu import GameMenu
from qt_solitaire.window.dialogs.help import advice, controls, layout_words, score_words, tips
from qt_solitaire.window.dialogs.help.diagram import Diagram, Number
from qt_solitaire.window.dialogs.help.examples import examples
from qt_solitaire.window.dialogs.help.move_pictures import move_pictures
from qt_solitaire.window.dialogs.key_sheet import key_sheet
from qt_solitaire.window.dialogs.scenes import Scenes, quick_skin
from qt_solitaire.window.widgets.dialog import Dialog, PageList
from qt_solitaire.window.widgets.layouts import Part, Scroller, Section, column, row, section
from qt_solitaire.window.widgets.style import em
from qt_solitaire.window.widgets.terms import BULLET, bullets, key_caps, terms
from qt_solitaire.window.widgets.text import Note, Text, title


def _name(game: Rules | Outline, scoring: str) -> str:
    if isinstance(game, Rules) and game.has_house_rules:
        return game.full_title
    return game.title if scoring == STANDARD else tr("{game} (Vegas)", game=game.title)


def _entries(entries: Iterable[tuple[str, str]]) -> list[QLayout]:
    return [column(Text(heading, bold=True), Text(text), gap=2) for heading, text in entries]


def _page(name: str, *parts: Part) -> QWidget:
    page = Scroller(column(*parts, None, gap=14), name)
    page.setAccessibleDescription(
        "\n".join(t.text() for t in page.findChildren(QLabel) if t.text() != BULLET)
    )
    return page


class HelpDialog(Dialog):
    guide_requested = Signal(object)
    """Carries the Rules that are shown."""

    def __init__(
        self,
        rules: Rules,
        games: Catalogue,
        settings: Settings,
        parent: QWidget | None = None,
        table: TableScene | None = None,
    ) -> None:
        super().__init__(tr("How to play"), parent)
        self._rules, self._scenes = rules, Scenes(quick_skin(settings))
        self._own_keys = settings.keys
        self.finished.connect(self._scenes.release)
        self._topics = PageList(
            tr("Topics"),
            [
                (tr("Goal"), "trophy", self._goal),
                (tr("Moves"), "move", self._moves),
                (tr("Scoring"), "statistics", self._scoring),
                (tr("Controls"), "mouse", self._controls),
                (tr("Tips"), "hint", self._tips),
                (tr("Coach"), "winnable", self._coach),
                (tr("Questions"), "help", self._questions),
            ],
        )
        listed = [each for own in games.own.values() if own.listed for each in own.by_scoring.values()]
        # A shipped game is listed by its id and scoring, so that only the one that is shown has to be read.
        self._catalogue, self._every = games, list[Rules | tuple[str, str]]()
        groups: dict[str, list[tuple[object, str]]] = {}
        for family, kin in by_family(games.outlines()).items():
            groups[family] = [
                (self._number((game.game, scoring)), _name(game, scoring))
                for game in kin
                for scoring in game.scorings
            ]
        for family, own in by_family(
            each for each in dict.fromkeys([*listed, rules]) if each.own_keys
        ).items():
            groups[family] = [(self._number(each), _name(each, each.scoring)) for each in own]
        self._games = menu = GameMenu(groups, self._number(rules))
        menu.currentIndexChanged.connect(lambda: self._show_game(menu.currentData()))
        heading = title(self.windowTitle())
        body = row(self._topics, self._topics.pages, gap=14, grow=self._topics.pages)
        guide = self.add_button(tr("Start a guided deal"), QDialogButtonBox.ButtonRole.ActionRole)
        guide.clicked.connect(self._ask_for_guide)
        self.add_close()
        self.fill(column(row(heading, menu, grow=heading), body, gap=12, grow=body), 56, 46)
        self._table = table
        if table:
            table.laid_out.connect(self._follow_table)
            self._follow_table()
        self._topics.setCurrentRow(0)
        self._topics.setFocus()

    def choose_game(self, rules: Rules) -> None:
        number = self._number(rules)
        if self._games.findData(number) < 0:
            self._games.add(number, _name(rules, rules.scoring))
        self._games.setCurrentIndex(self._games.findData(number))

    def _ask_for_guide(self) -> None:
        self.close()
        self.guide_requested.emit(self._rules)

    def _number(self, game: Rules | tuple[str, str]) -> int:
        """What stands for it in the menu."""
        if isinstance(game, Rules) and not game.own_keys:
            game = game.game, game.scoring
        if game not in self._every:
            self._every.append(game)
        return self._every.index(game)

    def _follow_table(self) -> None:
        """The window's shape and the left-handed setting decide where its piles lie."""
        scenes = self._scenes
        if self._table and (frame := self._table.board.table.frame) != scenes.table_frame:
            scenes.table_frame, scenes.skin = frame, scenes.skin._replace(left_handed=frame.left_handed)
            for diagram in self.findChildren(Diagram):
                diagram.redraw()

    def _show_game(self, index: int) -> None:
        game = self._every[index]
        self._rules = game if isinstance(game, Rules) else self._catalogue.rules_for(*game)
        self._topics.rebuild()

    def show_keys(self, own_keys: dict[str, str]) -> None:
        if own_keys != self._own_keys:
            self._own_keys = own_keys
            self._topics.rebuild()

    def _goal(self) -> QWidget:
        piles = enumerate(layout_words.piles(self._rules).values(), 1)
        legend = terms((Number(number, self._scenes), sentence) for number, sentence in piles)
        goal = Text(f"{rulebook.goal(self._rules)} {rulebook.pack(self._rules)}", 1.1)
        notes = (
            [] if self._rules.has_choices else [tr("This game has no choices: the deal alone decides it.")]
        )
        if names := dict.fromkeys(tr(name) for name in self._rules.other_names):
            notes.append(tr("Other names: {names}", names=", ".join(names)))
        return _page(tr("Goal"), goal, *map(Text, notes), Diagram(self._rules, self._scenes), Section(legend))

    def _moves(self) -> QWidget:
        sections, across = [], 3 if self.width() >= em(self, 46) else 2
        for kind, (heading, sentences) in rulebook.sections(self._rules, layout_words.listed).items():
            pictures = move_pictures(examples(self._rules, kind), self._scenes.skin, across)
            sections.append(section(heading, *pictures, *bullets(sentences), gap=7))
        return _page(tr("Moves"), *sections)

    def _scoring(self) -> QWidget:
        lines = []
        for points, cause in score_words.score_table(self._rules):
            amount = Text(score_words.signed(points), 1.1, bold=True)
            amount.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            lines.append((amount, cause))
        notes = score_words.score_notes(self._rules)
        return _page(
            tr("Scoring"),
            section(tr("Points"), terms(lines)),
            section(tr("Good to know"), *bullets(notes), gap=7),
        )

    def _controls(self) -> QWidget:
        keys = (
            section(tr("Keys: {group}", group=heading), terms(((key_caps(k), does) for k, does in keys), 32))
            for heading, keys in key_sheet(self._rules, self._own_keys)
        )
        gestures = section(tr("Mouse and touch"), *_entries(controls.gestures(self._rules)), gap=10)
        return _page(tr("Controls"), gestures, *keys)

    def _tips(self) -> QWidget:
        groups = (
            (tr(self._rules.name), tips.particular(self._rules)),
            (tr("In games of this kind"), tips.general(self._rules)),
        )
        return _page(tr("Tips"), *(section(heading, *bullets(found)) for heading, found in groups if found))

    def _coach(self) -> QWidget:
        missing = (
            [Note(tr("These need the coach, which is not installed."))] if not solver.available() else []
        )
        return _page(
            tr("Coach"),
            section(tr("While you play"), *_entries(advice.other_aids(self._rules))),
            section(tr("In the Coach menu"), *missing, *_entries(advice.coaching())),
        )

    def _questions(self) -> QWidget:
        return _page(
            tr("Questions"), section(tr("Common questions"), *_entries(advice.questions(self._rules)))
        )
