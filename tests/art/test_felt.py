from itertools import groupby, product

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QImage

from qt_solitaire.table.art.contrast import contrast, luminance
from qt_solitaire.table.art.errors import ArtError
from qt_solitaire.table.art.felt import TABLES, paint_felt, table_palette

CUSTOM = [QColor(*parts).name() for parts in product(range(0, 256, 51), repeat=3)]
GREYS = [QColor(level, level, level).name() for level in range(100, 140)]


def patches(table):
    """The cloth's colour, averaged over its grain, across the whole table."""
    cloth = paint_felt(table, QSize(192, 192)).scaled(8, 8, mode=Qt.TransformationMode.SmoothTransformation)
    return [cloth.pixelColor(x, y) for x in range(4) for y in range(8)]


def test_contrast_is_the_wcag_ratio():
    assert contrast(QColor("black"), QColor("white")) == pytest.approx(21)
    assert contrast(QColor("white"), QColor("#767676")) == pytest.approx(4.54, abs=0.01)


def test_everything_reads_on_every_table():
    for table in (*TABLES, *CUSTOM, *GREYS):
        palette = table_palette(table)
        grounds = [*patches(table), palette.base, palette.panel]
        for role, ratio in (
            ("text", 4.5),
            ("muted_text", 4.5),
            ("outline", 3),
            ("highlight", 3),
            ("focus", 3),
        ):
            assert min(contrast(getattr(palette, role), ground) for ground in grounds) >= ratio, (table, role)
        assert contrast(palette.panel_text, palette.panel) >= 4.5, table
        assert contrast(palette.accent_text, palette.accent) >= 4.5, table
        assert contrast(palette.accent, palette.panel) >= 3, table
        assert palette.panel.alpha() == 255 > palette.slot.alpha()


def test_felt_darkens_towards_the_rim_without_bands():
    assert next(iter(TABLES)) == "green"
    cloth = paint_felt("green", QSize(1280, 800))
    assert (cloth.size(), cloth.format()) == (QSize(1280, 800), QImage.Format.Format_RGB32)
    assert luminance(cloth.pixelColor(640, 320)) > 2 * luminance(cloth.pixelColor(2, 797))
    assert max(len(list(run)) for _, run in groupby(cloth.pixel(x, 320) for x in range(1280))) < 8


def test_the_high_contrast_table_is_flat_with_heavy_lines():
    cloth, palette = paint_felt("high-contrast", QSize(40, 30)), table_palette("high-contrast")
    assert {cloth.pixel(x, y) for x in range(40) for y in range(30)} == {palette.base.rgb()}
    assert palette.line_weight > table_palette("green").line_weight
    assert (
        min(contrast(ink, palette.base) for ink in (palette.outline, palette.highlight, palette.focus)) > 12
    )


@pytest.mark.parametrize("table", ["", "mauve", "#12345", "#12345g"])
def test_an_unknown_table_is_refused(table):
    with pytest.raises(ArtError, match="no table called"):
        table_palette(table)
