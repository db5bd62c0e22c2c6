"""A mistake is a triangle, an inaccuracy a disc and bad luck a die, so that none shows by colour alone."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from qt_solitaire.coach.findings import Cause
from qt_solitaire.table.art.felt import TablePalette
from qt_solitaire.window.chrome.style import tones

_TRIANGLE = (QPointF(0, -0.44), QPointF(0.46, 0.36), QPointF(-0.46, 0.36))
_DIE = QRectF(-0.36, -0.36, 0.72, 0.72)


def sign_colour(cause: Cause, palette: TablePalette) -> QColor:
    return tones(palette)["luck" if cause is Cause.BAD_LUCK else cause]


def draw_sign(painter: QPainter, cause: Cause, centre: QPointF, size: float, palette: TablePalette) -> None:
    colour = sign_colour(cause, palette)
    painter.save()
    painter.translate(centre)
    painter.scale(size, size)
    painter.setBrush(colour)
    for ink, width in ((palette.panel, 0.3), (colour, 0.12)):  # The first pass draws an outline.
        painter.setPen(QPen(ink, width, j=Qt.PenJoinStyle.RoundJoin))
        if cause is Cause.MISTAKE:
            painter.drawPolygon(list(_TRIANGLE))
        elif cause is Cause.INACCURACY:
            painter.drawEllipse(QPointF(), 0.36, 0.36)
        else:
            painter.drawRoundedRect(_DIE, 0.1, 0.1)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(palette.panel)
    if cause is not Cause.BAD_LUCK:
        painter.translate(0, 0 if cause is Cause.MISTAKE else -0.05)
        painter.drawRoundedRect(QRectF(-0.06, -0.22, 0.12, 0.33), 0.06, 0.06)
        painter.drawEllipse(QPointF(0, 0.25), 0.07, 0.07)
    else:
        for along in (-0.21, 0, 0.21):
            painter.drawEllipse(QPointF(along, -along), 0.085, 0.085)
    painter.restore()


def sign_picture(cause: Cause, size: float, palette: TablePalette, pixel_ratio: float) -> QPixmap:
    side = round(size * 1.2 * pixel_ratio)
    picture = QPixmap(side, side)
    picture.setDevicePixelRatio(pixel_ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_sign(painter, cause, QPointF(side, side) / (2 * pixel_ratio), size, palette)
    return picture
