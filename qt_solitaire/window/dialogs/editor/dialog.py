"""The form, beside a picture of the deal, the odds and the rules in sentences."""

from itertools import count, starmap

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QCloseEvent, QImage, QResizeEvent
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.rules import questions, rulebook
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.draft import Draft
from qt_solitaire.rules.keys import LONGEST_TEXT, one_line
from qt_solitaire.rules.moves import Kind
from qt_solitaire.store.settings import Settings
from qt_solitaire.window.dialogs.editor.controls import as_sentence
from qt_solitaire.window.dialogs.editor.form import Form
from qt_solitaire.window.dialogs.editor.odds import OddsPanel
from qt_solitaire.window.dialogs.help import layout_words
from qt_solitaire.window.dialogs.message import ask
from qt_solitaire.window.dialogs.scenes import Miniatures, Scenes, first_draw, quick_skin
from qt_solitaire.window.dialogs.settings.form import labelled
from qt_solitaire.window.widgets.buttons import Field
from qt_solitaire.window.widgets.dialog import Dialog
from qt_solitaire.window.widgets.layouts import Scroller, Section, column, row, section
from qt_solitaire.window.widgets.picture import Picture
from qt_solitaire.window.widgets.style import em
from qt_solitaire.window.widgets.text import Note, Text

_Role = QDialogButtonBox.ButtonRole
_PICTURE_SHARE, _PICTURE_ASPECT = 0.42, 1.6


def _unused_name(catalogue: Catalogue, name: str) -> str:
    taken = {own.rules.name for own in catalogue.own.values() if own.listed}
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(name for name in names if name not in taken)


class _Sentences(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._goal = Text(bold=True)
        self._parts = {kind: (Note(bold=True), Text()) for kind in reversed(Kind)}
        paragraphs = (column(*labels, gap=1) for labels in self._parts.values())
        self.setLayout(column(self._goal, *paragraphs, gap=9))

    def show_rules(self, rules: Rules) -> None:
        self._goal.setText(f"{rulebook.goal(rules)} {rulebook.pack(rules)}")
        dealt, played = layout_words.piles(rules), rulebook.sections(rules, layout_words.listed)
        for kind, (heading, paragraph) in self._parts.items():
            if kind in played:
                heading.setText(played[kind][0])
                paragraph.setText(" ".join([dealt[kind], *played[kind][1]]))
            heading.setVisible(kind in played)
            paragraph.setVisible(kind in played)


class EditorDialog(Dialog):
    saved = Signal(object, bool)
    """The Rules, and whether to play them now."""
    file_requested = Signal(object)

    def __init__(
        self,
        catalogue: Catalogue,
        settings: Settings,
        start: Rules,
        is_copy: bool,
        parent: QWidget | None = None,
    ) -> None:
        """With `is_copy`, the game gets a name of its own and leaves `start` as it is."""
        super().__init__(tr("Make your own game") if is_copy else tr("Edit your game"), parent)
        self._catalogue, self._replaces = catalogue, None if is_copy else start.game
        self.draft = draft = Draft(catalogue, start)
        if is_copy:
            draft.change("name", _unused_name(catalogue, tr("My {game}", game=tr(start.name))))
        self._unchanged, self._first_name = draft.rules.own_keys, draft["name"]
        self.form = Form(draft, self)
        self.form.changed.connect(self._follow)
        skin = quick_skin(settings)
        self._scenes = Scenes(skin._replace(deck=Miniatures(skin.deck)))
        self.finished.connect(self._scenes.release)
        self._picture, self.odds, self._sentences = Picture(self._deal), OddsPanel(), _Sentences()
        self._picture.setAccessibleName(tr("A deal of this game"))
        self._status = Note()
        self._status.setMinimumWidth(1)
        self._sections = dict(starmap(self._section, questions.sections().items()))
        left = Scroller(column(self._words(), *self._sections, None, gap=14))
        grid = self.form.controls["grid.play"]  # Its answer hides or shows whole sections above it.
        grid.answered.connect(lambda: left.reveal(grid))
        shown = column(self._picture, Section(self.odds), Section(self._sentences, None))
        self._preview = Scroller(shown, tr("The rules"))
        self._file = self.add_button(tr("Save as a file…"), _Role.ResetRole)
        self._save = self.add_button(tr("Save"), _Role.ActionRole)
        self._play = self.add_button(tr("Play"), _Role.AcceptRole, primary=True)
        self.add_button(tr("Cancel"), _Role.RejectRole)
        self._file.clicked.connect(lambda: self.file_requested.emit(draft.rules))
        self._save.clicked.connect(lambda: self._finish(play=False))
        self._play.clicked.connect(lambda: self._finish(play=True))
        body = row(left, self._preview, gap=6, grow=left)
        self.fill(column(body, self._status, gap=6, grow=body), 70, 50)
        self.form.show_answers()
        self._follow()

    def _section(self, name: str, asked: list[questions.Question]) -> tuple[QWidget, set[str]]:
        widget = QWidget()
        widget.setLayout(section(name, self.form.group(asked)))
        return widget, {question.key for question in asked}

    def _words(self) -> QWidget:
        self.name, summary = Field(tr("Name"), self.draft["name"]), Field(tr("Description"))
        summary.setText(self.draft.rules.summary)
        summary.setPlaceholderText(tr("A line about it, if you like"))
        for field in (self.name, summary):
            field.setMaxLength(LONGEST_TEXT)
            field.setCursorPosition(0)
        self.name.textEdited.connect(
            lambda text: self.form.change("name", one_line(text) or self._first_name)
        )
        summary.textEdited.connect(lambda text: self.form.change("summary", text))
        return Section(labelled(tr("Name"), "", self.name), summary, gap=6)

    def _deal(self, size: QSize) -> QImage:
        return self._scenes.image(first_draw(self.draft.rules, 1), size)

    def _follow(self) -> None:
        rules, fault = self.draft.rules, self.draft.fault
        for widget, keys in self._sections.items():
            widget.setVisible(not (rules.grid and keys <= self.draft.moot.keys()))
        self._picture.redraw()
        self._sentences.show_rules(rules)
        self.odds.show_rules(None if fault else rules)
        for part in (self._picture, self.odds, self._sentences):
            part.setEnabled(not fault)
        known = self._catalogue.known_as(rules)
        is_shipped = bool(known and not known.own_keys)
        self._file.setEnabled(not fault)
        for button in (self._save, self._play):
            button.setEnabled(not fault and not is_shipped)
        self._status.setText(as_sentence(fault.cause) if fault else self._consequence(known))

    def _consequence(self, known: Rules | None) -> str:
        """What saving would do."""
        if known and not known.own_keys:
            return tr(
                "These are the rules of {game}. Change one to make a game of your own.", game=known.title
            )
        if known and known.game != self._replaces and self._catalogue.own[known.game].listed:
            return tr("You have these rules as {game}. Saving renames that game.", game=known.title)
        if self._replaces not in (None, self.draft.rules.game):
            return tr("New rules start new statistics. Earlier results and a game in progress are kept.")
        return tr("It will be in All games, under Your own games.")

    def _finish(self, play: bool) -> None:
        self.accept()
        self.saved.emit(self.draft.rules, play)

    def reject(self) -> None:
        if self.draft.fault or self.draft.rules.own_keys != self._unchanged:
            discard = tr("Discard"), lambda: self.done(Dialog.DialogCode.Rejected)
            ask(self, tr("Discard your changes?"), tr("This game has not been saved."), [], discard)
        else:
            super().reject()

    def closeEvent(self, event: QCloseEvent) -> None:
        """The program closes it when it quits, and then cannot wait for an answer."""
        if event.spontaneous():
            super().closeEvent(event)
        else:
            self.done(Dialog.DialogCode.Rejected)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        width = round(self.width() * 0.43)
        self._preview.setFixedWidth(width)
        self._picture.setFixedHeight(
            round(min(width / _PICTURE_ASPECT, (self.height() - em(self, 8)) * _PICTURE_SHARE))
        )
