"""The application's icon in each system's format."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from product import write
from qt_solitaire.assets import asset

SVG = asset("icons/app.svg")
SIZES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_TYPES = {32: b"ic11", 64: b"ic12", 128: b"ic07", 256: b"ic08", 512: b"ic09", 1024: b"ic10"}


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def write_native(folder: Path) -> None:
    """Writes the Windows and macOS icons. Qt can write both formats, but only with a single size."""
    write(folder / "app.ico", _ico())
    write(folder / "app.icns", _icns())


def _ico() -> bytes:
    directory, images = struct.pack("<3H", 0, 1, len(SIZES)), b""
    for size in SIZES:
        image, offset = png(size), 6 + 16 * len(SIZES) + len(images)
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        images += image
    return directory + images


def _icns() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return chunk(b"icns", b"".join(chunk(kind, png(size)) for size, kind in _ICNS_TYPES.items()))
