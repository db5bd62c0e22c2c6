"""Decks, backs and tables as pictures to choose from."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage

from qt_solitaire.store.settings import Settings
from qt_solitaire.window.dialogs.settings.form import Form
from qt_solitaire.window.widgets.buttons import Choices
from qt_solitaire.window.widgets.layouts import EvenFlow
from qt_solitaire.window.widgets.picture import Picture, Tile
from qt_solitaire.window.widgets.style import em
from qt_solitaire.window.widgets.text import Text

PICTURE, COLOUR = "own picture", "own colour"
"""The keys of the swatches for the player's own picture and colour."""


def captioned(label: str, picture: Picture) -> Tile:
    caption = Text("", 0.9)
    caption.setText(caption.fontMetrics().elidedText(label, Qt.TextElideMode.ElideMiddle, em(caption, 10)))
    caption.setWordWrap(False)
    caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return Tile(label, picture, caption)


class Swatches(Choices, EvenFlow):
    """A choice of swatches. `PICTURE` and `COLOUR` appear once set, and stay while others are tried."""

    def __init__(
        self,
        form: Form,
        field: str,
        name: str,
        labels: dict[str, str],
        render: Callable[[str, QSize], QImage],
        size: QSize,
    ) -> None:
        super().__init__(name)
        self._form, self._field, self._render = form, field, render
        self._own = {key: "" for key in (PICTURE, COLOUR) if key in labels}
        self.tiles = {key: self._tile(key, label, size) for key, label in labels.items()}
        for key, tile in self.tiles.items():
            self.offer(key, tile)
        self.picked.connect(self._pick)
        form.follow(self._follow)

    def _tile(self, key: str, label: str, size: QSize) -> Tile:
        picture = Picture(lambda pixels: self._render(self._value(key), pixels), radius=4)
        picture.setFixedSize(size)
        if size.width() > size.height():
            picture.setMaximumWidth(4 * size.width())  # A table swatch may stretch; a card may not.
        return captioned(label, picture)

    def _value(self, key: str) -> str:
        return self._own.get(key, key)

    def _pick(self, key: str) -> None:
        self._form.change(**{self._field: self._value(key)})

    def _follow(self, settings: Settings) -> None:
        value = getattr(settings, self._field)
        key = value
        if value not in self.tiles:
            key = COLOUR if value.startswith("#") and COLOUR in self._own else PICTURE
        if value != self._value(key):
            self._own[key] = value
            self.tiles[key].picture.redraw()
        for own, chosen in self._own.items():
            self.tiles[own].setVisible(bool(chosen))
        self.select(key)
        self.reflow()
