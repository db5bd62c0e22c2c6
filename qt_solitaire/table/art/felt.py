"""The table: its felt, and the colours that read on it."""

import math
import random
import re
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, qRgba

from qt_solitaire.i18n import mark, tr
from qt_solitaire.table.art.contrast import contrast, mix, readable
from qt_solitaire.table.art.errors import ArtError


class Felt(NamedTuple):
    label: str
    colour: str
    high_contrast: bool = False
    wooden: bool = False


TABLES = {
    "green": Felt(mark("Green"), "#1d7a4b"),
    "teal": Felt(mark("Teal"), "#14717a"),
    "blue": Felt(mark("Blue"), "#285c9c"),
    "burgundy": Felt(mark("Burgundy"), "#84263a"),
    "plum": Felt(mark("Plum"), "#5b3f80"),
    "charcoal": Felt(mark("Charcoal"), "#3c434d"),
    "sand": Felt(mark("Sand"), "#d6c29a"),
    "walnut": Felt(mark("Walnut"), "#84532f", wooden=True),
    "high-contrast": Felt(mark("High contrast"), "#000000", high_contrast=True),
}


class TablePalette(NamedTuple):
    base: QColor
    text: QColor
    muted_text: QColor
    outline: QColor
    """Of an empty pile."""
    slot: QColor
    """The translucent fill of an empty pile."""
    highlight: QColor
    """A drop target or a hint."""
    focus: QColor
    """The keyboard's ring."""
    panel: QColor
    """The opaque fill of the bar, notices and the win panel."""
    panel_text: QColor
    accent: QColor
    """A primary button."""
    accent_text: QColor
    line_weight: float
    high_contrast: bool = False

    @property
    def is_pale(self) -> bool:
        return not _is_dark(self.panel)


_TEXT_RATIO = 4.5
_SHAPE_RATIO = 3.0
_GRAIN_MARGIN = 1.06
_WHITE = "#ffffff"
_BLACK = "#000000"
_GRAIN_SIDE = 256
_LIGHT_STEP, _LIGHT_GRID = 4, 32


def _table(table: str) -> Felt:
    if table in TABLES:
        return TABLES[table]
    if not re.fullmatch("#[0-9a-fA-F]{6}", table):
        raise ArtError(tr("There is no table called {name}.", name=table))
    return Felt(table, table)


def _is_dark(colour: QColor) -> bool:
    return contrast(colour, QColor(_WHITE)) >= contrast(colour, QColor(_BLACK))


def _lighting(base: QColor) -> tuple[QColor, QColor]:
    """The felt at its centre and at its rim, never so shaded that text stops reading on it."""
    black = QColor(_BLACK)
    if _is_dark(base):
        return base, mix(base, black, 0.46)
    return mix(base, QColor(_WHITE), 0.1), readable(mix(base, black, 0.18), base, black, _TEXT_RATIO + 1)


def table_palette(table: str) -> TablePalette:
    """Text has 4.5:1 and shapes have 3:1 anywhere on the felt and on a panel."""
    entry = _table(table)
    base, white, black = QColor(entry.colour), QColor(_WHITE), QColor(_BLACK)
    if entry.high_contrast:
        yellow = QColor("#ffe600")
        return TablePalette(
            base=base,
            text=white,
            muted_text=white,
            outline=white,
            slot=QColor(255, 255, 255, 0),
            highlight=yellow,
            focus=QColor("#00e5ff"),
            panel=QColor("#1c1c1c"),
            panel_text=white,
            accent=yellow,
            accent_text=black,
            line_weight=2.0,
            high_contrast=True,
        )
    centre, rim = _lighting(base)
    return background_palette(base, centre if _is_dark(base) else rim)


def background_palette(base: QColor, worst: QColor) -> TablePalette:
    """`worst` is the felt where text stands out from it least."""
    white, black, dark = QColor(_WHITE), QColor(_BLACK), _is_dark(base)
    ink = white if dark else black
    panel = mix(base, black, 0.62) if dark else mix(base, white, 0.62)
    if dark and contrast(panel, base) < 1.1:
        panel = mix(base, white, 0.1)
    worst = min(worst, panel, key=lambda ground: contrast(ground, ink))

    def reading(wish: QColor, ratio: float) -> QColor:
        return readable(wish, ink, worst, ratio * _GRAIN_MARGIN)

    return TablePalette(
        base=base,
        text=reading(mix(base, ink, 0.94), _TEXT_RATIO),
        muted_text=reading(mix(base, ink, 0.7), _TEXT_RATIO),
        outline=reading(mix(base, ink, 0.35), _SHAPE_RATIO),
        slot=QColor(0, 0, 0, 38) if dark else QColor(255, 255, 255, 56),
        highlight=reading(QColor("#ffd35c" if dark else "#a33c00"), _SHAPE_RATIO),
        focus=reading(QColor("#8fe3ff" if dark else "#0b45b5"), _SHAPE_RATIO),
        panel=panel,
        panel_text=mix(panel, ink, 0.93),
        accent=QColor("#f2c75c" if dark else "#1f4d3a"),
        accent_text=QColor("#261c05") if dark else white,
        line_weight=1.0,
    )


@cache
def _grain() -> QImage:
    """A seamless tile of light and dark fibres, which also hides the steps of the vignette."""
    noise = random.Random(1)
    specks = [qRgba(255, 255, 255, level // 28) for level in range(128)]
    specks += [qRgba(0, 0, 0, level // 13) for level in range(128)]
    tile = QImage(_GRAIN_SIDE, _GRAIN_SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    tile.fill(Qt.GlobalColor.transparent)
    with QPainter(tile) as painter:
        for across, down in ((1, 1), (2, 1), (1, 2)):
            width, height = _GRAIN_SIDE // across, _GRAIN_SIDE // down
            levels = noise.randbytes(width * height)
            layer = QImage(levels, width, height, QImage.Format.Format_Indexed8)
            layer.setColorTable(specks)
            painter.drawImage(tile.rect(), layer)
    return tile


@cache
def _cover() -> bytes:
    """How much of the rim's shade lies on each point of a coarse grid."""
    places = [(step + 0.5) / _LIGHT_GRID for step in range(_LIGHT_GRID)]
    return bytes(round(255 * (math.hypot(x - 0.5, y - 0.4) / 0.82) ** 1.8) for y in places for x in places)


def _vignette(base: QColor, size: QSize) -> QImage:
    """Smoothed from a coarse grid, which is quicker than PySide's loading of a gradient class."""
    centre, rim = _lighting(base)
    shade = QImage(_cover(), _LIGHT_GRID, _LIGHT_GRID, QImage.Format.Format_Indexed8)
    shade.setColorTable([alpha << 24 | rim.rgb() & 0xFFFFFF for alpha in range(256)])
    light = QImage((size / _LIGHT_STEP).expandedTo(QSize(1, 1)), QImage.Format.Format_RGB32)
    light.fill(centre)
    with QPainter(light) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(light.rect(), shade)
    return light


def lay_felt(painter: QPainter, table: str, size: QSize) -> None:
    """The felt for a key of `TABLES` or a colour "#rrggbb", on a painter that counts device pixels."""
    entry = _table(table)
    area, base = QRect(QPoint(), size), QColor(entry.colour)
    if entry.high_contrast:
        painter.fillRect(area, base)
        return
    painter.drawImage(area, _vignette(base, size))
    if entry.wooden:
        from qt_solitaire.table.art.wood import lay_boards

        lay_boards(painter, size)
    # The same fibres show more on a pale felt.
    painter.setOpacity(1 if _is_dark(base) else 0.5)
    painter.drawTiledPixmap(area, QPixmap.fromImage(_grain()))
    painter.setOpacity(1)


def paint_felt(table: str, size: QSize) -> QImage:
    background = QImage(size, QImage.Format.Format_RGB32)
    if not background.isNull():
        with QPainter(background) as painter:
            lay_felt(painter, table, size)
    return background
