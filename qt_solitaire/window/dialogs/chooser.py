"""Picks a game, its draw mode and the kind of deal."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy, QWidget

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.games import GAMES, chosen_variant, rules_for, variants
from qt_solitaire.store.settings import Settings
from qt_solitaire.window.dialogs.labels import grade_labels, grade_note
from qt_solitaire.window.dialogs.scenes import Scenes, first_draw, quick_look
from qt_solitaire.window.widgets.buttons import Choices
from qt_solitaire.window.widgets.dialog import Dialog
from qt_solitaire.window.widgets.layouts import Scroller, column, row
from qt_solitaire.window.widgets.picture import Picture, Tile
from qt_solitaire.window.widgets.style import colours, draw_box, smooth_painter
from qt_solitaire.window.widgets.text import Note, Text


class _Badge(Text):
    def __init__(self, text: str) -> None:
        super().__init__(text, 0.9)
        self.setWordWrap(False)
        self.setContentsMargins(9, 3, 9, 3)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme = colours(self)
        with smooth_painter(self) as painter:
            draw_box(painter, QRectF(self.rect()), scheme.panel, scheme.accent, self.height() / 2)
        super().paintEvent(event)


class _GameTile(Tile):
    activated = Signal()

    def __init__(self, rules: Rules, scenes: Scenes, deal: int, waiting: bool) -> None:
        self.rules, self._waiting = rules, waiting
        self._facts = Note()
        picture = Picture(lambda size: scenes.image(first_draw(self.rules, deal), size), 100, radius=5)
        if waiting:
            picture.setLayout(column(None, row(_Badge(tr("In progress")), None), margin=6))
        caption = column(Text(tr(rules.name), 1.15, bold=True), self._facts, gap=0)
        caption.setContentsMargins(4, 0, 4, 0)
        super().__init__(tr(rules.name), picture, caption)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.show_rules(rules)

    def show_rules(self, rules: Rules) -> None:
        self.rules = rules
        decks = tr_n("{n} deck", "{n} decks", rules.decks)
        self._facts.setText(decks)
        waiting = [tr("In progress")] if self._waiting else []
        self.setAccessibleDescription(", ".join([decks, *waiting]))
        self.picture.redraw()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setChecked(True)
            self.activated.emit()


class GameChooser(Dialog):
    chosen = Signal(str, str)
    """The game's id, and the grade or "" for any deal."""

    def __init__(
        self, settings: Settings, rules: Rules, suspended: set[str], parent: QWidget | None = None
    ) -> None:
        super().__init__(tr("Choose a game"), parent)
        self._scoring, self._suspended, self._grades = settings.scoring, suspended, dict(settings.grades)
        self._tiles: list[_GameTile] = []
        self._modes: dict[str, Choices] = {}
        grid, group, scenes = QGridLayout(), QButtonGroup(self), Scenes(quick_look(settings))
        self.finished.connect(scenes.release)
        grid.setSpacing(4)
        grid.setContentsMargins(0, 0, 0, 0)
        for index, (family, game) in enumerate({game.name: game for game in GAMES.values()}.items()):
            shown = rules if family == rules.name else chosen_variant(game, settings)
            waiting = any(mode.game in suspended for mode in variants(game))
            tile = _GameTile(rules_for(shown.game, self._scoring), scenes, index + 1, waiting)
            tile.setChecked(family == rules.name)
            tile.activated.connect(self.accept)
            self._tiles.append(tile)
            group.addButton(tile)
            grid.addWidget(tile, *divmod(index, 2))
            grid.setColumnStretch(index % 2, 1)
            grid.setRowStretch(index // 2, 1)
            if len(variants(game)) > 1:
                self._modes[family] = self._mode_choices(tile)
        group.buttonToggled.connect(self._refresh)

        self._grade = Choices(tr("Deal"), grade_labels())
        self._grade.picked.connect(self._pick_grade)
        self._note = Note()
        self._note.setContentsMargins(4, 0, 0, 0)
        self._play = self.add_cancel_and(tr("Play"))
        options = row(self._grade, *self._modes.values(), grow=self._grade)
        tiles = Scroller(grid)
        self.fill(column(tiles, options, self._note, gap=6, grow=tiles), 48, 40)
        self._refresh()
        self._tile().setFocus()

    def _mode_choices(self, tile: _GameTile) -> Choices:
        def label(mode: Rules) -> str:
            waiting = mode.game in self._suspended
            return tr("{mode} (in progress)", mode=mode.title) if waiting else mode.title

        choices = Choices(tr("Draw mode"), [(m.game, label(m)) for m in variants(tile.rules)])
        choices.select(tile.rules.game)
        choices.picked.connect(partial(self._pick_mode, tile))
        return choices

    def _tile(self) -> _GameTile:
        return next(tile for tile in self._tiles if tile.isChecked())

    def _pick_mode(self, tile: _GameTile, game: str) -> None:
        tile.show_rules(rules_for(game, self._scoring))
        self._refresh()

    def _pick_grade(self, grade: str) -> None:
        self._grades[self._tile().rules.game] = grade
        self._refresh()

    def _refresh(self) -> None:
        rules = self._tile().rules
        grade, waiting = self._grades.get(rules.game, ""), rules.game in self._suspended
        for family, choices in self._modes.items():
            choices.setVisible(family == rules.name)
        self._grade.select(grade)
        resuming = tr("Your game goes on where you left it. The choice of deal applies from the next one.")
        self._note.setText(resuming if waiting else grade_note(grade))
        self._play.setText(tr("Resume") if waiting else tr("Play"))

    def accept(self) -> None:
        game = self._tile().rules.game
        self.chosen.emit(game, self._grades.get(game, ""))
        super().accept()
