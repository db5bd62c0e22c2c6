"""Ways to look at a rendered picture."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor

SMALL = QSize(72, 101)
LARGE = QSize(250, 350)


def pixels(image):
    return bytes(image.constBits())


def near(one, other, tolerance=12):
    return all(
        abs(a - b) <= tolerance for a, b in zip(QColor(one).getRgb(), QColor(other).getRgb(), strict=True)
    )


def inked(image, colour):
    points = ((x, y) for x in range(image.width()) for y in range(image.height()))
    wanted = QColor(colour).rgba()
    return {point for point in points if image.pixel(*point) == wanted}


def blots(points):
    """The connected groups among `points`."""
    left, found = set(points), []
    while left:
        blot = [left.pop()]
        for x, y in blot:
            touching = {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} & left
            left -= touching
            blot += touching
        found.append(blot)
    return found
