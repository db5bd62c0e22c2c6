"""Pictures of moves, each with a tick or a cross and a caption."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QTransform
from PySide6.QtWidgets import QLayout

from qt_solitaire.i18n import tr
from qt_solitaire.rules.moves import Kind
from qt_solitaire.table.art.felt import paint_felt
from qt_solitaire.table.items.background import paint_place, slot_marks
from qt_solitaire.table.items.sprites import soft_shadow
from qt_solitaire.table.skin import Skin
from qt_solitaire.window.dialogs.help.examples import Example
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


def _kind_name(kind: Kind) -> str:
    return {
        Kind.STOCK: tr("Stock"),
        Kind.WASTE: tr("Waste"),
        Kind.RESERVE: tr("Reserve"),
        Kind.CELL: tr("Cell"),
        Kind.FOUNDATION: tr("Foundation"),
        Kind.COLUMN: tr("Column"),
    }[kind]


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
                self._draw_piece(painter, piece)
            self._outline_moving(painter, plan)
            self._draw_verdict(painter, plan.gap)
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

    def _draw_verdict(self, painter: QPainter, gap: QRectF) -> None:
        """A tick or a cross over an arrow, or over a plus for a pair."""
        unit, white = gap.width(), QColor("white")
        disc = inset(QRectF(gap.center(), gap.center()), -unit * 0.26).translated(0, -unit * 0.33)
        draw_box(painter, inset(disc, -unit / 30), white, radius=unit)
        if self.example.allowed:
            draw_tick(painter, disc, QColor(_YES), white)
        else:
            draw_cross(painter, disc, QColor(_NO), white)
        pen = QPen(self._skin.palette.text, unit / 15, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        for stroke in _PLUS if self.example.move.is_pair else _ARROW:
            painter.drawPolyline([gap.center() + QPointF(x, y + 0.3) * unit for x, y in stroke])

    def _draw_names(self, painter: QPainter, plan: Sketch, size: QSize) -> None:
        font, height = self.font(), size.height() * _LABEL
        font.setPixelSize(max(1, round(min(height * 0.6, plan.pieces[0].area.width() * 0.26))))
        painter.setFont(font)
        painter.setPen(self._skin.palette.text)
        for pile, area in pile_areas(plan.pieces).items():
            if pile.kind is Kind.COLUMN and self.example.position.rules.columns.covered_by:
                continue  # Overlapping cards get no label: a player does not see them as columns.
            name = _kind_name(pile.kind)
            width = painter.fontMetrics().horizontalAdvance(name)
            left = max(height / 5, min(area.center().x() - width / 2, size.width() - width - height / 5))
            painter.drawText(QPointF(left, area.bottom() + height * 0.85), name)


def _fitted(plan: Sketch, size: QSize) -> Sketch:
    """In pixels, in the middle of the picture."""
    area, margin, label = plan.area(), size.height() * _MARGIN, size.height() * _LABEL
    across, down = size.width() - 2 * margin, size.height() - 1.5 * margin - label
    scale = max(1, int(min(across / area.width(), down / area.height(), size.height() * _LARGEST_CARD)))
    left = (size.width() - area.width() * scale) / 2
    top = margin + (down - area.height() * scale) / 2
    place = QTransform.fromTranslate(round(left), round(top)).scale(scale, scale)
    pieces = [piece._replace(area=place.mapRect(piece.area)) for piece in plan.pieces]
    return Sketch(pieces, place.mapRect(plan.gap))
