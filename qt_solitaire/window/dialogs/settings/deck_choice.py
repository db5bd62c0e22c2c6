"""The decks as pictures to choose from."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QImage

from qt_solitaire.i18n import tr
from qt_solitaire.store.settings import Settings
from qt_solitaire.table.art.decks import DECKS, deck_choices, load_deck
from qt_solitaire.table.art.errors import ArtError
from qt_solitaire.window.dialogs.settings.form import Form
from qt_solitaire.window.dialogs.settings.preview import paint_hand, shown_faces
from qt_solitaire.window.dialogs.settings.swatches import PICTURE, Swatches

_REST_MS = 40


class DeckChoice(Swatches):
    """A deck's file can take a second to read, so installed decks are folded away until asked for."""

    def __init__(self, form: Form, may_choose: Callable[[str], bool]) -> None:
        self._may_choose = may_choose
        self._unfolded = False
        self._four_colour = form.settings.four_colour
        self._of_files: dict[tuple[str, QSize], QImage] = {}
        labels = dict(deck_choices()) | {PICTURE: tr("My deck")}
        self.installed = [name for name in labels if name not in (*DECKS, PICTURE)]
        super().__init__(form, "deck", tr("Deck"), labels, self._image, QSize(96, 70))
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)

    def unfold(self) -> None:
        self._unfolded = True
        self._follow(self._form.settings)

    def _pick(self, key: str) -> None:
        if self._may_choose(self._value(key)):
            super()._pick(key)
        else:
            self._follow(self._form.settings)

    def _follow(self, settings: Settings) -> None:
        for name in self.installed:
            self.tiles[name].setVisible(self._unfolded or name == settings.deck)
        if settings.four_colour != self._four_colour:
            self._four_colour = settings.four_colour
            for name in DECKS:
                self.tiles[name].picture.redraw()
        super()._follow(settings)

    def _image(self, name: str, size: QSize) -> QImage:
        if name in DECKS:
            return self._hand(name, size)
        if (name, size) not in self._of_files:
            if self._rest.isActive():
                return QImage()  # Clicks get their turn between two files. The picture asks again.
            self._of_files[name, size] = self._hand(name, size)
            self._rest.start()
        return self._of_files[name, size]

    def _hand(self, name: str, size: QSize) -> QImage:
        image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with suppress(ArtError):  # A click on its empty tile tells why.
            deck = load_deck(name, self._four_colour)
            paint_hand(image, deck, shown_faces(deck), 0.84)
        return image
