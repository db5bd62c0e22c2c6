"""The timeline's track: a plain slider, or the graph of a game's chances with its turning points."""

from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QSlider

from qt_solitaire.coach.findings import Findings
from qt_solitaire.table.art.contrast import mix
from qt_solitaire.table.art.felt import TablePalette
from qt_solitaire.window.chrome.turning_signs import draw_sign, sign_colour
from qt_solitaire.window.widgets.style import draw_box, smooth_painter

_HANDLE = 16
_TURNING_KEYS: dict[int, bool] = {Qt.Key.Key_Up: False, Qt.Key.Key_Down: True}
"""Keys that jump to a turning point, and whether each goes forwards."""


class Track(QSlider):
    turn_requested = Signal(bool)
    """True asks for the next turning point, False for the previous one."""

    def __init__(self, palette: TablePalette) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.findings: Findings | None = None
        self._colours, self._sign = palette, 0.0
        self._plot: QPixmap | None = None
        """The graph without its cursor, cached because scrubbing repaints thousands of points each step."""

    def show_findings(self, findings: Findings | None) -> None:
        self.findings = findings
        self._redraw()

    def dress(self, palette: TablePalette, sign: float) -> None:
        """Sets the colours, and the size of a turning point's marker."""
        self._colours, self._sign = palette, sign
        self._redraw()

    def point_at(self, step: int) -> QPointF:
        share = (self.findings and self.findings.chances[step]) or 0
        area = self._area()
        return QPointF(
            area.left() + area.width() * step / (self.maximum() or 1), area.bottom() - area.height() * share
        )

    def slide_to(self, step: int) -> None:
        self.triggerAction(QSlider.SliderAction.SliderMove)  # This signal stops a replay that is playing.
        self.setValue(step)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click near a turning point snaps to it, since in a long game a move is less than a pixel wide."""
        x = event.position().x()
        points = self.findings.turning_points if self.findings else ()
        distance, step = min(((abs(self.point_at(p.at).x() - x), p.at) for p in points), default=(x, None))
        self.slide_to(step if step is not None and distance <= self._sign / 2 else self._step_at(x))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self.slide_to(self._step_at(event.position().x()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.findings and event.key() in _TURNING_KEYS:
            self.turn_requested.emit(_TURNING_KEYS[event.key()])
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._redraw()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.findings:
            super().paintEvent(event)
            return
        if not self._plot or self._plot.devicePixelRatio() != self.devicePixelRatioF():
            self._plot = self._draw_plot(self.findings)
        with smooth_painter(self) as painter:
            painter.drawPixmap(0, 0, self._plot)
            self._draw_cursor(painter, self.findings)

    def _redraw(self) -> None:
        self._plot = None
        self.update()

    def _area(self) -> QRectF:
        edge = self._sign * 0.75 if self.findings else _HANDLE / 2
        return QRectF(self.rect()).adjusted(edge, edge, -edge, -edge)

    def _step_at(self, x: float) -> int:
        area = self._area()
        return round((x - area.left()) / area.width() * self.maximum())

    def _tint(self, share: float) -> QColor:
        return mix(self._colours.panel, self._colours.panel_text, share)

    def _draw_plot(self, findings: Findings) -> QPixmap:
        plot = QPixmap(self.size() * self.devicePixelRatioF())
        plot.setDevicePixelRatio(self.devicePixelRatioF())
        plot.fill(Qt.GlobalColor.transparent)
        area, colours, weight = self._area(), self._colours, self._sign / 8
        # Plot at most one point for each pixel, but keep both ends of each turning point's drop.
        steps = {*range(0, self.maximum(), 1 + self.maximum() // self.width()), self.maximum()}
        steps |= {point.at + after for point in findings.turning_points for after in (0, 1)}
        runs = groupby(sorted(steps), key=lambda step: findings.chances[step] is None)
        judged = [[self.point_at(step) for step in run] for is_unknown, run in runs if not is_unknown]
        with QPainter(plot) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_box(painter, QRectF(self.rect()), self._tint(0.07))
            painter.setPen(QPen(self._tint(0.6 if colours.high_contrast else 0.22), 1))
            for y in (round(y) + 0.5 for y in (area.top(), area.center().y(), area.bottom())):
                painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            wash = QLinearGradient(area.topLeft(), area.bottomLeft())
            for stop, alpha in ((0, 120), (1, 25)):
                colour = QColor(colours.accent)
                colour.setAlpha(alpha)
                wash.setColorAt(stop, colour)
            painter.setBrush(wash)
            pen = QPen(colours.accent, weight, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
            for points in judged:  # Where the chance is not known, the graph has a gap.
                painter.setPen(Qt.PenStyle.NoPen)
                painter.drawPolygon([*points, *(QPointF(points[end].x(), area.bottom()) for end in (-1, 0))])
                painter.setPen(pen)
                painter.drawPolyline([points[0], *points])
            for point in findings.turning_points:
                pen.setColor(sign_colour(point.cause, colours))
                pen.setWidthF(weight * 1.4)
                painter.setPen(pen)
                for at in (point.at, *point.like_slips):
                    if None not in findings.chances[at : at + 2]:
                        painter.drawLine(self.point_at(at), self.point_at(at + 1))
            for point in sorted(findings.turning_points, key=lambda point: (point.is_fault, point.cost)):
                draw_sign(painter, point.cause, self.point_at(point.at), self._sign, colours)
        return plot

    def _draw_cursor(self, painter: QPainter, findings: Findings) -> None:
        at, colours = self.point_at(self.value()), self._colours
        ink = colours.panel_text
        painter.setPen(QPen(ink, self._sign / 10))
        painter.drawLine(QPointF(at.x(), 0), QPointF(at.x(), self.height()))
        point = next((point for point in findings.turning_points if point.at == self.value()), None)
        if point:
            draw_sign(painter, point.cause, at, self._sign * 1.3, colours)
        elif findings.chances[self.value()] is not None:
            painter.setPen(QPen(colours.panel, 1.5))
            painter.setBrush(ink)
            painter.drawEllipse(at, self._sign / 3, self._sign / 3)
        if self.hasFocus() and self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
            draw_box(painter, QRectF(self.rect()), None, colours.focus, weight=2)
