"""The background: the felt or the player's picture, and the outline of each pile."""

import math
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QTransform

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import ACE, KING, rank_sign
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.moves import COLUMNS, STOCK, Kind, Pile
from qt_solitaire.rules.plans import LEFT_OUT, Fan
from qt_solitaire.rules.position import Position
from qt_solitaire.table.art.felt import lay_felt
from qt_solitaire.table.geometry.arrangement import has_outline
from qt_solitaire.table.geometry.layout import Geometry
from qt_solitaire.table.skin import Skin

# Strokes in a unit box round the pile's centre, so that no system font changes them.
_ACE = (((-0.42, 0.5), (0.0, -0.5), (0.42, 0.5)), ((-0.27, 0.2), (0.27, 0.2)))
_KING = (((-0.3, -0.5), (-0.3, 0.5)), ((0.32, -0.5), (-0.3, 0.14)), ((-0.07, -0.08), (0.36, 0.5)))
_TUZ = (((-0.38, -0.5), (0.38, -0.5)), ((0.0, -0.5), (0.0, 0.5)))
_BOWL = (
    (0.08 + 0.26 * math.sin(step * math.pi / 8), -0.24 - 0.26 * math.cos(step * math.pi / 8))
    for step in range(9)
)
_ROI = (((-0.3, 0.5), (-0.3, -0.5), *_BOWL, (-0.3, 0.02)), ((0.03, 0.02), (0.36, 0.5)))
_STROKES = {"A": _ACE, "K": _KING, "R": _ROI, "Т": _TUZ, "К": _KING}
_RIM = 0.08
"""In card widths."""
_WELL = 1.2
"""Its radius, in card heights."""


def slot_marks(position: Position) -> dict[Pile, str]:
    """What each pile says, once it is empty, that it takes or is for."""
    rules, base = position.rules, position.base_rank
    marks = {pile: _mark(rules, group, pile, base) for pile, group in rules.group_of.items()}
    return {pile: mark for pile, mark in marks.items() if mark}


def _mark(rules: Rules, group: PileGroup, pile: Pile, base: int) -> str:
    if pile.kind is Kind.COLUMN and rules.grid:
        row, place = divmod(pile.slot, rules.grid.across)
        starts_a_pile = rules.builds_by_threes and pile not in rules.row_targets
        return str(2 + row) if starts_a_pile else "2" if rules.sorts_through_gaps and not place else ""
    if rank := group.start_rank(base):
        return rank_sign(rank)
    if pile.kind is not Kind.FOUNDATION:
        return ""
    if group.takes_by_rank:
        return str(pile.slot + 1).replace(str(KING), rank_sign(KING))
    if group.takes_pairs:
        return str(group.pair_sum or "=")
    if rules.builds_by_threes:
        return rank_sign(ACE)
    king = rank_sign(KING)
    return f"{king}–{rank_sign(ACE)}" if group.takes_runs else f"2–{king}" if group.takes_outranked else ""


def slot_word(rules: Rules, pile: Pile) -> str:
    """For the places that a player could not tell by their looks."""
    if pile.kind is Kind.CELL:
        return tr("Pocket") if rules.cells.is_pocket else tr("Cell")
    return tr("Redeal") if pile == STOCK and rules.redeal else ""


def background_signs(position: Position) -> object:
    """All of a position that the background shows. Hardly any move changes it."""
    rules = position.rules
    return rules, position.base_rank, rules.jumps and position.columns.count(())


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
    rules, marks = position.rules, slot_marks(position)
    for pile, (x, y) in table.slots.items():
        area, rim = QRectF(x, y, width, table.card_height), 0.0
        if pile == LEFT_OUT:
            _paint_left_out(painter, skin, area, rules.left_out[0], frame.pixel_ratio)
        elif has_outline(rules, pile):
            if rules.piles_of[Kind.FOUNDATION] == (pile,):
                # Its outline shows round its cards, or a lone foundation would pass for a column.
                rim = _RIM * width
                if rules.foundations.builds:
                    _paint_well(painter, area.center(), table.card_height * _WELL)
            if pile.kind is Kind.CELL and table.fans[COLUMNS[0]].fan is Fan.RIGHT:
                rim = _RIM * width  # So would a cell among fans.
            if pile.kind is Kind.FOUNDATION and rules.foundations.takes_by_rank:
                # A tray shows which pile is this foundation's.
                its_pile = QRectF(QPointF(*table.slots[COLUMNS[pile.slot]]), area.size())
                _paint_tray(painter, skin, area | its_pile, _RIM * width)
            paint_place(painter, skin, area, marks.get(pile), rim)
            _paint_word(painter, skin, area, slot_word(rules, pile))
    if rules.jumps:
        _paint_thread(
            painter, skin, table, [pile for pile in rules.piles_of[Kind.COLUMN] if position.cards(pile)]
        )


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


def _paint_tray(painter: QPainter, skin: Skin, area: QRectF, rim: float) -> None:
    painter.setPen(QPen(skin.palette.outline, 1) if skin.palette.high_contrast else Qt.PenStyle.NoPen)
    painter.setBrush(skin.palette.slot)
    painter.drawRoundedRect(area.adjusted(-rim, -rim, rim, rim), 2 * rim, 2 * rim)


def _paint_word(painter: QPainter, skin: Skin, card: QRectF, word: str) -> None:
    """At the foot of a place, as large as fits."""
    if not word:
        return
    font = QFont(painter.font())
    font.setPixelSize(100)
    fitting = 100 * 0.88 / QFontMetricsF(font).horizontalAdvance(word)
    font.setPixelSize(max(1, int(card.width() * min(fitting, 0.2))))
    painter.setFont(font)
    painter.setPen(skin.palette.muted_text)
    painter.drawText(card.adjusted(0, card.height() * 0.68, 0, 0), Qt.AlignmentFlag.AlignCenter, word)


def _paint_left_out(painter: QPainter, skin: Skin, card: QRectF, face: int, pixel_ratio: float) -> None:
    """Faded into the felt, as a picture and no card to play."""
    pixels = (card.size() * pixel_ratio).toSize()
    painter.setOpacity(0.5)
    painter.drawImage(card, skin.deck.face(face, pixels))
    painter.setOpacity(1)


def _paint_thread(painter: QPainter, skin: Skin, table: Geometry, line: list[Pile]) -> None:
    """Joins each card of a line to the next, from the end of one row to the start of the following one."""
    width, half = table.card_width, table.card_height / 2
    centres = [QPointF(*table.slots[pile]) + QPointF(width / 2, half) for pile in line]
    thread, head, out = QPainterPath(), width * 0.07, width * 0.72
    for one, other in pairwise(centres):
        thread.moveTo(one)
        if other.y() > one.y():
            between, right, left = (one.y() + other.y()) / 2, one.x() + out, other.x() - out
            for x, y in ((right, one.y()), (right, between), (left, between), (left, other.y())):
                thread.lineTo(x, y)
            tip = other - QPointF(width * 0.54, 0)
            for side in (-head, head):
                thread.lineTo(tip)
                thread.lineTo(tip + QPointF(-head, side))
            thread.moveTo(tip)
        thread.lineTo(other)
    pen = QPen(skin.palette.outline, max(1.2, width / 45), c=Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(thread, pen)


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
