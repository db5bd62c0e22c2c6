"""Ready themes. Each is only a deck, a back and a table, so none is stored."""

from functools import partial, reduce
from math import ceil, sqrt
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from qt_solitaire.i18n import mark, tr
from qt_solitaire.store.settings import Settings
from qt_solitaire.window.dialogs.settings.form import Form
from qt_solitaire.window.dialogs.settings.preview import Art, paint_hand, shown_faces
from qt_solitaire.window.dialogs.settings.swatches import captioned
from qt_solitaire.window.widgets.buttons import Choices
from qt_solitaire.window.widgets.layouts import Scroller, column
from qt_solitaire.window.widgets.picture import Picture
from qt_solitaire.window.widgets.text import Note


class Look(NamedTuple):
    deck: str
    back: str
    table: str


THEMES = {
    mark("Classic"): Look("classic", "royal", "green"),
    mark("Old inn"): Look("antique", "tartan", "walnut"),
    mark("Midnight"): Look("night", "midnight", "plum"),
    mark("Seaside"): Look("classic", "waves", "sand"),
    mark("Art deco"): Look("night", "deco", "teal"),
    mark("Palace"): Look("antique", "mosaic", "burgundy"),
    mark("Garden"): Look("classic", "garden", "charcoal"),
    mark("Large print"): Look("large-print", "crimson", "blue"),
    mark("High contrast"): Look("large-print", "royal", "high-contrast"),
}
_OWN = mark("My own")
_PICTURE = QSize(104, 72)
_GROWTH = 0.65
"""The height that a tile gains with each pixel of width."""


class _Themes(Choices):
    """The player's own mix gets a tile too, which stays while the themes are tried."""

    def __init__(self, form: Form, art: Art) -> None:
        super().__init__(tr("Themes"))
        self._form, self._art = form, art
        self._looks = dict(THEMES)
        self._pictures = {theme: Picture(partial(self._image, theme), radius=4) for theme in (_OWN, *THEMES)}
        for theme, picture in self._pictures.items():
            picture.setMinimumSize(_PICTURE)
            self.offer(theme, captioned(tr(theme), picture))
        self.picked.connect(lambda theme: form.change(**self._looks[theme]._asdict()))
        form.follow(self._follow)

    def _follow(self, settings: Settings) -> None:
        look = Look(settings.deck, settings.back, settings.table)
        if look not in self._looks.values():
            self._looks[_OWN] = look
            self._pictures[_OWN].redraw()
        self.options[_OWN].setVisible(_OWN in self._looks)
        self.select(next(theme for theme, each in self._looks.items() if each == look))
        self.reflow()

    def _places(self, width: int) -> list[tuple[QWidget, QRect]]:
        """A square of tiles that fills the width, with fewer in a row if they would not fit."""
        sizes = self._sizes()
        least = reduce(QSize.expandedTo, sizes.values(), QSize(1, 1))
        across = max(1, min(ceil(sqrt(len(sizes))), width // least.width()))
        wide = max(least.width(), min(width // across, 2 * least.width()))
        high = least.height() + round((wide - least.width()) * _GROWTH)
        return [
            (tile, QRect(n % across * wide, n // across * high, wide, high)) for n, tile in enumerate(sizes)
        ]

    def minimumSizeHint(self) -> QSize:
        return QSize(self._extent(0).width(), 0)

    def _image(self, theme: str, size: QSize) -> QImage:
        look, art = self._looks[theme], self._art
        deck = art.shown_deck(look.deck, self._form.settings.four_colour)
        image = art.shown_table(look.table, size)
        paint_hand(image, deck, [art.shown_back(look.back, deck).image, *shown_faces(deck)], 0.72)
        return image


def themes_page(form: Form, art: Art) -> Scroller:
    how = Note(tr("Each theme sets the cards and the table. Mix your own on the next two pages."))
    return Scroller(column(_Themes(form, art), how, None))
