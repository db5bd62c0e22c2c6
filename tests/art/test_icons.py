import gc

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QIcon, QImage, QPainter

from qt_solitaire.assets import asset
from qt_solitaire.table.art.icons import app_icon, icon
from tests.art.pixels import inked, pixels

TINT = QColor("#3366cc")


def test_every_icon_is_its_own_drawing_in_the_colour_asked_for():
    names = [path.stem for path in asset("icons").glob("*.svg") if path.stem != "app"]
    images = [icon(name, TINT).pixmap(48).toImage() for name in names]
    assert len({pixels(image) for image in images}) == len(names) >= 30
    assert all(len(inked(image, TINT)) > 50 for image in images)


@pytest.mark.parametrize("scale", [1, 1.5, 2])
def test_an_icon_is_drawn_at_the_screens_scale(scale):
    pixmap = icon("menu", TINT).pixmap(QSize(24, 24), scale)
    assert (pixmap.width(), pixmap.devicePixelRatio()) == (24 * scale, scale)
    canvas = QImage(pixmap.size(), QImage.Format.Format_ARGB32_Premultiplied)
    canvas.setDevicePixelRatio(scale)
    canvas.fill(0)
    with QPainter(canvas) as painter:
        icon("menu", TINT).paint(painter, 0, 0, 24, 24)
    assert pixels(canvas) == pixels(pixmap.toImage())


def test_a_disabled_icon_is_faded():
    image = icon("menu", TINT).pixmap(48, QIcon.Mode.Disabled).toImage()
    assert 60 < image.pixelColor(24, 24).alpha() < 128


def test_a_changed_copy_outlives_its_original():
    copy = QIcon(original := icon("menu", TINT))
    copy.setIsMask(True)
    del original
    gc.collect()
    assert inked(copy.pixmap(48).toImage(), TINT)


@pytest.mark.parametrize("side", [16, 48, 256])
def test_the_app_icon_comes_in_every_size(side):
    image = app_icon().pixmap(side).toImage()
    assert image.width() == side
    assert (image.pixelColor(0, 0).alpha(), image.pixelColor(side // 2, side // 2).alpha()) == (0, 255)
