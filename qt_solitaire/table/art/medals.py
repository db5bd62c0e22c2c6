"""The achievements' medals, drawn at the size shown."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from qt_solitaire.assets import asset
from qt_solitaire.table.art.contrast import mix


def medal(name: str, side: int) -> QImage:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(asset(f"medals/{name}.svg").read_bytes()).render(painter)
    return image


def in_one_ink(image: QImage, shadow: QColor, light: QColor) -> QImage:
    """The same picture in the tones between two colours."""
    tones = image.convertToFormat(QImage.Format.Format_ARGB32).convertToFormat(
        QImage.Format.Format_Grayscale8
    )
    tones.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    tones.setColorTable([mix(shadow, light, level / 255).rgb() for level in range(256)])
    result = tones.convertToFormat(image.format())
    with QPainter(result) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.drawImage(0, 0, image)
    return result
