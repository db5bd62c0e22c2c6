"""The sizes of the gallery's tiles: the largest with which the first two shelves need no scrolling."""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize

from qt_solitaire.window.dialogs.library.covers import ASPECT
from qt_solitaire.window.widgets.style import RING

PADDING = 4
EDGE = RING + PADDING
"""In pixels, from the edge of a tile's cell to its picture."""
# In lines of text.
FIRST_HEADING, HEADING = 1.3, 2.0
_CARD_WIDTHS, _CAPTION = (8.4, 14.5), 2.5
NARROWEST_ROW, _USUAL_ROW, _ROW_PICTURE = 8, 12, 2.1
_FEWEST_COLUMNS = 3


class TileShape(NamedTuple):
    columns: int
    size: QSize
    is_row: bool
    """The picture is small, and lies beside the name instead of above it."""

    def picture_area(self, cell: QRect) -> QRect:
        if self.is_row:
            height = min(self.size.height() - 2 * EDGE, self.size.width() // 5)
            top = cell.top() + (self.size.height() - height) // 2
            return QRect(cell.left() + EDGE, top, round(height * ASPECT), height)
        width = self.size.width() - 2 * EDGE
        return QRect(cell.left() + EDGE, cell.top() + EDGE, width, round(width / ASPECT))

    def height_of(self, tiles: int) -> int:
        return ceil(tiles / self.columns) * self.size.height()


class TilePlan(NamedTuple):
    yours: TileShape
    others: TileShape
    room: int
    """How many of the player's games fit above the popular ones."""


def tile_plan(view: QSize, line: int, yours: int, popular: int) -> TilePlan:
    width = view.width() - 1  # The view wraps an item that would touch its edge.
    height = view.height() - round(FIRST_HEADING * line) - (round(HEADING * line) if yours else 0)

    def card(columns: int) -> TileShape:
        picture = round((width // columns - 2 * EDGE) / ASPECT)
        return TileShape(columns, QSize(width // columns, picture + 2 * EDGE + round(_CAPTION * line)), False)

    least, most = (lines * line for lines in _CARD_WIDTHS)
    counts = range(max(_FEWEST_COLUMNS, ceil(width / most)), int(width / least) + 1)
    # Those come first in which the popular games leave no second line half empty.
    cards = [card(columns) for columns in sorted(counts, key=lambda n: n < popular and popular % n > 0)]
    across = max(1, min(2, int(width / (NARROWEST_ROW * line))), width // (_USUAL_ROW * line))
    row = TileShape(across, QSize(width // across, round(_ROW_PICTURE * line) + 2 * EDGE), True)
    for first, second in (*zip(cards, cards, strict=True), *((row, each) for each in cards)):
        if first.height_of(yours) + second.height_of(popular) <= height:
            return TilePlan(first, second, yours)
    lines = max(0, height - row.height_of(popular)) // row.size.height()
    return TilePlan(row, row, min(yours, lines * across))
