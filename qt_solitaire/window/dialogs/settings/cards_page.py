"""The deck and the card back."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize, QStandardPaths, Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QFileDialog

from qt_solitaire.i18n import tr
from qt_solitaire.store.settings import Settings
from qt_solitaire.table.art.backs import BACKS
from qt_solitaire.table.art.decks import deck_choices, load_deck
from qt_solitaire.table.art.errors import ArtError
from qt_solitaire.window.dialogs.settings.form import Form
from qt_solitaire.window.dialogs.settings.preview import Art
from qt_solitaire.window.dialogs.settings.swatches import OWN, Swatches
from qt_solitaire.window.widgets.buttons import Button, Menu
from qt_solitaire.window.widgets.layouts import Scroller, column, row, section
from qt_solitaire.window.widgets.text import Problem

_DECKS_OWN = "deck"


class CardsPage(Scroller):
    def __init__(self, form: Form, art: Art) -> None:
        self._form, self._art = form, art
        self._deck_shown = ""
        self._decks = Menu(tr("Deck"), deck_choices())
        self._deck_problem, self._back_problem = Problem(), Problem()
        deck_file, picture_file = Button(tr("From a file…")), Button(tr("Use my own picture…"))
        self._four_colour = form.switch(
            "four_colour", tr("Four colours"), tr("A colour for each suit. Installed decks keep their own.")
        )
        labels = {name: tr(label) for name, label in BACKS.items()}
        labels |= {_DECKS_OWN: tr("Deck’s own"), OWN: tr("My picture")}
        self._backs = Swatches(form, "back", tr("Card back"), labels, self._back_image, QSize(52, 73))
        deck = row(self._decks, deck_file, grow=self._decks)
        sizes = [("smaller", tr("Smaller")), ("normal", tr("Normal")), ("larger", tr("Larger"))]
        size = form.choices("card_size", tr("Card size"), sizes)
        super().__init__(
            column(
                section(tr("Deck"), deck, self._deck_problem, self._four_colour, size, gap=8),
                section(tr("Card back"), self._backs, picture_file, self._back_problem, gap=6),
                None,
                gap=14,
            )
        )
        self._decks.activated.connect(lambda: self._choose_deck(self._decks.currentData()))
        deck_file.clicked.connect(self._ask_for_deck)
        picture_file.clicked.connect(self._ask_for_picture)
        self._backs.picked.connect(lambda: self._back_problem.say(""))
        form.follow(self._follow)

    def _follow(self, settings: Settings) -> None:
        if self._decks.findData(settings.deck) < 0:
            self._decks.addItem(Path(settings.deck).name, settings.deck)
        self._decks.setCurrentIndex(self._decks.findData(settings.deck))
        installed = Path(settings.deck).is_absolute()
        self._four_colour.setEnabled(not installed)
        self._backs.tiles[_DECKS_OWN].setVisible(installed or settings.back == _DECKS_OWN)
        self._backs.reflow()
        if settings.deck != self._deck_shown:
            self._deck_shown = settings.deck
            self._deck_problem.say("")
            self._backs.tiles[_DECKS_OWN].picture.redraw()

    def _back_image(self, name: str, size: QSize) -> QImage:
        deck = load_deck(Settings.deck) if name in BACKS else self._art.shown_deck(self._form.settings)
        return self._art.shown_back(name, deck).image(size)

    def _loads(self, load: Callable[[], object], problem: Problem) -> bool:
        QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            load()
        except ArtError as error:
            problem.say(str(error))
            self.reveal(problem)
            return False
        finally:
            QGuiApplication.restoreOverrideCursor()
        problem.say("")
        return True

    def _choose_deck(self, name: str) -> None:
        if self._loads(lambda: self._art.deck(name, self._form.settings.four_colour), self._deck_problem):
            self._form.change(deck=name)
        self._follow(self._form.settings)

    def _choose_picture(self, path: str) -> None:
        deck = self._art.shown_deck(self._form.settings)
        if self._loads(lambda: self._art.back(path, deck), self._back_problem):
            self._form.change(back=path)

    def _ask_for_deck(self) -> None:
        kinds = tr("KDE and GNOME decks") + " (*.svg *.svgz)"
        self._ask(tr("Choose a deck"), QStandardPaths.StandardLocation.HomeLocation, kinds, self._choose_deck)

    def _ask_for_picture(self) -> None:
        kinds = tr("Pictures") + " (*.png *.jpg *.jpeg *.webp *.gif *.bmp *.tif *.tiff)"
        start = QStandardPaths.StandardLocation.PicturesLocation
        self._ask(tr("Choose a picture"), start, kinds, self._choose_picture)

    def _ask(
        self, title: str, start: QStandardPaths.StandardLocation, kinds: str, take: Callable[[str], None]
    ) -> None:
        dialog = QFileDialog(self, title, QStandardPaths.writableLocation(start))
        dialog.setNameFilters([kinds, tr("All files") + " (*)"])
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setLabelText(QFileDialog.DialogLabel.Accept, tr("Choose"))
        dialog.setLabelText(QFileDialog.DialogLabel.Reject, tr("Cancel"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(take)
        dialog.open()
