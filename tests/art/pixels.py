"""Ways to look at a rendered picture."""

from array import array
from itertools import product

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage

SMALL = QSize(72, 101)
LARGE = QSize(250, 350)


def pixels(image):
    return bytes(image.constBits())


def near(one, other, tolerance=12):
    return all(
        abs(a - b) <= tolerance for a, b in zip(QColor(one).getRgb(), QColor(other).getRgb(), strict=True)
    )


def inked(image, colour):
    wanted, width = QColor(colour).rgba(), image.width()
    values = array("I", pixels(image.convertToFormat(QImage.Format.Format_ARGB32)))
    return {(at % width, at // width) for at, value in enumerate(values) if value == wanted}


def blots(points):
    """The connected groups among `points`."""
    left, found = set(points), []
    while left:
        blot = [left.pop()]
        for x, y in blot:
            touching = left.intersection(product((x - 1, x, x + 1), (y - 1, y, y + 1)))
            left -= touching
            blot += touching
        found.append(blot)
    return found
