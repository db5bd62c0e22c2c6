"""Pictures that are drawn after their dialog has appeared, and options that show one."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QBrush, QHideEvent, QImage, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from qt_solitaire.table.art.paper import rounded
from qt_solitaire.window.widgets.buttons import Radio
from qt_solitaire.window.widgets.layouts import Part, column
from qt_solitaire.window.widgets.style import (
    RADIUS,
    RING,
    colours,
    draw_box,
    draw_tick,
    em,
    inset,
    paint_option_box,
    smooth_painter,
)

Render = Callable[[QSize], QImage]
"""Draws a picture at a size in device pixels."""

_RESIZE_REST_MS = 120


class Picture(QWidget):
    def __init__(self, render: Render, least_height: int = 0, radius: float = RADIUS) -> None:
        super().__init__()
        self._render, self._radius = render, radius
        self._stale = True
        self.image = QImage()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._draw)
        self.setMinimumHeight(least_height)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def redraw(self) -> None:
        self._stale = True
        self.update()

    def _pixels(self) -> QSize:
        return self.size() * self.devicePixelRatioF()

    def _draw(self) -> None:
        self._stale = False
        self.image = self._render(self._pixels())
        self.update()

    def hideEvent(self, event: QHideEvent) -> None:
        # Free the image now. The garbage collector does not know its size, and may keep a closed dialog long.
        self._timer.stop()
        self.image, self._stale = QImage(), True

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._stale or self.image.size() != self._pixels():
            self._timer.start(1 if self._stale else _RESIZE_REST_MS)
        brush = QBrush(colours(self).control)
        if not self.image.isNull():
            brush = QBrush(self.image)
            across, down = self.width() / self.image.width(), self.height() / self.image.height()
            brush.setTransform(QTransform.fromScale(across, down))
        with smooth_painter(self) as painter:
            painter.fillPath(rounded(QRectF(self.rect()), self._radius), brush)


class _Tick(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, area = colours(self), QRectF(self.rect())
        with smooth_painter(self) as painter:
            draw_box(painter, area, scheme.panel, radius=area.width() / 2)
            draw_tick(painter, inset(area, 1.5), scheme.accent, scheme.accent_text)


class Tile(Radio):
    """An option with a picture, framed and ticked when chosen."""

    def __init__(self, name: str, picture: Picture, *captions: Part) -> None:
        super().__init__(name)
        self.picture = picture
        self._box = column(picture, *captions, gap=4, margin=RING + 6, grow=picture)
        if picture.minimumSize() == picture.maximumSize():
            self._box.setAlignment(picture, Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(self._box)
        self.tick = _Tick(self)
        self.tick.hide()
        self.toggled.connect(self.tick.setVisible)
        for child in self.findChildren(QWidget):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        return self._box.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._box.minimumSize()

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = em(self, 1.35)
        self.tick.setGeometry(self.width() - side - RING - 3, RING + 3, side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_option_box(self)
