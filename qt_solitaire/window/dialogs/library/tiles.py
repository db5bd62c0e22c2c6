"""Paints the gallery's tiles and headings."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetrics, QImage, QPainter, QTransform
from PySide6.QtWidgets import QWidget

from qt_solitaire.deals.difficulty import LEVELS, difficulty
from qt_solitaire.i18n import tr
from qt_solitaire.table.art.contrast import mix
from qt_solitaire.table.art.icons import icon
from qt_solitaire.table.art.paper import rounded
from qt_solitaire.window.dialogs.library.covers import ASPECT
from qt_solitaire.window.dialogs.library.listing import Entry
from qt_solitaire.window.widgets.style import RADIUS, RING, colours, draw_box, em, inset

_PADDING = 5
_EDGE = RING + 1 + _PADDING
"""The distance from the edge of a tile's cell to its picture."""
_INDENT = 3
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


def draw_meter(painter: QPainter, widget: QWidget, foot: QPointF, level: int) -> float:
    """Draws a difficulty level as rising bars, filled up to `level`. Returns their width."""
    scheme, unit = colours(widget), em(widget, 1)
    pitch = max(4, round(unit / 4))
    for step in range(len(LEVELS)):
        height = round(unit * (0.25 + 0.11 * step))
        bar = QRectF(foot.x() + step * pitch, foot.y() - height, round(pitch * 0.7), height)
        ink = scheme.accent if step <= level else mix(scheme.panel, scheme.text, 0.2)
        draw_box(painter, bar, ink, radius=1)
    return len(LEVELS) * pitch


class TilePainter:
    def __init__(self, view: QWidget) -> None:
        self._view = view

    def least_width(self, names: list[str]) -> int:
        """The narrowest tile that fits every name in full."""
        widest = max(map(QFontMetrics(self._font(bold=True)).horizontalAdvance, names))
        return max(widest + 2 * _INDENT, em(self._view, 7.5)) + 2 * _EDGE

    def tile_size(self, width: int) -> QSize:
        picture = self.picture_area(QRect(0, 0, width, 0))
        return QSize(width, picture.height() + 2 * _EDGE + em(self._view, 2.5))

    def picture_area(self, cell: QRect) -> QRect:
        width = cell.width() - 2 * _EDGE
        return QRect(cell.left() + _EDGE, cell.top() + _EDGE, width, round(width / ASPECT))

    def star_area(self, cell: QRect) -> QRect:
        """The star's click target, which is larger than the star."""
        side = em(self._view, 1.1) + 2 * _PADDING
        return QRect(cell.right() - RING - 1 - side, cell.bottom() - RING - side, side, side)

    def heading(self, painter: QPainter, cell: QRect, text: str) -> None:
        painter.setFont(self._font(bold=True))
        painter.setPen(colours(self._view).muted)
        painter.drawText(cell.adjusted(RING + 1, 0, 0, -2), Qt.AlignmentFlag.AlignBottom, text)

    def frame(self, painter: QPainter, cell: QRect, chosen: bool, hovered: bool) -> None:
        view, scheme, area = self._view, colours(self._view), inset(QRectF(cell), RING + 1)
        fill = scheme.control if hovered else scheme.panel
        if not chosen:
            draw_box(painter, area, fill, scheme.line)
            return
        draw_box(painter, area, mix(scheme.panel, scheme.accent, 0.12), scheme.accent, weight=2.5)
        if view.hasFocus() and view.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
            draw_box(painter, inset(QRectF(cell), 1), None, scheme.text, RADIUS + RING - 1, 2)

    def picture(self, painter: QPainter, cell: QRect, image: QImage | None) -> None:
        area, brush = self.picture_area(cell), QBrush(colours(self._view).line)
        if image:
            brush = QBrush(image)
            place = QTransform.fromTranslate(area.left(), area.top())
            brush.setTransform(place.scale(area.width() / image.width(), area.height() / image.height()))
        painter.fillPath(rounded(QRectF(area), RADIUS - 3), brush)

    def caption(self, painter: QPainter, cell: QRect, entry: Entry, offers_star: bool) -> None:
        view, scheme, picture = self._view, colours(self._view), self.picture_area(cell)
        line = QRectF(
            picture.left() + _INDENT, picture.bottom() + em(view, 0.35), picture.width(), em(view, 1.1)
        )
        painter.setFont(self._font(bold=True))
        painter.setPen(scheme.text)
        self._elided(painter, line, entry.name)
        line.translate(0, line.height())
        if entry.rules.own_keys:
            painter.setFont(self._font(scale=0.9))
            painter.setPen(scheme.accent if entry.changed else scheme.muted)
            line.setRight(self.star_area(cell).left())
            self._elided(painter, line, tr("House rules") if entry.changed else entry.summary)
        elif measured := difficulty(entry.rules):
            foot = QPointF(line.left(), round(line.center().y() + em(view, 0.3)))
            line.setLeft(line.left() + draw_meter(painter, view, foot, measured.level) + em(view, 0.3))
            painter.setFont(self._font(scale=0.9))
            painter.setPen(scheme.muted)
            painter.drawText(line, _MIDDLE, tr(LEVELS[measured.level]))
        if entry.favourite or offers_star:
            star = icon("starred", scheme.accent) if entry.favourite else icon("star", scheme.muted)
            star.paint(painter, inset(QRectF(self.star_area(cell)), _PADDING).toRect())
        if entry.waiting:
            self._badge(painter, picture, tr("In progress"))

    def _elided(self, painter: QPainter, line: QRectF, text: str) -> None:
        room = round(line.width()) - _INDENT
        painter.drawText(
            line, _MIDDLE, painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
        )

    def _badge(self, painter: QPainter, picture: QRect, text: str) -> None:
        """Draws a label on the picture, in fixed colours because it lies on felt."""
        painter.setFont(self._font(bold=True, scale=0.85))
        metrics = painter.fontMetrics()
        badge = QRectF(0, 0, metrics.horizontalAdvance(text) + metrics.height(), metrics.height() + 4)
        badge.moveBottomLeft(QRectF(picture).bottomLeft() + QPointF(_PADDING, -_PADDING))
        draw_box(painter, badge, QColor("#f2c75c"), QColor(0, 0, 0, 90), badge.height() / 2)
        painter.setPen(QColor("#261c05"))
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, text)

    def _font(self, bold: bool = False, scale: float = 1.0) -> QFont:
        font = QFont(self._view.font())
        font.setBold(bold)
        font.setPointSizeF(self._view.fontInfo().pointSizeF() * scale)
        return font
