"""The Classic drawings in other colours, on other paper."""

import re
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, qGray

from qt_solitaire.table.art.contrast import mix
from qt_solitaire.table.art.decks import ShippedDeck
from qt_solitaire.table.art.inks import BLACK, NICHES, RED, TWO_COLOUR
from qt_solitaire.table.art.paper import PAPER, Print, outside

_PARCHMENT, _STAIN, _SEPIA, _WINE = "#f7ebcd", QColor(150, 96, 28, 9), "#2a1d16", "#a8201f"
_SLATE, _GILT, _IVORY, _ROSE = "#222738", "#c9a85c", "#f6efdc", "#ff6670"
_FADED = 0.36


@cache
def _aged(colour: bytes) -> bytes:
    if colour.decode() in TWO_COLOUR:
        return colour
    fresh = QColor(colour.decode())
    faded = mix(fresh, QColor(*[qGray(fresh.rgb())] * 3), _FADED)
    parts = zip(faded.getRgbF(), QColor(_PARCHMENT).getRgbF(), strict=True)  # type: ignore[call-overload]
    return QColor.fromRgbF(*(ink * paper for ink, paper in parts)).name().encode()


class Antique(ShippedDeck):
    paper = _PARCHMENT
    two_colours = (_SEPIA, _WINE, _WINE, _SEPIA)
    four_colours = ("#0b57c2", "#c27300", "#c01035", BLACK)

    def recoloured(self, drawing: bytes) -> bytes:
        return re.sub(rb"#[0-9a-f]{6}\b", lambda found: _aged(found[0]), drawing)

    def on_paper(self, artwork: Print) -> Print:
        def stained(painter: QPainter, area: QRectF) -> None:
            painter.fillRect(area, QColor(self.paper))
            artwork(painter, area)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for share in (0.008, 0.016, 0.026, 0.04, 0.056, 0.076):
                painter.fillPath(
                    outside(area, share * area.width(), (self.corner + share) * area.width()), _STAIN
                )

        return stained


class Night(ShippedDeck):
    paper = _SLATE
    shade = QColor(0, 0, 0, 72)
    two_colours = (_IVORY, _ROSE, _ROSE, _IVORY)
    four_colours = ("#5cadff", "#ffc21a", "#ff5468", _IVORY)

    def recoloured(self, drawing: bytes) -> bytes:
        for colours, tint in zip(NICHES, ("#1c8576", "#cd902b", RED, "#2d5cae"), strict=True):
            for colour, share in zip(colours, (0.4, 0.62), strict=True):
                drawing = drawing.replace(
                    colour.encode(), mix(QColor(_SLATE), QColor(tint), share).name().encode()
                )
        return drawing.replace(PAPER.encode(), _SLATE.encode())

    def on_paper(self, artwork: Print) -> Print:
        def gilded(painter: QPainter, area: QRectF) -> None:
            """A dark edge would not part one dark card from the next."""
            painter.fillRect(area, QColor(self.paper))
            artwork(painter, area)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = max(1.5, area.width() / 75)
            painter.fillPath(outside(area, edge, self.corner * area.width() - edge), QColor(_GILT))

        return gilded


DYED = {"antique": Antique, "night": Night}
