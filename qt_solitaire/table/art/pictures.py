"""Reads a player's picture, upright and no larger than it is needed."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QRect, QSize, QSizeF, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader

from qt_solitaire.i18n import tr
from qt_solitaire.table.art.errors import ArtError
from qt_solitaire.table.art.files import MEGABYTE, quiet_qt, read_limited

MAX_PICTURE_MB = 32
MAX_MEGAPIXELS = 52
_MOST_BYTES_A_PIXEL = 16
_PICTURE_FORMATS = (b"png", b"jpeg", b"webp", b"gif", b"bmp", b"tiff")


def read_picture(path: Path, side: int) -> QImage:
    """Its shorter side is at most `side`. Raises ArtError."""
    buffer = QBuffer()
    buffer.setData(QByteArray(read_limited(path, MAX_PICTURE_MB)))
    reader = QImageReader(buffer)
    try:
        return _decoded(reader, path, side)
    finally:
        reader.setFileName("")  # Ends the decoder. That for TIFF crashes if it outlives the buffer.


def _decoded(reader: QImageReader, path: Path, side: int) -> QImage:
    reader.setAutoTransform(True)
    with quiet_qt() as remarks:
        if reader.format().data() not in _PICTURE_FORMATS:
            raise ArtError(tr("{file} is not a PNG, JPEG, WebP, GIF, BMP or TIFF picture.", file=path))
        size = reader.size()
        if size.width() * size.height() > MAX_MEGAPIXELS * 1_000_000:
            raise ArtError(
                tr("{file} is too large: the limit is {limit} megapixels.", file=path, limit=MAX_MEGAPIXELS)
            )
        if min(size.width(), size.height()) > side:
            kept = size.scaled(side, side, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
            reader.setScaledSize(kept)
        # Qt's own limit is lower than ours, and it would call a deep-colour picture damaged.
        QImageReader.setAllocationLimit(MAX_MEGAPIXELS * 1_000_000 * _MOST_BYTES_A_PIXEL // MEGABYTE + 1)
        picture = reader.read()
    # Of a JPEG that was cut short Qt makes a grey picture, and only remarks on it.
    if picture.isNull() or any("premature end" in remark.lower() for remark in remarks):
        raise ArtError(tr("The picture {file} is damaged.", file=path))
    if picture.colorSpace().isValid():
        picture.convertToColorSpace(QColorSpace.NamedColorSpace.SRgb)
    return picture


def middle(picture: QImage, shape: QSizeF) -> QRect:
    """The largest part of that shape."""
    shown = shape.scaled(QSizeF(picture.size()), Qt.AspectRatioMode.KeepAspectRatio).toSize()
    shown = shown.expandedTo(QSize(1, 1))
    left, top = (picture.width() - shown.width()) // 2, (picture.height() - shown.height()) // 2
    return QRect(left, top, shown.width(), shown.height())
