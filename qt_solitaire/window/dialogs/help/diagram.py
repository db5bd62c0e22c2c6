"""A game's layout, with a number on each kind of pile."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import COLUMNS
from qt_solitaire.window import formatting
from qt_solitaire.window.dialogs.scenes import Scenes, first_draw
from qt_solitaire.window.widgets.picture import Picture
from qt_solitaire.window.widgets.style import draw_box, em, smooth_painter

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
        self._number, self._palette = number, scenes.look.palette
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
        return round(width * 0.54)

    def _labelled(self, size: QSize) -> QImage:
        image = self._scenes.image(first_draw(self._rules, _DEAL), size)
        table, palette = self._scenes.geometry(self._rules, size), self._scenes.look.palette
        side = min(em(self, 1.5) * self.devicePixelRatioF(), table.card_width * 0.7)
        kinds = [piles for piles in self._rules.piles_of.values() if piles]
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, piles in enumerate(kinds, 1):
                lefts = [table.slots[pile][0] for pile in piles]
                left, right = min(lefts) + table.card_width / 2, max(lefts) + table.card_width / 2
                level = table.slots[piles[0]][1] + table.card_height * (-0.1 if piles[0] in COLUMNS else 0.68)
                painter.setPen(QPen(palette.accent, side / 8, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(QPointF(left, level), QPointF(right, level))
                disc = QRectF((left + right - side) / 2, level - side / 2, side, side)
                _draw_number(painter, disc, number, palette.accent, palette.accent_text)
        return image
