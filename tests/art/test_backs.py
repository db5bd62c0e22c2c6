import struct
import zlib

import pytest
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter

from qt_solitaire.table.art.backs import BACKS, load_back
from qt_solitaire.table.art.decks import load_deck
from qt_solitaire.table.art.errors import ArtError
from qt_solitaire.table.art.files import MEGABYTE
from qt_solitaire.table.art.paper import PAPER
from qt_solitaire.table.art.pictures import MAX_PICTURE_MB
from tests.art.pixels import LARGE, SMALL, near, pixels


def back(name, size=LARGE):
    return load_back(str(name), load_deck("classic")).image(size)


def upright_stripes(width, height, *colours):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for index, colour in enumerate(colours):
            painter.fillRect(index * width // len(colours), 0, width, height, QColor(colour))
    return image


def png_header(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR" + struct.pack(">II5B", width, height, 8, 2, 0, 0, 0))
        + chunk(b"IDATx")
    )


def test_patterns_differ_and_have_a_white_border():
    images = [back(name) for name in BACKS]
    assert len({pixels(image) for image in images}) == len(BACKS) >= 6
    for image in images:
        assert image.pixelColor(0, 0).alpha() == 0
        assert near(image.pixelColor(5, 175), PAPER)
        assert len({image.pixel(x, 90) for x in range(25, 225)}) > 10


def test_our_decks_own_back_is_the_first():
    assert next(iter(BACKS)) == "royal"
    assert pixels(back("deck", SMALL)) == pixels(back("royal", SMALL))


@pytest.mark.parametrize("suffix", ["png", "jpg", "bmp", "tiff", "webp"])
@pytest.mark.parametrize("size", [(300, 100), (3600, 1200)])
def test_a_picture_is_cropped_to_fill_inside_the_border(tmp_path, suffix, size):
    path = tmp_path / f"holiday.{suffix}"
    upright_stripes(*size, "red", "blue", "red").save(str(path))
    image = back(path)
    assert all(near(image.pixelColor(x, y), "blue") for x in (18, 231) for y in (18, 331))
    assert near(image.pixelColor(5, 175), PAPER)


def test_a_photograph_is_turned_as_its_camera_asked(tmp_path):
    path = tmp_path / "sideways.jpg"
    upright_stripes(2100, 1500, "red", "blue").save(str(path))
    quarter_turn = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    data = path.read_bytes()
    path.write_bytes(
        data[:2] + b"\xff\xe1" + struct.pack(">H", len(quarter_turn) + 2) + quarter_turn + data[2:]
    )
    image = back(path)
    assert near(image.pixelColor(200, 40), "red")
    assert near(image.pixelColor(50, 310), "blue")


def test_a_transparent_speck_still_makes_an_opaque_card(tmp_path):
    speck = QImage(1, 1, QImage.Format.Format_ARGB32)
    speck.fill(0)
    speck.save(str(tmp_path / "speck.png"))
    assert near(back(tmp_path / "speck.png").pixelColor(125, 175), PAPER)


def test_a_deep_colour_picture_within_our_limit_loads(tmp_path):
    picture = QImage(6000, 6000, QImage.Format.Format_RGBX64)
    picture.fill(QColor("blue"))
    assert picture.sizeInBytes() > 256 * MEGABYTE  # Qt's own limit.
    writer = QImageWriter(str(tmp_path / "scan.tiff"))
    writer.setCompression(1)
    assert writer.write(picture)
    writer.device().close()
    assert near(back(tmp_path / "scan.tiff").pixelColor(125, 175), "blue")


BAD_PICTURES = {
    "is empty": lambda: b"",
    "is not a PNG": lambda: b"Dear diary",
    "is damaged": lambda: png_header(100, 100),
    "52 megapixels": lambda: png_header(30_000, 30_000),
    "32 MB": lambda: bytes(MAX_PICTURE_MB * MEGABYTE + 1),
}


@pytest.mark.parametrize("cause", BAD_PICTURES)
def test_a_bad_picture_is_refused_with_its_name_and_the_cause(tmp_path, cause):
    path = tmp_path / "picture.png"
    path.write_bytes(BAD_PICTURES[cause]())
    with pytest.raises(ArtError, match=cause) as refusal:
        back(path)
    assert str(path) in str(refusal.value)


def test_an_unknown_back_is_named():
    with pytest.raises(ArtError, match="no card back called paisley"):
        back("paisley")
