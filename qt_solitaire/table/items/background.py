"""The background: the felt or the player's picture, and the outline of each pile."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QTransform

from qt_solitaire.rules.cards import RANK_LETTERS
from qt_solitaire.rules.moves import Kind
from qt_solitaire.rules.position import Position
from qt_solitaire.table.art.felt import lay_felt
from qt_solitaire.table.geometry.arrangement import has_outline
from qt_solitaire.table.geometry.layout import Geometry
from qt_solitaire.table.skin import Skin

# Strokes in a unit box round the pile's centre, so that no system font changes them.
_ACE = (((-0.42, 0.5), (0.0, -0.5), (0.42, 0.5)), ((-0.27, 0.2), (0.27, 0.2)))
_KING = (((-0.3, -0.5), (-0.3, 0.5)), ((0.32, -0.5), (-0.3, 0.14)), ((-0.07, -0.08), (0.36, 0.5)))
_STROKES = {"A": _ACE, "K": _KING}
_RIM = 0.08
"""In card widths."""
_WELL = 1.2
"""Its radius, in card heights."""


def slot_marks(position: Position) -> dict[Kind, str]:
    """What an empty pile of each kind says that it takes."""
    marks = {}
    for kind, group in position.rules.groups.items():
        if rank := group.start_rank(position.base_rank):
            marks[kind] = RANK_LETTERS[rank - 1].replace("T", "10")
        elif group.pair_sum:
            marks[kind] = str(group.pair_sum)
        elif group.takes_runs:
            marks[kind] = "K–A"
        elif group.takes_outranked:
            marks[kind] = "2–K"
    return marks


def paint_background(painter: QPainter, skin: Skin, table: Geometry, position: Position) -> None:
    frame, width = table.frame, table.card_width
    pixels = QSize(round(frame.width * frame.pixel_ratio), round(frame.height * frame.pixel_ratio))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.scale(frame.width / pixels.width(), frame.height / pixels.height())
    if skin.backdrop:
        painter.drawImage(0, 0, skin.backdrop.image(pixels))
    else:
        lay_felt(painter, skin.felt, pixels)
    painter.restore()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    marks = slot_marks(position)
    for pile, (x, y) in table.slots.items():
        if not has_outline(position.rules, pile):
            continue
        area, rim = QRectF(x, y, width, table.card_height), 0.0
        if pile.kind is Kind.FOUNDATION and position.rules.foundations.count == 1:
            # Its outline shows round its cards, or a lone foundation would pass for a column.
            rim = _RIM * width
            if position.rules.foundations.builds:
                _paint_well(painter, area.center(), table.card_height * _WELL)
        paint_place(painter, skin, area, marks.get(pile.kind), rim)


def paint_place(painter: QPainter, skin: Skin, card: QRectF, mark: str | None, rim: float = 0) -> None:
    """An empty pile's outline, with the mark of what it takes."""
    width = card.width()
    line = max(1.0, width / 90) * skin.palette.line_weight
    area, corner = (
        card.adjusted(line - rim, line - rim, rim - line, rim - line),
        skin.deck.corner * width + rim,
    )
    painter.setPen(QPen(skin.palette.outline, line))
    painter.setBrush(skin.palette.slot)
    painter.drawRoundedRect(area, corner, corner)
    if mark in _STROKES:
        pen = QPen(skin.palette.outline, max(line, width / 34))
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(_letter(_STROKES[mark], area.center(), width * 0.32), pen)
    elif mark:
        font = QFont(painter.font())
        font.setPixelSize(max(6, round(width * (0.42 if len(mark) < 3 else 0.3))))
        painter.setFont(font)
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, mark)


def _paint_well(painter: QPainter, centre: QPointF, radius: float) -> None:
    """A shadow that draws the eye to the one pile that every card goes on."""
    from PySide6.QtGui import QRadialGradient  # Slow to load, and few games have a well.

    shadow = QRadialGradient(centre, radius)
    for step in range(9):
        shadow.setColorAt(step / 8, QColor(0, 0, 0, round(230 * (1 - (step / 8) ** 2) ** 2)))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(shadow)
    painter.drawEllipse(centre, radius, radius)


def _letter(
    strokes: tuple[tuple[tuple[float, float], ...], ...], centre: QPointF, size: float
) -> QPainterPath:
    path = QPainterPath()
    for first, *rest in strokes:
        path.moveTo(*first)
        for point in rest:
            path.lineTo(*point)
    return QTransform.fromTranslate(centre.x(), centre.y()).scale(size, size).map(path)
