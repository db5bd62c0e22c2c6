import pytest
from PySide6.QtCore import QPointF

from qt_solitaire.rules.moves import parse_move
from qt_solitaire.table.items.card_item import MARKS
from qt_solitaire.table.marks.shapes import clearest_rise
from tests.samples import position_of

COLUMNS = [
    "AC 3C 5C 7C 9C 9H",
    "2C 4C 6C 8C TC QC",
    "2D 4D 6D 8D TD QD",
    "2H 4H 6H 8H TH QH",
    "2S 4S 6S 8S QS KS",
    "AD 3D 5D 7D 9D JD",
    "AH 3H 5H 7H JH KH",
    "AS 3S 5S 7S 9S TS",
]


def shown_arrow(player, move):
    player.view.hint.show(parse_move(move))
    (arrow,) = (item for item in player.table.items() if item.isVisible() and item.zValue() == MARKS + 1)
    return arrow.path()


@pytest.mark.parametrize("left_handed", [False, True])
def test_a_long_arrow_bows_away_from_the_indices_that_it_would_hide(start, left_handed):
    player = start("freecell", 1, left_handed=left_handed)
    player.set_position(position_of("freecell", COLUMNS))
    arrow = shown_arrow(player, "t1>t8")
    indices = player.table.board.index_areas()
    assert len(indices) == 48
    assert not any(map(arrow.intersects, indices))
    assert player.table.sceneRect().contains(arrow.boundingRect())


def test_an_arrow_along_the_top_edge_bows_into_the_table(start):
    table = start("freecell", 1).table
    left, right = QPointF(40, 20), QPointF(table.sceneRect().width() - 40, 20)
    assert clearest_rise(left, right, table.board, table.skin) < 0
