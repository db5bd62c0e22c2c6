"""Card backs: the shipped patterns, an installed deck's own, or the player's picture."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QColorSpace, QImage, QImageReader, QPainter

from qt_solitaire.assets import asset
from qt_solitaire.i18n import mark, tr
from qt_solitaire.table.art.decks import Deck
from qt_solitaire.table.art.errors import ArtError
from qt_solitaire.table.art.files import MEGABYTE, quiet_qt, read_limited
from qt_solitaire.table.art.paper import PAPER, Print, outside, print_card, svg_print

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
MAX_PICTURE_MB = 32
MAX_MEGAPIXELS = 52
_MOST_BYTES_A_PIXEL = 16
_KEPT_SIDE = 1024
_BORDER = 0.048
_PICTURE_FORMATS = (b"png", b"jpeg", b"webp", b"gif", b"bmp", b"tiff")


@dataclass(frozen=True)
class Back:
    _corner: float
    _artwork: Print

    def image(self, size: QSize) -> QImage:
        return print_card(size, self._corner, self._artwork)


def load_back(name: str, deck: Deck) -> Back:
    """A key of `BACKS`, "deck" for the deck's own back, or the absolute path of a picture."""
    if name == "deck":
        return Back(deck.corner, deck.own_back) if deck.own_back else load_back(next(iter(BACKS)), deck)
    if name in BACKS:
        return Back(deck.corner, svg_print(asset(f"backs/{name}.svg").read_bytes()))
    if not Path(name).is_absolute():
        raise ArtError(tr("There is no card back called {name}.", name=name))
    return Back(deck.corner, _framed(_cropped(_read_picture(Path(name)), deck.aspect), deck.corner))


def _read_picture(path: Path) -> QImage:
    buffer = QBuffer()
    buffer.setData(QByteArray(read_limited(path, MAX_PICTURE_MB)))
    reader = QImageReader(buffer)
    try:
        return _decoded(reader, path)
    finally:
        reader.setFileName("")  # Ends the decoder. That for TIFF crashes if it outlives the buffer.


def _decoded(reader: QImageReader, path: Path) -> QImage:
    reader.setAutoTransform(True)
    with quiet_qt():
        if reader.format().data() not in _PICTURE_FORMATS:
            raise ArtError(tr("{file} is not a PNG, JPEG, WebP, GIF, BMP or TIFF picture.", file=path))
        size = reader.size()
        if size.width() * size.height() > MAX_MEGAPIXELS * 1_000_000:
            raise ArtError(
                tr("{file} is too large: the limit is {limit} megapixels.", file=path, limit=MAX_MEGAPIXELS)
            )
        if min(size.width(), size.height()) > _KEPT_SIDE:
            kept = size.scaled(_KEPT_SIDE, _KEPT_SIDE, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
            reader.setScaledSize(kept)
        # Qt's own limit is lower than ours, and it would call a deep-colour picture damaged.
        QImageReader.setAllocationLimit(MAX_MEGAPIXELS * 1_000_000 * _MOST_BYTES_A_PIXEL // MEGABYTE + 1)
        picture = reader.read()
    if picture.isNull():
        raise ArtError(tr("The picture {file} is damaged.", file=path))
    if picture.colorSpace().isValid():
        picture.convertToColorSpace(QColorSpace.NamedColorSpace.SRgb)
    return picture


def _cropped(picture: QImage, aspect: float) -> QImage:
    """The middle of `picture`, in the shape of the window inside the card's border."""
    window = QSizeF(1 - 2 * _BORDER, aspect - 2 * _BORDER)
    shown = window.scaled(QSizeF(picture.size()), Qt.AspectRatioMode.KeepAspectRatio).toSize()
    shown = shown.expandedTo(QSize(1, 1))
    left, top = (picture.width() - shown.width()) // 2, (picture.height() - shown.height()) // 2
    return picture.copy(left, top, shown.width(), shown.height())


def _framed(picture: QImage, corner: float) -> Print:
    def artwork(painter: QPainter, area: QRectF) -> None:
        border = max(1, round(area.width() * _BORDER))
        window = area.adjusted(border, border, -border, -border).toRect()
        painter.drawImage(
            window, picture.scaled(window.size(), mode=Qt.TransformationMode.SmoothTransformation)
        )
        painter.fillPath(outside(area, border, corner * area.width() / 2), QColor(PAPER))

    return artwork
