"""The player's own picture as the table, toned so that whatever is drawn on it reads."""

from pathlib import Path
from weakref import WeakValueDictionary

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QColorSpace, QImage, QPainter, qRgba

from qt_solitaire.table.art.contrast import luminance, mix, readable
from qt_solitaire.table.art.felt import TABLES, TablePalette, background_palette
from qt_solitaire.table.art.pictures import middle, read_picture

_KEPT_SIDE = 1600
_WIDEST, _TALLEST = 2.4, 1.5
"""No window shows more of a panorama."""
_PALE = 0.5
"""The luminance from which a picture is lightened for black text, and not darkened for white."""
_BRIGHTEST, _DARKEST = 108, 160
"""The greys that a darkened picture stays below, and a lightened one above."""
_SLACK = 5
_SMOOTH = Qt.TransformationMode.SmoothTransformation


class Backdrop:
    def __init__(self, picture: QImage) -> None:
        whole = _opaque(picture)
        pale = luminance(_average(whole)) >= _PALE
        _tone(whole, pale)
        self.palette = _palette(_average(whole), pale)
        # A painter's smoothing turns grainy below half size, so there is a copy for each halving.
        self._copies = [whole]
        while self._copies[0].height() >= _KEPT_SIDE // 8:
            self._copies.insert(0, self._copies[0].scaled(self._copies[0].size() / 2, mode=_SMOOTH))

    def image(self, size: QSize) -> QImage:
        """The middle of the picture, filling `size` in device pixels."""
        background = QImage(size, QImage.Format.Format_RGB32)
        if background.isNull():
            return background
        source = next(
            (copy for copy in self._copies if copy.rect().contains(background.rect())), self._copies[-1]
        )
        with QPainter(background) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(background.rect(), source, middle(source, size.toSizeF()))
        return background


_in_use: WeakValueDictionary[object, Backdrop] = WeakValueDictionary()


def load_backdrop(table: str) -> Backdrop | None:
    """None for a felt. The table and the Settings dialog share one reading of a file. Raises ArtError."""
    path = Path(table)
    if not path.is_absolute():
        return None
    try:
        facts = path.stat()
        version: object = (path, facts.st_mtime_ns, facts.st_size)
    except OSError:
        version = object()  # Reading it names the cause.
    backdrop = _in_use[version] = _in_use.get(version) or Backdrop(read_picture(path, _KEPT_SIDE))
    return backdrop


def _opaque(picture: QImage) -> QImage:
    """Felt shows where it is transparent."""
    width, height = picture.width(), picture.height()
    size = QSize(min(width, round(height * _WIDEST)), min(height, round(width * _TALLEST)))
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(QColor(next(iter(TABLES.values())).colour))
    with QPainter(image) as painter:
        painter.drawImage(image.rect(), picture, middle(picture, size.toSizeF()))
    return image


def _average(image: QImage) -> QColor:
    return image.scaled(32, 32, mode=_SMOOTH).scaled(1, 1, mode=_SMOOTH).pixelColor(0, 0)


def _tone(image: QImage, pale: bool) -> None:
    """Veils each pixel by its own luminance: the colours stay, and what is dim enough hardly changes."""
    image.setColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))  # Or the greys are not by luminance.
    veil = image.convertToFormat(QImage.Format.Format_Grayscale8)
    veil.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    if pale:
        veil.setColorTable([qRgba(255, 255, 255, _cover(255 - grey, 255 - _DARKEST)) for grey in range(256)])
    else:
        veil.setColorTable([qRgba(0, 0, 0, _cover(grey, _BRIGHTEST)) for grey in range(256)])
    with QPainter(image) as painter:
        painter.drawImage(0, 0, veil)


def _cover(level: int, most: int) -> int:
    """The opacity that bends the levels up to 255 smoothly into those up to `most`."""
    return round(255 * (1 - 1 / (1 + level / 255 * (255 / most - 1))))


def _palette(average: QColor, pale: bool) -> TablePalette:
    grey = _DARKEST - _SLACK if pale else _BRIGHTEST + _SLACK
    worst, white = QColor(grey, grey, grey), QColor("white")
    # The average of many colours is dull, and the bar should not be.
    hue, saturation = average.hslHueF(), min(0.6, 1.4 * average.hslSaturationF())
    base = QColor.fromHslF(hue, saturation, 0.76 if pale else 0.3).toRgb()
    palette = background_palette(base if pale else readable(base, QColor("black"), white, 6), worst)
    # On a busy picture an empty place needs a calm ground, and a firmer line than felt does.
    slot = QColor(255, 255, 255, 130) if pale else QColor(0, 0, 0, 120)
    return palette._replace(slot=slot, outline=mix(palette.outline, palette.text, 0.4))
