"""The deck and the card back."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from qt_solitaire.i18n import tr
from qt_solitaire.store.settings import Settings
from qt_solitaire.table.art.backs import BACKS
from qt_solitaire.table.art.deck import Deck
from qt_solitaire.window.dialogs.settings.art_files import ask_for_deck, ask_for_picture, loads
from qt_solitaire.window.dialogs.settings.deck_choice import DeckChoice
from qt_solitaire.window.dialogs.settings.form import Form
from qt_solitaire.window.dialogs.settings.preview import Art
from qt_solitaire.window.dialogs.settings.swatches import PICTURE, Swatches
from qt_solitaire.window.widgets.buttons import Button
from qt_solitaire.window.widgets.layouts import Flow, Scroller, column, section
from qt_solitaire.window.widgets.text import Problem

_DECKS_OWN = "deck"


class CardsPage(Scroller):
    def __init__(self, form: Form, art: Art) -> None:
        self._form, self._art = form, art
        self._deck_shown = ""
        self._decks = DeckChoice(form, self._deck_loads)
        self._deck_problem, self._back_problem = Problem(), Problem()
        deck_file, picture_file = Button(tr("Open a deck file…")), Button(tr("Use my own picture…"))
        self._four_colour = form.switch(
            "four_colour", tr("Four colours"), tr("Gives each suit its own colour, in the built-in decks.")
        )
        labels = {name: tr(label) for name, label in BACKS.items()}
        labels |= {_DECKS_OWN: tr("Deck’s own"), PICTURE: tr("My picture")}
        self._backs = Swatches(form, "back", tr("Card back"), labels, self._back_image, QSize(52, 73))
        more, self._sources = Button(tr("More decks")), Flow(gap=4)
        self._sources.add(more)
        self._sources.add(deck_file)
        more.setVisible(bool(self._decks.installed))
        deck = column(self._decks, self._sources, gap=6)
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
        for step in (self._decks.unfold, more.hide, self._sources.reflow):
            more.clicked.connect(step)
        deck_file.clicked.connect(lambda: ask_for_deck(self, self._choose_deck))
        picture_file.clicked.connect(lambda: ask_for_picture(self, self._choose_picture))
        self._backs.picked.connect(lambda: self._back_problem.say(""))
        form.follow(self._follow)

    def _follow(self, settings: Settings) -> None:
        installed = Path(settings.deck).is_absolute()
        self._four_colour.setEnabled(not installed)
        self._backs.tiles[_DECKS_OWN].setVisible(installed or settings.back == _DECKS_OWN)
        self._backs.reflow()
        if settings.deck != self._deck_shown:
            self._deck_shown = settings.deck
            self._deck_problem.say("")
            for tile in self._backs.tiles.values():
                tile.picture.redraw()

    def _deck(self) -> Deck:
        return self._art.shown_deck(self._form.settings.deck, self._form.settings.four_colour)

    def _back_image(self, name: str, size: QSize) -> QImage:
        return self._art.shown_back(name, self._deck()).image(size)

    def _deck_loads(self, name: str) -> bool:
        return loads(lambda: self._art.deck(name, self._form.settings.four_colour), self, self._deck_problem)

    def _choose_deck(self, name: str) -> None:
        if self._deck_loads(name):
            self._form.change(deck=name)

    def _choose_picture(self, path: str) -> None:
        deck = self._deck()
        if loads(lambda: self._art.back(path, deck), self, self._back_problem):
            self._form.change(back=path)
