"""Paints the gallery's tiles and headings."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QImage, QPainter, QTransform
from PySide6.QtWidgets import QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.table.art.contrast import mix
from qt_solitaire.table.art.icons import icon
from qt_solitaire.table.art.paper import rounded
from qt_solitaire.window.dialogs.library.entry import Entry
from qt_solitaire.window.dialogs.library.meters import draw_meter, meter_width
from qt_solitaire.window.dialogs.library.scales import levels_of
from qt_solitaire.window.dialogs.library.tile_plan import EDGE, PADDING, TileShape
from qt_solitaire.window.widgets.style import RADIUS, RING, colours, draw_box, em, inset

_INDENT = 3
_SMALL, _SMALLEST = 0.9, 0.8
_MIDDLE = Qt.AlignmentFlag.AlignVCenter
_GOLD, _GOLD_EDGE, _GOLD_INK = QColor("#f2c75c"), QColor(0, 0, 0, 90), QColor("#261c05")
"""Fixed colours, for what lies on felt."""


def font_of(widget: QWidget, scale: float = 1.0, bold: bool = False) -> QFont:
    font = QFont(widget.font())
    font.setBold(bold)
    font.setPointSizeF(widget.fontInfo().pointSizeF() * scale)
    return font


def fitting_font(widget: QWidget, texts: list[str], width: float, scale: float, bold: bool = False) -> QFont:
    """A little smaller than `scale` if one of the texts is then less likely to be cut."""
    widest = max(map(QFontMetricsF(font_of(widget, scale, bold)).horizontalAdvance, texts), default=0)
    return font_of(widget, scale if widest <= width else max(_SMALLEST, 0.96 * scale * width / widest), bold)


class TilePainter:
    def __init__(self, view: QWidget) -> None:
        self._view = view

    def star_area(self, cell: QRect, shape: TileShape) -> QRect:
        """The star's click target, which is larger than the star."""
        side = em(self._view, 1.0) + 2 * PADDING
        if shape.is_row:  # On the picture, since the words need all their room.
            return QRect(cell.left() + 1, cell.top() + 1, side, side)
        return QRect(cell.right() - RING - side, cell.bottom() - RING - side + 1, side, side)

    def heading(self, painter: QPainter, cell: QRect, text: str) -> None:
        scheme, area = colours(self._view), QRectF(cell.adjusted(RING + 1, 0, -RING, -2))
        painter.setFont(font_of(self._view, bold=True))
        painter.setPen(scheme.text)
        written = painter.boundingRect(area, Qt.AlignmentFlag.AlignBottom, text)
        painter.drawText(area, Qt.AlignmentFlag.AlignBottom, text)
        left = written.right() + em(self._view, 0.7)
        painter.fillRect(
            QRectF(left, round(written.center().y()), max(0, area.right() - left), 1), scheme.line
        )

    def frame(self, painter: QPainter, cell: QRect, chosen: bool, hovered: bool) -> None:
        view, scheme, area = self._view, colours(self._view), inset(QRectF(cell), RING)
        fill = scheme.control if hovered else scheme.panel
        if not chosen:
            draw_box(painter, area, fill, scheme.line)
            return
        draw_box(painter, area, mix(scheme.panel, scheme.accent, 0.12), scheme.accent, weight=2.5)
        if view.hasFocus() and view.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
            draw_box(painter, QRectF(cell), None, scheme.text, RADIUS + RING - 1, 2)

    def picture(self, painter: QPainter, area: QRect, image: QImage | None) -> None:
        brush = QBrush(colours(self._view).line)
        if image:
            brush = QBrush(image)
            place = QTransform.fromTranslate(area.left(), area.top())
            brush.setTransform(place.scale(area.width() / image.width(), area.height() / image.height()))
        painter.fillPath(rounded(QRectF(area), RADIUS - 3), brush)

    def caption(
        self, painter: QPainter, cell: QRect, shape: TileShape, entry: Entry, offers_star: bool
    ) -> None:
        view, scheme, picture = self._view, colours(self._view), shape.picture_area(cell)
        area = QRectF(cell.adjusted(EDGE + _INDENT, 0, -EDGE, 0))
        area.setTop(cell.top() + EDGE - 1 if shape.is_row else picture.bottom() + em(view, 0.35))
        area.setLeft(picture.right() + 2 * _INDENT if shape.is_row else area.left())
        area.setHeight(2 * em(view, 1.1))
        line = area.adjusted(0, 0, 0, -area.height() / 2)
        painter.setPen(scheme.text)
        painter.setFont(fitting_font(view, [entry.name], line.width(), 1, bold=True))
        has_star, star_area = entry.favourite or offers_star, QRectF(self.star_area(cell, shape))
        is_cut = painter.fontMetrics().horizontalAdvance(entry.name) > line.width()
        if is_cut and shape.is_row and " " in entry.name and not entry.found_as:
            painter.drawText(area, _MIDDLE | Qt.TextFlag.TextWordWrap, entry.name)
        else:
            self._elided(painter, line, entry.name)
            line.translate(0, line.height())
            line.setRight(star_area.left() + PADDING if has_star and not shape.is_row else line.right())
            self._detail(painter, line, entry)
        if has_star:
            if shape.is_row:
                draw_box(painter, inset(star_area, 2), scheme.panel, scheme.line, star_area.width() / 2 - 2)
            star = icon("starred", scheme.accent) if entry.favourite else icon("star", scheme.muted)
            star.paint(painter, inset(star_area, PADDING).toRect())
        if entry.waiting:
            self._badge(painter, picture, "" if shape.is_row else tr("In progress"))

    def _detail(self, painter: QPainter, line: QRectF, entry: Entry) -> None:
        view, scheme = self._view, colours(self._view)
        text, ink = entry.summary if entry.is_own else "", scheme.muted
        if entry.found_as:
            text, ink = tr("Also: {name}", name=entry.found_as), scheme.accent
            if _SMALLEST * view.fontMetrics().horizontalAdvance(text) > line.width():
                text = entry.found_as
        elif entry.is_passing:
            text = tr("Not kept")
        elif entry.changed:
            text, ink = tr("House rules"), scheme.accent
        elif difficulty := levels_of(entry.measures()).get("difficulty"):
            foot = QPointF(line.left(), round(line.center().y() + em(view, 0.3)))
            draw_meter(painter, view, foot, "difficulty", difficulty[0])
            line.setLeft(line.left() + meter_width(view))
            text = difficulty[1]
        painter.setFont(fitting_font(view, [text], line.width(), _SMALL))
        painter.setPen(ink)
        self._elided(painter, line, text)

    def _elided(self, painter: QPainter, line: QRectF, text: str) -> None:
        shown = QFontMetricsF(painter.font()).elidedText(text, Qt.TextElideMode.ElideRight, line.width() + 1)
        painter.drawText(line.adjusted(0, 0, 2, 0), _MIDDLE, shown)

    def _badge(self, painter: QPainter, picture: QRect, text: str) -> None:
        """Says that a game is in progress. With no text, it is a sign for Play."""
        painter.setFont(font_of(self._view, 0.85, bold=True))
        metrics = painter.fontMetrics()
        side = metrics.height() + (4 if text else 2)
        badge = QRectF(0, 0, metrics.horizontalAdvance(text) + side, side)
        gap = PADDING if text else 1
        badge.moveBottomLeft(QRectF(picture).bottomLeft() + QPointF(gap, -gap))
        badge.moveRight(badge.right() if text else picture.right())
        draw_box(painter, badge, _GOLD, _GOLD_EDGE, side / 2)
        painter.setPen(_GOLD_INK)
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, text)
        if not text:
            icon("play", _GOLD_INK).paint(painter, inset(badge, 2).toRect())
