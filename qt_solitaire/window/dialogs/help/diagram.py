"""A game's layout, with a number on each kind of pile."""

from functools import reduce

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import Kind
from qt_solitaire.table.art.paper import rounded
from qt_solitaire.table.geometry.arrangement import Arrangement
from qt_solitaire.table.items.background import slot_word
from qt_solitaire.window import formatting
from qt_solitaire.window.dialogs.scenes import Scenes, first_draw
from qt_solitaire.window.widgets.picture import Picture
from qt_solitaire.window.widgets.style import draw_box, em, inset, smooth_painter

_DEAL = 2


def _draw_number(painter: QPainter, disc: QRectF, number: int, ground: QColor, ink: QColor) -> None:
    draw_box(painter, disc, ground, ink, disc.width() / 2)
    font = painter.font()
    font.setBold(True)
    font.setPixelSize(round(disc.height() * 0.6))
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, formatting.number(number))


class Number(QWidget):
    """A pile's number in the legend."""

    def __init__(self, number: int, scenes: Scenes) -> None:
        super().__init__()
        self._number, self._palette = number, scenes.skin.palette
        self.setFixedSize(em(self, 1.4), em(self, 1.4))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            _draw_number(
                painter, QRectF(self.rect()), self._number, self._palette.accent, self._palette.accent_text
            )


class Diagram(Picture):
    def __init__(self, rules: Rules, scenes: Scenes) -> None:
        super().__init__(self._labelled)
        self._rules, self._scenes = rules, scenes
        self.setAccessibleName(tr("The layout of {game}", game=rules.title))
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        """In a low window it leaves room for the legend."""
        return round(min(width * 0.58, self.window().height() * 0.42))

    def showEvent(self, event: QShowEvent) -> None:
        self.updateGeometry()  # Its page was measured before it had a window.

    def _labelled(self, size: QSize) -> QImage:
        position = first_draw(self._rules, _DEAL)
        image, board = self._scenes.image(position, size), self._scenes.arrange(position, size)
        palette = self._scenes.skin.palette
        side = min(em(self, 1.5) * self.devicePixelRatioF(), board.table.card_width * 0.55)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, (outline, foot) in enumerate(outlines(board), 1):
                painter.strokePath(outline, QPen(palette.accent, side / 11, j=Qt.PenJoinStyle.RoundJoin))
                disc = QRectF(foot.x() - side / 2, foot.y() - side * 1.05, side, side)
                _draw_number(painter, disc, number, palette.accent, palette.accent_text)
        return image


def outlines(board: Arrangement) -> list[tuple[QPainterPath, QPointF]]:
    """For each kind of pile, a line round it and the point above which its number goes.

    The line is a box, or follows the cards where they overlap or where other piles lie among them.
    """
    rules, width = board.position.rules, board.table.card_width
    every = {pile: board.pile_area(pile) for pile in rules.piles}
    found = []
    for kind, piles in rules.piles_of.items():
        if not (areas := [every[pile] for pile in piles]):
            continue
        box = reduce(QRectF.united, areas)
        foot = QPointF(box.center().x(), box.bottom() + 0.04 * width)
        if slot_word(rules, piles[0]):
            foot.setY(areas[0].center().y())  # Clear of that word.
        if kind is Kind.COLUMN and rules.columns.covered_by:
            cards = [rounded(inset(area, -0.15 * width), 0.16 * width) for area in areas]
        elif any(box.intersects(area) for pile, area in every.items() if pile.kind is not kind):
            cards = [rounded(inset(area, -0.01 * width), 0.08 * width) for area in areas]
            nearest = min(areas, key=lambda area: (area.center() - foot).manhattanLength())
            foot = QPointF(nearest.center().x(), nearest.bottom())
        else:
            cards = [rounded(inset(box, -0.04 * width), 0.1 * width)]
        found.append((reduce(QPainterPath.united, cards), foot))
    return found
