"""A picture as the table."""

import random
import struct

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QPainter

from qt_solitaire.table.art.backdrop import Backdrop, load_backdrop
from qt_solitaire.table.art.contrast import contrast, luminance
from qt_solitaire.table.art.errors import ArtError

EXTREMES = ["#000000", "#ffffff", "#ff0000", "#00ff00", "#0000ff", "#ffff00", "#ff00ff", "#00ffff"]


def flat(colour, width=64, height=64):
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(QColor(colour))
    return image


def speckled(ground):
    """The ground decides how it is toned, and the specks are the worst that can lie under a sign."""
    image, chance = flat(ground), random.Random(1)
    for n, colour in enumerate([*EXTREMES, *(chance.randrange(2**24) for _ in range(300))]):
        image.setPixelColor(n % 64, n // 64, QColor(colour))
    return image


def strongest(image, x, y):
    colour = image.pixelColor(round(x * (image.width() - 1)), round(y * (image.height() - 1)))
    return max("red", "green", "blue", key=lambda part: getattr(colour, part)())


@pytest.mark.parametrize("ground", [*EXTREMES, "#808080", "#bcbcbc", "#c8c8c8", "#87ceeb", "transparent"])
def test_everything_reads_on_every_pixel(ground):
    backdrop = Backdrop(speckled(ground))
    cloth, palette = backdrop.image(QSize(64, 64)), backdrop.palette
    colours = sorted((cloth.pixelColor(x, y) for x in range(64) for y in range(7)), key=luminance)
    for role, ratio in {"text": 4.5, "muted_text": 4.5, "outline": 3, "highlight": 3, "focus": 3}.items():
        worst = min(contrast(getattr(palette, role), under) for under in (*colours, palette.panel))
        assert worst >= ratio, role
    assert contrast(palette.panel_text, palette.panel) >= 4.5
    assert contrast(palette.accent, palette.panel) >= 3


@pytest.mark.parametrize(("colour", "pale"), [("#3070c0", False), ("#a02030", False), ("#f0dcb4", True)])
def test_the_bar_takes_the_pictures_hue_and_a_pale_picture_stays_pale(colour, pale):
    backdrop = Backdrop(flat(colour))
    for shown in (backdrop.palette.panel, backdrop.image(QSize(9, 9)).pixelColor(4, 4)):
        assert shown.hslHue() == pytest.approx(QColor(colour).hslHue(), abs=6)
        assert (luminance(shown) > 0.6) == pale


def test_it_fills_any_shape_from_the_middle_without_stretching():
    picture = flat("red", 600, 300)
    with QPainter(picture) as painter:
        painter.fillRect(150, 0, 300, 300, QColor("blue"))
    wide, square = (Backdrop(picture).image(size) for size in (QSize(2000, 1000), QSize(100, 101)))
    assert [strongest(wide, x, 1) for x in (0, 0.23, 0.27, 1)] == ["red", "red", "blue", "red"]
    assert [strongest(square, x, x) for x in (0, 1)] == ["blue", "blue"]


def test_a_photo_taken_on_its_side_is_set_upright(tmp_path):
    picture, path = flat("red", 3600, 1800), tmp_path / "photo.jpg"
    with QPainter(picture) as painter:
        painter.fillRect(1800, 0, 1800, 1800, QColor("blue"))
    picture.save(str(path))
    exif = b"Exif\0\0MM" + struct.pack(">HIHHHIHHI", 42, 8, 1, 0x112, 3, 1, 6, 0, 0)
    data = path.read_bytes()
    path.write_bytes(data[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + data[2:])
    cloth = load_backdrop(str(path)).image(QSize(90, 60))
    assert [strongest(cloth, x, y) for y in (0, 1) for x in (0, 1)] == ["red", "red", "blue", "blue"]


@pytest.mark.parametrize("size", [(6000, 4000), (16000, 1700), (1700, 9000), (1, 1), (3000, 1)])
def test_little_is_kept_of_a_huge_or_odd_picture(tmp_path, size):
    flat("blue", *size).save(path := str(tmp_path / "photo.jpg"))
    backdrop = load_backdrop(path)
    assert sum(copy.sizeInBytes() for copy in backdrop._copies) < 33_000_000
    assert strongest(backdrop.image(QSize(800, 600)), 1, 1) == "blue"


def test_a_photo_that_was_cut_short_is_refused_but_one_with_a_film_behind_it_is_not(tmp_path):
    speckled("blue").scaled(640, 640).save(str(path := tmp_path / "photo.jpg"))
    data = path.read_bytes()
    path.write_bytes(data + random.Random(1).randbytes(200_000))
    assert strongest(load_backdrop(str(path)).image(QSize(9, 9)), 1, 1) == "blue"
    path.write_bytes(data[: len(data) // 2])
    with pytest.raises(ArtError, match="is damaged"):
        load_backdrop(str(path))


def test_a_file_is_read_once_until_it_changes(tmp_path):
    flat("red").save(path := str(tmp_path / "photo.png"))
    first = load_backdrop(path)
    assert load_backdrop(path) is first
    flat("blue", 200, 200).save(path)
    assert strongest(load_backdrop(path).image(QSize(9, 9)), 0, 0) == "blue"
