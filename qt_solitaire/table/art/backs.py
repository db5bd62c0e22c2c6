"""Card backs: the shipped patterns, an installed deck's own, or the player's picture."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from qt_solitaire.assets import asset
from qt_solitaire.i18n import mark, tr
from qt_solitaire.table.art.deck import Deck
from qt_solitaire.table.art.errors import ArtError
from qt_solitaire.table.art.paper import Print, outside, print_card, svg_print

BACKS = {
    "royal": mark("Royal"),
    "crimson": mark("Crimson"),
    "deco": mark("Art deco"),
    "waves": mark("Waves"),
    "midnight": mark("Midnight"),
    "garden": mark("Garden"),
    "mosaic": mark("Mosaic"),
    "tartan": mark("Tartan"),
}
_KEPT_SIDE = 1024
_BORDER = 0.048


class Back(NamedTuple):
    corner: float
    artwork: Print

    def image(self, size: QSize) -> QImage:
        return print_card(size, self.corner, self.artwork)


def load_back(name: str, deck: Deck) -> Back:
    """A key of `BACKS`, "deck" for the deck's own back, or the absolute path of a picture."""
    if name == "deck":
        return Back(deck.corner, deck.own_back) if deck.own_back else load_back(next(iter(BACKS)), deck)
    if name in BACKS:
        drawing = deck.recoloured(asset(f"backs/{name}.svg").read_bytes())
        return Back(deck.corner, deck.on_paper(svg_print(drawing)))
    if not Path(name).is_absolute():
        raise ArtError(tr("There is no card back called {name}.", name=name))
    picture = _read_cropped(Path(name), deck.aspect)
    return Back(deck.corner, deck.on_paper(_framed(picture, deck)))


def _read_cropped(path: Path, aspect: float) -> QImage:
    """The middle of the picture, in the shape of the window inside the card's border."""
    from qt_solitaire.table.art.pictures import middle, read_picture

    picture = read_picture(path, _KEPT_SIDE)
    return picture.copy(middle(picture, QSizeF(1 - 2 * _BORDER, aspect - 2 * _BORDER)))


def _framed(picture: QImage, deck: Deck) -> Print:
    def artwork(painter: QPainter, area: QRectF) -> None:
        border = max(1, round(area.width() * _BORDER))
        window = area.adjusted(border, border, -border, -border).toRect()
        painter.drawImage(
            window, picture.scaled(window.size(), mode=Qt.TransformationMode.SmoothTransformation)
        )
        painter.fillPath(outside(area, border, deck.corner * area.width() / 2), QColor(deck.paper))

    return artwork
