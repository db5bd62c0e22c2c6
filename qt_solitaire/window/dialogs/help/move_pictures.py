"""Pictures of moves, each with a tick or a cross and a caption."""

from itertools import pairwise
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPainterPath, QPen, QTransform
from PySide6.QtWidgets import QLayout

from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import REDEAL, Kind, Pile
from qt_solitaire.table.art.felt import paint_felt
from qt_solitaire.table.items.background import paint_place, slot_marks, slot_word
from qt_solitaire.table.items.sprites import soft_shadow
from qt_solitaire.table.skin import Skin
from qt_solitaire.window.dialogs.help.setter import Example
from qt_solitaire.window.dialogs.help.sketch import Piece, Sketch, pile_areas, sketch
from qt_solitaire.window.widgets.layouts import column, row
from qt_solitaire.window.widgets.picture import Picture
from qt_solitaire.window.widgets.style import draw_box, draw_cross, draw_tick, em, inset
from qt_solitaire.window.widgets.text import Text

_LINES = 8.6
_MARGIN, _LABEL, _LARGEST_CARD = 0.07, 0.15, 0.42
"""In heights of the picture."""
_YES, _NO = "#13713c", "#c2261c"
_ARROW = [[(-0.26, 0.0), (0.26, 0.0)], [(0.1, -0.15), (0.26, 0.0), (0.1, 0.15)]]
_PLUS = [[(-0.18, 0.0), (0.18, 0.0)], [(0.0, -0.18), (0.0, 0.18)]]


def move_pictures(examples: list[Example], skin: Skin, most_across: int) -> list[QLayout]:
    """In rows as nearly equal as can be."""
    rows: list[QLayout] = []
    while examples:
        across = ceil(len(examples) / ceil(len(examples) / most_across))
        line = row(gap=10)
        for example in examples[:across]:
            caption = Text(example.caption, 0.92)
            caption.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            figure = column(MovePicture(example, skin), caption, gap=4, grow=caption)
            figure.setContentsMargins(0, 0, 0, 6)
            line.addLayout(figure, 1)
        rows.append(line)
        examples = examples[across:]
    return rows


def _label(rules: Rules, pile: Pile) -> str:
    """Empty for overlapping cards and most places of a grid: a player does not see them as columns."""
    if pile.kind is Kind.COLUMN and rules.grid and rules.builds_by_threes:
        return tr("Row {number}", number=pile.slot // rules.grid.across + 1)
    if pile.kind is Kind.COLUMN and (rules.columns.covered_by or rules.grid or not rules.has_choices):
        return ""
    return {
        Kind.STOCK: tr("Stock"),
        Kind.WASTE: tr("Waste"),
        Kind.RESERVE: tr("Reserve"),
        Kind.CELL: slot_word(rules, pile),
        Kind.FOUNDATION: tr("Foundation"),
        Kind.COLUMN: tr("Column"),
    }[pile.kind]


class MovePicture(Picture):
    def __init__(self, example: Example, skin: Skin) -> None:
        super().__init__(self._draw_example)
        self.example, self._skin = example, skin
        self.setFixedHeight(em(self, _LINES))
        self.setAccessibleName(tr("An allowed move") if example.allowed else tr("A move that is not allowed"))
        self.setAccessibleDescription(example.caption)

    def _draw_example(self, size: QSize) -> QImage:
        skin = self._skin
        plan = _fitted(sketch(self.example, skin.shape), size)
        image = paint_felt(skin.felt, size)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for piece in plan.pieces:
                is_bystander = plan.way and self.example.move.is_pair and not piece.moves
                painter.setOpacity(0.5 if is_bystander else 1)
                self._draw_piece(painter, piece)
            painter.setOpacity(1)
            self._outline_moving(painter, plan)
            self._draw_verdict(painter, plan)
            if not (self.example.move == REDEAL and self.example.position.rules.redeal):
                self._draw_names(painter, plan, size)
        return image

    def _draw_piece(self, painter: QPainter, piece: Piece) -> None:
        skin, area = self._skin, piece.area.toRect()
        if piece.card is None:
            paint_place(painter, skin, piece.area, slot_marks(self.example.position).get(piece.pile))
            return
        spread = max(2, area.width() // 25)
        shadow = soft_shadow(area.size(), spread, skin.deck.corner * area.width(), 130)
        painter.drawImage(area.left() - spread, area.top() - spread // 2, shadow)
        card = skin.deck.face(piece.card, area.size()) if piece.face_up else skin.back.image(area.size())
        painter.drawImage(area.topLeft(), card)

    def _outline_moving(self, painter: QPainter, plan: Sketch) -> None:
        position = self.example.position
        moving = (piece for piece in plan.pieces if piece.moves and not position.is_covered(piece.pile))
        skin, width = self._skin, plan.pieces[0].area.width()
        weight, corner = width / 22, skin.deck.corner * width
        for area in pile_areas(moving).values():
            draw_box(painter, inset(area, -weight), None, skin.palette.highlight, corner, weight)

    def _draw_verdict(self, painter: QPainter, plan: Sketch) -> None:
        """A tick or a cross over an arrow, or over a plus for a pair."""
        gap, unit, white = plan.gap, plan.gap.width(), QColor("white")
        disc = inset(QRectF(gap.center(), gap.center()), -unit * (0.33 if plan.way else 0.26))
        disc.translate(0, 0 if plan.way else -unit * 0.33)
        draw_box(painter, inset(disc, -unit / 30), white, radius=unit)
        if self.example.allowed:
            draw_tick(painter, disc, QColor(_YES), white)
        else:
            draw_cross(painter, disc, QColor(_NO), white)
        pen = QPen(self._skin.palette.text, unit / 15, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        if not plan.way:
            for stroke in _PLUS if self.example.move.is_pair else _ARROW:
                painter.drawPolyline([gap.center() + QPointF(x, y + 0.3) * unit for x, y in stroke])
        elif not self.example.move.is_pair:
            source, target = map(pile_areas(plan.pieces).__getitem__, plan.way)
            painter.strokePath(_arrow_beneath(source, target), pen)

    def _draw_names(self, painter: QPainter, plan: Sketch, size: QSize) -> None:
        font, height = self.font(), size.height() * _LABEL
        font.setPixelSize(max(1, round(min(height * 0.6, plan.pieces[0].area.width() * 0.26))))
        names = [
            (_label(self.example.position.rules, pile), area)
            for pile, area in pile_areas(plan.pieces).items()
        ]
        for (name, area), (other, other_area) in pairwise(names):
            # Half of each name must fit between the middles of their piles.
            needed = QFontMetricsF(font).horizontalAdvance(f"{name}    {other}") / 2
            room = abs(other_area.center().x() - area.center().x())
            if name and other and needed > room:
                font.setPixelSize(max(1, int(font.pixelSize() * room / needed)))
        painter.setFont(font)
        painter.setPen(self._skin.palette.text)
        for name, area in names:
            width = painter.fontMetrics().horizontalAdvance(name)
            left = max(height / 5, min(area.center().x() - width / 2, size.width() - width - height / 5))
            painter.drawText(QPointF(left, area.bottom() + height * 0.85), name)


def _arrow_beneath(source: QRectF, target: QRectF) -> QPainterPath:
    unit = source.width() * 0.1
    start, end = (QPointF(area.center().x(), area.bottom() + unit) for area in (source, target))
    path, dip = QPainterPath(start), QPointF(0, 3.2 * unit)
    for point in (start + dip, end + dip, end, end + QPointF(-unit, unit)):
        path.lineTo(point)
    path.moveTo(end)
    path.lineTo(end + QPointF(unit, unit))
    return path


def _fitted(plan: Sketch, size: QSize) -> Sketch:
    """In pixels, in the middle of the picture."""
    area, margin = plan.area(), size.height() * _MARGIN
    in_rows = plan.way and area.height() > 2 * plan.gap.height()
    label = margin / 2 if in_rows else size.height() * _LABEL
    across, down = size.width() - 2 * margin, size.height() - 1.5 * margin - label
    scale = max(1, int(min(across / area.width(), down / area.height(), size.height() * _LARGEST_CARD)))
    left = (size.width() - area.width() * scale) / 2
    top = margin + (down - area.height() * scale) / 2
    place = QTransform.fromTranslate(round(left), round(top)).scale(scale, scale)
    pieces = [piece._replace(area=place.mapRect(piece.area)) for piece in plan.pieces]
    return Sketch(pieces, place.mapRect(plan.gap), plan.way)
