"""The piece of card that every face and back is printed on."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

Print = Callable[[QPainter, QRectF], None]

PAPER = "#fffefa"
_EDGE = QColor(40, 36, 30, 110)
_WIDTH_PER_EDGE_PIXEL = 220


def rounded(area: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(area, radius, radius)
    return path


def outside(area: QRectF, inset: float, radius: float) -> QPainterPath:
    """All of `area` but a rounded window `inset` from its sides."""
    path = rounded(area.adjusted(inset, inset, -inset, -inset), max(radius, 0))
    path.addRect(area)
    return path


def print_card(size: QSize, corner: float, artwork: Print) -> QImage:
    """`artwork` on paper, with a whole-pixel edge and corners of `corner` times the width cut away."""
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    if image.isNull():
        return image
    image.fill(QColor(PAPER))
    area = QRectF(image.rect())
    radius = corner * size.width()
    edge = max(1, round(size.width() / _WIDTH_PER_EDGE_PIXEL))
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        artwork(painter, area)
        painter.fillPath(outside(area, edge, radius - edge), _EDGE)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        painter.fillPath(outside(area, 0, radius), Qt.GlobalColor.black)
    return image


def svg_print(source: bytes) -> Print:
    """Parses on each use: a parsed drawing is many times the size of its text."""

    def artwork(painter: QPainter, area: QRectF) -> None:
        from PySide6.QtSvg import QSvgRenderer  # A start that finds its cards cached draws none.

        QSvgRenderer(source).render(painter, area)

    return artwork


def double_headed(artwork: Print) -> Print:
    """Draws the upper half of `artwork` and copies it upside down, which is quicker than drawing both."""

    def both_halves(painter: QPainter, area: QRectF) -> None:
        width, height = round(area.width()), round(area.height())
        half = QImage(width, (height + 1) // 2, QImage.Format.Format_ARGB32_Premultiplied)
        half.fill(QColor(PAPER))
        with QPainter(half) as half_painter:
            artwork(half_painter, area)
        painter.drawImage(0, 0, half)
        painter.drawImage(0, height // 2, half.flipped(Qt.Orientation.Horizontal | Qt.Orientation.Vertical))

    return both_halves
