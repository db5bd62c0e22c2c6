"""The plaque that presents an achievement. It takes no click and no focus."""

import math

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.store.results.achievements import Achievement
from qt_solitaire.table.art.felt import TablePalette
from qt_solitaire.table.art.medals import medal
from qt_solitaire.window.chrome.style import tones
from qt_solitaire.window.widgets.style import draw_box, inset, smooth_painter

SECONDS = 3.6
_FADE_SECONDS = 0.3
_RAYS = 16
_GLOW = QColor("#ffd970")
_SPRING, _GLIDE = QEasingCurve(QEasingCurve.Type.OutBack), QEasingCurve(QEasingCurve.Type.OutCubic)


def _fading(colour: QColor, middle: QPointF, reach: float) -> QRadialGradient:
    gradient, clear = QRadialGradient(middle, reach), QColor(colour)
    clear.setAlpha(0)
    gradient.setStops([(0.66, colour), (1, clear)])
    return gradient


class Plaque(QWidget):
    """Its measures are shares of its height, so it can be shown at any size."""

    def __init__(self, achievement: Achievement, palette: TablePalette, parent: QWidget) -> None:
        super().__init__(parent)
        self.achievement, self._palette = achievement, palette
        self._name, self._task = tr(achievement.name), tr(achievement.task)
        self.age: float | None = None
        """In seconds. None shows it at rest, for those who want no motion."""
        self.is_compact = False
        """Without rays or the task, to be read in a low strip."""
        self._medal = QImage()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleName(tr("Earned: {achievements}", achievements=self._name))
        self.setAccessibleDescription(self._task)

    def size_for(self, height: int) -> QSize:
        widest = max(QFontMetricsF(font).horizontalAdvance(text) for text, font, _ in self._lines(height))
        return QSize(math.ceil(self._text_left(height) + widest + 0.3 * height), height)

    def _text_left(self, height: int) -> float:
        return height * (1.12 if self.is_compact else 0.94)

    def _lines(self, height: int) -> list[tuple[str, QFont, QColor]]:
        def font(share: float, bold: bool) -> QFont:
            result = QFont(self.font())
            result.setPixelSize(max(1, round(share * height)))
            result.setBold(bold)
            return result

        ink, small, large = self._palette.panel_text, *((0.21, 0.3) if self.is_compact else (0.068, 0.13))
        lines = [
            (tr("Achievement earned"), font(small, True), tones(self._palette)["winning"]),
            (self._name, font(large, True), ink),
        ]
        return lines if self.is_compact else [*lines, (self._task, font(small, False), ink)]

    def _phase(self, start: float, seconds: float) -> float:
        return 1.0 if self.age is None else min(1.0, max(0.0, (self.age - start) / seconds))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            fading = 0.0 if self.age is None else self._phase(SECONDS - _FADE_SECONDS, _FADE_SECONDS)
            painter.setOpacity(self._phase(0, 0.15) - fading)
            middle, pop = self.height() / 2, _SPRING.valueForProgress(self._phase(0, 0.5))
            if not self.is_compact:
                self._draw_rays(painter, QPointF(middle, middle), middle * min(1.0, pop))
            self._draw_board(painter)
            painter.translate(middle, middle)
            painter.scale(pop, pop)
            painter.rotate(40 * (pop - 1))
            self._draw_medal(painter, self.height() * (0.9 if self.is_compact else 0.7))

    def _draw_board(self, painter: QPainter) -> None:
        """It unrolls from behind the medal."""
        height, lines = self.height(), self._lines(self.height())
        tall = height * (0.8 if self.is_compact else 0.48)
        unrolled = _GLIDE.valueForProgress(self._phase(0.3, 0.45))
        if not unrolled:
            return
        left = height / 2 - tall / 4
        board = QRectF(left, (height - tall) / 2, (self.width() - left - 4) * unrolled, tall)
        gold, radius = self._palette.highlight, tall * 0.2
        for spread in (1, 2, 3):
            draw_box(
                painter, inset(board.translated(0, 1.5), -spread), QColor(0, 0, 0, 28), radius=radius + spread
            )
        draw_box(painter, board, self._palette.panel, gold, radius, 2)
        painter.setClipRect(inset(board, 2))
        top = (height - sum(QFontMetricsF(font).height() for _, font, _ in lines)) / 2
        for text, font, ink in lines:
            painter.setFont(font)
            painter.setPen(ink)
            painter.drawText(QPointF(self._text_left(height), top + QFontMetricsF(font).ascent()), text)
            top += QFontMetricsF(font).height()
        painter.setClipping(False)

    def _draw_rays(self, painter: QPainter, middle: QPointF, reach: float) -> None:
        """On a dark halo, so that they show against the white of flying cards."""
        area, step = inset(QRectF(middle, middle), -reach), 360 * 16 // _RAYS
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_fading(self._palette.panel, middle, reach))
        painter.drawEllipse(area)
        painter.setBrush(_fading(_GLOW, middle, reach))
        for ray in range(_RAYS):
            painter.drawPie(area, ray * step - round((self.age or 0) * step / 2), step // 2)

    def _draw_medal(self, painter: QPainter, side: float) -> None:
        pixels = round(side * self.devicePixelRatioF())
        if self._medal.width() != pixels:
            self._medal = medal(self.achievement.key, pixels)
        painter.drawImage(QRectF(-side / 2, -side / 2, side, side), self._medal)
