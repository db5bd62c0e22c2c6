"""The project's icons, drawn when first shown and at the size shown."""

from pathlib import Path

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QIconEngine, QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from shiboken6 import isValid

from qt_solitaire.assets import asset

_DISABLED_OPACITY = 0.38
_APP_SIDES = (16, 24, 32, 48, 64, 128, 256)
# PySide does not hand a clone over to Qt, and would free it while the icon still uses it.
_clones: list[QIconEngine] = []


def _render(path: Path, side: int, tint: QColor | None = None) -> QPixmap:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    if image.isNull():
        return QPixmap()
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(path.read_bytes()).render(painter)
        if tint is not None:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            ink = image.copy()
            ink.fill(tint)
            painter.drawImage(0, 0, ink)  # For `fillRect`, PySide would first set up its gradient class.
    return QPixmap.fromImage(image)


class _LineIcon(QIconEngine):
    def __init__(self, path: Path, colour: QColor) -> None:
        super().__init__()
        self._path = path
        self._colour = QColor(colour)
        self._pixmaps: dict[tuple[int, bool], QPixmap] = {}

    def clone(self) -> QIconEngine:
        _clones[:] = [*filter(isValid, _clones), _LineIcon(self._path, self._colour)]
        return _clones[-1]

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        side, disabled = key = min(size.width(), size.height()), mode == QIcon.Mode.Disabled
        if key not in self._pixmaps:
            tint = QColor(self._colour)
            if disabled:
                tint.setAlphaF(tint.alphaF() * _DISABLED_OPACITY)
            self._pixmaps[key] = _render(self._path, side, tint)
        return self._pixmaps[key]

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        side = min(rect.width(), rect.height())
        square = QRectF(0, 0, side, side)
        square.moveCenter(QRectF(rect).center())
        pixmap = self.pixmap(painter.deviceTransform().mapRect(square).size().toSize(), mode, state)
        painter.drawPixmap(square, pixmap, QRectF(pixmap.rect()))


def icon(name: str, colour: QColor) -> QIcon:
    return QIcon(_LineIcon(asset(f"icons/{name}.svg"), colour))


def app_icon() -> QIcon:
    """With pixmaps of the usual sizes, since a window manager asks which ones there are."""
    result = QIcon()
    for side in _APP_SIDES:
        result.addPixmap(_render(asset("icons/app.svg"), side))
    return result
