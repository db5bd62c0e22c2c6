"""An icon on a disc beside two lines: a streak or a month's medal."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from qt_solitaire.table.art.icons import icon
from qt_solitaire.window.widgets.layouts import column, row
from qt_solitaire.window.widgets.style import colours, draw_box, em, inset, smooth_painter
from qt_solitaire.window.widgets.text import Note, Text

GOLD, SILVER, BRONZE = map(QColor, ("#f2c75c", "#c5ccd6", "#d9955a"))
INK_ON_METAL = QColor("#261c05")


class _Disc(QWidget):
    def __init__(self, icon_name: str) -> None:
        super().__init__()
        self.metal: QColor | None = None
        self._icon = icon_name
        self.setFixedSize(em(self, 2.5), em(self, 2.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, area = colours(self), QRectF(self.rect())
        with smooth_painter(self) as painter:
            draw_box(painter, area, self.metal or scheme.control, radius=area.width() / 2)
            sign = icon(self._icon, INK_ON_METAL if self.metal else scheme.muted)
            sign.paint(painter, inset(area, area.width() * 0.21).toRect())


class Badge(QWidget):
    def __init__(self, icon_name: str, scale: float = 1.0) -> None:
        super().__init__()
        self._disc, self.headline, self.detail = _Disc(icon_name), Text(scale=scale, bold=True), Note()
        words = column(None, self.headline, self.detail, None, gap=0)
        self.setLayout(row(self._disc, words, grow=words))

    def say(self, headline: str, detail: str, metal: QColor | None) -> None:
        """Sets the texts, and the disc: `metal` once it is earned."""
        self.headline.setText(headline)
        self.detail.setText(detail)
        self.setAccessibleName(headline)
        self.setAccessibleDescription(detail)
        self._disc.metal = metal
        self._disc.update()
